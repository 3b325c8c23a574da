//! Proving that a wall of pawns holds, by visiting every position behind it.
//!
//! [`Reach`](super::reach::Reach) lets each pawn be anywhere on its file at once, so it sees
//! a gap where two pawns face each other across an empty square. With only kings and pawns, there
//! are few enough positions to look at each.

use std::collections::HashSet;

use super::reach::pawns_look_locked;
use super::search::is_plainly_hopeless;
use crate::{Color, Position, Role};

/// Two kings with half a board each, and one spare pawn move or two.
const MOST_POSITIONS: usize = 8000;

/// True if there are only kings and pawns, and no play leads to a mate by `attacker`.
pub(super) fn wall_holds(start: &Position, attacker: Color) -> bool {
    if !is_walled(start) {
        return false;
    }
    let (mut seen, mut waiting) = (HashSet::from([start.key()]), vec![*start]);
    while let Some(position) = waiting.pop() {
        let moves = position.legal_moves();
        let is_mated = moves.is_empty() && position.is_check() && position.turn() != attacker;
        if is_mated || seen.len() > MOST_POSITIONS {
            return false;
        }
        for next in moves.iter().map(|&mv| position.after_unchecked(mv)) {
            let pawns_changed = next.halfmove_clock() == 0;
            if !seen.insert(next.key()) || pawns_changed && is_plainly_hopeless(&next, attacker) {
                continue;
            }
            if pawns_changed && !is_walled(&next) {
                return false;
            }
            waiting.push(next);
        }
    }
    true
}

#[inline]
fn is_walled(position: &Position) -> bool {
    let board = position.board();
    board.occupied() == board.by_role(Role::King) | board.by_role(Role::Pawn)
        && pawns_look_locked(board)
}
