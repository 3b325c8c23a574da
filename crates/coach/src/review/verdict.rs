//! Judges one move by the findings on both sides of it.
//!
//! Winning chances hardly move once a game is lopsided, so a move is also judged by the material that it gives away.

use tabiya_rules::{Color, Move, Position, Record, Role};

use super::finding::Finding;
use super::{Evaluation, Fault, Judgement, ReviewedMove};
use crate::explain::{Case, Loss};

/// In a level game this fall is a blunder by itself, so the rule for material changes nothing there.
const LEAST_FALL: i32 = 140;
/// A mate in so few moves matters more than any material, to whichever side gives it.
const PLAIN_MATE: u32 = 3;

/// A move, and what the engine thinks before and after it.
pub struct Step<'a> {
    position: Position,
    previous: Option<(Position, Move)>,
    played: Move,
    before: &'a Finding,
    after: &'a Finding,
}

/// `findings` start at the position after `first` half-moves.
pub fn steps<'a>(game: &Record, first: usize, findings: &'a [Finding]) -> Vec<Step<'a>> {
    let moves: Vec<(Position, Move)> = game.positions().zip(game.moves().iter().copied()).collect();
    let step = |(ply, pair): (usize, &'a [Finding])| {
        let ((position, played), previous) = (moves[ply], ply.checked_sub(1).map(|ply| moves[ply]));
        Step { position, previous, played, before: &pair[0], after: &pair[1] }
    };
    (first..).zip(findings.windows(2)).map(step).collect()
}

impl Step<'_> {
    pub fn chances_lost(&self) -> f64 {
        self.before.evaluation.chances(self.mover()) - self.after.evaluation.chances(self.mover())
    }

    pub fn by_chances(&self) -> Option<Judgement> {
        Judgement::of(self.before.evaluation, self.after.evaluation, self.mover())
    }

    /// The line must lose the material and the score must fall, so that a sound sacrifice is not marked.
    /// The likely result is the same as before, so only a queen given for nothing is a blunder.
    pub fn by_material(&self) -> Option<(Judgement, Loss)> {
        if !self.score_falls() {
            return None;
        }
        let loss = self.case().loss(self.fall())?;
        let is_won = self.after.evaluation.chances(self.mover()) > 0.5;
        let judgement = match loss.points {
            _ if loss.simplifies && is_won => return None,
            points if loss.is_outright && points > Role::Rook.points() => Judgement::Blunder,
            2.. => Judgement::Mistake,
            _ => return None,
        };
        Some((judgement, loss))
    }

    /// None if there was no move to make.
    pub fn review(&self) -> Option<ReviewedMove> {
        let best = *self.before.line.first()?;
        let fault = if self.played == best { None } else { self.fault() };
        Some(ReviewedMove {
            evaluation: self.after.evaluation,
            best: self.position.uci(best),
            fault,
        })
    }

    fn fault(&self) -> Option<Fault> {
        let by_chances = self.by_chances();
        let (by_material, loss) =
            self.by_material().filter(|&(judgement, _)| Some(judgement) > by_chances).unzip();
        let (judgement, case) = (by_material.or(by_chances)?, self.case());
        let is_mated =
            matches!(self.after.evaluation, Evaluation::Mate { moves: ..=PLAIN_MATE, .. });
        let least_cost = by_material.map_or(0.0, Judgement::least_loss);
        let (refutation, explanation) = match loss.filter(|_| !is_mated) {
            Some(loss) => (loss.refutation, loss.explanation),
            None => (case.refutation(), case.explain()),
        };
        Some(Fault {
            judgement,
            cost: (100.0 * self.chances_lost().max(least_cost)).round() as u8,
            better: case.better(),
            refutation,
            explanation,
        })
    }

    /// In centipawns. A mate has no such measure.
    fn fall(&self) -> i32 {
        match (self.before.evaluation, self.after.evaluation) {
            (Evaluation::Centipawns(before), Evaluation::Centipawns(after)) => {
                self.mover().pick(before - after, after - before)
            }
            _ => 0,
        }
    }

    fn score_falls(&self) -> bool {
        use Evaluation::{Centipawns, Mate};
        let mover = self.mover();
        match (self.before.evaluation, self.after.evaluation) {
            (Centipawns(_), Centipawns(_)) => self.fall() >= LEAST_FALL,
            (Mate { winner, .. }, _) if winner != mover => false,
            (Mate { moves: quickest, .. }, Mate { winner, moves }) if winner == mover => {
                moves > quickest.max(PLAIN_MATE)
            }
            (_, Mate { winner, .. }) => winner != mover,
            (Mate { .. }, Centipawns(_)) => true,
        }
    }

    fn case(&self) -> Case {
        let refutation = if self.after.is_over { &[] } else { &self.after.line[..] };
        Case::new(&self.position, self.previous, self.played, &self.before.line, refutation)
    }

    fn mover(&self) -> Color {
        self.position.turn()
    }
}
