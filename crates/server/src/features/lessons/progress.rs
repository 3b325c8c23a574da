//! A learner's stars. A visitor has nowhere to keep any, and so earns none.

use axum::Json;
use tabiya_coach::lessons::{self, MOST_STARS};
use tabiya_store::{Solution, TriedMove};

use super::Place;
use crate::Result;
use crate::platform::http::{Body, Player};
use crate::platform::{Caller, Login, Platform};
use crate::protocol::{LessonAward, LessonProgress, LessonTurn, LessonVerdict};

pub(super) async fn show(platform: Platform, Player(user): Player) -> Result<Json<LessonProgress>> {
    Ok(Json(LessonProgress { scores: platform.store.lesson_stars(user.id).await? }))
}

/// Takes in what a browser has kept from a release that recorded no stars, as far as it fits the course.
pub(super) async fn add(
    platform: Platform,
    Player(user): Player,
    Body(LessonProgress { mut scores }): Body<LessonProgress>,
) -> Result<Json<LessonProgress>> {
    for (id, stars) in &mut scores {
        stars.truncate(lessons::stage(id).map_or(0, |stage| stage.exercises.len()));
        stars.iter_mut().for_each(|stars| *stars = MOST_STARS.min(*stars));
    }
    platform.store.add_lesson_stars(user.id, &scores).await?;
    show(platform, Player(user)).await
}

pub(super) async fn note_help(platform: &Platform, caller: &Caller, place: Place) -> Result<()> {
    let Some(user) = caller.user_id() else { return Ok(()) };
    Ok(platform.store.note_lesson_help(user, place.stage, place.number).await?)
}

/// A pupil's teacher sees the moves tried in a stage that is homework. `step` moves came before this one.
pub(super) async fn note_try(
    platform: &Platform,
    caller: &Caller,
    place: Place,
    step: usize,
    turn: &LessonTurn,
) -> Result<()> {
    let Some(Login { user, .. }) = &caller.login else { return Ok(()) };
    let (san, right) = (turn.step.san.clone(), turn.verdict != LessonVerdict::Failed);
    let tried = TriedMove { step: step as u32, san, right };
    Ok(platform.store.note_lesson_try(user, (place.stage, place.number), tried).await?)
}

/// Records a solution in which the learner has `made` so many moves.
pub(super) async fn award(
    platform: &Platform,
    caller: &Caller,
    Place { stage, number, exercise }: Place,
    made: usize,
) -> Result<Option<LessonAward>> {
    let Some(user) = caller.user_id() else { return Ok(None) };
    let stars = |helped| exercise.stars_for(made, helped);
    let Solution { stars, helped } =
        platform.store.record_solution(user, stage, number, stars).await?;
    Ok(Some(LessonAward { stars, helped }))
}
