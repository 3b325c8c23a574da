//! What the engine and the rules say about one position.

use tabiya_engine::{Limits, Line, Score};
use tabiya_rules::{Move, Position, Record};

use super::Evaluation;
use super::search::Searcher;

pub struct Finding {
    pub evaluation: Evaluation,
    /// Best play. Empty only without a legal move, and ends in checkmate only if that is forced.
    pub line: Vec<Move>,
    /// Whether the rules have ended the game, or the side to move would do well to claim a draw.
    pub is_over: bool,
    /// The nodes that were asked for.
    pub nodes: u64,
}

impl Finding {
    pub fn of(record: &Record, nodes: u64, searcher: &mut Searcher) -> Option<Finding> {
        let position = record.position();
        let best = searcher.lines(record, nodes, Limits::default())?.into_iter().next();
        let score = best.as_ref().map_or(Score::Mate(0), |line| line.score);
        let is_drawn = match record.outcome() {
            Some(outcome) => outcome.winner.is_none(),
            None => record.claim().is_some() && score <= Score::Centipawns(0),
        };
        Some(Finding {
            evaluation: if is_drawn {
                Evaluation::DRAW
            } else {
                Evaluation::of(score, position.turn())
            },
            is_over: is_drawn || best.is_none(),
            line: best.map_or(Vec::new(), |line| without_unforced_mate(position, line)),
            nodes,
        })
    }
}

/// A line proves a mate only if it is as long as the score says, for else the defence was not best.
pub fn without_unforced_mate(start: &Position, Line { score, mut moves }: Line) -> Vec<Move> {
    let end = moves.iter().fold(*start, |position, &mv| position.after_unchecked(mv));
    let own_moves = moves.len().div_ceil(2) as i32;
    let shown = Score::Mate(if end.turn() == start.turn() { -own_moves } else { own_moves });
    if moves.len() > 1 && end.is_checkmate() && score != shown {
        moves.pop();
    }
    moves
}
