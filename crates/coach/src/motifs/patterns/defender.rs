//! A piece is won by first getting rid of its defender.

use tabiya_rules::Square;

use super::safety::{exchange, prey};
use super::{Pattern, Play, Tactic};

/// The move takes the defender, and the next takes what it defended.
pub fn capturing_defender(play: &Play, ply: usize) -> Option<Tactic> {
    let defender = play.mv(ply).filter(|_| play.taken(ply) > 0)?.to();
    let victim = abandoned(play, ply, defender)?;
    let pattern = Pattern::CapturedDefender { defender, victim };
    Some(Tactic { pattern, at: ply, cashed: Some(ply + 2) })
}

/// The move makes the defender leave: to take back, to answer a check or to save itself.
pub fn deflection(play: &Play, ply: usize) -> Option<Tactic> {
    let (bait, reply, at) = (play.mv(ply)?.landing(), play.mv(ply + 1)?, ply + 1);
    let defender = reply.from();
    let victim = abandoned(play, ply, defender)?;
    let is_forced = play.takes_on(at, bait)
        || play.position(at).is_check()
        || prey(play.board(at), bait).contains(defender);
    // A defender whose line the move has cut has nothing left to leave.
    let has_left =
        guards(play, at, defender, victim) && !guards(play, at + 1, reply.landing(), victim);
    let pattern = Pattern::Deflection { defender, victim };
    (is_forced && has_left).then_some(Tactic { pattern, at, cashed: Some(ply + 2) })
}

/// The square of a piece that `defender` kept safe, and that falls to the attacker's next move.
fn abandoned(play: &Play, ply: usize, defender: Square) -> Option<Square> {
    let victim = play.mv(ply + 2).filter(|_| play.taken(ply + 2) > 0)?.to();
    let was_safe = play.board(ply).by_color(!play.attacker()).contains(victim)
        && play.capture_of(victim, ply) == Some(ply + 2)
        && guards(play, ply, defender, victim)
        && exchange(play.position(ply), victim) == 0;
    (was_safe && exchange(play.position(ply + 2), victim) > 0).then_some(victim)
}

fn guards(play: &Play, ply: usize, defender: Square, victim: Square) -> bool {
    let board = play.board(ply);
    board.attackers(victim, !play.attacker(), board.occupied()).contains(defender)
}
