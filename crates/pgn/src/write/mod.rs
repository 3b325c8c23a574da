//! PGN's export format.

mod page;

use std::fmt::{self, Write};

use tabiya_rules::{Color, Position, Variant};

use crate::game::{ROSTER, variant_named};
use crate::{Game, Line, Notes, Tags};
use page::Page;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(1024);
        write_tags(&mut text, self)?;
        text.push('\n');
        let mut page = Page::new(text);
        write_line(&mut page, self.main_line())?;
        page.word(self.result())?;
        writeln!(f, "{}", page.into_text())
    }
}

fn write_tags(out: &mut String, game: &Game) -> fmt::Result {
    let mut tags = game.tags().clone();
    describe_start(&mut tags, game.start());
    for (name, unknown) in ROSTER {
        let value = if name == "Result" { Some(game.result().as_str()) } else { tags.get(name) };
        write_tag(out, name, value.unwrap_or(unknown))?;
        tags.remove(name);
    }
    let mut others: Vec<_> = tags.iter().collect();
    others.sort_unstable();
    others.into_iter().try_for_each(|(name, value)| write_tag(out, name, value))
}

/// Makes the tags that say where and by which rules play starts agree with `start`.
fn describe_start(tags: &mut Tags, start: &Position) {
    let is_chess960 = start.variant() == Variant::Chess960;
    if is_chess960 {
        tags.remove("Variant");
        tags.set("Variant", "Chess960");
    } else if tags.get("Variant").is_some_and(|name| variant_named(name) != Some(start.variant())) {
        tags.remove("Variant");
    }
    if is_chess960 || tags.get("FEN").is_some() || *start != Position::start() {
        for (name, value) in [("SetUp", "1"), ("FEN", &start.fen())] {
            // Removing it first also mends the case of the name.
            tags.remove(name);
            tags.set(name, value);
        }
    } else if tags.get("SetUp") == Some("1") {
        tags.remove("SetUp");
    }
}

fn write_tag(out: &mut String, name: &str, value: &str) -> fmt::Result {
    if value.contains(['\\', '"']) {
        writeln!(out, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        writeln!(out, "[{name} \"{value}\"]")
    }
}

fn write_line(page: &mut Page, line: &Line) -> fmt::Result {
    write_comments(page, line.intro())?;
    let mut early_glyphs = line.intro().glyphs();
    let mut interrupted = true;
    for (position, ply) in line.positions().zip(line.plies()) {
        let san = fmt::from_fn(|f| match ply.mv() {
            Some(mv) => write!(f, "{}", position.san(mv)),
            None => f.write_str("--"),
        });
        let number = position.move_number();
        match position.turn() {
            Color::White => page.word(format_args!("{number}. {san}"))?,
            Color::Black if interrupted => page.word(format_args!("{number}... {san}"))?,
            Color::Black => page.word(san)?,
        }
        let glyphs = ply.notes().glyphs();
        let early =
            std::mem::take(&mut early_glyphs).iter().filter(|glyph| !glyphs.contains(glyph));
        early.chain(glyphs).try_for_each(|glyph| page.word(glyph))?;
        write_comments(page, ply.notes())?;
        for variation in ply.variations() {
            page.open_bracket();
            write_line(page, variation)?;
            page.close_bracket();
        }
        interrupted = ply.notes().comments().next().is_some() || !ply.variations().is_empty();
    }
    Ok(())
}

fn write_comments(page: &mut Page, notes: &Notes) -> fmt::Result {
    notes.comments().try_for_each(|comment| page.comment(comment))
}
