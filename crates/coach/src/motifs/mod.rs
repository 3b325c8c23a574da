//! Finds the tactics in a line of best play, and proves what each wins by playing the line out.
//!
//! `patterns` sees shapes on the board, `ledger` counts what is won for good, and `proof` keeps the
//! shapes that win something. The side that starts a line is called the attacker throughout.

mod ledger;
mod motif;
mod patterns;
mod play;
mod proof;

use tabiya_rules::{Move, Position, Role};

pub use motif::Motif;
pub(crate) use patterns::{Alignment, Pattern};
pub(crate) use play::Play;
pub(crate) use proof::{Payoff, Proof, prove, prove_pressure};

const MATES_IN: [&str; 5] = ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"];

/// The Lichess themes of a puzzle's solution. `last` is the move that led to `start`, with the
/// position before it.
pub fn themes(
    start: &Position,
    line: &[Move],
    last: Option<(&Position, Move)>,
) -> Vec<&'static str> {
    let play = Play::new(start, line);
    // As a theme, a hanging piece is more than a pawn, and more than the second half of a trade.
    let owed = last
        .filter(|(_, mv)| play.mv(0).is_some_and(|first| first.to() == mv.to()))
        .and_then(|(before, mv)| before.captured(mv));
    let is_gift = play.taken(0) > owed.unwrap_or(Role::Pawn).points();

    let mut themes = Vec::new();
    for proof in prove(&play) {
        match proof.pattern.motif() {
            Motif::LosingExchange
            | Motif::DoubleAttack
            | Motif::MateThreat
            | Motif::Overloading
            | Motif::Stalemate
            | Motif::Material => {}
            // As a theme, the first must put off a recapture, and the second need threaten nothing.
            Motif::Intermezzo | Motif::AdvancedPawn => {}
            Motif::HangingPiece if !is_gift => {}
            motif => themes.push(motif.theme()),
        }
        if let Payoff::Mate(moves) = proof.payoff {
            themes.extend([Motif::Mate.theme(), MATES_IN[moves.clamp(1, MATES_IN.len()) - 1]]);
        }
    }
    themes.sort_unstable();
    themes.dedup();
    themes
}
