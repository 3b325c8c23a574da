//! A short search that counts points and nothing else, as a beginner is taught to.
//!
//! The engine would do it deeper, but its scores mix in judgement that a sentence cannot explain, and
//! they change with every new network.

use std::cmp::Reverse;

use tabiya_rules::{Move, MoveList, Position, Role};

/// More than all the pieces together.
pub const MATE: i32 = 1000;
/// Answering a check costs no depth, so a run of checks needs an end.
const MOST_PLIES: i32 = 10;
/// Among more queens than this there are too many ways to capture, so they are followed less far.
const MOST_QUEENS: usize = 4;
const MOST_PLIES_AMONG_QUEENS: i32 = 4;

/// The lead in points of the side to move.
pub fn balance(position: &Position) -> i32 {
    position.board().points(position.turn()) - position.board().points(!position.turn())
}

/// The best move, and the [`balance`] that it leads to after `depth` half-moves and all captures.
pub fn best(position: &Position, depth: i32) -> Option<(Move, i32)> {
    best_of(position, position.legal_moves(), depth)
}

/// The capture or promotion that wins most once all captures are made, and its points, if any wins.
pub fn winning_capture(position: &Position) -> Option<(Move, i32)> {
    let mut moves = MoveList::new();
    position.for_each_tactical_move(|mv| moves.push(mv));
    let (mv, score) = best_of(position, moves, 0)?;
    Some((mv, score - balance(position))).filter(|&(_, gain)| gain > 0)
}

fn best_of(position: &Position, moves: MoveList, depth: i32) -> Option<(Move, i32)> {
    let mut best = None;
    for mv in ordered(position, moves) {
        let alpha = best.map_or(-MATE, |(_, score)| score);
        let score = -search(&position.after_unchecked(mv), depth - 1, 1, -MATE, -alpha);
        if best.is_none() || score > alpha {
            best = Some((mv, score));
        }
    }
    best
}

fn search(position: &Position, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> i32 {
    if position.count_legal_moves() == 0 {
        return if position.is_check() { ply - MATE } else { 0 };
    }
    let is_crowded = position.board().by_role(Role::Queen).count() > MOST_QUEENS;
    if ply >= if is_crowded { MOST_PLIES_AMONG_QUEENS } else { MOST_PLIES } {
        return balance(position);
    }
    let mut moves = MoveList::new();
    if depth > 0 || position.is_check() {
        moves = position.legal_moves();
    } else {
        alpha = alpha.max(balance(position));
        position.for_each_tactical_move(|mv| moves.push(mv));
    }
    let next_depth = depth - i32::from(!position.is_check());
    for mv in ordered(position, moves) {
        if alpha >= beta {
            break;
        }
        let after = position.after_unchecked(mv);
        alpha = alpha.max(-search(&after, next_depth, ply + 1, -beta, -alpha));
    }
    alpha
}

/// The biggest captures first, by the smallest pieces.
fn ordered(position: &Position, mut moves: MoveList) -> MoveList {
    moves.sort_by_key(|&mv| {
        let prey = position.captured(mv).map(Role::points);
        (Reverse(prey), prey.and(position.board().role_at(mv.from())))
    });
    moves
}
