//! Which moves solve a position that is set as an exercise.

use tabiya_engine::{Limits, Line};
use tabiya_rules::{Move, Record};

use super::search::{Budget, share};
use super::{Evaluation, Judgement, chances};

const NODES: u64 = 240_000;
/// Enough to tell a mistake from the best move.
const GLANCE: u64 = 36_000;
/// With more good moves than this, there is nothing in particular to find.
const MOST_ANSWERS: usize = 3;
/// Below these chances even the best move loses, and finding it teaches little.
const HOPELESS: f64 = 0.2;

/// The few moves, best first, that are clearly better than all others. Empty if there are none such.
pub fn clear_answers<'a>(before: &Record, budget: impl Into<Budget<'a>>) -> Option<Vec<Move>> {
    let limits = Limits { lines: MOST_ANSWERS + 1, ..Limits::default() };
    let lines = search(before, NODES, limits, budget.into())?;
    let good = lines.iter().take_while(|line| matches_best(before, &lines[0], line));
    let answers: Vec<Move> = good.map(|line| line.moves[0]).collect();
    let is_clear = answers.len() < lines.len() && chances(lines[0].score) >= HOPELESS;
    Some(if is_clear { answers } else { Vec::new() })
}

/// Whether `tried` would not even be an inaccuracy beside `answer`.
pub fn is_as_good<'a>(
    before: &Record,
    answer: Move,
    tried: Move,
    budget: impl Into<Budget<'a>>,
) -> Option<bool> {
    let limits = Limits { lines: 2, only_moves: vec![answer, tried], ..Limits::default() };
    let lines = search(before, NODES, limits, budget.into())?;
    Some(lines.iter().any(|line| line.moves[0] == tried && matches_best(before, &lines[0], line)))
}

/// Whether `other` would be a mistake or a blunder beside `best`.
pub fn is_far_worse(before: &Record, best: Move, other: Move, budget: Budget) -> Option<bool> {
    let limits = Limits { lines: 2, only_moves: vec![best, other], ..Limits::default() };
    let [first, second] = &search(before, GLANCE, limits, budget)?[..] else { return Some(false) };
    Some(first.moves[0] == best && judge(before, first, second) >= Some(Judgement::Mistake))
}

fn matches_best(before: &Record, best: &Line, other: &Line) -> bool {
    judge(before, best, other).is_none()
}

fn judge(before: &Record, best: &Line, other: &Line) -> Option<Judgement> {
    let turn = before.position().turn();
    let [best, other] = [best, other].map(|line| Evaluation::of(line.score, turn));
    Judgement::of(best, other, turn)
}

fn search(record: &Record, nodes: u64, limits: Limits, budget: Budget) -> Option<Vec<Line>> {
    share(&[limits], 1, budget, |searcher, limits| searcher.lines(record, nodes, limits.clone()))?
        .pop()
}
