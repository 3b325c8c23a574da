//! Material that a move gives away, whatever the state of the game.

use super::cause::Cause;
use super::{Case, Explanation};
use crate::motifs::Play;
use tabiya_rules::{Position, Role, Uci};

/// The half-moves in which a loss is plain. A line that ends the game proves no more than these.
const START: usize = 4;
/// A sacrifice that pays does so within these. Later, a side that is lost anyway plays at random.
const TRUSTED: usize = 8;
/// A pawn is too little to matter in a lopsided game.
const LEAST_POINTS: i32 = 2;
/// A score that falls by so many centipawns for each point leaves no doubt that the points are lost.
pub(super) const SURE_PER_POINT: i32 = 80;

pub struct Loss {
    /// How many points the player ends up with fewer than after the better move.
    pub points: i32,
    /// Whether the reply takes a piece for nothing. A pawn that is won much later does not excuse that.
    pub is_outright: bool,
    /// Whether it pays for the opponent's last piece, which is a sure way to win a won game.
    pub simplifies: bool,
    /// As much of the line as the explanation rests on.
    pub refutation: Vec<Uci>,
    pub explanation: Explanation,
}

impl Case {
    /// What is lost for good, if the reply or the opponent's next move takes a piece. The move
    /// makes the score `fall` by so many centipawns.
    pub fn loss(&self, fall: i32) -> Option<Loss> {
        let line = &self.refutation;
        if line.end().count_legal_moves() == 0 {
            return self.loss_within(START.min(line.plies().checked_sub(2)?));
        }
        if let Some(mut loss) = self.loss_within(line.plies())
            && loss.points >= LEAST_POINTS
        {
            // The better line may throw material away too, so a gift counts as far as the score agrees.
            if loss.is_outright {
                loss.points = loss.points.max(line.settled_balance(1).min(fall / SURE_PER_POINT));
            }
            return Some(loss);
        }
        // The skirmishes at the end of a long line can hide what its first move took.
        let is_kept = (1..=TRUSTED.min(line.plies())).all(|ply| line.balance(ply) > 0);
        let lull = (2..=START.min(line.plies())).find(|&ply| line.is_lull(ply))?;
        let is_borne_out = fall >= SURE_PER_POINT * line.balance(lull);
        self.loss_within(lull).filter(|loss| loss.is_outright && (is_kept || is_borne_out))
    }

    fn loss_within(&self, plies: usize) -> Option<Loss> {
        let line = Play::new(self.refutation.position(0), &self.refutation.moves()[..plies]);
        if [0, 2].iter().all(|&ply| line.taken(ply) < Role::Knight.points()) {
            return None;
        }
        let case = Case { refutation: line, ..self.clone() };
        let cause = Cause::of_loss(&case)?;
        let has_pieces = |position: &Position| {
            let (board, opponent) = (position.board(), case.refutation.attacker());
            board.points(opponent) > board.pieces(opponent, Role::Pawn).count() as i32
        };
        Some(Loss {
            points: cause.weight,
            is_outright: case.before().captured(case.played).is_none()
                && case.refutation.settled_balance(1) >= Role::Knight.points(),
            simplifies: has_pieces(case.before())
                && !has_pieces(case.refutation.position(cause.main.plies.min(START))),
            refutation: case.refutation(),
            explanation: cause.explain(&case),
        })
    }
}
