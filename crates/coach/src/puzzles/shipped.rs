//! The puzzles that every server starts with.

use super::Entry;
use super::entry::ESTIMATE_DEVIATION;

/// Ratings and themes are written out, since working them out for all takes seconds.
const TABLE: &str = include_str!("shipped.csv");

/// The first release's puzzles, and then those mined from people's rated games.
pub fn shipped() -> Vec<Entry> {
    TABLE.lines().skip(1).filter_map(entry).collect()
}

fn entry(row: &str) -> Option<Entry> {
    let mut cells = row.split(',');
    Some(Entry {
        id: cells.next()?.to_owned(),
        fen: cells.next()?.to_owned(),
        moves: cells.next()?.to_owned(),
        rating: cells.next()?.parse().ok()?,
        deviation: ESTIMATE_DEVIATION,
        themes: cells.next()?.split(' ').map(str::to_owned).collect(),
        game_url: None,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use sha2::{Digest, Sha256};

    use super::*;
    use crate::puzzles::entry::id_of;

    #[test]
    fn every_row_is_a_puzzle_of_its_own() {
        let mut ids = HashSet::new();
        for entry in shipped() {
            assert_eq!(entry.id, id_of(&entry.puzzle().unwrap()));
            ids.insert(entry.id);
        }
        assert_eq!(ids.len(), TABLE.lines().count() - 1);
    }

    #[test]
    fn written_themes_are_todays_and_a_trade_is_no_sacrifice() {
        let all = shipped();
        for entry in all.iter().step_by(50) {
            assert_eq!(entry.puzzle().unwrap().themes(), entry.themes, "{}", entry.id);
        }
        let is_sacrifice = |moves: &str| {
            let entry = all.iter().find(|entry| entry.moves == moves).unwrap();
            entry.puzzle().unwrap().themes().contains(&"sacrifice")
        };
        assert!(!is_sacrifice("f7f6 e5e6 d7e6 e1e6"));
        assert!(is_sacrifice("g1h1 e3g1 f1g1 h3f2"));
    }

    /// Stored attempts name them.
    #[test]
    fn the_puzzles_of_the_first_release_are_still_there() {
        let row = |entry: &Entry| format!("{},{}\n", entry.fen, entry.moves);
        let rows: String = shipped()[..936].iter().map(row).collect();
        assert_eq!(Sha256::digest(rows)[..4], [37, 233, 53, 213]);
    }
}
