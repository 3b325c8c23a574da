//! The move to show to someone who asks for help.

use tabiya_rules::{Move, Record};

use crate::{Analysis, Limits, Score, Stop};

/// What a hint in a game may search.
pub const HINT_NODES: u64 = 400_000;
/// From this many centipawns there is a win to get on with.
const WINNING: i32 = 150;

/// The best move that `search` finds in `record`, in one or two searches of `nodes` that `stop` may end.
///
/// To a search, going round once costs nothing, but it leaves a learner where they were. So a hint
/// for the winning side leads to new positions, unless that gives up over a quarter of the lead.
pub fn hint(
    record: &Record,
    nodes: u64,
    stop: &Stop,
    mut search: impl FnMut(&Limits) -> Analysis,
) -> Option<Move> {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let best = search(&limits).lines.pop()?;
    let can_return = !record.moves().is_empty() && record.position().halfmove_clock() > 0;
    // A mate is left alone, since it comes nearer with each move.
    if let Score::Centipawns(lead @ WINNING..) = best.score
        && can_return
        && let Some(onward) = search(&Limits { forbids_return: true, ..limits }).lines.pop()
        && !stop.is_stopped()
        && onward.score >= Score::Centipawns(lead * 3 / 4)
    {
        return onward.moves.first().copied();
    }
    best.moves.first().copied()
}
