//! Playing through a line, and what the rules say at its end.

use tabiya_pgn::GameResult;
use tabiya_rules::{Cause, Color, Outcome, Position, Record};

use super::MOST_PLIES;
use crate::protocol::{Ending, LegalMove, PracticeLine, Problem, Situation, Variant};

/// How UCI writes a pass.
pub(super) const PASS: &str = "0000";

pub(super) fn start(fen: &str, variant: Variant) -> Result<Position, Problem> {
    Ok(Position::from_fen(fen, variant.into())?)
}

pub(super) fn replay(line: &PracticeLine) -> Result<Record, Problem> {
    replay_from(start(&line.fen, line.variant)?, &line.moves)
}

pub(super) fn replay_from(start: Position, moves: &[String]) -> Result<Record, Problem> {
    require!(moves.len() <= MOST_PLIES, Invalid, "board-line-too-long", limit = MOST_PLIES);
    let mut record = Record::new(start);
    for uci in moves {
        if uci == PASS {
            let passed = record.position().after_pass();
            record = Record::new(passed.ok_or(problem!(Invalid, "pgn-pass-in-check"))?);
        } else {
            let mv = record.position().parse_uci(uci)?;
            record.play(mv)?;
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
