//! Threats that cannot be met without loss.

use std::cmp::Reverse;

use tabiya_rules::{Move, Position, Role, Square};

use super::safety::{exchange, prey, worth};
use super::trap::is_trapped;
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

/// The move threatens to promote, and a piece falls while that is stopped.
pub fn promotion_threat(play: &Play, ply: usize) -> Option<Tactic> {
    let (pawn, at) = (play.mv(ply)?.landing(), ply + 1);
    let threats = play.position(at).after_pass()?.legal_moves();
    threats.iter().find(|mv| mv.from() == pawn && mv.promotion().is_some())?;
    let cashed = [ply + 2, ply + 4, ply + 6].into_iter().find(|&it| play.taken(it) > 1)?;
    Some(Tactic { pattern: Pattern::PromotionThreat { pawn }, at, cashed: Some(cashed) })
}

/// The move attacks a piece that has squares to go to, but each loses material or allows mate.
pub fn overload(play: &Play, ply: usize) -> Option<Tactic> {
    let at = ply + 1;
    let (position, board) = (play.position(at), play.board(at));
    let passed = position.after_pass()?;
    let pieces = board.by_color(!play.attacker()) & !board.by_role(Role::Pawn) & !position.pinned();
    pieces.into_iter().find_map(|victim| {
        let cashed = play.capture_of(victim, at).filter(|&capture| capture <= ply + 4)?;
        let is_attacked = exchange(&passed, victim) > exchange(play.position(ply), victim);
        let flights =
            Vec::from_iter(position.legal_moves().into_iter().filter(|mv| mv.from() == victim));
        let is_tied =
            !is_trapped(position, victim) && flights.iter().all(|&mv| loses(position, mv));
        let tactic = Tactic { pattern: Pattern::Overload { victim }, at, cashed: Some(cashed) };
        (is_attacked && is_tied).then_some(tactic)
    })
}

/// The move attacks a man that was safe, and that falls within two moves.
pub fn pressure(play: &Play, ply: usize) -> Option<Tactic> {
    let at = ply + 1;
    let (passed, attacker) = (play.position(at).after_pass()?, play.mv(ply)?.landing());
    let is_won = |&victim: &Square| {
        exchange(play.position(ply), victim) == 0 && exchange(&passed, victim) > 0
    };
    prey(play.board(at), attacker).into_iter().filter(is_won).find_map(|victim| {
        let cashed = play.capture_of(victim, at).filter(|&capture| capture <= ply + 4)?;
        Some(Tactic { pattern: Pattern::Pressure { victim }, at, cashed: Some(cashed) })
    })
}

/// Whether `mv` allows mate at once, or a capture that wins more than it took.
fn loses(position: &Position, mv: Move) -> bool {
    let (after, taken) =
        (position.after_unchecked(mv), position.captured(mv).map_or(0, Role::points));
    let mut pieces = after.board().by_color(position.turn()).into_iter();
    pieces.any(|square| exchange(&after, square) > taken) || mate_in_one(&after).is_some()
}

fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.after_unchecked(mv).is_checkmate())
}
