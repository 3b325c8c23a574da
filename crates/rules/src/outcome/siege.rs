//! Proving that a wall of pawns holds, by visiting every position behind it.
//!
//! [`Reach`](super::reach::Reach) lets each pawn be anywhere on its file at once, so it sees
//! a gap where two pawns face each other across an empty square. Nor does it see a wall hold because
//! breaking it is stalemate. When only kings roam, there are few enough positions to look at each.

use std::collections::HashSet;

use super::reach::pawns_look_locked;
use super::search::is_plainly_hopeless;
use crate::{Bitboard, Board, Color, Position, Role, Square, attacks};

/// Two kings with half a board each, and one spare pawn move or two.
const MOST_POSITIONS: usize = 8000;
/// A piece that its own pawns keep to this many squares is boxed in.
const MOST_BOX_SQUARES: usize = 4;

/// True if there are only kings, pawns and boxed-in pieces, and no play leads to a mate by `attacker`.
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

impl Position {
    /// Whether [`Position::can_mate`] and [`Position::outcome`] may have to visit thousands of
    /// positions here. This itself is quick.
    #[doc(hidden)]
    pub fn is_slow_to_judge(&self) -> bool {
        is_walled(self)
    }
}

#[inline]
fn is_walled(position: &Position) -> bool {
    let board = position.board();
    let pieces = board.occupied() & !(board.by_role(Role::King) | board.by_role(Role::Pawn));
    pawns_look_locked(board) && pieces.into_iter().all(|square| is_boxed_in(board, square))
}

fn is_boxed_in(board: &Board, home: Square) -> bool {
    let Some(piece) = board.piece_at(home) else { return true };
    let walls = board.pieces(piece.color, Role::Pawn);
    let (mut reached, mut fresh) = (home.bitboard(), home.bitboard());
    while fresh.any() && reached.count() <= MOST_BOX_SQUARES {
        let steps = fresh.into_iter().map(|from| attacks::of(piece, from, walls));
        fresh = steps.fold(Bitboard::EMPTY, |all, step| all | step) & !(walls | reached);
        reached |= fresh;
    }
    reached.count() <= MOST_BOX_SQUARES
}
