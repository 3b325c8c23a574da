//! The names of openings, from Lichess's public-domain list. The web app's build makes the table for both of us.

use std::collections::HashMap;
use std::sync::LazyLock;

use tabiya_rules::{Record, Variant};

use crate::platform::assets::Bundle;

/// No position of the list is further into a game, with room for transpositions that lose time.
const DEEPEST_PLY: usize = 60;

/// Each code and name, by the first four fields of a FEN.
static NAMES: LazyLock<HashMap<String, (String, String)>> = LazyLock::new(|| {
    let table = Bundle::get("openings.tsv").map(|file| file.data).unwrap_or_default();
    let entry = |row: &str| {
        let (position, named) = row.split_once('\t')?;
        let (eco, name) = named.split_once('\t')?;
        Some((position.to_owned(), (eco.to_owned(), name.to_owned())))
    };
    String::from_utf8_lossy(&table).lines().filter_map(entry).collect()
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
        let (eco, name) = NAMES.get(position.fen().rsplitn(3, ' ').last()?)?;
        Some(Opening { eco, name, ply })
    });
    named.last()
}
