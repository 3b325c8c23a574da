//! The practice board's routes. The browser keeps the work, so nothing is stored.

mod evaluation;
mod export;
mod import;
mod line;
mod setup;

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::post;
use axum::{Json, Router};

use crate::accounts::Caller;
use crate::app::App;
use crate::http::Body;
use crate::protocol::{
    Exported, ImportRequest, Imported, PracticeAnswer, PracticeLine, PracticeMove, SetupReport,
    SetupRequest, Situation, Study,
};
use crate::scheduler::Work;
use crate::{Result, files};

/// The half-moves of a game, variations included. With more, a browser could not store it.
const MOST_PLIES: usize = 5000;
/// Room for a line of [`MOST_PLIES`].
const LINE_BYTES: usize = 64 << 10;

pub fn routes() -> Router<App> {
    let exchange = Router::new()
        .route("/practice/import", post(import))
        .route("/practice/export", post(export));
    Router::new()
        .route("/practice/position", post(position))
        .route("/practice/move", post(play))
        .route("/practice/setup", post(setup))
        .route("/practice/evaluation", post(evaluation::answer))
        .layer(DefaultBodyLimit::max(LINE_BYTES))
        .merge(files::admit(exchange))
}

async fn position(Body(line): Body<PracticeLine>) -> Result<Json<Situation>> {
    Ok(Json(line::situation(&line::replay(&line)?)))
}

async fn play(Body(request): Body<PracticeMove>) -> Result<Json<PracticeAnswer>> {
    line::play(line::replay(&request.line)?, &request.text).map(Json)
}

async fn setup(Body(request): Body<SetupRequest>) -> Json<SetupReport> {
    Json(setup::report(&request.fen, request.variant.into()))
}

async fn import(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<ImportRequest>,
) -> Result<Json<Imported>> {
    app.scheduler
        .run(Work::ShortJob, caller.party(), move |_| import::import(&request.text, request.game))
        .await
        .map(Json)
}

async fn export(
    State(app): State<App>,
    caller: Caller,
    Body(study): Body<Study>,
) -> Result<Json<Exported>> {
    let pgn = app
        .scheduler
        .run(Work::ShortJob, caller.party(), move |_| export::export(&study))
        .await??;
    Ok(Json(Exported { pgn }))
}
