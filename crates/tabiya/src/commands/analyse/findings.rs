//! An analysis in words and as JSON.

use serde_json::{Value, json};
use tabiya_engine::{Analysis, Line, Score};
use tabiya_rules::{Color, Position, San};

/// The score, then the moves with their numbers: `+0.35  12... Nf6 13. e5`.
pub fn line_text(position: &Position, line: &Line) -> String {
    let mut text = format!("{:>6} ", line.score);
    for (index, (before, san)) in steps(position, line).enumerate() {
        text += &match before.turn() {
            Color::White => format!(" {}. {san}", before.move_number()),
            Color::Black if index == 0 => format!(" {}... {san}", before.move_number()),
            Color::Black => format!(" {san}"),
        };
    }
    text
}

pub fn effort_text(analysis: &Analysis) -> String {
    let Analysis { depth, nodes, time, .. } = analysis;
    format!("depth {depth}, {nodes} nodes, {:.2} s", time.as_secs_f64())
}

pub fn to_json(position: &Position, analysis: &Analysis) -> Value {
    let line = |line: &Line| {
        let uci: Vec<_> = line.moves.iter().map(|&mv| position.uci(mv).to_string()).collect();
        let san: Vec<_> = steps(position, line).map(|(_, san)| san.to_string()).collect();
        let score = match line.score {
            Score::Centipawns(centipawns) => json!({ "cp": centipawns }),
            Score::Mate(moves) => json!({ "mate": moves }),
        };
        json!({ "score": score, "uci": uci, "san": san })
    };
    json!({
        "fen": position.fen(),
        "outcome": position.outcome().map(|outcome| outcome.cause.code()),
        "best": analysis.best_move().map(|mv| position.uci(mv).to_string()),
        "lines": analysis.lines.iter().map(line).collect::<Vec<_>>(),
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "seconds": analysis.time.as_secs_f64(),
    })
}

/// Each move, with the position before it.
fn steps(position: &Position, line: &Line) -> impl Iterator<Item = (Position, San)> {
    line.moves.iter().scan(*position, |position, &mv| {
        let before = *position;
        position.play(mv).ok()?;
        Some((before, before.san(mv)))
    })
}
