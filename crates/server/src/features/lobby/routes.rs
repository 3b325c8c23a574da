//! The web app's routes to seeks and challenges.

use axum::extract::State;
use axum::http::StatusCode;
use axum::middleware::from_fn;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use qrcode::QrCode;
use qrcode::render::svg;

use super::{Lobby, challenges, details, seeks, socket};
use crate::Result;
use crate::platform::http::{Body, DONE, Path, Player, Query, Site, Visitor, run_to_end};
use crate::protocol::{
    self, Challenge, ChallengePage, ChallengeRequest, Color, GameId, GameSetup, Problem,
    SeekAnswer, Started,
};

pub fn routes() -> Router<Lobby> {
    Router::new()
        .route("/socket", get(socket::open))
        .route("/lobby", get(lobby))
        .route("/seeks", post(post_seek))
        .route("/seeks/{id}", delete(cancel_seek))
        .route("/seeks/{id}/accept", post(accept_seek))
        .route("/challenges", post(challenge))
        .route("/challenges/{id}", get(challenge_page).delete(cancel))
        .route("/challenges/{id}/accept", post(accept))
        .route("/challenges/{id}/decline", post(decline))
        .route_layer(from_fn(run_to_end))
}

async fn lobby(State(lobby): State<Lobby>, Visitor(user): Visitor) -> Json<protocol::Lobby> {
    Json(seeks::lobby(&lobby, user.map(|user| user.id)))
}

async fn post_seek(
    State(lobby): State<Lobby>,
    Player(user): Player,
    Body(setup): Body<GameSetup>,
) -> Result<Json<SeekAnswer>> {
    seeks::post(&lobby, user, setup).await.map(Json)
}

async fn cancel_seek(
    State(lobby): State<Lobby>,
    Player(user): Player,
    Path(id): Path<GameId>,
) -> Result<StatusCode> {
    seeks::cancel(&lobby, user.id, id).await.map(|()| DONE)
}

async fn accept_seek(
    State(lobby): State<Lobby>,
    Player(user): Player,
    Path(id): Path<GameId>,
) -> Result<Json<Started>> {
    seeks::accept(&lobby, user, id).await.map(|game| Json(Started { game }))
}

async fn challenge(
    State(lobby): State<Lobby>,
    Player(user): Player,
    Body(request): Body<ChallengeRequest>,
) -> Result<Json<Challenge>> {
    let made =
        challenges::create(&lobby, &user, request.opponent.as_deref(), request.setup).await?;
    challenges::withdraw_earlier(&lobby, user.id, made.id).await?;
    Ok(Json(made))
}

/// From an invitation's link.
#[derive(serde::Deserialize)]
struct Wish {
    color: Option<Color>,
}

async fn accept(
    State(lobby): State<Lobby>,
    Player(user): Player,
    Path(id): Path<GameId>,
    Query(Wish { color }): Query<Wish>,
) -> Result<Json<Started>> {
    challenges::ensure_maker_is_free(&lobby, id).await?;
    if let Some(color) = color {
        details::choose_color(&lobby, user.id, id, color).await?;
    }
    challenges::accept(&lobby, user, id).await.map(|()| Json(Started { game: id }))
}

async fn decline(
    State(lobby): State<Lobby>,
    Player(user): Player,
    Path(id): Path<GameId>,
) -> Result<StatusCode> {
    challenges::decline(&lobby, user.id, id).await.map(|()| DONE)
}

async fn cancel(
    State(lobby): State<Lobby>,
    Player(user): Player,
    Path(id): Path<GameId>,
) -> Result<StatusCode> {
    challenges::cancel(&lobby, user.id, id).await.map(|()| DONE)
}

async fn challenge_page(
    State(lobby): State<Lobby>,
    Path(id): Path<GameId>,
    site: Site,
) -> Result<Json<ChallengePage>> {
    let challenge = challenges::get(&lobby, id).await?;
    let url = format!("{}/invite/{id}", site.url);
    let qr_svg = QrCode::new(&url).map_err(Problem::invalid)?.render::<svg::Color>().build();
    Ok(Json(ChallengePage { challenge, url, qr_svg, local_only: site.local_only }))
}
