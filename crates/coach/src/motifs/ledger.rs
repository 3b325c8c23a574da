//! What a line wins for good.

use super::Play;
use super::patterns::exchange;
use crate::points;

/// Points that the rest of the line does not give back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub points: i32,
    /// After so many half-moves the attacker is exactly `points` up, with no exchange half done.
    pub plies: usize,
}

/// What is left, at the worst later moment, of all that was won in the first `plies` half-moves.
pub fn secured(play: &Play, plies: usize) -> Option<Gain> {
    let later = plies..=play.plies();
    let lulls = later.clone().filter(|&ply| play.is_lull(ply));
    let points = lulls
        .map(|ply| play.balance(ply))
        .chain(after_last_word(play))
        .min()
        .filter(|&points| points > 0)?;
    let mut lows = later.filter(|&ply| play.balance(ply) == points);
    match lows.clone().find(|&ply| can_end(play, ply)) {
        Some(plies) => Some(Gain { points, plies }),
        // The line wins more before it comes to rest.
        None => secured(play, lows.next_back().filter(|&ply| ply < play.plies())? + 1),
    }
}

/// The balance if the defender's last turn had won a piece that is there to take. An engine puts off
/// a recapture that will not run away, and the line may end before it comes.
fn after_last_word(play: &Play) -> Option<i32> {
    let last_turn = play.plies().checked_sub(1)? | 1;
    let (_, regained) = points::winning_capture(play.position(last_turn))?;
    (regained > 1).then(|| play.balance(last_turn) - regained)
}

/// Whether someone who is shown the line up to here would see nothing left to take back.
fn can_end(play: &Play, plies: usize) -> bool {
    let position = play.position(plies);
    if position.turn() == play.attacker() {
        return play.is_lull(plies) && !position.is_check();
    }
    let is_open = |square| play.takes_on(plies, square) || exchange(position, square) > 0;
    !play.mv(plies - 1).is_some_and(|last| is_open(last.to()))
        && points::winning_capture(position).is_none()
}
