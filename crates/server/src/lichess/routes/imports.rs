//! Games that were played elsewhere, which go to the caller's coach.

use axum::Json;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Result;
use crate::features::coach;
use crate::lichess::Api;
use crate::lichess::transport::{Fields, Streaming};
use crate::platform::Party;
use crate::platform::http::{PGN, Player, Site};
use crate::protocol::{GameId, ProblemKind};

#[derive(Deserialize, ToSchema)]
pub struct NewGame {
    /// One game. Its comments and variations are kept.
    pgn: String,
}

#[derive(Serialize, ToSchema)]
pub struct Imported {
    /// The same when the game is imported again.
    #[schema(value_type = String)]
    id: GameId,
    /// Its review, which only you can open.
    url: String,
}

/// Import a game
#[utoipa::path(post, path = "/api/import", tag = "Export", security(("token" = [])),
    request_body(content = NewGame, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "The game waits for its review.", body = Imported)))]
pub async fn import(
    api: Api,
    Player(user): Player,
    site: Site,
    Fields(NewGame { pgn }): Fields<NewGame>,
) -> Result<Json<Imported>> {
    let id = coach::import_game(&api.coach, &user, pgn).await?;
    Ok(Json(Imported { id, url: format!("{}/review/{id}", site.url) }))
}

/// The games that you have imported
#[utoipa::path(get, path = "/api/games/export/imports", tag = "Export", security(("token" = [])),
    responses((status = 200, description = "The last to be imported first.", body = String, content_type = "application/x-chess-pgn")))]
pub async fn export(api: Api, Player(user): Player, streaming: Streaming) -> Result<Response> {
    api.rates.exports.check(&Party::User(user.id))?;
    let ids = api.store.imported_reviews(user.id).await?;
    Ok(streaming.file(PGN, async move |outlet| {
        for id in ids {
            match coach::imported_game(&api.coach, user.id, id).await {
                Err(problem) if problem.kind == ProblemKind::NotFound => {}
                game => outlet.text(game? + "\n\n").await?,
            }
        }
        Ok(())
    }))
}
