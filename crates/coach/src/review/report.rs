//! A finished review. Its JSON is stored for good: add fields with defaults, and rename none.

use serde::{Deserialize, Serialize};
use tabiya_i18n::{Message, msg};
use tabiya_rules::{ByColor, Color, Move, Position, Record, Uci};

use super::evaluation::SLOPE;
use super::{Evaluation, Judgement, accuracy};
use crate::explain::{Case, Claim, Explanation, Kind, Statement, resolve};
use crate::text::{word, words};

/// The slope of the chances by which reviews up to version 3 were judged.
const EARLIER_SLOPE: f64 = 0.0048;

/// What the coach thinks of a game. It holds no copy of the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The [`Review::VERSION`] that wrote it.
    pub version: u32,
    /// Of the position before the first move.
    #[serde(with = "word")]
    pub start: Evaluation,
    /// One for each half-move.
    pub moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// Of the position after the move.
    #[serde(rename = "eval", with = "word")]
    pub evaluation: Evaluation,
    /// The best move in place of this one, which it may be itself.
    #[serde(with = "word")]
    pub best: Uci,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub judgement: Judgement,
    /// The winning chances thrown away, in whole points of a hundred. Material given away in a
    /// lopsided game costs as much as its judgement takes in a level one.
    pub cost: u8,
    /// The best move and the play after it, from the position before the move. Never empty.
    #[serde(with = "words")]
    pub better: Vec<Uci>,
    /// The play that punishes the move, from the position after it. Empty if it ends the game.
    #[serde(with = "words")]
    pub refutation: Vec<Uci>,
    pub explanation: Explanation,
}

impl Fault {
    /// The judgement and its explanation, as a note on the move.
    pub fn comment(&self) -> Message {
        let why = self.explanation.statement.message();
        msg!("coach-comment", judgement = self.judgement.name(), why)
    }

    /// Whether a learner should be stopped before it: a blunder, or a mistake that costs more than a pawn.
    pub fn is_grave(&self) -> bool {
        let costs_much = |claim: &Claim| claim.kind == Kind::Allowed && claim.gain > Some(1);
        match self.judgement {
            Judgement::Inaccuracy => false,
            Judgement::Mistake => self.explanation.claims.iter().any(costs_much),
            Judgement::Blunder => true,
        }
    }

    /// Its lines on the board. The arguments are those of [`Case::new`].
    pub(super) fn case(
        &self,
        before: &Position,
        previous: Option<(Position, Move)>,
        played: Move,
    ) -> Case {
        let refutation = resolve(&before.after_unchecked(played), &self.refutation);
        Case::new(before, previous, played, &resolve(before, &self.better), &refutation)
    }
}

impl Review {
    pub const VERSION: u32 = 4;

    /// Turns the English sentences of an earlier version into statements, from the stored lines and without a
    /// search. A sentence stays where the lines lead to other claims today, because cards and totals rest on the old.
    pub fn restate(&mut self, game: &Record) {
        let mut previous = None;
        for ((before, &played), reviewed) in game.positions().zip(game.moves()).zip(&mut self.moves)
        {
            if let Some(fault) = &mut reviewed.fault
                && let Statement::Sentence(_) = fault.explanation.statement
            {
                let today = fault.case(&before, previous, played).explain();
                if today.claims == fault.explanation.claims {
                    fault.explanation.statement = today.statement;
                }
            }
            previous = Some((before, played));
        }
    }

    /// Of every position, from the start to the end.
    pub fn evaluations(&self) -> impl Iterator<Item = Evaluation> {
        std::iter::once(self.start).chain(self.moves.iter().map(|reviewed| reviewed.evaluation))
    }

    /// White's chances in every position, on the scale that the moves were judged by.
    pub fn chances(&self) -> impl Iterator<Item = f64> {
        let slope = if self.version <= 3 { EARLIER_SLOPE } else { SLOPE };
        self.evaluations().map(move |it| it.chances_at(slope, Color::White))
    }

    /// From 0 to 100, or `None` for a side that made no move. `first` made the first move.
    pub fn accuracy(&self, first: Color) -> ByColor<Option<f64>> {
        let chances: Vec<f64> = self.chances().collect();
        ByColor::from_fn(|color| accuracy::of_game(&chances, first, color))
    }
}
