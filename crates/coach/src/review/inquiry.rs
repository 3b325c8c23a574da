//! Gives each fault that has no name yet the further searches that may find one.

use tabiya_engine::human::Predictor;
use tabiya_engine::{Limits, Line};
use tabiya_rules::{Move, Position, Record};

use super::finding::without_unforced_mate;
use super::search::{Budget, Searcher, share};
use super::{Fault, Review};
use crate::explain::{Analyst, Case, Stakes};

/// A natural move is one that so many players of this rating would make.
const NATURAL: (f32, u16) = (0.15, 1400);
const MOST_NATURAL: usize = 2;
const SEVERAL: usize = 3;

/// `review` is of the moves of `game` after the `first` half-moves. No judgement changes. None if stopped.
pub fn inquire(
    game: &Record,
    first: usize,
    review: &mut Review,
    threads: usize,
    budget: Budget,
) -> Option<()> {
    let steps = Vec::from_iter(game.positions().zip(game.moves().iter().copied()));
    let judged = (first..).zip(review.evaluations().zip(&review.moves));
    let faults = judged.filter_map(|(ply, (before, reviewed))| {
        let (fault, (position, played)) = (reviewed.fault.as_ref()?, steps[ply]);
        let case = fault.case(&position, ply.checked_sub(1).map(|ply| steps[ply]), played);
        let [before, after] = [before, reviewed.evaluation].map(|it| it.score(position.turn()));
        Some((fault, case, Stakes { before, after }))
    });
    let found =
        share(&Vec::from_iter(faults), threads, budget, |searcher, (fault, case, stakes)| {
            let fault =
                deepen(fault, case.clone(), *stakes, &mut Assistant { searcher, people: None });
            (!budget.stop.is_stopped()).then_some(fault)
        })?;
    let faults = review.moves.iter_mut().flat_map(|it| &mut it.fault);
    faults.zip(found).for_each(|(old, new)| *old = new);
    Some(())
}

fn deepen(fault: &Fault, mut case: Case, stakes: Stakes, analyst: &mut dyn Analyst) -> Fault {
    match case.inquire(&fault.explanation, stakes, analyst) {
        Some(explanation) => {
            Fault { better: case.better(), refutation: case.refutation(), explanation, ..*fault }
        }
        None => fault.clone(),
    }
}

struct Assistant<'a, 'b> {
    searcher: &'a mut Searcher<'b>,
    people: Option<Predictor>,
}

impl Analyst for Assistant<'_, '_> {
    fn best(&mut self, position: &Position, nodes: u64) -> Option<Line> {
        // Each answer is a second opinion, which owes nothing to the last.
        self.searcher.forget();
        let limits = Limits { small_tables_only: true, ..Limits::default() };
        let line = self.searcher.lines(&Record::new(*position), nodes, limits)?.pop()?;
        Some(Line { score: line.score, moves: without_unforced_mate(position, line) })
    }

    fn several(&mut self, position: &Position, nodes: u64) -> Vec<Line> {
        self.searcher.forget();
        let limits = Limits { lines: SEVERAL, small_tables_only: true, ..Limits::default() };
        self.searcher.lines(&Record::new(*position), nodes, limits).unwrap_or_default()
    }

    fn natural(&mut self, position: &Position) -> Vec<Move> {
        let likely =
            self.people.get_or_insert_default().predict(&Record::new(*position), NATURAL.1);
        let natural = likely.iter().take(MOST_NATURAL).filter(|it| it.probability >= NATURAL.0);
        natural.map(|it| it.mv).collect()
    }
}
