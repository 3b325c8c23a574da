use super::safety::{is_worth_taking, worth};
use super::{Alignment, Pattern, Play, Tactic};

/// The greater of two pieces on a line steps aside, and the lesser one behind it is taken.
pub fn skewer(play: &Play, ply: usize) -> Option<Tactic> {
    let (at, cashed) = (ply + 1, ply + 2);
    let board = play.board(at);
    let line = Alignment::all(board, play.attacker()).find(|line| {
        worth(board, line.front) > worth(board, line.back)
            && play.leaves(at, line.front)
            && play.leaves(cashed, line.slider)
            && play.takes_on(cashed, line.back)
            && is_worth_taking(play.board(cashed), line.back, line.slider)
    })?;
    Some(Tactic { pattern: Pattern::Skewer(line), at, cashed: Some(cashed) })
}
