//! A task's game against the computer: no hints, no takebacks, and as many tries as the pupil likes.

use axum::Json;
use tabiya_store::{ClassId, HomeworkId, Item, Policy, Source, TaskKind, Watchers, WorkScope};

use super::setting::game_setup;
use super::{Classes, Member, find_task};
use crate::Result;
use crate::games::{self, Entrant, setup};
use crate::platform::http::Path;
use crate::platform::random;
use crate::protocol::Started;

/// Answers with the try that is unfinished, or else starts one.
pub async fn play(
    classes: Classes,
    Member { user, .. }: Member,
    Path((class, homework, task)): Path<(ClassId, HomeworkId, u32)>,
) -> Result<Json<Started>> {
    let (_, TaskKind::Game { computer, fen, .. }) =
        find_task(&classes, class, homework, task).await?
    else {
        return Err(problem!(NotFound, "homework-unknown"));
    };
    let scope = WorkScope { class, homework: Some(homework), pupil: Some(user.id) };
    let mut tries = classes.store.homework_games(scope).await?;
    tries.retain(|game| game.item.task == task);
    if let Some(open) = tries.last().filter(|game| game.summary.is_none()) {
        return Ok(Json(Started { game: open.id }));
    }
    classes.rates.new_games.check(&user.id)?;
    let number = tries.last().map_or(0, |game| game.item.number + 1);
    let item = Item { homework, user: user.id, task, number };
    let game = classes.store.reserve_homework_game(item, random::game_id()?).await?;
    let mut setup = game_setup(fen);
    if let Some(fen) = &setup.fen {
        setup.color = Some(setup::start_position(setup.variant, Some(fen))?.turn().into());
    }
    let entrants = [Entrant::Person(user), Entrant::Computer(computer)];
    let policy = Policy { abort: true, watch: Watchers::Anyone, ..Policy::default() };
    let start =
        games::start_with_policy(&classes.games, game, entrants, &setup, Source::Homework, policy);
    match start.await {
        // A conflict means that another tap was quicker.
        Err(problem) if !problem.is_conflict() => Err(problem),
        _ => Ok(Json(Started { game })),
    }
}
