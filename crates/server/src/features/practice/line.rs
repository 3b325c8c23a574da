//! What the rules say at the end of a line.

use tabiya_pgn::GameResult;
use tabiya_rules::{Cause, Color, Outcome, Position, Record};

pub(super) use crate::games::line::{PASS, replay, replay_from};
use crate::protocol::{Ending, LegalMove, Situation};

pub(super) fn situation(record: &Record) -> Situation {
    let (position, outcome) = (record.position(), record.outcome());
    Situation {
        legal: if outcome.is_some() { Vec::new() } else { LegalMove::all(position) },
        ending: outcome.map(ending),
        claim: record.claim().filter(|_| outcome.is_none()).map(Outcome::draw).map(ending),
    }
}

/// How the game ends if `loser` runs out of time.
pub(super) fn flag_fall(position: &Position, loser: Color) -> Ending {
    let winner = position.can_mate(!loser).then_some(!loser);
    ending(Outcome { winner, cause: Cause::Timeout })
}

fn ending(outcome: Outcome) -> Ending {
    let (score, cause) = (outcome.score().to_owned(), outcome.cause.code().to_owned());
    Ending { score, sentence: outcome.message().into(), cause }
}

/// A stored sentence is English. The first release kept nothing else, so there it stays.
pub(super) fn reword(stored: &mut Ending) {
    let winner = GameResult::from_marker(&stored.score).and_then(GameResult::winner);
    if let Some(cause) = Cause::from_code(&stored.cause) {
        *stored = ending(Outcome { winner, cause });
    }
}
