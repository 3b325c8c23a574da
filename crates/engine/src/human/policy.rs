//! The policy network: how likely each move looks before any calculation.
//!
//! A wide layer sees the whole board. Each move then gets a layer of its own, from its facts and a
//! summary of the wide one, and a small layer after that. Its score is that layer's output plus how
//! well the board suits the piece's leaving its square and arriving on the other.

use super::features::{BOARD_FACTS, Features, MOVE_FACTS};
use super::vector::{add, add_rows, combine, dot, rectify, softmax, take};

pub const BOARD_WIDTH: usize = 256;
pub const MOVE_WIDTH: usize = 96;
pub const LAST_WIDTH: usize = 32;
/// Six kinds of piece on 64 squares.
const PLACES: usize = 6 * 64;

/// The rows and the width of each table, in the order of [`Policy`]'s fields.
pub const TABLES: [(usize, usize); 8] = [
    (BOARD_FACTS, BOARD_WIDTH),
    (PLACES, BOARD_WIDTH),
    (PLACES, BOARD_WIDTH),
    (BOARD_WIDTH, MOVE_WIDTH),
    (MOVE_FACTS, MOVE_WIDTH),
    (MOVE_WIDTH, LAST_WIDTH),
    (1, LAST_WIDTH),
    (1, LAST_WIDTH),
];

pub fn weight_count() -> usize {
    TABLES.iter().map(|(rows, width)| rows * width).sum()
}

/// The weights, table by table.
pub struct Policy<'a> {
    pub board: &'a [[f32; BOARD_WIDTH]],
    pub origins: &'a [[f32; BOARD_WIDTH]],
    pub targets: &'a [[f32; BOARD_WIDTH]],
    pub summary: &'a [[f32; MOVE_WIDTH]],
    pub moves: &'a [[f32; MOVE_WIDTH]],
    pub last: &'a [[f32; LAST_WIDTH]],
    pub last_biases: &'a [f32; LAST_WIDTH],
    pub output: &'a [f32; LAST_WIDTH],
}

/// The neurons for one situation, which training needs afterwards.
pub struct Neurons {
    pub board: [f32; BOARD_WIDTH],
    /// For each piece, what its moves start from: the sums of their layer, and of their score.
    pieces: Vec<([f32; MOVE_WIDTH], f32)>,
    pub moves: Vec<[f32; MOVE_WIDTH]>,
    pub last: Vec<[f32; LAST_WIDTH]>,
    /// In the order of [`Features::moves`].
    pub probabilities: Vec<f32>,
}

impl Default for Neurons {
    fn default() -> Neurons {
        Neurons {
            board: [0.0; BOARD_WIDTH],
            pieces: Vec::new(),
            moves: Vec::new(),
            last: Vec::new(),
            probabilities: Vec::new(),
        }
    }
}

impl<'a> Policy<'a> {
    /// There must be [`weight_count`] weights.
    pub fn new(mut weights: &'a [f32]) -> Policy<'a> {
        let weights = &mut weights;
        Policy {
            board: take(weights, TABLES[0].0),
            origins: take(weights, TABLES[1].0),
            targets: take(weights, TABLES[2].0),
            summary: take(weights, TABLES[3].0),
            moves: take(weights, TABLES[4].0),
            last: take(weights, TABLES[5].0),
            last_biases: &take(weights, 1)[0],
            output: &take(weights, 1)[0],
        }
    }

    #[inline(always)]
    pub fn apply(&self, features: &Features, neurons: &mut Neurons) {
        let rows = &features.rows;
        let board = rectify(add_rows(&[0.0; BOARD_WIDTH], self.board, &features.board));
        let summary = combine(&board, self.summary);
        let shared = add_rows(&summary, self.moves, &rows[features.shared.clone()]);
        neurons.board = board;
        neurons.pieces.clear();
        for piece in &features.pieces {
            let sums = add_rows(&shared, self.moves, &rows[piece.rows.clone()]);
            neurons.pieces.push((sums, dot(&board, &self.origins[piece.origin])));
        }
        neurons.moves.clear();
        neurons.last.clear();
        neurons.probabilities.clear();
        for mv in &features.moves {
            let (sums, leaving) = &neurons.pieces[mv.piece];
            let layer = rectify(add_rows(sums, self.moves, &rows[mv.rows.clone()]));
            let mut last = combine(&layer, self.last);
            add(&mut last, self.last_biases);
            let last = rectify(last);
            let arriving = dot(&board, &self.targets[mv.target]);
            neurons.probabilities.push(dot(&last, self.output) + leaving + arriving);
            neurons.moves.push(layer);
            neurons.last.push(last);
        }
        softmax(&mut neurons.probabilities);
    }
}
