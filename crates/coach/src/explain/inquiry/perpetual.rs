//! A draw by checks that never end.

use tabiya_engine::Score;

use super::Stakes;
use crate::explain::{Case, Claim, Explanation, Kind, Statement, arrows, telling};
use crate::motifs::{Motif, Play};

pub fn explain(case: &Case, stakes: Stakes) -> Option<Explanation> {
    Kind::ALL.into_iter().filter(|&kind| stakes.of(kind) == Score::Centipawns(0)).find_map(|kind| {
        let play = case.line(kind);
        let (plies, checker) = (repetition(play)?, play.attacker());
        let king = play.position(plies).king(!checker);
        Some(Explanation {
            statement: Statement::Perpetual { kind, line: telling::moves(play, 1), checker },
            arrows: Vec::from_iter(arrows::of_first(kind, play)),
            claims: vec![Claim::new(Motif::PerpetualCheck, kind, play, plies, vec![king])],
        })
    })
}

/// After how many half-moves a position comes back, with nothing but checks since the first or second move.
fn repetition(play: &Play) -> Option<usize> {
    let is_checking = |&ply: &usize| ply < 3 || ply % 2 == 0 || play.position(ply).is_check();
    (1..=play.plies()).take_while(is_checking).find(|&ply| {
        let same =
            (0..ply).find(|&earlier| play.position(earlier).key() == play.position(ply).key());
        same.is_some_and(|earlier| play.position(earlier | 1).is_check())
    })
}
