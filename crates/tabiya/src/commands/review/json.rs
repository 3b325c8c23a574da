//! The form of a review that scripts rely on. `docs/coach.md` lists its fields.

use serde_json::{Map, Value, json};
use tabiya_coach::explain::{Claim, Explanation};
use tabiya_coach::review::{Evaluation, Review, ReviewedMove};
use tabiya_pgn::Game;
use tabiya_rules::{Color, Move, Position, Record, Variant};

use crate::language::word;
use crate::review_text::{Levels, note};

/// `number` is the game's place in its file.
pub fn render(
    number: u64,
    game: &Game,
    record: &Record,
    review: &Review,
    levels: &Levels,
) -> Value {
    let start = record.start();
    let accuracy = review.accuracy(start.turn()).map(|it| it.map(|it| (it * 10.0).round() / 10.0));
    let tags: Map<String, Value> =
        game.tags().iter().map(|(name, value)| (name.into(), value.into())).collect();
    let steps = record.positions().zip(record.moves()).zip(&review.moves);
    let half_move = |(ply, ((before, &mv), reviewed)): (usize, ((Position, &Move), _))| {
        let mut object = half_move(&before, mv, reviewed);
        object["level"] = json!(level(levels, before.turn(), ply));
        object
    };
    let moves: Vec<Value> = steps.enumerate().map(half_move).collect();
    json!({
        "number": number,
        "tags": tags,
        "fen": start.fen(),
        "chess960": start.variant() == Variant::Chess960,
        "eval": evaluation(review.start),
        "accuracy": { "white": accuracy[Color::White], "black": accuracy[Color::Black] },
        "moves": moves,
    })
}

fn half_move(before: &Position, mv: Move, reviewed: &ReviewedMove) -> Value {
    let fault = reviewed.fault.as_ref();
    let explanation: Option<&Explanation> = fault.map(|fault| &fault.explanation);
    let claims: Vec<Value> = explanation.iter().flat_map(|it| &it.claims).map(claim).collect();
    json!({
        "uci": before.uci(mv).to_string(),
        "san": before.san(mv).to_string(),
        "eval": evaluation(reviewed.evaluation),
        "judgement": fault.map(|fault| fault.judgement),
        "best": reviewed.best.to_string(),
        "better": words(fault.map_or(&[][..], |fault| &fault.better)),
        "refutation": words(fault.map_or(&[][..], |fault| &fault.refutation)),
        "explanation": explanation.map(|it| word(&it.statement.message())),
        "claims": claims,
        "arrows": explanation.map_or(&[][..], |it| &it.arrows),
        "lesson": explanation.and_then(|it| it.lesson(before)),
    })
}

fn level(levels: &Levels, side: Color, ply: usize) -> Option<Value> {
    let (level, note) = (levels[side].as_ref()?, note(levels, side, ply)?);
    Some(json!({
        "rating": level.rating.get(),
        "finders": (f64::from(note.finders) * 100.0).round() / 100.0,
        "moment": level.moments.contains(&ply),
        "praise": note.is_praise,
        "text": word(&note.text),
    }))
}

fn evaluation(evaluation: Evaluation) -> Value {
    let chances = (evaluation.chances(Color::White) * 1000.0).round() / 1000.0;
    match evaluation {
        Evaluation::Centipawns(value) => json!({ "cp": value, "chances": chances }),
        Evaluation::Mate { winner, moves } => {
            json!({ "mate": winner.pick(1, -1) * i64::from(moves), "chances": chances })
        }
    }
}

fn claim(claim: &Claim) -> Value {
    let mut object = json!({
        "motif": claim.motif,
        "kind": claim.kind,
        "line": words(&claim.line),
        "squares": words(&claim.squares),
        "at": claim.at,
    });
    if let Some(gain) = claim.gain {
        object["gain"] = gain.into();
    }
    if let Some(moves) = claim.mate {
        object["mate"] = moves.into();
    }
    if !claim.moves.is_empty() {
        object["moves"] = words(&claim.moves).into();
    }
    if let Some(then) = &claim.then {
        object["then"] = self::claim(then);
    }
    object
}

fn words(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}
