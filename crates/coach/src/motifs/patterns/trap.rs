use tabiya_rules::{Position, Role, Square};

use super::safety::exchange;
use super::{Pattern, Play, Tactic};

/// The move attacks a piece that has no safe square, and the piece falls.
pub fn trap(play: &Play, ply: usize) -> Option<Tactic> {
    let at = ply + 1;
    let (position, board) = (play.position(at), play.board(at));
    let pieces = board.by_color(!play.attacker())
        & !(board.by_role(Role::Pawn) | board.by_role(Role::King) | position.pinned());
    pieces.into_iter().find_map(|victim| {
        let cashed = play.capture_of(victim, at).filter(|&capture| capture <= ply + 4)?;
        let was_safe = exchange(play.position(ply), victim) == 0;
        let tactic = Tactic { pattern: Pattern::Trap { victim }, at, cashed: Some(cashed) };
        (was_safe && is_trapped(position, victim)).then_some(tactic)
    })
}

pub fn is_trapped(position: &Position, square: Square) -> bool {
    let mut flights = position.legal_moves().into_iter().filter(|mv| mv.from() == square);
    position.after_pass().is_some_and(|passed| exchange(&passed, square) > 0)
        && flights.all(|mv| {
            let taken = position.captured(mv).map_or(0, Role::points);
            exchange(&position.after_unchecked(mv), mv.to()) > taken
        })
}
