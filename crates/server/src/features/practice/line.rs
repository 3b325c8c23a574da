//! Playing through a line, and what the rules say at its end.

use tabiya_rules::{Cause, Color, Outcome, Position, Record};

use super::MOST_PLIES;
use crate::protocol::{Ending, LegalMove, PracticeLine, Problem, Situation, Variant};

/// How UCI writes a pass.
pub(super) const PASS: &str = "0000";

pub(super) fn start(fen: &str, variant: Variant) -> Result<Position, Problem> {
    Position::from_fen(fen, variant.into()).map_err(invalid)
}

pub(super) fn invalid(reason: impl ToString) -> Problem {
    Problem::invalid(reason.to_string())
}

pub(super) fn replay(line: &PracticeLine) -> Result<Record, Problem> {
    replay_from(start(&line.fen, line.variant)?, &line.moves)
}

pub(super) fn replay_from(start: Position, moves: &[String]) -> Result<Record, Problem> {
    if moves.len() > MOST_PLIES {
        return Err(invalid(format!("A line may have at most {MOST_PLIES} half-moves.")));
    }
    let mut record = Record::new(start);
    for uci in moves {
        if uci == PASS {
            let passed = record.position().after_pass();
            record = Record::new(passed.ok_or_else(|| invalid("A side in check cannot pass."))?);
        } else {
            let mv = record.position().parse_uci(uci).map_err(invalid)?;
            record.play(mv).map_err(invalid)?;
        }
    }
    Ok(record)
}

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
    Ending { score: outcome.score().to_owned(), sentence: outcome.to_string() }
}
