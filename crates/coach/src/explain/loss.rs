//! Material that a move gives away, whatever the state of the game.

use super::cause::Cause;
use super::{Case, Explanation};
use crate::motifs::Play;
use tabiya_rules::{Position, Role};

/// A line that ends the game proves only that, so just its start is looked at.
const START_OF_ENDING: usize = 4;

pub struct Loss {
    /// How many points the player ends up with fewer than after the better move.
    pub points: i32,
    /// Whether the reply takes a piece for nothing. A pawn that is won much later does not excuse that.
    pub is_outright: bool,
    /// Whether it pays for the opponent's last piece, which is a sure way to win a won game.
    pub simplifies: bool,
    pub explanation: Explanation,
}

impl Case {
    /// What is lost for good, if the reply or the opponent's next move takes a piece.
    pub fn loss(&self) -> Option<Loss> {
        let mut case = self.clone();
        if self.refutation.end().count_legal_moves() == 0 {
            let plies = START_OF_ENDING.min(self.refutation.plies().checked_sub(2)?);
            case.refutation =
                Play::new(self.refutation.position(0), &self.refutation.moves()[..plies]);
        }
        if [0, 2].iter().all(|&ply| case.refutation.taken(ply) < Role::Knight.points()) {
            return None;
        }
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
                && !has_pieces(case.refutation.position(cause.main.plies)),
            explanation: cause.explain(&case),
        })
    }
}
