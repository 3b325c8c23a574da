use std::cmp::Ordering;

/// How a position ends with best play, for the side to move and without the fifty-move rule.
/// Better verdicts compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It mates in this many half-moves.
    Win(u8),
    Draw,
    /// It is mated in this many half-moves.
    Loss(u8),
}

impl Verdict {
    /// The verdict on the move that led here, for the side that made it.
    pub fn before_the_move(self) -> Verdict {
        match self {
            Verdict::Win(plies) => Verdict::Loss(plies + 1),
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss(plies) => Verdict::Win(plies + 1),
        }
    }

    /// Half-moves until either side mates.
    pub fn plies(self) -> Option<u8> {
        match self {
            Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies),
            Verdict::Draw => None,
        }
    }

    fn worth(self) -> i32 {
        match self {
            Verdict::Win(plies) => 256 - i32::from(plies),
            Verdict::Draw => 0,
            Verdict::Loss(plies) => i32::from(plies) - 256,
        }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Verdict) -> Ordering {
        self.worth().cmp(&other.worth())
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Verdict) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
