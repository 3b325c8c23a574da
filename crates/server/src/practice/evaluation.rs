//! The engine's view of a position, in the form that the board shows.

use std::time::Duration;

use tabiya_engine::{Analysis, Engine, Limits, Line, Score, Stop};
use tabiya_rules::{Color, Move, Position, Record};

use crate::protocol::{Effort, EngineLine, Evaluation, LegalMove};

const LINES: usize = 3;
const SHOWN_PLIES: usize = 12;
const HASH_MEGABYTES: usize = 16;
/// The slope of the curve from centipawns to winning chances that Lichess fitted to its games.
const WIN_SLOPE: f64 = 0.003_682_08;
/// A lead fills the bar only this far, so that a mate looks different.
const WIDEST_LEAD: i32 = 1000;

pub(super) fn evaluate(record: &Record, effort: Effort, stop: &Stop) -> Evaluation {
    // The first answer counts nodes, so that even a crowded machine gives a sound one.
    let (nodes, millis) = match effort {
        Effort::Glance => (Some(30_000), None),
        Effort::Look => (None, Some(600)),
        Effort::Ponder => (None, Some(2500)),
    };
    let move_time = millis.map(Duration::from_millis);
    let limits = Limits { nodes, move_time, lines: LINES, ..Limits::default() };
    // An iteration that is cut short leaves stumps of lines, so the last whole one is shown.
    let mut whole = Analysis::default();
    Engine::new(HASH_MEGABYTES, 1).search(record, &limits, stop, |it| whole = it.clone());
    let lines = whole.lines.iter().filter_map(|line| view(record.position(), line));
    Evaluation { depth: whole.depth.into(), lines: lines.collect() }
}

fn view(position: &Position, line: &Line) -> Option<EngineLine> {
    let score = position.turn().pick(line.score, -line.score);
    Some(EngineLine {
        score: score.to_string(),
        white_share: white_share(score),
        first: LegalMove::of(position, *line.moves.first()?),
        text: numbered(*position, &line.moves),
    })
}

fn white_share(score: Score) -> f64 {
    match score {
        Score::Mate(moves) if moves > 0 => 100.0,
        Score::Mate(_) => 0.0,
        Score::Centipawns(lead) => {
            100.0 / (1.0 + (-WIN_SLOPE * f64::from(lead.clamp(-WIDEST_LEAD, WIDEST_LEAD))).exp())
        }
    }
}

fn numbered(mut position: Position, moves: &[Move]) -> String {
    let mut words = Vec::new();
    for &mv in moves.iter().take(SHOWN_PLIES) {
        if position.turn() == Color::White || words.is_empty() {
            words.push(format!("{}{}", position.move_number(), position.turn().pick(".", "…")));
        }
        words.push(position.san(mv).to_string());
        position.play_unchecked(mv);
    }
    words.join(" ")
}
