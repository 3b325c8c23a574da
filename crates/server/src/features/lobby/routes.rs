//! The web app's routes to seeks and challenges.

use axum::Json;
use axum::http::StatusCode;
use qrcode::QrCode;
use qrcode::render::svg;

use super::{Lobby, challenges, details, seeks, socket};
use crate::Result;
use crate::platform::http::{Body, DONE, Path, Player, Query, Routes, Site, Visitor};
use crate::protocol::{
    self, Challenge, ChallengePage, ChallengeRequest, Color, GameId, GameSetup, Problem,
    SeekAnswer, Started,
};

pub fn routes() -> Routes<Lobby> {
    Routes::new()
        .get("lobby.socket", "/socket", socket::open)
        .get("lobby.view", "/lobby", lobby)
        .post("seeks.post", "/seeks", post_seek)
        .delete("seeks.cancel", "/seeks/{id}", cancel_seek)
        .post("seeks.accept", "/seeks/{id}/accept", accept_seek)
        .post("challenges.send", "/challenges", challenge)
        .get("challenges.view", "/challenges/{id}", challenge_page)
        .delete("challenges.cancel", "/challenges/{id}", cancel)
        .post("challenges.accept", "/challenges/{id}/accept", accept)
        .post("challenges.decline", "/challenges/{id}/decline", decline)
        .run_to_end()
}

async fn lobby(lobby: Lobby, Visitor(user): Visitor) -> Json<protocol::Lobby> {
    Json(seeks::lobby(&lobby, user.map(|user| user.id)))
}

async fn post_seek(
    lobby: Lobby,
    Player(user): Player,
    Body(setup): Body<GameSetup>,
) -> Result<Json<SeekAnswer>> {
    seeks::post(&lobby, user, setup, None).await.map(Json)
}

async fn cancel_seek(
    lobby: Lobby,
    Player(user): Player,
    Path(id): Path<GameId>,
) -> Result<StatusCode> {
    match seeks::cancel(&lobby, user.id, id).await {
        // It is gone either way, and a game that it has led to opens by itself.
        Err(problem) if !problem.is_conflict() => Err(problem),
        _ => Ok(DONE),
    }
}

async fn accept_seek(
    lobby: Lobby,
    Player(user): Player,
    Path(id): Path<GameId>,
) -> Result<Json<Started>> {
    seeks::accept(&lobby, user, id).await.map(|game| Json(Started { game }))
}

async fn challenge(
    lobby: Lobby,
    Player(user): Player,
    Body(request): Body<ChallengeRequest>,
) -> Result<Json<Challenge>> {
    let made =
        challenges::create(&lobby, &user, request.opponent.as_deref(), request.setup).await?;
    challenges::withdraw_earlier(&lobby, user.id, made.id).await?;
    Ok(Json(made))
}

/// From an invitation's link.
#[derive(serde::Deserialize, ts_rs::TS)]
struct Wish {
    #[ts(optional)]
    color: Option<Color>,
}

async fn accept(
    lobby: Lobby,
    Player(user): Player,
    Path(id): Path<GameId>,
    Query(Wish { color }): Query<Wish>,
) -> Result<Json<Started>> {
    challenges::ensure_maker_is_free(&lobby, user.id, id).await?;
    if let Some(color) = color {
        details::choose_color(&lobby, user.id, id, color).await?;
    }
    challenges::accept(&lobby, user, id).await.map(|()| Json(Started { game: id }))
}

async fn decline(lobby: Lobby, Player(user): Player, Path(id): Path<GameId>) -> Result<StatusCode> {
    challenges::decline(&lobby, user.id, id).await.map(|()| DONE)
}

async fn cancel(lobby: Lobby, Player(user): Player, Path(id): Path<GameId>) -> Result<StatusCode> {
    challenges::cancel(&lobby, user.id, id).await.map(|()| DONE)
}

async fn challenge_page(
    lobby: Lobby,
    Visitor(user): Visitor,
    Path(id): Path<GameId>,
    site: Site,
) -> Result<Json<ChallengePage>> {
    let challenge = challenges::get(&lobby, user.map(|user| user.id), id).await?;
    let url = format!("{}/invite/{id}", site.url);
    let qr_svg = QrCode::new(&url).map_err(Problem::failed)?.render::<svg::Color>().build();
    Ok(Json(ChallengePage { challenge, url, qr_svg, local_only: site.local_only }))
}
