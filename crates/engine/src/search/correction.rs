//! Correction history: where the search keeps disagreeing with the network about positions with the
//! same pawns, or the same pieces of one side, later evaluations of such positions are shifted.

use tabiya_rules::{Bitboard, Color, Position, Role};

use super::tally::{Tally, zeroed};

const INDEX_BITS: u32 = 14;
/// How many units of a tally make a centipawn.
const GRAIN: i32 = 24;

/// A position's place in each table: by its pawns, by White's other pieces and by Black's.
#[derive(Clone, Copy)]
pub struct Likeness {
    rows: [usize; 3],
    turn: Color,
}

impl Likeness {
    #[inline]
    pub fn of(position: &Position) -> Likeness {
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
        Likeness { rows: [pawns, white, black], turn: position.turn() }
    }

    fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (0..3).map(move |table| (self.rows[table], 2 * table + self.turn.index()))
    }
}

#[inline]
fn row<const N: usize>(sets: [Bitboard; N]) -> usize {
    let mix = |hash: u64, set: Bitboard| {
        (hash.rotate_left(29) ^ set.0).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (sets.into_iter().fold(0, mix) >> (64 - INDEX_BITS)) as usize
}

pub struct Corrections(Box<[[Tally<1024>; 6]; 1 << INDEX_BITS]>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(zeroed())
    }

    #[inline]
    pub fn get(&self, likeness: Likeness) -> i32 {
        likeness.cells().map(|(row, column)| self.0[row][column].get()).sum::<i32>() / GRAIN
    }

    /// A search to `depth` scored the position `error` above its evaluation.
    pub fn learn(&mut self, likeness: Likeness, error: i32, depth: i32) {
        for (row, column) in likeness.cells() {
            self.0[row][column].add(error * depth / 5);
        }
    }
}
