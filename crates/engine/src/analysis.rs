//! What a search finds.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;
use std::time::Duration;

use tabiya_rules::Move;

use crate::search::value::{DECISIVE, MATE};

/// The state of a search after its latest iteration.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// Best first. Empty only if there is no legal move.
    pub lines: Vec<Line>,
    /// The line whose score is only a lower bound, because the search was cut short on it.
    pub bounded_line: Option<usize>,
    /// The nominal depth in half-moves.
    pub depth: u8,
    /// The longest line that was looked at.
    pub selective_depth: usize,
    pub nodes: u64,
    pub time: Duration,
    /// How full the hash table is, in thousandths.
    pub hash_full: usize,
    /// How many positions an endgame table has settled.
    pub table_hits: u64,
    /// A table says that best play draws, which is more than a score of 0 says.
    pub is_known_draw: bool,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }
}

/// A move and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// At least one.
    pub moves: Vec<Move>,
}

/// How good a position is for the side to move. Better scores compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// Mate in so many moves; negative, or 0, for the side that gets mated.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_value(value: i32) -> Score {
        if value.abs() < DECISIVE {
            Score::Centipawns(value)
        } else {
            Score::Mate(value.signum() * ((MATE - value.abs() + 1) / 2))
        }
    }

    /// One scale for both kinds: any mate is beyond any other score, and a nearer one further.
    pub fn centipawns(self) -> i32 {
        match self {
            Score::Centipawns(value) => value,
            Score::Mate(moves) if moves > 0 => MATE - moves,
            Score::Mate(moves) => -MATE - moves,
        }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self {
            Score::Centipawns(value) => Score::Centipawns(-value),
            Score::Mate(moves) => Score::Mate(-moves),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        self.centipawns().cmp(&other.centipawns())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `+0.35` in pawns, or `#3` and `#-3` for mates.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Score::Centipawns(value) => format!("{:+.2}", f64::from(value) / 100.0),
            Score::Mate(moves) => format!("#{moves}"),
        })
    }
}
