//! The players' chat.

use axum::Json;
use axum::extract::NestedPath;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::Seat;
use super::{BOT_ROUTES, Id};
use crate::Result;
use crate::lichess::transport::Fields;
use crate::lichess::wire::Done;
use crate::protocol::{Problem, ProblemKind};

#[derive(Serialize, ToSchema)]
pub struct SaidLine {
    user: String,
    text: String,
}

#[derive(Deserialize, ToSchema)]
pub struct NewLine {
    room: Option<Room>,
    /// At most 200 characters.
    text: String,
}

/// Only the players have a room.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Room {
    Player,
    Spectator,
}

/// Read the chat
#[utoipa::path(get, path = "/game/{id}/chat", tag = "Playing", security(("token" = [])), params(Id),
    responses((status = 200, description = "Oldest first.", body = Vec<SaidLine>)))]
pub async fn read(seat: Seat) -> Result<Json<Vec<SaidLine>>> {
    let lines = seat.handle.view(Some(seat.user)).await?.chat.unwrap_or_default();
    Ok(Json(lines.into_iter().map(|line| SaidLine { user: line.name, text: line.text }).collect()))
}

/// Write in the chat
///
/// A line that has no room to go to, or comes too quickly, is refused under `/api/board`. Under `/api/bot` it is
/// dropped, so that a bot's greeting cannot cost it the game.
#[utoipa::path(post, path = "/game/{id}/chat", tag = "Playing", security(("token" = [])), params(Id),
    request_body(content = NewLine, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "Done.", body = Done)))]
pub async fn write(
    seat: Seat,
    under: NestedPath,
    Fields(line): Fields<NewLine>,
) -> Result<Json<Done>> {
    let said = match line.room {
        Some(Room::Spectator) => Err(problem!(Forbidden, "api-no-spectator-chat")),
        Some(Room::Player) | None => seat.handle.chat(seat.user, None, line.text).await,
    };
    Done::after(match said {
        Err(Problem { kind: ProblemKind::Forbidden | ProblemKind::TooMany, .. })
            if under.as_str() == BOT_ROUTES =>
        {
            Ok(())
        }
        said => said,
    })
}
