//! Follows a search up and down its tree, and does no arithmetic until it is asked for a score.

use std::sync::Arc;

use tabiya_rules::{Bitboard, Board, Color, Move, Piece, Position, Role, Square};

use super::instructions::Set;
use super::kernel::{self, Block, LANES};
use super::refresh::LastSums;
use super::{
    Instructions, KingBuckets, Network, RELATED, Relations, View, bare_king, bucket, find_relations,
};
use crate::prefetch;

/// Room for this many moves is set aside at once. A longer line allocates.
const USUAL_DEPTH: usize = 256;

type Placed = (Piece, Square);

/// What a move does to the board.
#[derive(Clone, Copy)]
enum Change {
    /// Nothing is known about what came before.
    Root,
    Quiet {
        added: Placed,
        removed: Placed,
    },
    Capture {
        added: Placed,
        removed: [Placed; 2],
    },
    Castling {
        added: [Placed; 2],
        removed: [Placed; 2],
    },
}

#[derive(Clone, Copy)]
struct Step {
    change: Change,
    /// For each side: its sums cannot be derived from the step before, as its view has changed.
    is_new_view: [bool; 2],
    is_summed: [bool; 2],
}

impl Step {
    const ROOT: Step = Step { change: Change::Root, is_new_view: [true; 2], is_summed: [false; 2] };

    #[inline]
    fn of(before: &Position, mv: Move, buckets: KingBuckets) -> Step {
        let (us, from, to, landing) = (before.turn(), mv.from(), mv.to(), mv.landing());
        let role = before.board().role_at(from).unwrap_or(Role::Pawn);
        let removed = (role.of(us), from);
        let added = (mv.promotion().unwrap_or(role).of(us), landing);
        let change = if let Some(side) = mv.castling_side() {
            let rook = Role::Rook.of(us);
            let added = [added, (rook, side.rook_to(from.rank()))];
            Change::Castling { added, removed: [removed, (rook, to)] }
        } else if let Some(victim) = before.captured(mv) {
            let square = if mv.is_en_passant() { Square::new(to.file(), from.rank()) } else { to };
            Change::Capture { added, removed: [removed, (victim.of(!us), square)] }
        } else {
            Change::Quiet { added, removed }
        };
        let mut is_new_view = [false; 2];
        is_new_view[us.index()] =
            role == Role::King && View::new(us, from, buckets) != View::new(us, landing, buckets);
        Step { change, is_new_view, is_summed: [false; 2] }
    }
}

/// Scores the positions along a line of play.
///
/// Call [`reset`](Evaluator::reset) with the first position, [`push`](Evaluator::push) for each move
/// and [`pop`](Evaluator::pop) to take one back. A pass moves no piece, so it needs neither.
#[derive(Clone)]
pub struct Evaluator {
    network: Arc<Network>,
    /// Never empty.
    steps: Vec<Step>,
    /// For each side, a row of sums for each step.
    sums: [Vec<Block>; 2],
    last_sums: LastSums,
    instructions: Instructions,
}

impl Evaluator {
    /// Uses the fastest instructions that this processor has.
    pub fn new(network: Arc<Network>) -> Evaluator {
        Evaluator::using(
            Instructions::available().last().unwrap_or(Instructions::PORTABLE),
            network,
        )
    }

    pub fn using(instructions: Instructions, network: Arc<Network>) -> Evaluator {
        let mut steps = Vec::with_capacity(USUAL_DEPTH);
        steps.push(Step::ROOT);
        let sums = [(); 2].map(|()| vec![Block::ZERO; USUAL_DEPTH * network.blocks()]);
        Evaluator { last_sums: LastSums::new(&network), network, steps, sums, instructions }
    }

    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    /// Forgets the line and starts a new one. Returns the score of `position`.
    pub fn reset(&mut self, position: &Position) -> i32 {
        self.steps.clear();
        self.steps.push(Step::ROOT);
        self.evaluate(position)
    }

    /// `mv` must be legal in `before`, the position at the end of the line.
    #[inline]
    pub fn push(&mut self, before: &Position, mv: Move) {
        self.steps.push(Step::of(before, mv, self.network.king_buckets()));
    }

    #[inline]
    pub fn pop(&mut self) {
        if self.steps.len() > 1 {
            self.steps.pop();
        }
    }

    /// Centipawns for the side to move in `position`, which must be the end of the line. They are
    /// within 10,000 of 0, and take no account of checks, captures to come or the fifty-move rule.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        if let Some(score) = bare_king::score(position) {
            return score;
        }
        #[allow(unsafe_code)]
        match self.instructions.set() {
            Set::Portable => self.apply_portably(position),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: an `Instructions` exists only for a set that the processor has.
            Set::Avx2 => unsafe { self.apply_with_avx2(position) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Set::Avx512 => unsafe { self.apply_with_avx512(position) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: an `Instructions` exists only for a set that the processor has.
            Set::Neon => unsafe { self.apply_with_neon(position) },
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn apply_with_avx2(&mut self, position: &Position) -> i32 {
        self.apply(position, |sums, weights| kernel::x86::output_avx2(sums, weights))
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512bw,bmi1,bmi2,popcnt")]
    fn apply_with_avx512(&mut self, position: &Position) -> i32 {
        self.apply(position, |sums, weights| kernel::x86::output_avx512(sums, weights))
    }

    #[cfg(target_arch = "aarch64")]
    #[target_feature(enable = "neon")]
    fn apply_with_neon(&mut self, position: &Position) -> i32 {
        self.apply(position, |sums, weights| kernel::arm::output_neon(sums, weights))
    }

    fn apply_portably(&mut self, position: &Position) -> i32 {
        self.apply(position, kernel::output)
    }

    #[inline(always)]
    fn apply(
        &mut self,
        position: &Position,
        output: impl Fn([&[Block]; 2], [&[Block]; 2]) -> i64,
    ) -> i32 {
        // The relations come first, so that their rows arrive while the pieces are summed.
        let relations = relations(&self.network, position);
        for side in Color::ALL {
            self.catch_up(side, position);
        }
        let blocks = self.network.blocks();
        let start = (self.steps.len() - 1) * blocks;
        let sums = |side: Color| &self.sums[side.index()][start..][..blocks];
        let bucket = bucket(position.board().occupied().count());
        let both = [sums(position.turn()), sums(!position.turn())];
        let (network, weights) = (&self.network, self.network.output_rows(bucket));
        if !network.has_relations() {
            return network.centipawns(bucket, output(both, weights));
        }
        let [ours, theirs] = kernel::relate(both, network.relations(), &relations);
        let [others, their_weights] =
            [both, weights].map(|rows| rows.map(|row| &row[RELATED / LANES..]));
        network
            .centipawns(bucket, output([&ours, &theirs], weights) + output(others, their_weights))
    }

    /// Brings one side's sums up to the end of the line.
    #[inline(always)]
    fn catch_up(&mut self, side: Color, position: &Position) {
        let (network, steps, index) = (&*self.network, &mut self.steps, side.index());
        let (blocks, last) = (network.blocks(), steps.len() - 1);
        let sums = &mut self.sums[index];
        if sums.len() < steps.len() * blocks {
            sums.resize(2 * steps.len() * blocks, Block::ZERO);
        }
        let view = View::new(side, position.king(side), network.king_buckets());
        let base = steps.iter().rposition(|step| step.is_summed[index] || step.is_new_view[index]);

        if let Some(base) = base.filter(|&base| steps[base].is_summed[index]) {
            for (depth, step) in steps.iter_mut().enumerate().skip(base + 1) {
                let (before, after) = sums[(depth - 1) * blocks..].split_at_mut(blocks);
                apply_change(network, view, step.change, before, &mut after[..blocks]);
                step.is_summed[index] = true;
            }
        } else {
            let fresh = self.last_sums.of(network, view, position.board());
            sums[last * blocks..][..blocks].copy_from_slice(fresh);
            steps[last].is_summed[index] = true;
        }
    }
}

/// Those that `network` wants to hear of. Their rows begin to be fetched.
#[inline(always)]
fn relations(network: &Network, position: &Position) -> Relations {
    let (rows, mut found) = (network.relations(), Relations::new());
    if network.has_relations() {
        find_relations(
            men(position.board()),
            position.turn(),
            #[inline(always)]
            |relation| {
                prefetch(&rows[usize::from(relation)]);
                found.push(relation);
            },
        );
    }
    found
}

#[inline(always)]
fn men(board: &Board) -> [[Bitboard; 6]; 2] {
    let mut men = [[Bitboard::EMPTY; 6]; 2];
    for color in Color::ALL {
        for role in Role::ALL {
            men[color.index()][role.index()] = board.pieces(color, role);
        }
    }
    men
}

#[inline(always)]
fn apply_change(
    network: &Network,
    view: View,
    change: Change,
    before: &[Block],
    after: &mut [Block],
) {
    let row = |(piece, square): Placed| network.row(view.feature(piece, square));
    match change {
        Change::Root => {}
        Change::Quiet { added, removed } => {
            kernel::update(after, before, [row(added)], [row(removed)]);
        }
        Change::Capture { added, removed: [mover, victim] } => {
            kernel::update(after, before, [row(added)], [row(mover), row(victim)]);
        }
        Change::Castling { added, removed } => {
            kernel::update(after, before, added.map(row), removed.map(row));
        }
    }
}
