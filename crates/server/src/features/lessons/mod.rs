//! The lessons' routes. Each request brings the moves so far; what they earn is kept as [`progress`].

mod progress;
mod views;

use axum::Json;
use tabiya_coach::lessons::{self, Attempt, Exercise, Stage};

use crate::Result;
use crate::platform::http::{Body, Path, Routes, Visitor};
use crate::platform::{Caller, Platform, Work};
use crate::protocol::{
    ChapterView, LessonHint, LessonLine, LessonMove, LessonStep, LessonTurn, LessonVerdict,
    MoveAnswer, Problem, ProblemKind, StageView, language,
};

/// A stage's name and an exercise's number, from 1.
type Address = Path<(String, usize)>;

/// An exercise with its place in the course.
#[derive(Clone, Copy)]
struct Place {
    stage: &'static str,
    number: usize,
    exercise: &'static Exercise,
}

pub fn routes() -> Routes<Platform> {
    Routes::new()
        .get("lessons.course", "/lessons", course)
        .get("lessons.stage", "/lessons/{stage}", stage)
        .post("lessons.move", "/lessons/{stage}/{number}/move", play)
        .post("lessons.hint", "/lessons/{stage}/{number}/hint", hint)
        .post("lessons.suggest", "/lessons/{stage}/{number}/suggestion", suggest)
        .get("lessons.progress", "/me/lessons", progress::show)
        .post("lessons.addProgress", "/me/lessons", progress::add)
}

async fn course(_: Visitor) -> Json<Vec<ChapterView>> {
    Json(lessons::course().iter().map(views::chapter).collect())
}

async fn stage(_: Visitor, Path(id): Path<String>) -> Result<Json<StageView>> {
    Ok(Json(views::stage(find(&id)?)))
}

async fn play(
    platform: Platform,
    caller: Caller,
    address: Address,
    Body(LessonMove { moves, text }): Body<LessonMove>,
) -> Result<Json<MoveAnswer<LessonTurn>>> {
    let place = locate(address)?;
    let judge = move |mut attempt: Attempt| {
        let (mover, step) = (attempt.scene().turn(), attempt.made());
        attempt
            .play_in(&text, language().letters())
            .map(|turn| (views::turn(turn, mover, &attempt), step, attempt.made()))
    };
    let (mut turn, step, made) =
        match with_attempt(&platform, &caller, place.exercise, moves, judge).await? {
            Ok(judged) => judged,
            Err(refusal) => return Ok(Json(MoveAnswer::Refused(refusal.into()))),
        };
    progress::note_try(&platform, &caller, place, step, &turn).await?;
    match turn.verdict {
        LessonVerdict::Continue => {}
        LessonVerdict::Failed => progress::note_help(&platform, &caller, place).await?,
        LessonVerdict::Solved => {
            turn.award = progress::award(&platform, &caller, place, made).await?
        }
    }
    Ok(Json(MoveAnswer::Played(turn)))
}

async fn hint(platform: Platform, caller: Caller, address: Address) -> Result<Json<LessonHint>> {
    let place = locate(address)?;
    progress::note_help(&platform, &caller, place).await?;
    Ok(Json(LessonHint { text: place.exercise.hint.clone().into() }))
}

async fn suggest(
    platform: Platform,
    caller: Caller,
    address: Address,
    Body(LessonLine { moves }): Body<LessonLine>,
) -> Result<Json<Option<LessonStep>>> {
    let place = locate(address)?;
    let suggest = |attempt: Attempt| Some(views::step(&attempt.suggest()?, attempt.scene().turn()));
    let step = with_attempt(&platform, &caller, place.exercise, moves, suggest).await?;
    progress::note_help(&platform, &caller, place).await?;
    Ok(Json(step))
}

fn find(id: &str) -> Result<&'static Stage> {
    lessons::stage(id).ok_or(problem!(NotFound, "lesson-unknown"))
}

fn locate(Path((id, number)): Address) -> Result<Place> {
    let stage = find(&id)?;
    let exercise = stage.exercises.get(number.wrapping_sub(1));
    let exercise = exercise.ok_or(problem!(NotFound, "exercise-unknown"))?;
    Ok(Place { stage: stage.id, number, exercise })
}

async fn with_attempt<T: Send + 'static>(
    platform: &Platform,
    caller: &Caller,
    exercise: &'static Exercise,
    moves: Vec<String>,
    work: impl FnOnce(Attempt) -> T + Send + 'static,
) -> Result<T> {
    let kind = if exercise.needs_computer() { Work::Advice } else { Work::ShortJob };
    let job = move |_: &_| {
        let attempt = Attempt::replay(exercise, &moves);
        attempt.map(work).map_err(|error| Problem::new(ProblemKind::Invalid, error.message()))
    };
    platform.scheduler.run(kind, caller.party(), job).await?
}
