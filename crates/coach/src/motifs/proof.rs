//! Joins each pattern in a line to what it wins.

use tabiya_rules::Role;

use super::ledger::{Gain, secured};
use super::patterns::{self, Tactic};
use super::{Alignment, Pattern, Play};

/// Material that takes more half-moves to win is not what a player should have seen.
const LONGEST_COMBINATION: usize = 9;

/// A pattern, and how far the line must be played to show what comes of it.
#[derive(Clone, Debug)]
pub struct Proof {
    pub pattern: Pattern,
    /// After so many half-moves the pattern is on the board.
    pub at: usize,
    pub plies: usize,
    pub payoff: Payoff,
    /// The points of the piece that the pattern itself wins. 0 if it only helps.
    pub prize: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payoff {
    Points(i32),
    /// In so many moves.
    Mate(usize),
    Draw,
}

/// All that `play` proves. If it ends the game, the ending comes first.
pub fn prove(play: &Play) -> Vec<Proof> {
    let plies = play.plies();
    let whole = |pattern, at, payoff| Proof { pattern, at, plies, payoff, prize: 0 };
    if play.end().is_stalemate() {
        let king = play.end().king(play.end().turn());
        vec![whole(Pattern::Stalemate { king }, plies, Payoff::Draw)]
    } else if !play.end().is_checkmate() {
        let named = patterns::find(play).filter_map(|tactic| cash(play, tactic));
        named.chain(nameless(play)).collect()
    } else if play.end().turn() == play.attacker() {
        Vec::new()
    } else {
        let mate = Payoff::Mate(plies.div_ceil(2));
        let means = patterns::find(play).filter(|tactic| serves_mate(play, tactic));
        let means = means.map(|tactic| whole(tactic.pattern, tactic.at, mate));
        patterns::mate(play.end())
            .map(|it| whole(it, plies, mate))
            .into_iter()
            .chain(means)
            .collect()
    }
}

/// The men that `play` simply attacks and wins. That is so plain that it is told only for want of a tactic.
pub fn prove_pressure(play: &Play) -> Vec<Proof> {
    let goes_on = play.end().count_legal_moves() > 0;
    let plies = (0..play.plies()).step_by(2).filter(|_| goes_on);
    plies.filter_map(|ply| cash(play, patterns::pressure(play, ply)?)).collect()
}

/// A hunted king steps off many lines, and a piece that is taken and given back was only in the way.
fn serves_mate(play: &Play, tactic: &Tactic) -> bool {
    match tactic.pattern {
        Pattern::Exchange { .. }
        | Pattern::Skewer(_)
        | Pattern::Intermezzo { .. }
        | Pattern::DoubleAttack { .. }
        | Pattern::Overload { .. }
        | Pattern::PromotionThreat { .. }
        | Pattern::MateThreat { .. } => false,
        Pattern::Hanging { .. } => play.balance(3) >= play.balance(1),
        _ => true,
    }
}

fn cash(play: &Play, tactic: Tactic) -> Option<Proof> {
    let Tactic { pattern, at, cashed } = tactic;
    let is_promotion = matches!(pattern, Pattern::Promotion { .. });
    let cashed = cashed.filter(|&ply| is_promotion || ply < LONGEST_COMBINATION)?;
    let Gain { points, plies } = secured(play, cashed + 1)?;
    // What was in hand already is not this pattern's doing.
    let earlier = match pattern {
        Pattern::Fork { .. }
        | Pattern::DoubleAttack { .. }
        | Pattern::Overload { .. }
        | Pattern::Pressure { .. }
        | Pattern::PromotionThreat { .. }
        | Pattern::MateThreat { .. } => play.balance(at),
        _ => play.balance(at.saturating_sub(1)),
    };
    let won = |ply| Some(play.taken(ply)).filter(|&worth| is_piece_up(play, plies, worth));
    let prize = match pattern {
        Pattern::Promotion { .. } => Role::Queen.points(),
        Pattern::PinnedGuard { square, .. } | Pattern::Skewer(Alignment { slider: square, .. })
            if play.mv(at - 1)?.landing() != square =>
        {
            0
        }
        // The target may only pay for the piece that moved, which then keeps what it took.
        Pattern::Discovery { .. } if at == 1 => won(cashed).or(won(0)).unwrap_or(0),
        _ => won(cashed).unwrap_or(0),
    };
    (points > earlier).then_some(Proof {
        pattern,
        at,
        plies,
        payoff: Payoff::Points(points),
        prize,
    })
}

/// Whether more pieces of this worth are won than lost in `plies`, so that one was not just traded.
fn is_piece_up(play: &Play, plies: usize, worth: i32) -> bool {
    let count = |first| (first..plies).step_by(2).filter(|&ply| play.taken(ply) == worth).count();
    count(0) > count(1)
}

/// Each capture that wins something for good, whatever made it possible. The last of a series
/// comes first, since it shows the whole series.
fn nameless(play: &Play) -> impl Iterator<Item = Proof> {
    (0..play.plies()).step_by(2).rev().filter(|&ply| play.taken(ply) > 0).filter_map(|ply| {
        let pattern = Pattern::Capture { square: play.mv(ply)?.to() };
        cash(play, Tactic { pattern, at: ply + 1, cashed: Some(ply) })
    })
}
