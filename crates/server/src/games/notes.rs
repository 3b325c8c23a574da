//! What a PGN file says of its moves, for the practice board and for reviews.

use tabiya_pgn::{Brush, Glyph, Notes, Shape};

use crate::protocol::{NotesView, ShapeView, Square};

const BRUSHES: [(Brush, &str); 4] = [
    (Brush::Green, "green"),
    (Brush::Red, "red"),
    (Brush::Yellow, "yellow"),
    (Brush::Blue, "blue"),
];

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
    let (_, brush) = BRUSHES.into_iter().find(|it| it.0 == brush).unwrap_or(BRUSHES[0]);
    ShapeView { from: Square(from), to: Square(to), brush: brush.to_owned() }
}

pub fn drawn(view: &ShapeView) -> Shape {
    let (brush, _) = BRUSHES.into_iter().find(|it| it.1 == view.brush).unwrap_or(BRUSHES[0]);
    Shape { brush, from: view.from.0, to: view.to.0 }
}
