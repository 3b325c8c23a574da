//! How the weaker levels look at a position: not far, and without noticing every move.
//!
//! Their mistakes come from what they overlook, as people's do, and not from moves picked at
//! random. A recapture is always seen, captures and checks mostly, and quiet, long and backward
//! moves least. What goes unnoticed stays unnoticed throughout one turn's thinking.

use std::cmp::Reverse;

use fastrand::Rng;
use tabiya_nnue::Evaluator;
use tabiya_rules::{Move, MoveList, Position, Record, Square};

use crate::search::value::{DRAW, INFINITE, mated_at};
use crate::search::{exchange, is_quiet};
use crate::{Analysis, Line, Score};

/// How many captures are followed beyond the depth.
const CAPTURE_DEPTH: i32 = 4;
/// In centipawns.
const CLEARLY_BETTER: i32 = 150;

#[derive(Clone, Copy)]
pub struct Sight {
    /// In half-moves, before captures.
    pub depth: u8,
    /// The chance of noticing a short forward capture by the opponent.
    pub attention: f64,
}

pub struct Glance {
    evaluator: Evaluator,
    sight: Sight,
    seed: u64,
    nodes: u64,
}

/// A position in the line being imagined.
struct Step<'a> {
    position: &'a Position,
    ply: usize,
    /// Where the last move captured, if it did.
    captured_on: Option<Square>,
}

impl Glance {
    pub fn new(evaluator: Evaluator, sight: Sight, seed: u64) -> Glance {
        Glance { evaluator, sight, seed, nodes: 0 }
    }

    /// A score for each of `moves` that comes to mind.
    pub fn weigh(mut self, record: &Record, moves: &[Move]) -> Analysis {
        let root = Step { position: record.position(), ply: 0, captured_on: last_capture(record) };
        self.evaluator.reset(root.position);
        let noticed: MoveList =
            moves.iter().copied().filter(|&mv| self.notices(&root, mv)).collect();
        let considered = if noticed.is_empty() { moves } else { &noticed };
        let line = |&mv: &Move| {
            let repeats = record.earlier_keys().contains(&root.position.after_unchecked(mv).key());
            let value = if repeats { DRAW } else { self.imagine(&root, mv, -INFINITE, INFINITE) };
            Line { score: Score::from_value(value), moves: vec![mv] }
        };
        let mut lines: Vec<Line> = considered.iter().map(line).collect();
        insist_on_recapture(&root, &mut lines);
        Analysis { lines, depth: self.sight.depth, nodes: self.nodes, ..Analysis::default() }
    }

    /// The value of `mv` for the side that plays it.
    fn imagine(&mut self, step: &Step<'_>, mv: Move, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        self.evaluator.push(step.position, mv);
        let captured_on = step.position.captured(mv).map(|_| mv.to());
        let next =
            Step { position: &step.position.after_unchecked(mv), ply: step.ply + 1, captured_on };
        let value = -self.value(&next, -beta, -alpha);
        self.evaluator.pop();
        value
    }

    fn value(&mut self, step: &Step<'_>, alpha: i32, beta: i32) -> i32 {
        let position = step.position;
        let mut moves = position.legal_moves();
        if moves.is_empty() || position.is_insufficient_material() {
            return if position.is_checkmate() { mated_at(step.ply) } else { DRAW };
        }
        let depth_left = i32::from(self.sight.depth) - step.ply as i32;
        let mut best = -INFINITE;
        if depth_left <= 0 {
            best = self.evaluator.evaluate(position);
            if best >= beta || depth_left <= -CAPTURE_DEPTH {
                return best;
            }
            moves.retain(|&mv| !is_quiet(position, mv) && exchange::wins_at_least(position, mv, 0));
        }
        if !position.is_check() {
            moves.retain(|&mv| self.notices(step, mv));
        }
        moves.sort_by_key(|&mv| Reverse(exchange::gain(position, mv)));
        for mv in moves {
            best = best.max(self.imagine(step, mv, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        if best == -INFINITE { self.evaluator.evaluate(position) } else { best }
    }

    fn notices(&self, step: &Step<'_>, mv: Move) -> bool {
        if step.captured_on == Some(mv.to()) {
            return true;
        }
        // One's own moves on the real board are easier to see than imagined ones.
        let strain = if step.ply == 0 { 0.3 } else { 1.0 };
        let chance = self.sight.attention.powf(strain * obscurity(step.position, mv));
        Rng::with_seed(self.seed ^ u64::from(mv.bits())).f64() < chance
    }
}

/// How hard a move is to notice, where a short forward capture is 1.
fn obscurity(position: &Position, mv: Move) -> f64 {
    let [from, to] = [mv.from(), mv.landing()].map(|square| square.relative_to(position.turn()));
    let is_calm = is_quiet(position, mv) && !position.after_unchecked(mv).is_check();
    let when = |holds: bool, extra: f64| if holds { extra } else { 0.0 };
    1.0 + when(is_calm, 0.5)
        + when(from.distance(to) >= 4, 0.6)
        + when(to.rank() < from.rank(), 0.7)
}

/// When taking back wins material, another move is played only if it looks clearly better.
fn insist_on_recapture(root: &Step<'_>, lines: &mut Vec<Line>) {
    let takes_back = |line: &Line| {
        let mv = line.moves[0];
        root.captured_on == Some(mv.to()) && exchange::wins_at_least(root.position, mv, 1)
    };
    let recaptures = lines.iter().filter(|line| takes_back(line));
    if let Some(best) = recaptures.map(|line| line.score.centipawns()).max() {
        lines.retain(|line| takes_back(line) || line.score.centipawns() > best + CLEARLY_BETTER);
    }
}

fn last_capture(record: &Record) -> Option<Square> {
    let (&last, earlier) = record.moves().split_last()?;
    record.position_at(earlier.len())?.captured(last).map(|_| last.to())
}
