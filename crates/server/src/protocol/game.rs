//! A game and its socket.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    ByColor, Color, Computer, GameEnd, GameId, LegalMove, Offer, PlayedMove, PositionView, Problem,
    Speed, Square, Text, Variant,
};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PlayerView {
    /// Always fit to show, also for the computer and for a deleted account.
    pub name: Text,
    pub kind: PlayerKind,
    pub computer: Option<Computer>,
    /// An account's rating at this speed when the game began.
    pub rating: Option<i32>,
    pub provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PlayerKind {
    Account,
    Guest,
    Computer,
    Deleted,
}

/// What never changes in a game.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameInfo {
    pub id: GameId,
    pub players: ByColor<PlayerView>,
    pub variant: Variant,
    /// The time control as text, such as `5+3`.
    pub clock: Option<String>,
    pub speed: Speed,
    pub rated: bool,
    pub created_at: i64,
    pub tournament: Option<GameId>,
    /// Paired in a lesson, or homework. It is played without the engine's help.
    pub set_by_teacher: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GameView {
    pub info: GameInfo,
    /// None for a spectator.
    pub you: Option<Color>,
    pub start: PositionView,
    pub moves: Vec<PlayedMove>,
    pub state: GameState,
    /// None where this viewer has no chat: it is switched off, or the opponent is the computer, or they only watch.
    pub chat: Option<Vec<ChatLine>>,
}

/// All that changes in a game but its moves, as one viewer sees it at the moment of sending.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    /// The number of the game's last event.
    pub number: u32,
    pub clock: Option<ClockView>,
    /// Empty unless it is this viewer's turn.
    pub legal: Vec<LegalMove>,
    /// What this viewer may do now: show a button for each.
    pub can: Vec<Action>,
    /// Whether this viewer may ask for a hint now.
    pub can_hint: bool,
    pub draw_offer: Option<Color>,
    pub takeback_offer: Option<Color>,
    pub rematch_offer: Option<Color>,
    /// This viewer's offer that the opponent has turned down, until the viewer does something else.
    pub declined: Option<Offer>,
    /// The next game, once a rematch is agreed.
    pub rematch: Option<GameId>,
    /// The time left for a first move, after which the game is aborted or forfeited.
    pub first_move_ms: Option<u64>,
    pub present: ByColor<bool>,
    pub berserk: ByColor<bool>,
    /// The time until this viewer may claim against an opponent who has left. An update follows when it is up.
    pub claim_in_ms: Option<u64>,
    pub spectators: u32,
    pub end: Option<GameEnd>,
    /// A sentence to show while nobody can move and the clocks stand still.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub interruption: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    pub white_ms: u64,
    pub black_ms: u64,
    pub running: Option<Color>,
    /// What is left of the delay; the running clock stands still for this long.
    pub delay_ms: u64,
    /// Below this a player is short of time.
    pub low_ms: u64,
    /// What each side's next move earns. Only the public API tells it.
    #[serde(skip)]
    pub increment_ms: ByColor<u64>,
}

/// To decline one's own offer withdraws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Abort,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// By threefold repetition or the fifty-move rule.
    ClaimDraw,
    /// The computer agrees at once.
    OfferTakeback,
    AcceptTakeback,
    DeclineTakeback,
    /// Against an opponent who has left.
    ClaimWin,
    /// Against an opponent who has left.
    CallDraw,
    /// The computer agrees at once.
    OfferRematch,
    AcceptRematch,
    DeclineRematch,
    /// In an arena: half the time and no increment, for one more point.
    Berserk,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ChatLine {
    pub color: Color,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Hint {
    pub uci: String,
    pub san: String,
    pub from: Square,
    pub to: Square,
}

impl From<LegalMove> for Hint {
    fn from(LegalMove { uci, san, from, to, .. }: LegalMove) -> Self {
        Self { uci: uci.to_string(), san: san.to_string(), from, to }
    }
}

/// `id` is a random 32-bit number. Send each request that has one again, unchanged, after each reconnection until an `ack`
/// or a `refused` names it: it is applied once. `ply` is how many moves the sender's list held.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GameRequest {
    /// `text` is UCI, also for an illegal drag, or whatever was typed.
    Move {
        id: u32,
        ply: u32,
        text: String,
        /// How long the player had the position, from which the server works out the lag.
        #[ts(optional)]
        think_ms: Option<u32>,
    },
    Act {
        id: u32,
        ply: u32,
        action: Action,
    },
    /// At most 200 characters.
    Chat {
        id: u32,
        text: String,
    },
    Ping,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GameMessage {
    /// First on every connection. It replaces all that the client knew.
    Snapshot {
        game: Box<GameView>,
    },
    /// Keep the first `keep` moves, append `moves` and replace the state. It comes before the `ack` of its cause.
    Update {
        keep: u32,
        moves: Vec<PlayedMove>,
        state: Box<GameState>,
    },
    Ack {
        id: u32,
    },
    /// Without an `id` it answers a message that could not be read, or the connection itself.
    Refused {
        id: Option<u32>,
        problem: Problem,
    },
    Chat {
        line: ChatLine,
    },
    Pong,
}
