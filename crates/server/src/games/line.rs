//! Playing through a line that a browser sends.

use tabiya_rules::{Position, Record};

use crate::Result;
use crate::protocol::PracticeLine;

/// The half-moves of a game, variations included. With more, the page would crawl.
pub const MOST_PLIES: usize = 5000;
/// How UCI writes a pass.
pub const PASS: &str = "0000";

pub fn replay(line: &PracticeLine) -> Result<Record> {
    replay_from(Position::from_fen(&line.fen, line.variant.into())?, &line.moves)
}

pub fn replay_from(start: Position, moves: &[String]) -> Result<Record> {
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
