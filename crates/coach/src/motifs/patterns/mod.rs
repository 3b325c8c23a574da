//! The shapes that tactics make. A shape counts only if the line goes on to use it.

mod alignment;
mod capture;
mod defender;
mod discovery;
mod fork;
mod mate;
mod pin;
mod safety;
mod skewer;
mod threat;
mod trap;

use tabiya_rules::{Move, Square};

use super::{Motif, Play};
pub use alignment::Alignment;
pub use mate::mate;
pub use safety::exchange;
pub use threat::pressure;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Nothing defends `victim`, and the first move takes it.
    Hanging {
        victim: Square,
    },
    /// `victim` is defended, but the captures on its square favour the attacker.
    Exchange {
        victim: Square,
    },
    Fork {
        forker: Square,
        targets: Vec<Square>,
    },
    /// The pinned piece is attacked, and it or the piece behind it is lost.
    PinnedPrey(Alignment),
    /// The pinned piece only seems to guard `square`.
    PinnedGuard {
        pin: Alignment,
        square: Square,
    },
    Skewer(Alignment),
    /// The piece that is now on `mover` has opened the line from `slider` to `target`.
    Discovery {
        slider: Square,
        target: Square,
        mover: Square,
    },
    /// A discovered check in which the piece on `mover` gives check too.
    DoubleCheck {
        slider: Square,
        king: Square,
        mover: Square,
    },
    Trap {
        victim: Square,
    },
    CapturedDefender {
        defender: Square,
        victim: Square,
    },
    Deflection {
        defender: Square,
        victim: Square,
    },
    /// `victim` could be taken now, and is taken after one or two forcing moves.
    Intermezzo {
        victim: Square,
    },
    DoubleAttack {
        targets: Vec<Square>,
    },
    MateThreat {
        threat: Move,
    },
    /// `victim` is attacked, and wherever it went, something would be lost.
    Overload {
        victim: Square,
    },
    /// `victim` is newly attacked, and is taken soon after.
    Pressure {
        victim: Square,
    },
    PromotionThreat {
        pawn: Square,
    },
    Promotion {
        square: Square,
    },
    /// A capture on `square` with no more to say about it.
    Capture {
        square: Square,
    },
    BackRankMate {
        checker: Square,
        king: Square,
    },
    Mate {
        checker: Square,
        king: Square,
    },
    Stalemate {
        king: Square,
    },
}

/// A pattern at its place in a line.
pub struct Tactic {
    pub pattern: Pattern,
    /// After so many half-moves it is on the board.
    pub at: usize,
    /// The half-move that collects its prize. A step towards mate needs none.
    pub cashed: Option<usize>,
}

impl Pattern {
    pub fn motif(&self) -> Motif {
        match self {
            Pattern::Hanging { .. } => Motif::HangingPiece,
            Pattern::Exchange { .. } => Motif::LosingExchange,
            Pattern::Fork { .. } => Motif::Fork,
            Pattern::PinnedPrey(_) | Pattern::PinnedGuard { .. } => Motif::Pin,
            Pattern::Skewer(_) => Motif::Skewer,
            Pattern::Discovery { .. } => Motif::DiscoveredAttack,
            Pattern::DoubleCheck { .. } => Motif::DoubleCheck,
            Pattern::Trap { .. } => Motif::TrappedPiece,
            Pattern::CapturedDefender { .. } => Motif::CapturingDefender,
            Pattern::Deflection { .. } => Motif::Deflection,
            Pattern::Intermezzo { .. } => Motif::Intermezzo,
            Pattern::DoubleAttack { .. } => Motif::DoubleAttack,
            Pattern::MateThreat { .. } => Motif::MateThreat,
            Pattern::Overload { .. } => Motif::Overloading,
            Pattern::Pressure { .. } => Motif::Pressure,
            Pattern::PromotionThreat { .. } => Motif::AdvancedPawn,
            Pattern::Promotion { .. } => Motif::Promotion,
            Pattern::Capture { .. } => Motif::Material,
            Pattern::BackRankMate { .. } => Motif::BackRankMate,
            Pattern::Mate { .. } => Motif::Mate,
            Pattern::Stalemate { .. } => Motif::Stalemate,
        }
    }

    /// Where its pieces stand, in the order that `docs/coach.md` promises.
    pub fn squares(&self) -> Vec<Square> {
        match *self {
            Pattern::Hanging { victim: square }
            | Pattern::Exchange { victim: square }
            | Pattern::Trap { victim: square }
            | Pattern::Intermezzo { victim: square }
            | Pattern::Overload { victim: square }
            | Pattern::Pressure { victim: square }
            | Pattern::PromotionThreat { pawn: square }
            | Pattern::Promotion { square }
            | Pattern::Capture { square }
            | Pattern::Stalemate { king: square } => vec![square],
            Pattern::Fork { forker, ref targets } => [&[forker], &targets[..]].concat(),
            Pattern::PinnedPrey(line) | Pattern::Skewer(line) => {
                vec![line.slider, line.front, line.back]
            }
            Pattern::PinnedGuard { pin, square } => vec![pin.slider, pin.front, pin.back, square],
            Pattern::Discovery { slider, target, mover }
            | Pattern::DoubleCheck { slider, king: target, mover } => vec![slider, target, mover],
            Pattern::CapturedDefender { defender, victim }
            | Pattern::Deflection { defender, victim } => vec![defender, victim],
            Pattern::DoubleAttack { ref targets } => targets.clone(),
            Pattern::MateThreat { threat } => vec![threat.from(), threat.to()],
            Pattern::BackRankMate { checker, king } | Pattern::Mate { checker, king } => {
                vec![checker, king]
            }
        }
    }
}

/// Each looks at the attacker's move after so many half-moves. The more telling come first.
const FINDERS: [fn(&Play, usize) -> Option<Tactic>; 16] = [
    capture::hanging,
    fork::fork,
    skewer::skewer,
    discovery::discovery,
    pin::pinned_guard,
    pin::pinned_prey,
    trap::trap,
    capture::promotion,
    capture::winning_exchange,
    defender::capturing_defender,
    defender::deflection,
    capture::intermezzo,
    threat::mate_threat,
    threat::double_attack,
    threat::promotion_threat,
    threat::overload,
];

/// The attacker's tactics, in the order of play.
pub fn find(play: &Play) -> impl Iterator<Item = Tactic> {
    let plies = (0..play.plies()).step_by(2);
    plies.flat_map(move |ply| FINDERS.iter().filter_map(move |finder| finder(play, ply)))
}
