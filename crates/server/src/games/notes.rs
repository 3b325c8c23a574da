//! What a PGN file says of its moves, for the practice board and for reviews.

use tabiya_pgn::{Brush, Glyph, Notes, Shape};

use crate::protocol::{NotesView, ShapeView, Square};

pub fn view(notes: &Notes) -> NotesView {
    NotesView {
        comment: notes.text(),
        glyphs: notes.glyphs().iter().map(symbol).collect(),
        shapes: notes.shapes().map(shape).collect(),
        clock_ms: notes.clock().and_then(|left| left.as_millis().try_into().ok()),
    }
}

fn symbol(glyph: &Glyph) -> String {
    glyph.symbol().map_or_else(|| glyph.to_string(), str::to_owned)
}

fn shape(Shape { brush, from, to }: Shape) -> ShapeView {
    let brush = match brush {
        Brush::Red => "red",
        Brush::Yellow => "yellow",
        Brush::Blue => "blue",
        _ => "green",
    };
    ShapeView { from: Square(from), to: Square(to), brush: brush.to_owned() }
}
