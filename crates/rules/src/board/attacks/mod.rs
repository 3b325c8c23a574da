//! The squares that a piece attacks. A slider's attack includes the first occupied square in each
//! direction, whoever stands there.
//!
//! Sliders use "kindergarten" look-ups: one multiplication gathers the six inner squares of a line
//! into an index. The tables take 8 KiB, so they stay in the first-level cache beside a neural
//! network, and no processor-specific instruction is needed.

mod tables;

use super::{Bitboard, Color, Piece, Role, Square};
use tables::{ACROSS, ALONG_A_FILE, BETWEEN, SQUARES, across_index, file_index};

/// The two squares diagonally in front of a pawn.
#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(SQUARES[from.index()].pawn[color.index()])
}

/// Every square that one of `color`'s `pawns` attacks.
#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    let ahead = pawns.forward(color);
    ahead.west() | ahead.east()
}

/// A knight's jumps.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(SQUARES[from.index()].knight)
}

/// A king's steps.
#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(SQUARES[from.index()].king)
}

/// A bishop's diagonals.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let [rising, falling] = SQUARES[from.index()].diagonals;
    across(from, rising, occupied) | across(from, falling, occupied)
}

/// A rook's rank and file.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (from.file().index(), from.rank().index());
    let along_rank =
        ACROSS[file][(occupied.0 >> (8 * rank + 1)) as usize & 63] & 0xff << (8 * rank);
    let along_file = ALONG_A_FILE[rank][file_index(occupied.0 >> file)] << file;
    Bitboard(along_rank | along_file)
}

/// A queen's diagonals, rank and file.
#[inline]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// What `piece` attacks from `from`.
#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two that share a rank, file or diagonal; otherwise none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// The whole rank, file or diagonal through two different squares; none if they share none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    let [rising, falling] = SQUARES[a.index()].diagonals.map(Bitboard);
    [Bitboard::file(a.file()), Bitboard::rank(a.rank()), rising, falling]
        .into_iter()
        .find(|line| line.contains(b))
        .map_or(Bitboard::EMPTY, |line| line | a)
}

/// What a bishop would attack on an empty board.
#[inline]
pub(crate) fn diagonal_rays(from: Square) -> Bitboard {
    Bitboard(SQUARES[from.index()].diagonal_rays)
}

/// What a rook would attack on an empty board.
#[inline]
pub(crate) fn straight_rays(from: Square) -> Bitboard {
    Bitboard(SQUARES[from.index()].straight_rays)
}

/// Attacks along a `line` that crosses each file at most once.
#[inline]
fn across(from: Square, line: u64, occupied: Bitboard) -> Bitboard {
    Bitboard(ACROSS[from.file().index()][across_index(occupied.0 & line)] & line)
}

#[cfg(test)]
mod tests {
    use super::tables::slide;
    use super::*;

    #[test]
    fn look_ups_agree_with_walking_the_rays() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let occupied = random.u64(..) & random.u64(..);
            for from in Bitboard::FULL {
                let walk = |files, ranks| slide(from, files, ranks, occupied);
                assert_eq!(bishop(from, Bitboard(occupied)).0, walk(1, 1) | walk(1, -1));
                assert_eq!(rook(from, Bitboard(occupied)).0, walk(1, 0) | walk(0, 1));
            }
        }
    }

    #[test]
    fn lines_need_aligned_squares() {
        assert_eq!(between(Square::B2, Square::E5), Square::C3.bitboard() | Square::D4);
        assert_eq!(line(Square::B2, Square::E5).count(), 8);
        assert!((between(Square::B2, Square::E4) | line(Square::B2, Square::E4)).is_empty());
    }
}
