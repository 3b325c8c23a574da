//! Positions and moves, with all that a board needs in order to hold no chess logic.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Color {
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ByColor<T> {
    pub white: T,
    pub black: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Variant {
    Standard,
    Chess960,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(
    type = r#"`${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`"#
)]
pub struct Square(String);

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PositionView {
    pub fen: String,
    pub turn: Color,
    /// The number of the move about to be played, as a score sheet counts.
    pub move_number: u32,
    pub last_move: Option<(Square, Square)>,
    /// The square of a king in check.
    pub check: Option<Square>,
    /// What each side has taken beyond even trades, most valuable first.
    pub captured: ByColor<Vec<Role>>,
    /// White's lead in material, in pawns.
    pub balance: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LegalMove {
    pub uci: String,
    pub san: String,
    pub from: Square,
    /// Where the piece is dropped. For castling in Chess960 this is the rook's square.
    pub to: Square,
    /// A second square that means the same move: the rook's, for standard castling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub also_to: Option<Square>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub promotion: Option<Role>,
    /// Each square that changes, with the FEN letter of what then stands on it.
    pub changes: Vec<(Square, Option<char>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayedMove {
    pub uci: String,
    pub san: String,
    /// The position after the move.
    pub position: PositionView,
    /// The mover's time after the move.
    pub clock_ms: Option<u64>,
}
