//! Which opening a game had, and how each went for a player.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};

use tabiya_rules::{Move, Position, Variant};

use crate::game::Packed;
use crate::search::{Name, scan};
use crate::shelf::all_blocks;
use crate::{Counts, Filter, Result, Shelf};

/// No named position is further into a game.
const DEEPEST_PLY: u32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub eco: &'static str,
    /// As `Sicilian Defense: Najdorf Variation`.
    pub name: &'static str,
}

/// A list of named positions. A game has the name of the last one that it reached.
pub struct Openings {
    list: Vec<Opening>,
    by_key: HashMap<u64, usize, BuildHasherDefault<Unchanged>>,
}

/// The finished games of one family of openings.
pub struct OpeningResults {
    /// The name before its colon. It is empty for games without a name.
    pub family: &'static str,
    pub counts: Counts,
    /// The way by which most of them came into it, from the usual start.
    pub line: Vec<Move>,
}

/// A position's key is a hash already.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, _: &[u8]) {}

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Opening {
    pub fn family(&self) -> &'static str {
        self.name.split(':').next().unwrap_or_default()
    }
}

impl FromIterator<(Position, Opening)> for Openings {
    fn from_iter<I: IntoIterator<Item = (Position, Opening)>>(named: I) -> Openings {
        let entry = |(place, (position, opening)): (usize, (Position, Opening))| {
            (opening, (position.key(), place))
        };
        let (list, by_key) = named.into_iter().enumerate().map(entry).unzip();
        Openings { list, by_key }
    }
}

impl Openings {
    pub fn of(&self, position: &Position) -> Option<Opening> {
        self.by_key.get(&position.key()).map(|&place| self.list[place])
    }

    pub fn of_game(&self, entry: &crate::Entry) -> Option<Opening> {
        self.last(&entry.packed()).map(|place| self.list[place])
    }

    /// Which of the list `text` means: a code such as `B90` or `B9`, a span such as `B20-B99`, or the starts of words of a name.
    pub fn matching(&self, text: &str) -> Vec<bool> {
        let codes = text.replace(' ', "").to_ascii_uppercase();
        let (first, last) = codes.split_once(['-', '–']).unwrap_or((&codes, &codes));
        let is_code = |code: &str| matches!(code.as_bytes(), [b'A'..=b'E', digits @ ..] if digits.len() < 3 && digits.iter().all(u8::is_ascii_digit));
        // The list has American spelling.
        let words = Name::new(
            &text.to_lowercase().replace("defence", "defense").replace("centre", "center"),
        );
        let fits = |it: &Opening| match is_code(first) && is_code(last) {
            true => it.eco >= first && it.eco.get(..last.len()).is_some_and(|start| start <= last),
            false => words.begins_words_of(it.name),
        };
        self.list.iter().map(fits).collect()
    }

    pub(crate) fn last(&self, packed: &Packed) -> Option<usize> {
        let mut replay =
            packed.replay().ok().filter(|it| it.position.variant() == Variant::Standard)?;
        let mut last = None;
        loop {
            last = self.by_key.get(&replay.position.key()).copied().or(last);
            if replay.ply == DEEPEST_PLY || replay.step().is_none() {
                return last;
            }
        }
    }

    /// For the games that began at the usual start, by name.
    pub fn results(&self, shelf: &dyn Shelf, filter: Filter) -> Result<Vec<OpeningResults>> {
        let mut families =
            BTreeMap::<&str, (Counts, HashMap<Vec<Move>, (u32, Reverse<u32>)>)>::new();
        scan(shelf, &all_blocks(shelf)?, &filter, false, |game| {
            if game.packed.facts.is_finished() && game.packed.fen().is_empty() {
                let family = self.last(&game.packed).map_or("", |place| self.list[place].family());
                let (mut replay, mut line) = (game.packed.replay()?, Vec::new());
                while self.of(&replay.position).map_or("", |it| it.family()) != family
                    && let Some(Some(mv)) = replay.step()
                {
                    line.push(mv);
                }
                let (counts, lines) = families.entry(family).or_default();
                *counts += Counts::of(&game.packed.facts);
                lines.entry(line).or_insert((0, Reverse(game.number))).0 += 1;
            }
            Ok(())
        })?;
        let results = families.into_iter().map(|(family, (counts, lines))| {
            let line = lines.into_iter().max_by_key(|(_, uses)| *uses).unwrap_or_default().0;
            OpeningResults { family, counts, line }
        });
        Ok(results.collect())
    }
}
