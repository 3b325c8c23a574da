//! How bad a move is. The thresholds are Lichess's, which players know.

use serde::{Deserialize, Serialize};
use tabiya_rules::Color;

use super::Evaluation;

/// A longer mate comes and goes with the depth of the search, so it is judged by chances alone.
const SHORT_MATE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub const ALL: [Judgement; 3] = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    /// Of a move by `mover` that turned `before` into `after`.
    pub(super) fn of(before: Evaluation, after: Evaluation, mover: Color) -> Option<Judgement> {
        use Evaluation::{Centipawns, Mate};
        match (before, after) {
            (Mate { winner, moves }, Centipawns(_)) if winner == mover && moves <= SHORT_MATE => {
                Some(Judgement::of_mate(after.chances(winner)))
            }
            (Centipawns(_), Mate { winner, moves }) if winner != mover && moves <= SHORT_MATE => {
                Some(Judgement::of_mate(before.chances(winner)))
            }
            _ => {
                let loss = before.chances(mover) - after.chances(mover);
                Judgement::ALL.into_iter().rfind(|judgement| loss >= judgement.least_loss())
            }
        }
    }

    /// A mate that is allowed or let slip matters less, the better the winner stands without it.
    fn of_mate(chances_without: f64) -> Judgement {
        match chances_without {
            0.975.. => Judgement::Inaccuracy,
            0.93.. => Judgement::Mistake,
            _ => Judgement::Blunder,
        }
    }

    pub(super) fn least_loss(self) -> f64 {
        [0.05, 0.10, 0.15][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn symbol(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}
