//! The web app's routes to games.

use axum::Json;
use axum::response::Response;
use futures_util::future::join_all;

use super::{GameHandle, Games, computer, load_for, pgn, socket, start_against_computer};
use crate::Result;
use crate::platform::http::{Body, Path, Player, Routes, Visitor, pgn_file};
use crate::protocol::{
    ComputerMenu, ComputerRequest, GameId, GameInfo, GameView, Hint, LiveGame, Started,
};

const GAMES_TO_WATCH: usize = 30;

pub fn routes() -> Routes<Games> {
    Routes::new()
        .post("games.playComputer", "/computer", play_computer)
        .run_to_end()
        .get("games.opponents", "/computer", opponents)
        .get("games.live", "/games", live)
        .get("games.view", "/games/{id}", view)
        .get("games.pgn", "/games/{id}/pgn", export)
        .post("games.hint", "/games/{id}/hint", hint)
        .get("games.socket", "/games/{id}/socket", socket::open)
}

async fn play_computer(
    games: Games,
    Player(user): Player,
    Body(request): Body<ComputerRequest>,
) -> Result<Json<Started>> {
    Ok(Json(Started {
        game: start_against_computer(
            &games,
            user,
            request.computer,
            request.setup,
            request.options,
        )
        .await?,
    }))
}

async fn opponents(games: Games, Visitor(user): Visitor) -> Result<Json<ComputerMenu>> {
    computer::menu(&games, user.map(|user| user.id)).await.map(Json)
}

async fn live(games: Games, Visitor(user): Visitor) -> Json<Vec<LiveGame>> {
    let handles: Vec<_> = games
        .best(user.map(|user| user.id), GAMES_TO_WATCH, |_| true)
        .into_iter()
        .map(|id| GameHandle::open(&games, id))
        .collect();
    let mut glances = Vec::new();
    for handle in &handles {
        glances.push(handle.read(|record, play| LiveGame {
            info: GameInfo::of(record),
            position: play.position_view(),
        }));
    }
    Json(join_all(glances).await.into_iter().flatten().collect())
}

async fn view(
    games: Games,
    Visitor(user): Visitor,
    Path(id): Path<GameId>,
) -> Result<Json<GameView>> {
    GameHandle::open(&games, id).view(user.map(|user| user.id)).await.map(Json)
}

async fn export(games: Games, Visitor(user): Visitor, Path(id): Path<GameId>) -> Result<Response> {
    let (record, play) = load_for(&games, id, user.map(|user| user.id)).await?;
    Ok(pgn_file(&format!("tabiya-{id}"), play.write_out(|| pgn(&record, &play).to_string())))
}

async fn hint(games: Games, Player(user): Player, Path(id): Path<GameId>) -> Result<Json<Hint>> {
    computer::hint(&games, user.id, id).await.map(Json)
}
