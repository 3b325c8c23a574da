//! Correction history: where the search keeps disagreeing with the network about positions with the
//! same pawns, the same pieces of one side or the same last two moves, later evaluations of such
//! positions are shifted.

use tabiya_nnue::prefetch;
use tabiya_rules::{Bitboard, Color, Position, Role};

use super::margins::*;
use super::ordering::Context;
use super::tally::{Row, Tally, zeroed};

const INDEX_BITS: u32 = 14;
const TABLES: usize = 4;

/// A position's place in each table: by its pawns, by White's other pieces, by Black's, and by the
/// last two moves.
#[derive(Clone, Copy)]
pub struct Likeness {
    rows: [usize; TABLES],
    turn: Color,
}

impl Likeness {
    #[inline]
    pub fn of(position: &Position, context: &Context) -> Likeness {
        let board = position.board();
        let pawns = row(Color::ALL.map(|color| board.pieces(color, Role::Pawn)));
        let [white, black] = Color::ALL.map(|color| {
            let kinds = [
                board.diagonal_sliders(),
                board.straight_sliders(),
                board.by_role(Role::Knight),
                board.by_role(Role::King),
            ];
            row(kinds.map(|kind| kind & board.by_color(color)))
        });
        let [last, own, _] = context.earlier.map(|it| Bitboard(it.index() as u64));
        Likeness { rows: [pawns, white, black, row([last, own])], turn: position.turn() }
    }

    fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (0..TABLES).map(move |table| (self.rows[table], 2 * table + self.turn.index()))
    }
}

#[inline]
fn row<const N: usize>(sets: [Bitboard; N]) -> usize {
    let mix = |hash: u64, set: Bitboard| {
        (hash.rotate_left(29) ^ set.0).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (sets.into_iter().fold(0, mix) >> (64 - INDEX_BITS)) as usize
}

pub struct Corrections(Box<[Row<Tally<1024>, { 2 * TABLES }>; 1 << INDEX_BITS]>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(zeroed())
    }

    #[inline]
    pub fn prefetch(&self, likeness: Likeness) {
        likeness.cells().for_each(|(row, column)| prefetch(&self.0[row][column]));
    }

    #[inline]
    pub fn get(&self, likeness: Likeness) -> i32 {
        let by_pieces = correction_by_pieces();
        let weights = [correction_by_pawns(), by_pieces, by_pieces, correction_by_moves()];
        let tallies = likeness.cells().map(|(row, column)| self.0[row][column].get());
        tallies.zip(weights).map(|(tally, weight)| tally * weight).sum::<i32>() / 2048
    }

    /// A search to `depth` scored the position `error` above its evaluation.
    pub fn learn(&mut self, likeness: Likeness, error: i32, depth: i32) {
        for (row, column) in likeness.cells() {
            self.0[row][column].add(error * depth * correction_rate() / 128);
        }
    }
}
