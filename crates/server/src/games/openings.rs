//! The names of openings, from Lichess's public-domain list. The web app's build makes the table for both of us.

use std::sync::LazyLock;

use tabiya_library::Openings;
use tabiya_rules::{Position, Record, Variant};

use crate::platform::assets::Bundle;

/// No position of the list is further into a game, with room for transpositions that lose time.
const DEEPEST_PLY: usize = 60;

static TABLE: LazyLock<String> = LazyLock::new(|| {
    let table = Bundle::get("openings.tsv").map(|file| file.data).unwrap_or_default();
    String::from_utf8_lossy(&table).into_owned()
});

pub static NAMES: LazyLock<Openings> = LazyLock::new(|| {
    let entry = |row: &'static str| {
        let (fen, named) = row.split_once('\t')?;
        let (eco, name) = named.split_once('\t')?;
        Some((
            Position::from_fen(fen, Variant::Standard).ok()?,
            tabiya_library::Opening { eco, name },
        ))
    };
    TABLE.lines().filter_map(entry).collect()
});

pub struct Opening {
    pub eco: &'static str,
    pub name: &'static str,
    /// The half-moves after which the game stood in it.
    pub ply: usize,
}

/// The last position of a game of standard chess that has a name.
pub fn of(game: &Record) -> Option<Opening> {
    if game.start().variant() == Variant::Chess960 {
        return None;
    }
    let named = game.positions().enumerate().take(DEEPEST_PLY + 1).filter_map(|(ply, position)| {
        let tabiya_library::Opening { eco, name } = NAMES.of(&position)?;
        Some(Opening { eco, name, ply })
    });
    named.last()
}
