//! The objects of `--to json`. Fields with nothing to say are left out of moves and variations.

use serde::{Serialize, Serializer};
use tabiya_pgn::{Eval, Game, Line, Notes, Ply, Tags};
use tabiya_rules::{Position, Variant};

use super::format::uci;

pub fn render(game: &Game) -> String {
    let object = GameObject {
        tags: game.tags(),
        result: game.result().as_str(),
        chess960: game.start().variant() == Variant::Chess960,
        start: game.start().fen(),
        fen: game.main_line().end().fen(),
        line: LineObject::of(game.main_line()),
    };
    serde_json::to_string(&object).expect("every key is a string")
}

#[derive(Serialize)]
struct GameObject<'a> {
    #[serde(serialize_with = "in_order")]
    tags: &'a Tags,
    result: &'static str,
    chess960: bool,
    start: String,
    fen: String,
    #[serde(flatten)]
    line: LineObject,
}

#[derive(Serialize)]
struct LineObject {
    #[serde(skip_serializing_if = "Option::is_none")]
    intro: Option<NotesObject>,
    moves: Vec<MoveObject>,
}

#[derive(Serialize)]
struct MoveObject {
    uci: String,
    san: String,
    #[serde(flatten)]
    notes: Option<NotesObject>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<LineObject>,
}

#[derive(Serialize)]
struct NotesObject {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eval: Option<EvalObject>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shapes: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum EvalObject {
    Cp(i32),
    Mate(i32),
}

fn in_order<S: Serializer>(tags: &Tags, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter())
}

impl LineObject {
    fn of(line: &Line) -> LineObject {
        let moves = line.positions().zip(line.plies()).map(|(at, ply)| MoveObject::of(&at, ply));
        LineObject { intro: NotesObject::of(line.intro()), moves: moves.collect() }
    }
}

impl MoveObject {
    fn of(position: &Position, ply: &Ply) -> MoveObject {
        MoveObject {
            uci: uci(position, ply).to_string(),
            san: ply.mv().map_or_else(|| "--".into(), |mv| position.san(mv).to_string()),
            notes: NotesObject::of(ply.notes()),
            variations: ply.variations().iter().map(LineObject::of).collect(),
        }
    }
}

impl NotesObject {
    fn of(notes: &Notes) -> Option<NotesObject> {
        (!notes.is_empty()).then(|| NotesObject {
            glyphs: notes.glyphs().iter().map(|glyph| glyph.0).collect(),
            comment: notes.text(),
            clock: notes.clock().map(|left| left.as_millis() as f64 / 1000.0),
            eval: notes.eval().map(|eval| match eval {
                Eval::Centipawns(score) => EvalObject::Cp(score),
                Eval::Mate(moves) => EvalObject::Mate(moves),
            }),
            shapes: notes.shapes().map(|shape| shape.to_string()).collect(),
        })
    }
}
