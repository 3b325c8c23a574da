//! Proving that a side cannot mate, by following every line until it plainly cannot.

use super::reach::Reach;
use super::siege::wall_holds;
use crate::{Color, Position};

/// The most positions whose moves one proof follows.
const MOST_POSITIONS: usize = 500;
/// The longest line of one proof, in half-moves.
const LONGEST_LINE: usize = 24;
/// A lone king has no more moves than this. Once both sides have, nothing is forced.
const FEW_MOVES: usize = 8;

impl Position {
    /// False when `color` is proved unable to mate by any series of legal moves (FIDE 5.2.2, 6.9).
    ///
    /// The proof covers too little material, forced captures and stalemates, and locked pawns. It
    /// is never wrong, but it is bounded: a position that it cannot decide counts as winnable.
    ///
    /// ```
    /// use tabiya_rules::{Color, Position};
    ///
    /// // White's only move takes the queen.
    /// let position: Position = "4k3/8/8/8/8/8/P5q1/7K w".parse()?;
    /// assert!(position.can_mate(Color::White) && !position.can_mate(Color::Black));
    /// # Ok::<(), tabiya_rules::FenError>(())
    /// ```
    pub fn can_mate(&self, color: Color) -> bool {
        !Proof { attacker: color, followed: Vec::new() }.holds(self, 0, false)
            && !wall_holds(self, color)
    }
}

struct Proof {
    attacker: Color,
    /// One doubtful line ends the whole proof, so a position met again needs no second look.
    followed: Vec<u64>,
}

impl Proof {
    fn holds(&mut self, position: &Position, depth: usize, mover_was_free: bool) -> bool {
        let move_count = position.count_legal_moves();
        if move_count == 0 {
            return !position.is_check() || position.turn() == self.attacker;
        }
        if self.followed.contains(&position.key()) || is_plainly_hopeless(position, self.attacker) {
            return true;
        }
        let is_free = move_count > FEW_MOVES;
        if is_free && mover_was_free
            || depth == LONGEST_LINE
            || self.followed.len() == MOST_POSITIONS
        {
            return false;
        }
        self.followed.push(position.key());
        let moves = position.legal_moves();
        moves.iter().all(|&mv| self.holds(&position.after_unchecked(mv), depth + 1, is_free))
    }
}

pub(super) fn is_plainly_hopeless(position: &Position, attacker: Color) -> bool {
    !position.has_mating_material(attacker)
        || Reach::of(position).is_some_and(|reach| !reach.allows_mate_by(attacker))
}
