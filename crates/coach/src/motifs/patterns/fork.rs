use std::cmp::Reverse;

use tabiya_rules::{Role, Square};

use super::safety::{is_worth_taking, prey, worth};
use super::{Pattern, Play, Tactic};

/// The piece that moves threatens two others, and one of them falls.
pub fn fork(play: &Play, ply: usize) -> Option<Tactic> {
    let (forker, at) = (play.mv(ply)?.landing(), ply + 1);
    let board = play.board(at);
    // Pawns are attacked all the time. One counts only beside a check, if nothing more is won.
    let next = play
        .mv(2)
        .filter(|_| ply == 0 && play.balance(play.plies()) == 1 && play.position(1).is_check());
    let pawns = next
        .map_or(board.by_role(Role::Pawn), |mv| board.by_role(Role::Pawn) & !mv.to().bitboard());
    let attacked = prey(board, forker) & !pawns;
    let mut targets: Vec<Square> =
        attacked.into_iter().filter(|&target| is_worth_taking(board, target, forker)).collect();
    if targets.len() < 2 {
        return None;
    }
    targets.sort_by_key(|&target| Reverse(worth(board, target)));

    // A check or a capture may come between. A target that takes the forker is taken in turn.
    let cashed = targets.iter().filter_map(|&target| {
        let capture = play.capture_of(target, at).filter(|&capture| capture <= ply + 4)?;
        let is_sold = capture == ply + 2 && play.takes_on(at, forker);
        let is_worth_more = worth(board, target) > worth(board, forker);
        (play.leaves(capture, forker) && !play.takes_on(at, forker) || is_sold && is_worth_more)
            .then_some(capture)
    });
    let cashed = Some(cashed.min()?);
    Some(Tactic { pattern: Pattern::Fork { forker, targets }, at, cashed })
}
