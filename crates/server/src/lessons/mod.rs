//! The lessons' routes. Each request brings the moves so far, so nothing is stored.

mod views;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use tabiya_coach::lessons::{self, Attempt, Stage};

use crate::Result;
use crate::accounts::Caller;
use crate::app::App;
use crate::http::{Body, Path};
use crate::protocol::{
    ChapterView, LessonAnswer, LessonLine, LessonMove, LessonStep, Problem, StageView,
};
use crate::scheduler::Work;

/// A stage's name and an exercise's number, from 1.
type Address = Path<(String, usize)>;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/lessons", get(course))
        .route("/lessons/{stage}", get(stage))
        .route("/lessons/{stage}/{number}/move", post(play))
        .route("/lessons/{stage}/{number}/hint", post(hint))
}

async fn course() -> Json<Vec<ChapterView>> {
    Json(lessons::course().iter().map(views::chapter).collect())
}

async fn stage(Path(id): Path<String>) -> Result<Json<StageView>> {
    Ok(Json(views::stage(find(&id)?)))
}

async fn play(
    State(app): State<App>,
    caller: Caller,
    address: Address,
    Body(LessonMove { moves, text }): Body<LessonMove>,
) -> Result<Json<LessonAnswer>> {
    let judge = move |mut attempt: Attempt| {
        let mover = attempt.scene().turn();
        match attempt.play(&text) {
            Ok(turn) => LessonAnswer::Played(Box::new(views::turn(turn, mover, &attempt))),
            Err(refusal) => LessonAnswer::Refused(refusal.into()),
        }
    };
    with_attempt(&app, &caller, address, moves, judge).await.map(Json)
}

async fn hint(
    State(app): State<App>,
    caller: Caller,
    address: Address,
    Body(LessonLine { moves }): Body<LessonLine>,
) -> Result<Json<Option<LessonStep>>> {
    let suggest = |attempt: Attempt| Some(views::step(&attempt.suggest()?, attempt.scene().turn()));
    with_attempt(&app, &caller, address, moves, suggest).await.map(Json)
}

fn find(id: &str) -> Result<&'static Stage> {
    lessons::stage(id).ok_or_else(|| Problem::not_found("There is no such lesson."))
}

async fn with_attempt<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    Path((id, number)): Address,
    moves: Vec<String>,
    work: impl FnOnce(Attempt) -> T + Send + 'static,
) -> Result<T> {
    let exercise = find(&id)?.exercises.get(number.wrapping_sub(1));
    let exercise = exercise.ok_or_else(|| Problem::not_found("There is no such exercise."))?;
    let kind = if exercise.needs_computer() { Work::Advice } else { Work::ShortJob };
    let job = move |_: &_| {
        let attempt = Attempt::replay(exercise, &moves);
        let attempt = attempt.map_err(|error| Problem::invalid(error.to_string()))?;
        Ok(work(attempt))
    };
    app.scheduler.run(kind, caller.party(), job).await?
}
