//! Threats that cannot be met without loss.

use std::cmp::Reverse;

use tabiya_rules::{Move, Position, Role, Square};

use super::safety::{exchange, worth};
use super::{Pattern, Play, Tactic};

/// The move threatens mate in one, and material falls while that is stopped.
pub fn mate_threat(play: &Play, ply: usize) -> Option<Tactic> {
    let at = ply + 1;
    let threat = mate_in_one(&play.position(at).after_pass()?)?;
    let cashed = [ply + 2, ply + 4].into_iter().filter(|&it| play.taken(it) > 0);
    let cashed = cashed.min_by_key(|&it| Reverse(play.taken(it)))?;
    Some(Tactic { pattern: Pattern::MateThreat { threat }, at, cashed: Some(cashed) })
}

/// After the move two pieces could be won, whoever attacks them, and one of them falls.
pub fn double_attack(play: &Play, ply: usize) -> Option<Tactic> {
    let at = ply + 1;
    let (passed, board) = (play.position(at).after_pass()?, play.board(at));
    let pieces = board.by_color(!play.attacker()) & !board.by_role(Role::Pawn);
    let mut targets: Vec<Square> =
        pieces.into_iter().filter(|&square| exchange(&passed, square) > 0).collect();
    targets.sort_by_key(|&target| Reverse(worth(board, target)));
    let captures = targets.iter().filter_map(|&target| play.capture_of(target, at));
    let cashed = captures.min().filter(|&capture| capture <= ply + 4 && targets.len() > 1)?;
    Some(Tactic { pattern: Pattern::DoubleAttack { targets }, at, cashed: Some(cashed) })
}

fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.after_unchecked(mv).is_checkmate())
}
