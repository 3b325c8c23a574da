//! Says in a sentence why a move is bad, and asserts only what its lines prove.
//!
//! `cause` chooses among the proofs, `telling` makes a `statement` of the choice, `wording` finds that its
//! message, and `arrows` draws it. Where that names no cause, an `inquiry` asks the engine for more.

mod arrows;
mod cause;
mod claim;
mod inquiry;
mod loss;
mod material_gain;
mod notation;
mod statement;
mod telling;
#[cfg(test)]
mod tests;
mod wording;

use tabiya_rules::{Move, Position, Uci};

pub use claim::{Arrow, Claim, Explanation, Kind, Meaning};
pub use inquiry::{Analyst, Stakes, threat};
pub use loss::Loss;
pub use notation::{numbered, resolve};
pub use statement::Statement;

use crate::motifs::Play;
use cause::Cause;

/// A bad move, with best play in its place and after it.
#[derive(Clone)]
pub struct Case {
    played: Move,
    /// The opponent's move before it, if that was a capture.
    previous_capture: Option<Move>,
    better: Play,
    refutation: Play,
}

impl Case {
    /// `played` must be legal in `before`, and a line that ends in checkmate must be forced.
    /// `previous` is the move that led to `before`, with the position in which it was made.
    pub fn new(
        before: &Position,
        previous: Option<(Position, Move)>,
        played: Move,
        better: &[Move],
        refutation: &[Move],
    ) -> Case {
        Case {
            played,
            previous_capture: previous.and_then(|(from, mv)| from.captured(mv).and(Some(mv))),
            better: Play::new(before, better),
            refutation: Play::new(&before.after_unchecked(played), refutation),
        }
    }

    /// As much of the better line as the explanation relies on.
    pub fn better(&self) -> Vec<Uci> {
        self.uci(self.better.moves())
    }

    /// As much of the refutation as the explanation relies on.
    pub fn refutation(&self) -> Vec<Uci> {
        self.uci(self.refutation.moves())
    }

    pub fn explain(&self) -> Explanation {
        match Cause::of(self) {
            Some(cause) => cause.explain(self),
            None => Explanation {
                statement: telling::without_cause(self),
                arrows: arrows::without_cause(self),
                claims: Vec::new(),
            },
        }
    }

    /// The line that shows what was allowed or missed.
    fn line(&self, kind: Kind) -> &Play {
        if kind == Kind::Allowed { &self.refutation } else { &self.better }
    }

    fn other_line(&self, kind: Kind) -> &Play {
        if kind == Kind::Allowed { &self.better } else { &self.refutation }
    }

    /// Whether the side that starts one line gets to play `mv` early in the other too.
    fn has_in_other_line(&self, kind: Kind, mv: Move) -> bool {
        [1, 3].iter().any(|&ply| self.other_line(kind).mv(ply) == Some(mv))
    }

    fn before(&self) -> &Position {
        self.better.position(0)
    }

    fn uci(&self, moves: &[Move]) -> Vec<Uci> {
        moves.iter().map(|&mv| self.before().uci(mv)).collect()
    }

    /// Whether `mv`, in place of the played move or as that move, only takes back.
    fn is_recapture(&self, mv: Move) -> bool {
        self.previous_capture.is_some_and(|previous| previous.to() == mv.to())
    }

    /// Whether the played move captures on the square where `line` starts with a capture.
    fn captures_with(&self, line: &Play) -> bool {
        self.before().captured(self.played).is_some() && line.takes_on(0, self.played.to())
    }

    /// Whether the played move captures and is captured at once.
    fn starts_exchange(&self) -> bool {
        self.captures_with(&self.refutation)
    }

    /// The position from which losses are counted. What the played move took is set against them,
    /// unless it merely completed an earlier trade.
    fn baseline(&self) -> &Position {
        if self.is_recapture(self.played) && !self.starts_exchange() {
            self.refutation.position(0)
        } else {
            self.before()
        }
    }
}
