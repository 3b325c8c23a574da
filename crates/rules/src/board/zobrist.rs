//! A fixed random number for each fact about a position. A position's hash is the exclusive or of
//! its facts' numbers, so a move changes it in a few steps.

use super::{Piece, Square};

pub const BLACK_TO_MOVE: u64 = random(0);

static PIECES: [[u64; 64]; 12] = {
    let mut keys = [[0; 64]; 12];
    let mut index = 0;
    while index < 12 * 64 {
        keys[index / 64][index % 64] = random(1 + index);
        index += 1;
    }
    keys
};

#[inline]
pub fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.color.index() * 6 + piece.role.index()][square.index()]
}

/// For a castling rook on a back rank or an en-passant target, which never share a square.
#[inline]
pub const fn right(square: Square) -> u64 {
    random(1 + 12 * 64 + square.index())
}

/// The `index`th output of the SplitMix64 generator.
#[inline]
const fn random(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
