//! The name of a position in databases and files.

use super::Position;
use crate::{Color, Role};

/// A hash of what makes positions the same: pieces, turn, castling rights, and a legal capture en
/// passant. Unlike [`Position::key`] it is the same in every version, so it may be stored.
///
/// It folds nine words, in which a1 is bit 0, b1 bit 1 and h8 bit 63:
///
/// 1. White's pieces;
/// 2. both sides' pawns, then knights, bishops, rooks, queens and kings, a word each;
/// 3. the rooks that may castle, with the square on which a pawn can legally capture en passant;
/// 4. 0 if White is to move, or 1.
///
/// From 0, each word makes `id` the first output of SplitMix64 with the seed `id ^ word`.
///
/// ```
/// use tabiya_rules::{Position, PositionId};
///
/// assert_eq!(Position::start().id(), PositionId(0xeca9_fab9_2799_7238));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionId(pub u64);

impl Position {
    /// The position's lasting name. The move counters and the variant are no part of it.
    pub fn id(&self) -> PositionId {
        let en_passant = self.en_passant.map_or(0, |square| square.bitboard().0);
        let pieces = |role| self.board.by_role(role).0;
        let words = [
            self.board.by_color(Color::White).0,
            pieces(Role::Pawn),
            pieces(Role::Knight),
            pieces(Role::Bishop),
            pieces(Role::Rook),
            pieces(Role::Queen),
            pieces(Role::King),
            self.castling_rooks.0 | en_passant,
            self.turn.pick(0, 1),
        ];
        PositionId(words.into_iter().fold(0, |id, word| split_mix(id ^ word)))
    }
}

// Stored ids depend on every constant here, so nothing else may share this function.
fn split_mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
