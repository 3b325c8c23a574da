//! Playing through a line, and what the rules say at its end.

use tabiya_rules::{Cause, Color, Outcome, Position, Record};

use super::MOST_PLIES;
use crate::protocol::{
    ByColor, Ending, LegalMove, PositionView, PracticeAnswer, PracticeLine, PracticeTurn, Problem,
    Situation, Variant,
};

/// How UCI writes a pass.
pub(super) const PASS: &str = "0000";

pub(super) fn start(fen: &str, variant: Variant) -> Result<Position, Problem> {
    Position::from_fen(fen, variant.into()).map_err(invalid)
}

pub(super) fn invalid(reason: impl ToString) -> Problem {
    Problem::invalid(reason.to_string())
}

pub(super) fn replay(line: &PracticeLine) -> Result<Record, Problem> {
    if line.moves.len() > MOST_PLIES {
        return Err(invalid(format!("A line may have at most {MOST_PLIES} half-moves.")));
    }
    let mut record = Record::new(start(&line.fen, line.variant)?);
    for uci in &line.moves {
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
    let flag_fall = |loser: Color| {
        let winner = position.can_mate(!loser).then_some(!loser);
        ending(Outcome { winner, cause: Cause::Timeout })
    };
    Situation {
        legal: if outcome.is_some() { Vec::new() } else { LegalMove::all(position) },
        ending: outcome.map(ending),
        claim: record.claim().filter(|_| outcome.is_none()).map(Outcome::draw).map(ending),
        flag_fall: ByColor { white: flag_fall(Color::White), black: flag_fall(Color::Black) },
    }
}

pub(super) fn play(mut record: Record, text: &str) -> Result<PracticeAnswer, Problem> {
    if let Some(outcome) = record.outcome() {
        return Ok(PracticeAnswer::Refused(invalid(format!("The game is over. {outcome}"))));
    }
    let before = *record.position();
    let mv = match before.read_move(text) {
        Ok(mv) => mv,
        Err(refusal) => return Ok(PracticeAnswer::Refused(refusal.into())),
    };
    record.play(mv).map_err(invalid)?;
    Ok(PracticeAnswer::Played(Box::new(PracticeTurn {
        uci: before.uci(mv).to_string(),
        san: before.san(mv).to_string(),
        position: PositionView::of(record.position(), Some(mv)),
        situation: situation(&record),
    })))
}

fn ending(outcome: Outcome) -> Ending {
    Ending { score: outcome.score().to_owned(), sentence: outcome.to_string() }
}
