//! Material that is simply there for the taking.

use super::safety::{exchange, is_defended};
use super::{Pattern, Play, Tactic};

pub fn hanging(play: &Play, ply: usize) -> Option<Tactic> {
    let mv = play.mv(ply).filter(|mv| ply == 0 && play.taken(0) > 0 && !mv.is_en_passant())?;
    let victim = mv.to();
    let tactic = Tactic { pattern: Pattern::Hanging { victim }, at: 0, cashed: Some(0) };
    (!is_defended(play.board(0), victim, mv.from())).then_some(tactic)
}

pub fn winning_exchange(play: &Play, ply: usize) -> Option<Tactic> {
    let mv = play.mv(ply).filter(|mv| ply == 0 && !mv.is_en_passant())?;
    let victim = mv.to();
    let captures = (0..).take_while(|&ply| play.takes_on(ply, victim)).count();
    let pays = captures > 0 && play.balance(captures) > 0;
    let tactic = Tactic { pattern: Pattern::Exchange { victim }, at: 0, cashed: Some(0) };
    (pays && is_defended(play.board(0), victim, mv.from())).then_some(tactic)
}

/// A piece could be won at once, but checks or captures come first, and leave no time to save it.
/// If those win more than the piece, they are the tactic.
pub fn intermezzo(play: &Play, ply: usize) -> Option<Tactic> {
    let is_forcing = |ply: usize| play.taken(ply) > 0 || play.position(ply + 1).is_check();
    let mut delays = [2, 4].into_iter().take_while(|&cashed| ply == 0 && is_forcing(cashed - 2));
    delays.find_map(|cashed| {
        let victim = play.mv(cashed)?.to();
        let waits = (0..cashed).all(|ply| !play.leaves(ply, victim) && !play.takes_on(ply, victim));
        let tactic =
            Tactic { pattern: Pattern::Intermezzo { victim }, at: 0, cashed: Some(cashed) };
        let is_prey = play.board(0).by_color(!play.attacker()).contains(victim);
        let is_main_prize = exchange(play.position(0), victim) >= play.balance(cashed).max(1);
        (is_prey && waits && is_main_prize).then_some(tactic)
    })
}

pub fn promotion(play: &Play, ply: usize) -> Option<Tactic> {
    let square = play.mv(ply).filter(|mv| mv.promotion().is_some())?.to();
    Some(Tactic { pattern: Pattern::Promotion { square }, at: ply + 1, cashed: Some(ply) })
}
