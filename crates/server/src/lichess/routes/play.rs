//! Following and playing one game. These paths stand under both `/api/board` and `/api/bot`.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use serde::Deserialize;
use tabiya_store::UserId;
use utoipa::IntoParams;

use super::Id;
use crate::Result;
use crate::games::{ActionRequest, GameHandle, MoveRequest};
use crate::lichess::Api;
use crate::lichess::transport::{Flag, Options, Streaming, fell_behind};
use crate::lichess::wire::{Done, GameEvent, Narrator};
use crate::platform::http::{Path, Player};
use crate::protocol::{Action, GameMessage, Problem};

/// The caller at the game that the path names, which they play in.
pub struct Seat {
    pub handle: GameHandle,
    pub user: UserId,
}

impl FromRequestParts<Api> for Seat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        let user = Player::from_request_parts(parts, api).await?.0.id;
        let Path(Id { id }) = Path::from_request_parts(parts, api).await?;
        let handle = GameHandle::open(&api.games, id);
        match handle.read(move |record, _| record.color_of(user)).await? {
            Some(_) => Ok(Self { handle, user }),
            None => Err(problem!(NotFound, "game-not-playing")),
        }
    }
}

impl Seat {
    async fn act(&self, action: Action) -> Result<()> {
        self.handle.act(self.user, ActionRequest::new(action)).await
    }

    /// A move that will be refused must not take its offer of a draw to another position.
    async fn could_play(&self, text: String, ply: Option<u32>) -> Result<bool> {
        let user = self.user;
        let check = self.handle.read(move |record, play| {
            record.user(play.turn()) == Some(user)
                && ply.is_none_or(|ply| ply as usize == play.game.plies())
                && play.game.position().read_move(&text).is_ok()
        });
        check.await
    }
}

/// Follow your game
///
/// You count as present while this is open. The server ends it after the state that ends the game.
#[utoipa::path(get, path = "/game/stream/{id}", tag = "Playing", security(("token" = [])), params(Id),
    responses((status = 200, description = "One event a line.", body = GameEvent, content_type = "application/x-ndjson")))]
pub async fn stream(api: Api, seat: Seat, streaming: Streaming) -> Result<Response> {
    let mut watch = seat.handle.watch(Some(seat.user)).await?;
    let Some(GameMessage::Snapshot { game }) = watch.messages.recv().await else {
        return Err(fell_behind());
    };
    let (mut narrator, mut lines) = Narrator::begin(&api, *game).await?;
    Ok(streaming.live(async move |outlet| {
        loop {
            for line in &lines {
                outlet.line(line).await?;
            }
            if narrator.is_over() {
                return Ok(());
            }
            lines = narrator.retell(watch.messages.recv().await.ok_or_else(fell_behind)?);
        }
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct MoveText {
    /// In UCI. SAN and whatever else a person may type are read too.
    #[serde(rename = "move")]
    text: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct MoveOptions {
    /// Accept or offer a draw first, and claim one after the move, where that is allowed.
    offering_draw: Option<Flag>,
    /// Refuse the move unless the game has exactly this many half-moves. Not on Lichess.
    ply: Option<u32>,
}

/// Make a move
#[utoipa::path(post, path = "/game/{id}/move/{move}", tag = "Playing", security(("token" = [])),
    params(Id, MoveText, MoveOptions), responses((status = 200, description = "The move is on disk.", body = Done)))]
pub async fn make_move(
    seat: Seat,
    Path(MoveText { text }): Path<MoveText>,
    Options(MoveOptions { offering_draw, ply }): Options<MoveOptions>,
) -> Result<Json<Done>> {
    let wants_draw = Flag::or(offering_draw, false) && seat.could_play(text.clone(), ply).await?;
    if wants_draw {
        let accept = ActionRequest { ply, ..ActionRequest::new(Action::AcceptDraw) };
        if seat.handle.act(seat.user, accept).await.is_ok() {
            return Done::after(Ok(()));
        }
        // The offer goes first, so that the opponent sees it with the move. One that is refused costs no move.
        drop(seat.act(Action::OfferDraw).await);
    }
    seat.handle.play(seat.user, MoveRequest { text, ply, ..MoveRequest::default() }).await?;
    if wants_draw {
        drop(seat.act(Action::ClaimDraw).await);
    }
    Done::after(Ok(()))
}

/// Abort, before both sides have moved
#[utoipa::path(post, path = "/game/{id}/abort", tag = "Playing", security(("token" = [])), params(Id),
    responses((status = 200, description = "Aborted.", body = Done)))]
pub async fn abort(seat: Seat) -> Result<Json<Done>> {
    Done::after(seat.act(Action::Abort).await)
}

/// Resign
#[utoipa::path(post, path = "/game/{id}/resign", tag = "Playing", security(("token" = [])), params(Id),
    responses((status = 200, description = "Resigned, or aborted if a side has yet to move.", body = Done)))]
pub async fn resign(seat: Seat) -> Result<Json<Done>> {
    Done::after(seat.act(Action::Resign).await)
}

/// Go berserk in an arena, before your first move
#[utoipa::path(post, path = "/game/{id}/berserk", tag = "Playing", security(("token" = [])), params(Id),
    responses((status = 200, description = "Your clock is halved, and has no increment.", body = Done)))]
pub async fn berserk(seat: Seat) -> Result<Json<Done>> {
    Done::after(seat.act(Action::Berserk).await)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Answer {
    /// `yes` or `no`.
    accept: String,
}

impl Answer {
    fn is_yes(&self) -> Result<bool> {
        let flag = Flag::try_from(self.accept.clone());
        flag.map(|flag| flag.0).map_err(|_| problem!(Invalid, "api-answer-form"))
    }
}

/// Offer, accept, claim or decline a draw
///
/// `yes` claims a threefold repetition or the fifty-move rule, or else accepts the opponent's offer, or else makes
/// one. `no` declines the opponent's offer or withdraws yours.
#[utoipa::path(post, path = "/game/{id}/draw/{accept}", tag = "Playing", security(("token" = [])), params(Id, Answer),
    responses((status = 200, description = "Done.", body = Done)))]
pub async fn draw(seat: Seat, Path(answer): Path<Answer>) -> Result<Json<Done>> {
    if !answer.is_yes()? {
        return Done::after(seat.act(Action::DeclineDraw).await);
    }
    Done::after(match seat.act(Action::ClaimDraw).await {
        Err(problem) if problem.is_conflict() => seat.act(Action::OfferDraw).await,
        claimed => claimed,
    })
}

/// Ask for, grant or decline a takeback
///
/// `yes` grants the opponent's request, or else makes one. `no` declines it or withdraws yours.
#[utoipa::path(post, path = "/game/{id}/takeback/{accept}", tag = "Playing", security(("token" = [])), params(Id, Answer),
    responses((status = 200, description = "Done.", body = Done)))]
pub async fn takeback(seat: Seat, Path(answer): Path<Answer>) -> Result<Json<Done>> {
    let action = if answer.is_yes()? { Action::OfferTakeback } else { Action::DeclineTakeback };
    Done::after(seat.act(action).await)
}

/// Claim a win against an opponent who has left
#[utoipa::path(post, path = "/game/{id}/claim-victory", tag = "Playing", security(("token" = [])), params(Id),
    responses((status = 200, description = "Won, or drawn if you could not have mated.", body = Done)))]
pub async fn claim_victory(seat: Seat) -> Result<Json<Done>> {
    Done::after(seat.act(Action::ClaimWin).await)
}

/// Call a draw against an opponent who has left
#[utoipa::path(post, path = "/game/{id}/claim-draw", tag = "Playing", security(("token" = [])), params(Id),
    responses((status = 200, description = "Drawn.", body = Done)))]
pub async fn claim_draw(seat: Seat) -> Result<Json<Done>> {
    Done::after(seat.act(Action::CallDraw).await)
}
