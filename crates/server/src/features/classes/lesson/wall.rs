//! The boards of a class.

use std::sync::Arc;

use futures_util::future::join_all;
use tabiya_store::{ClassId, Color, GameId, GameRecord, LessonRound, Source, Speed, now};

use super::protocol::WallBoard;
use super::{Classes, LESSON_MS, Teacher};
use crate::Result;
use crate::games::{GameHandle, Play};
use crate::protocol::{ClockView, GameInfo, ProblemKind};

/// Each game of the class's pupils once, the oldest first.
pub async fn unfinished(classes: &Classes, class: ClassId) -> Result<Vec<Arc<GameRecord>>> {
    let pupils = classes.store.pupils(class).await?;
    let mut games = Vec::from_iter(pupils.iter().flat_map(|it| classes.games.of(it.user.id)));
    games.sort_by_key(|game| (game.created_at, game.id));
    games.dedup_by_key(|game| game.id);
    Ok(games)
}

/// Whether the game is always on the wall. Others may lie forgotten, and are there only while they are played.
fn is_pressing(game: &GameRecord) -> bool {
    game.terms.source == Source::Lesson || game.terms.speed != Speed::Correspondence
}

/// A teacher stops no clock of somebody who is not in the class.
pub fn may_pause(classes: &Classes, class: ClassId, game: &GameRecord) -> bool {
    let mut people = Color::ALL.into_iter().filter_map(|color| game.user(color));
    let is_own = game.terms.source == Source::Lesson
        || people.all(|user| classes.roster.is_member(Some(user), class));
    is_own && is_pressing(game)
}

/// The round's boards in their order, which keep their places as they finish, and then all else that is being played.
pub async fn boards(
    classes: &Classes,
    teacher: &Teacher,
    round: Option<&LessonRound>,
) -> Result<Vec<WallBoard>> {
    let (class, viewer) = (teacher.class.id, Some(teacher.user.id));
    let mut live = unfinished(classes, class).await?;
    live.retain(|game| is_pressing(game) || classes.games.is_in_play(game.id));
    let round = round.filter(|round| round.called_at > now() - LESSON_MS);
    let paired = round.map_or(&[][..], |round| &round.games);
    let others = live.iter().map(|game| game.id).filter(|id| !paired.contains(id));
    let board = |id: GameId| {
        let (handle, classes) = (GameHandle::open(&classes.games, id), classes.clone());
        let read = move |record: &GameRecord, play: &Play, clock: Option<ClockView>| {
            let (position, end) = (play.position_view(), play.end);
            let may_pause = end.is_none() && may_pause(&classes, class, record);
            classes.roster.may_see_game(viewer, record).then(|| WallBoard {
                info: GameInfo::of(record),
                fen: position.fen,
                last_move: position.last_move,
                clock,
                paused: may_pause.then_some(play.pause.is_on),
                end,
                paired: record.terms.source == Source::Lesson,
            })
        };
        async move { handle.glance(read).await }
    };
    let glances = Vec::from_iter(paired.iter().copied().chain(others).map(board));
    let mut boards = Vec::new();
    for glance in join_all(glances).await {
        match glance {
            // It is about to start, or could not.
            Err(problem) if problem.kind == ProblemKind::NotFound => {}
            board => boards.extend(board?),
        }
    }
    Ok(boards)
}
