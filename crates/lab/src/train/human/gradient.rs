//! Backpropagation through the policy network.

use fastrand::Rng;
use tabiya_engine::human::features::Features;
use tabiya_engine::human::policy::{BOARD_WIDTH, LAST_WIDTH, MOVE_WIDTH, Neurons, Policy, TABLES};
use tabiya_engine::human::vector::{active, add, add_scaled, combine, dot};

use super::games::Example;
use super::{Tally, take};
use crate::train::vector::widest;

/// Most moves are so unlikely that they teach next to nothing. One that is less likely than this is
/// learned from only now and then, and counts for more when it is.
const NEGLIGIBLE: f32 = 0.015;

/// The slope of the loss for each weight, in the order of [`Policy`].
struct Gradient<'a> {
    board: &'a mut [[f32; BOARD_WIDTH]],
    origins: &'a mut [[f32; BOARD_WIDTH]],
    targets: &'a mut [[f32; BOARD_WIDTH]],
    summary: &'a mut [[f32; MOVE_WIDTH]],
    moves: &'a mut [[f32; MOVE_WIDTH]],
    last: &'a mut [[f32; LAST_WIDTH]],
    last_biases: &'a mut [f32; LAST_WIDTH],
    output: &'a mut [f32; LAST_WIDTH],
}

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Learner {
    pub features: Features,
    pub neurons: Neurons,
    /// For each piece, the slopes that its moves pass on: of their layer, and of their score.
    pieces: Vec<Option<([f32; MOVE_WIDTH], f32)>>,
}

impl Learner {
    /// Applies the policy, and returns the place of the played move among its probabilities.
    #[inline(always)]
    pub(super) fn apply(&mut self, policy: &Policy<'_>, example: &Example<'_>) -> usize {
        self.features.describe(&example.situation, example.mover);
        policy.apply(&self.features, &mut self.neurons);
        self.features.moves.iter().position(|it| it.mv == example.played).unwrap_or_default()
    }

    /// Measures `examples`, and adds their slopes to `gradient` if there is one.
    pub(super) fn run(
        &mut self,
        weights: &[f32],
        examples: &[Example<'_>],
        gradient: Option<(&mut [f32], Rng)>,
    ) -> Tally {
        let policy = Policy::new(weights);
        let mut gradient = gradient.map(|(slopes, random)| (Gradient::new(slopes), random));
        let backwards: [[f32; MOVE_WIDTH]; LAST_WIDTH] =
            std::array::from_fn(|to| std::array::from_fn(|from| policy.last[from][to]));
        let mut tally = Tally::default();
        widest(
            #[inline(always)]
            || {
                for example in examples {
                    let played = self.apply(&policy, example);
                    tally.count(&self.neurons.probabilities, played);
                    if let Some((gradient, random)) = &mut gradient {
                        self.backpropagate(&policy, &backwards, played, gradient, random);
                    }
                }
            },
        );
        tally
    }

    /// `backwards` is the last layer's table, transposed.
    #[inline(always)]
    fn backpropagate(
        &mut self,
        policy: &Policy<'_>,
        backwards: &[[f32; MOVE_WIDTH]; LAST_WIDTH],
        played: usize,
        gradient: &mut Gradient<'_>,
        random: &mut Rng,
    ) {
        let Learner { features, neurons, pieces } = self;
        pieces.clear();
        pieces.resize(features.pieces.len(), None);
        let mut board = [0.0; BOARD_WIDTH];
        for (index, mv) in features.moves.iter().enumerate() {
            let slope = match neurons.probabilities[index] {
                probability if index == played => probability - 1.0,
                probability if probability >= NEGLIGIBLE => probability,
                probability if probability > NEGLIGIBLE * random.f32() => NEGLIGIBLE,
                _ => continue,
            };
            add_scaled(&mut gradient.targets[mv.target], slope, &neurons.board);
            add_scaled(&mut board, slope, &policy.targets[mv.target]);
            add_scaled(gradient.output, slope, &neurons.last[index]);

            let mut last = [0.0; LAST_WIDTH];
            add_scaled(&mut last, slope, policy.output);
            let last = where_active(last, &neurons.last[index]);
            add(gradient.last_biases, &last);
            add_products(gradient.last, &neurons.moves[index], last);
            let layer = where_active(combine(&last, backwards), &neurons.moves[index]);
            add_to_rows(gradient.moves, &features.rows[mv.rows.clone()], layer);
            let piece = pieces[mv.piece].get_or_insert(([0.0; MOVE_WIDTH], 0.0));
            add(&mut piece.0, &layer);
            piece.1 += slope;
        }

        let mut shared = [0.0; MOVE_WIDTH];
        for (piece, slopes) in features.pieces.iter().zip(pieces) {
            let Some((layer, slope)) = slopes else { continue };
            add_scaled(&mut gradient.origins[piece.origin], *slope, &neurons.board);
            add_scaled(&mut board, *slope, &policy.origins[piece.origin]);
            add_to_rows(gradient.moves, &features.rows[piece.rows.clone()], *layer);
            add(&mut shared, layer);
        }
        add_to_rows(gradient.moves, &features.rows[features.shared.clone()], shared);
        add_products(gradient.summary, &neurons.board, shared);
        for index in active(&neurons.board) {
            board[index] += dot(&policy.summary[index], &shared);
        }
        add_to_rows(gradient.board, &features.board, where_active(board, &neurons.board));
    }
}

impl<'a> Gradient<'a> {
    fn new(mut slopes: &'a mut [f32]) -> Gradient<'a> {
        let slopes = &mut slopes;
        Gradient {
            board: take(slopes, TABLES[0].0),
            origins: take(slopes, TABLES[1].0),
            targets: take(slopes, TABLES[2].0),
            summary: take(slopes, TABLES[3].0),
            moves: take(slopes, TABLES[4].0),
            last: take(slopes, TABLES[5].0),
            last_biases: &mut take(slopes, 1)[0],
            output: &mut take(slopes, 1)[0],
        }
    }
}

/// No slope passes back through a neuron that is 0.
#[inline(always)]
pub(super) fn where_active<const N: usize>(mut slopes: [f32; N], neurons: &[f32; N]) -> [f32; N] {
    for lane in 0..N {
        slopes[lane] = if neurons[lane] > 0.0 { slopes[lane] } else { 0.0 };
    }
    slopes
}

/// Adds `slopes` to each row of `table`, times that row's input.
#[inline(always)]
pub(super) fn add_products<const M: usize, const N: usize>(
    table: &mut [[f32; N]],
    inputs: &[f32; M],
    slopes: [f32; N],
) {
    for row in active(inputs) {
        add_scaled(&mut table[row], inputs[row], &slopes);
    }
}

#[inline(always)]
fn add_to_rows<const N: usize>(table: &mut [[f32; N]], facts: &[u16], slopes: [f32; N]) {
    for &fact in facts {
        add(&mut table[usize::from(fact)], &slopes);
    }
}
