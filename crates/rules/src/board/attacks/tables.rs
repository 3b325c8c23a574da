//! The attack tables, worked out at compile time by walking the board.

use crate::board::{Bitboard, File, Square};

const A_FILE: u64 = Bitboard::file(File::A).0;

/// All that depends on one square alone, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FromSquare {
    pub pawn: [u64; 2],
    pub knight: u64,
    pub king: u64,
    pub diagonals: [u64; 2],
    pub diagonal_rays: u64,
    pub straight_rays: u64,
}

/// `for` is not allowed in constants.
macro_rules! table {
    ($length:literal, |$index:ident| $entry:expr) => {{
        let mut $index = 0;
        let mut table = [$entry; $length];
        while $index + 1 < $length {
            $index += 1;
            table[$index] = $entry;
        }
        table
    }};
}

pub static SQUARES: [FromSquare; 64] = table!(64, |from| from_square(Square::wrapping(from)));

pub static BETWEEN: [[u64; 64]; 64] =
    table!(64, |a| table!(64, |b| between(Square::wrapping(a), Square::wrapping(b))));

/// By file and [`across_index`]: a slider's attacks along the first rank, copied to every rank.
pub static ACROSS: [[u64; 64]; 8] = table!(8, |file| table!(64, |inner| {
    slide(Square::wrapping(file), 1, 0, (inner as u64) << 1) * A_FILE
}));

/// By rank and [`file_index`]: a slider's attacks along the a-file.
pub static ALONG_A_FILE: [[u64; 64]; 8] = table!(8, |rank| along_a_file(rank));

/// Gathers files b to g of a line that crosses each file at most once.
#[inline]
pub const fn across_index(occupied_on_line: u64) -> usize {
    (occupied_on_line.wrapping_mul(Bitboard::file(File::B).0) >> 58) as usize
}

/// Gathers a2 to a7.
#[inline]
pub const fn file_index(occupied: u64) -> usize {
    const C2_TO_H7: u64 = 0x0080_4020_1008_0400;
    ((occupied & A_FILE).wrapping_mul(C2_TO_H7) >> 58) as usize
}

/// Walks from `from` in a direction and in its opposite, up to the edge or an occupied square.
pub const fn slide(from: Square, files: i8, ranks: i8, occupied: u64) -> u64 {
    ray(from, files, ranks, occupied) | ray(from, -files, -ranks, occupied)
}

const fn ray(from: Square, files: i8, ranks: i8, occupied: u64) -> u64 {
    match from.offset(files, ranks) {
        None => 0,
        Some(next) if Bitboard(occupied).contains(next) => next.bitboard().0,
        Some(next) => next.bitboard().0 | ray(next, files, ranks, occupied),
    }
}

const fn from_square(from: Square) -> FromSquare {
    const FULL: u64 = Bitboard::FULL.0;
    let diagonals = [slide(from, 1, 1, 0), slide(from, 1, -1, 0)];
    let white_pawn = ray(from, 1, 1, FULL) | ray(from, -1, 1, FULL);
    let black_pawn = ray(from, 1, -1, FULL) | ray(from, -1, -1, FULL);
    let tall_jumps = slide(from, 1, 2, FULL) | slide(from, 1, -2, FULL);
    let wide_jumps = slide(from, 2, 1, FULL) | slide(from, 2, -1, FULL);
    FromSquare {
        pawn: [white_pawn, black_pawn],
        knight: tall_jumps | wide_jumps,
        king: white_pawn | black_pawn | slide(from, 1, 0, FULL) | slide(from, 0, 1, FULL),
        diagonals,
        diagonal_rays: diagonals[0] | diagonals[1],
        straight_rays: slide(from, 1, 0, 0) | slide(from, 0, 1, 0),
    }
}

const fn between(a: Square, b: Square) -> u64 {
    let (files, ranks) = (b.file() as i8 - a.file() as i8, b.rank() as i8 - a.rank() as i8);
    let aligned = files == 0 || ranks == 0 || files.abs() == ranks.abs();
    if !aligned {
        return 0;
    }
    ray(a, files.signum(), ranks.signum(), b.bitboard().0) & !b.bitboard().0
}

const fn along_a_file(rank: usize) -> [u64; 64] {
    const A2_TO_A7: u64 = A_FILE & !Bitboard::BACK_RANKS.0;
    let mut attacks = [0; 64];
    let mut occupied = 0;
    loop {
        attacks[file_index(occupied)] = slide(Square::wrapping(8 * rank), 0, 1, occupied);
        // Counts through the subsets of a mask.
        occupied = occupied.wrapping_sub(A2_TO_A7) & A2_TO_A7;
        if occupied == 0 {
            return attacks;
        }
    }
}
