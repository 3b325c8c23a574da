//! One game, ready for a shelf.

mod code;
mod facts;
mod packed;

use sha2::{Digest, Sha256};
use tabiya_pgn::{Game, Line, Ply};
use tabiya_rules::{ByColor, Color};

pub use self::facts::{Date, Facts};
pub use self::packed::{Packed, Replay, home_pawns, is_opening};
use crate::bytes::Cursor;
use crate::{Error, Result};

/// The same two players may well repeat a shorter game within a year.
const TELLING_PLIES: usize = 40;

#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) packed: Vec<u8>,
    /// White, Black, and then each other tag's name and value, with tabs between. No tag can hold one.
    pub(crate) tags: String,
    /// The move text, if it has comments, glyphs or variations.
    pub(crate) notes: String,
    pub(crate) print: u64,
}

impl Entry {
    pub fn of(game: &Game) -> Entry {
        let line = game.main_line();
        let has_notes = |ply: &Ply| !ply.notes().is_empty() || !ply.variations().is_empty();
        let is_bare = line.intro().is_empty() && !line.plies().iter().any(has_notes);
        let notes = if is_bare { String::new() } else { split(&game.to_string()).1.to_owned() };
        Entry { notes, ..Entry::bare(game) }
    }

    /// Without its notes.
    pub fn bare(game: &Game) -> Entry {
        let [white, black] = ["White", "Black"].map(|side| game.tags().get(side).unwrap_or("?"));
        let mut tags = String::with_capacity(192);
        tags.extend([white, "\t", black]);
        let is_kept = |name: &str| {
            !["White", "Black", "Result"].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        for (name, value) in game.tags().iter().filter(|(name, _)| is_kept(name)) {
            tags.extend(["\t", name, "\t", value]);
        }
        Entry::from_parts(Packed::write(Facts::of(game), game.main_line()), tags)
    }

    /// `packed` must have been read or written as a whole game.
    pub(crate) fn from_parts(packed: Vec<u8>, tags: String) -> Entry {
        let mut entry = Entry { packed, tags, notes: String::new(), print: 0 };
        entry.print = entry.fingerprint();
        entry
    }

    pub(crate) fn packed(&self) -> Packed<'_> {
        Packed::read(&mut Cursor(&self.packed)).expect("an entry holds a whole game")
    }

    pub fn facts(&self) -> Facts {
        self.packed().facts
    }

    pub fn plies(&self) -> usize {
        self.packed().plies
    }

    pub fn names(&self) -> ByColor<&str> {
        names(&self.tags)
    }

    /// The value of a tag other than the names and the result, unless it says that it is not known.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.other_tags().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value).filter(|value| value.contains(|char| !"?.- ".contains(char)))
    }

    /// Equal for two copies of a game, however they are annotated and whether or not they give first names.
    pub fn print(&self) -> u64 {
        self.print
    }

    pub(crate) fn bytes(&self) -> usize {
        self.packed.len() + self.tags.len() + self.notes.len()
    }

    /// The fingerprint of the game with just these notes, if it has any.
    pub(crate) fn notes_print(&self) -> Option<u64> {
        (!self.notes.is_empty())
            .then(|| hash([&self.print.to_le_bytes()[..], self.notes.as_bytes()]))
    }

    /// The game without its notes.
    pub(crate) fn game(&self) -> Result<Game> {
        let mut replay = self.packed().replay()?;
        let mut line = Line::new(replay.position);
        while let Some(mv) = replay.step() {
            match mv {
                Some(mv) => line.push(mv),
                None => line.push_pass(),
            }
            .map_err(|_| Error::Damaged)?;
        }
        let (mut game, names) = (Game::from(line), self.names());
        let sides = [("White", names[Color::White]), ("Black", names[Color::Black])];
        sides
            .into_iter()
            .chain(self.other_tags())
            .for_each(|(name, value)| game.tags_mut().set(name, value));
        game.set_result(self.facts().result);
        Ok(game)
    }

    /// The game as PGN, with `notes` for its move text if there are any.
    pub(crate) fn pgn(&self, notes: &str) -> Result<String> {
        let bare = self.game()?.to_string();
        Ok(if notes.is_empty() { bare } else { format!("{}\n\n{notes}", split(&bare).0) })
    }

    fn other_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut fields = self.tags.split('\t').skip(2);
        std::iter::from_fn(move || fields.next().zip(fields.next()))
    }

    /// It is stored, so it may never change.
    fn fingerprint(&self) -> u64 {
        let packed = self.packed();
        let surname =
            |color| self.names()[color].split(',').next().unwrap_or_default().trim().to_lowercase();
        let [white, black] = Color::ALL.map(surname);
        let (result, year) = (packed.facts.result.as_str(), packed.facts.date.year().to_le_bytes());
        let occasion = (packed.plies < TELLING_PLIES).then(|| {
            let day = self.tag("UTCDate").or_else(|| self.tag("Date"));
            // Sources spell events in many ways, so these count only where names and day do not settle it.
            let is_vague = white == "?" || black == "?" || packed.facts.date.0.is_multiple_of(100);
            let [event, site] = ["Event", "Site"].map(|name| self.tag(name).filter(|_| is_vague));
            [
                day,
                self.tag("Round"),
                self.tag("UTCTime").or_else(|| self.tag("EndTime")),
                event,
                site,
            ]
        });
        let occasion = occasion.into_iter().flatten().map(|tag| tag.unwrap_or_default().as_bytes());
        let game = [
            packed.fen(),
            packed.moves,
            white.as_bytes(),
            black.as_bytes(),
            result.as_bytes(),
            &year,
        ];
        hash(game.into_iter().chain(occasion))
    }
}

/// The players in a line of tags.
pub fn names(tags: &str) -> ByColor<&str> {
    let mut fields = tags.split('\t');
    ByColor::from_fn(|_| fields.next().unwrap_or_default())
}

/// An exported game's tags and move text.
fn split(pgn: &str) -> (&str, &str) {
    pgn.split_once("\n\n").unwrap_or_default()
}

fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> u64 {
    let feed = |hasher: Sha256, part: &[u8]| {
        hasher.chain_update((part.len() as u32).to_le_bytes()).chain_update(part)
    };
    let digest = parts.into_iter().fold(Sha256::new(), feed).finalize();
    u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
}
