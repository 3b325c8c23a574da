//! Material that is simply there for the taking.

use super::safety::is_defended;
use super::{Pattern, Play, Tactic};

pub fn hanging(play: &Play, ply: usize) -> Option<Tactic> {
    let mv = play.mv(ply).filter(|mv| ply == 0 && play.taken(0) > 0 && !mv.is_en_passant())?;
    let victim = mv.to();
    let tactic = Tactic { pattern: Pattern::Hanging { victim }, at: 0, cashed: Some(0) };
    (!is_defended(play.board(0), victim, mv.from())).then_some(tactic)
}

pub fn exchange(play: &Play, ply: usize) -> Option<Tactic> {
    let mv = play.mv(ply).filter(|mv| ply == 0 && !mv.is_en_passant())?;
    let victim = mv.to();
    let captures = (0..).take_while(|&ply| play.takes_on(ply, victim)).count();
    let pays = captures > 0
        && play.balance(captures) > 0
        && super::safety::exchange(play.position(0), victim) > 0;
    let tactic = Tactic { pattern: Pattern::Exchange { victim }, at: 0, cashed: Some(0) };
    (pays && is_defended(play.board(0), victim, mv.from())).then_some(tactic)
}

pub fn promotion(play: &Play, ply: usize) -> Option<Tactic> {
    let square = play.mv(ply).filter(|mv| mv.promotion().is_some())?.to();
    Some(Tactic { pattern: Pattern::Promotion { square }, at: ply + 1, cashed: Some(ply) })
}
