//! Starting a round of games, pausing it and ending it.

use axum::Json;
use futures_util::future::join_all;
use tabiya_engine::{Opponent, Rating};
use tabiya_store::{
    ClassId, Color, Error, GameRecord, GameSetup, LessonRound, Policy, Source, Speed, User, UserId,
    Watchers, now,
};

use super::pairing::{self, Candidate, Round};
use super::protocol::{ClassLesson, RoundRequest};
use super::{Classes, Teacher, announce, set_paused, view, wall};
use crate::Result;
use crate::games::{self, Entrant, GameHandle, computer, setup};
use crate::platform::http::Body;
use crate::platform::random;

/// How many of a pupil's games the pairing looks back on.
const REMEMBERED_GAMES: u32 = 20;

/// Whether a person is waiting at the other side of the board, with a clock.
pub fn is_urgent(game: &GameRecord) -> bool {
    game.terms.speed != Speed::Correspondence && !game.terms.has_computer()
}

/// A game of their own against the computer can wait.
pub fn is_playing(classes: &Classes, pupil: UserId) -> bool {
    classes.games.of(pupil).iter().any(|it| it.terms.source == Source::Lesson || is_urgent(it))
}

pub async fn pair(
    classes: Classes,
    teacher: Teacher,
    Body(request): Body<RoundRequest>,
) -> Result<Json<ClassLesson>> {
    let (class, setup) = (teacher.class.id, setup::check(request.setup)?);
    let last = classes.store.lesson_round(class).await?.map_or(0, |round| round.number);
    if last != request.after {
        return view(classes, teacher).await;
    }
    let pupils = classes.store.pupils(class).await?.into_iter().map(|pupil| pupil.user);
    let mut users = Vec::from_iter(pupils.filter(|user| request.pupils.contains(&user.name)));
    users.retain(|user| !is_playing(&classes, user.id) && !user.suspended);
    require!(!users.is_empty(), Conflict, "lesson-nobody-to-pair");
    users.iter().try_for_each(|user| games::ensure_may_play(&classes.games, user, setup.rated))?;
    fastrand::shuffle(&mut users);

    let candidates = candidates(&classes, class, &users).await?;
    let Round { pairs, odd } = pairing::pair(&candidates);
    let person = |place: usize| Entrant::Person(users[place].clone());
    let between_pupils = GameSetup { color: Some(Color::White), ..setup.clone() };
    let against_computer = GameSetup { color: None, rated: false, ..setup.clone() };
    let mut boards = Vec::from_iter(pairs.iter().map(|pair| (pair.map(person), &between_pupils)));
    boards.extend(odd.map(|odd| {
        let equal = Opponent::Rated(Rating::nearest(candidates[odd].strength()));
        ([person(odd), Entrant::Computer(computer::stored(equal))], &against_computer)
    }));

    let games = boards.iter().map(|_| random::game_id()).collect::<Result<_>>()?;
    let round = LessonRound { number: last + 1, games, setup, called_at: now() };
    match classes.store.add_lesson_round(class, &round, odd.map(|odd| users[odd].id)).await {
        // Another click was quicker.
        Err(Error::Conflict) => return view(classes, teacher).await,
        added => added?,
    }
    classes.store.set_question(class, None).await?;
    let policy =
        Policy { draw_from_ply: Some(2), chat: true, watch: Watchers::Anyone, ..Policy::default() };
    let starts = round.games.iter().zip(boards).map(|(&id, (entrants, setup))| {
        games::start_with_policy(&classes.games, id, entrants, setup, Source::Lesson, policy)
    });
    let started: Result<()> = join_all(Vec::from_iter(starts)).await.into_iter().collect();
    // One board's failure must not keep the others' pupils away.
    let lesson = announce(classes, teacher).await;
    started.and(lesson)
}

async fn candidates(classes: &Classes, class: ClassId, users: &[User]) -> Result<Vec<Candidate>> {
    let store = &classes.store;
    let (ratings, byes) = (store.mean_ratings(class).await?, store.lesson_byes(class).await?);
    let mut candidates = Vec::new();
    for user in users {
        candidates.push(Candidate {
            id: user.id,
            rating: ratings.get(&user.id).copied().unwrap_or(user.first_rating().rating) as i32,
            recent: store.recent_games(user.id, REMEMBERED_GAMES).await?,
            odd_at: byes.get(&user.id).copied(),
        });
    }
    Ok(candidates)
}

pub async fn pause(classes: Classes, teacher: Teacher) -> Result<Json<ClassLesson>> {
    set_paused(&classes, teacher.class.id, true).await?;
    view(classes, teacher).await
}

/// It also ends a question, and brings back the pupils of a round that was paused last week.
pub async fn resume(classes: Classes, teacher: Teacher) -> Result<Json<ClassLesson>> {
    classes.store.set_question(teacher.class.id, None).await?;
    classes.store.recall_lesson_round(teacher.class.id).await?;
    set_paused(&classes, teacher.class.id, false).await?;
    announce(classes, teacher).await
}

/// Calls off the paired games that are not over. They have no result, and are still reviewed.
pub async fn end(classes: Classes, teacher: Teacher) -> Result<Json<ClassLesson>> {
    for game in wall::unfinished(&classes, teacher.class.id).await? {
        if game.terms.source == Source::Lesson {
            GameHandle::open(&classes.games, game.id).call_off().await?;
        }
    }
    view(classes, teacher).await
}
