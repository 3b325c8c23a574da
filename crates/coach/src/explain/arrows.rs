//! What to draw beside a sentence.

use tabiya_rules::{Move, Square};

use super::cause::Cause;
use super::{Arrow, Case, Kind, Meaning};
use crate::motifs::{Pattern, Play};

/// The move that starts the line and, if that makes the pattern, what it attacks. A pattern that
/// comes later would point at pieces that are not there yet.
pub fn of_cause(cause: &Cause) -> Vec<Arrow> {
    let first = of_first(cause.kind, cause.play);
    let attacks = if cause.main.at == 1 { attacks(cause) } else { Vec::new() };
    let attacks =
        attacks.into_iter().map(|(from, to)| Arrow { from, to, meaning: Meaning::Attack });
    first.into_iter().chain(attacks).collect()
}

pub fn of_first(kind: Kind, play: &Play) -> Option<Arrow> {
    let meaning = if kind == Kind::Allowed { Meaning::Reply } else { Meaning::Better };
    play.mv(0).map(|mv| of_move(mv, meaning))
}

pub fn without_cause(case: &Case) -> Vec<Arrow> {
    let better = case.better.mv(0).map(|mv| of_move(mv, Meaning::Better));
    better.into_iter().chain(case.refutation.mv(0).map(|mv| of_move(mv, Meaning::Reply))).collect()
}

pub fn of_move(mv: Move, meaning: Meaning) -> Arrow {
    // In Chess960 a king can castle without moving, and then the arrow points at its rook.
    let to = if mv.landing() == mv.from() { mv.to() } else { mv.landing() };
    Arrow { from: mv.from(), to, meaning }
}

fn attacks(cause: &Cause) -> Vec<(Square, Square)> {
    let board = cause.play.board(cause.main.at);
    let attacks_on = |square| {
        let attackers = board.attackers(square, cause.play.attacker(), board.occupied());
        attackers.into_iter().map(move |from| (from, square))
    };
    match cause.main.pattern {
        Pattern::Fork { forker, ref targets } => targets.iter().map(|&to| (forker, to)).collect(),
        Pattern::PinnedPrey(pin) => {
            let others = attacks_on(pin.front).filter(|&(from, _)| from != pin.slider);
            [(pin.slider, pin.back)].into_iter().chain(others).collect()
        }
        Pattern::PinnedGuard { pin: line, .. } | Pattern::Skewer(line) => {
            vec![(line.slider, line.back)]
        }

        Pattern::DoubleAttack { ref targets } => {
            targets.iter().copied().flat_map(attacks_on).collect()
        }
        Pattern::MateThreat { threat } => vec![(threat.from(), threat.to())],
        Pattern::Discovery { slider, target, .. } => vec![(slider, target)],
        Pattern::Trap { victim: square }
        | Pattern::Overload { victim: square }
        | Pattern::Pressure { victim: square }
        | Pattern::Deflection { victim: square, .. }
        | Pattern::DoubleCheck { king: square, .. }
        | Pattern::Mate { king: square, .. }
        | Pattern::BackRankMate { king: square, .. } => attacks_on(square).collect(),
        _ => Vec::new(),
    }
}
