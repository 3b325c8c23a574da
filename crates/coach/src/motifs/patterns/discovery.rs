use tabiya_rules::attacks;

use super::safety::prey;
use super::{Pattern, Play, Tactic};

/// A move opens a friend's line: with check, or onto a piece that the friend then takes.
pub fn discovery(play: &Play, ply: usize) -> Option<Tactic> {
    let mv = play.mv(ply).filter(|mv| mv.castling_side().is_none())?;
    let (mover, at, next) = (mv.to(), ply + 1, ply + 2);
    let (board, king) = (play.board(at), play.position(at).king(!play.attacker()));
    let friends = board.by_color(play.attacker()) ^ mover;
    let lines = friends
        .into_iter()
        .flat_map(|slider| prey(board, slider).into_iter().map(move |target| (slider, target)));
    let mut opened =
        lines.filter(|&(slider, target)| attacks::between(slider, target).contains(mv.from()));
    opened.find_map(|(slider, target)| {
        let cashed = if target == king {
            // The check leaves no time to save what the moved piece takes or attacks.
            [ply, next]
                .into_iter()
                .filter(|&it| play.taken(it) > 0)
                .max_by_key(|&it| play.taken(it))
        } else if play.leaves(next, slider) && play.takes_on(next, target) {
            Some(next)
        } else {
            return None;
        };
        let pattern = if target == king && prey(board, mover).contains(king) {
            Pattern::DoubleCheck { slider, king, mover }
        } else {
            Pattern::Discovery { slider, target, mover }
        };
        Some(Tactic { pattern, at, cashed })
    })
}
