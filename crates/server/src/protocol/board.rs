//! Positions and moves, with all that a board needs in order to hold no chess logic.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use serde::{Deserialize, Serialize};
use tabiya_rules::{self as rules, Move, Position};
use ts_rs::TS;

use super::{ByColor, Color};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(
    type = r#"`${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`"#
)]
pub struct Square(pub rules::Square);

impl Serialize for Square {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = [self.0.file().char(), self.0.rank().char()].map(|letter| letter as u8);
        serializer.serialize_str(str::from_utf8(&name).unwrap_or_default())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let square = rules::Square::from_name(&String::deserialize(deserializer)?);
        square.map(Self).ok_or_else(|| serde::de::Error::custom("expected a square, such as e4"))
    }
}

impl From<rules::Role> for Role {
    fn from(role: rules::Role) -> Self {
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King][role.index()]
    }
}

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

/// Room for any move, such as `Qa1xb2#`.
pub type MoveText = ArrayString<8>;

pub(crate) fn move_text(mv: impl Display) -> MoveText {
    let mut text = MoveText::new();
    let fits = write!(text, "{mv}");
    debug_assert!(fits.is_ok());
    text
}

// Every move of every game sends some thirty of these, so they hold nothing on the heap.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct LegalMove {
    #[ts(as = "String")]
    pub uci: MoveText,
    #[ts(as = "String")]
    pub san: MoveText,
    pub from: Square,
    /// Where the piece is dropped. For castling in Chess960 this is the rook's square.
    pub to: Square,
    /// A second square that means the same move: the rook's, for standard castling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub also_to: Option<Square>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub promotion: Option<Role>,
    /// Each square that changes, with the FEN letter of what then stands on it.
    #[ts(as = "Vec<(Square, Option<char>)>")]
    pub changes: ArrayVec<(Square, Option<char>), 4>,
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

impl PositionView {
    /// `last` is the move that led to `position`.
    pub fn of(position: &Position, last: Option<Move>) -> Self {
        let board = position.board();
        let surplus = |color: Color| {
            let count = |color: Color, role| board.pieces(color.into(), role).into_iter().count();
            let lead = |role: rules::Role| {
                std::iter::repeat_n(
                    role.into(),
                    count(color, role).saturating_sub(count(!color, role)),
                )
            };
            rules::Role::ALL.into_iter().rev().flat_map(lead).collect()
        };
        Self {
            fen: position.fen(),
            turn: position.turn().into(),
            move_number: position.move_number(),
            last_move: last.map(|mv| (Square(mv.from()), Square(position.uci(mv).to))),
            check: position.is_check().then(|| Square(position.king(position.turn()))),
            captured: ByColor::from_fn(surplus),
            balance: board.points(rules::Color::White) - board.points(rules::Color::Black),
        }
    }
}

impl LegalMove {
    pub fn all(position: &Position) -> Vec<Self> {
        position.legal_moves().into_iter().map(|mv| Self::of(position, mv)).collect()
    }

    /// `mv` must be legal in `position`.
    pub fn of(position: &Position, mv: Move) -> Self {
        let (uci, after) = (position.uci(mv), position.after_unchecked(mv));
        let (before, after) = (position.board(), after.board());
        // A capture, or a king and rook that swap in Chess960, leaves a changed square occupied.
        let touched =
            (before.occupied() ^ after.occupied()) | mv.from().bitboard() | mv.to().bitboard();
        let change = |square| (Square(square), after.piece_at(square).map(rules::Piece::letter));
        Self {
            uci: move_text(uci),
            san: move_text(position.san(mv)),
            from: Square(uci.from),
            to: Square(uci.to),
            also_to: (uci.to != mv.to()).then_some(Square(mv.to())),
            promotion: mv.promotion().map(Role::from),
            changes: touched.into_iter().map(change).collect(),
        }
    }
}

impl PlayedMove {
    /// `mv` must be legal in `before`.
    pub fn of(before: &Position, mv: Move, clock_ms: Option<u64>) -> Self {
        let position = PositionView::of(&before.after_unchecked(mv), Some(mv));
        Self {
            uci: before.uci(mv).to_string(),
            san: before.san(mv).to_string(),
            position,
            clock_ms,
        }
    }

    /// `moves` must be legal, one after the other, from `start`.
    pub fn line(start: &Position, moves: &[Move]) -> Vec<Self> {
        let play = |position: &mut Position, &mv: &Move| {
            let played = Self::of(position, mv, None);
            position.play_unchecked(mv);
            Some(played)
        };
        moves.iter().scan(*start, play).collect()
    }
}
