//! Lists of games to choose from.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tabiya_pgn::{Encoding, Game as Pgn, GameResult, Reader, TextInput};
use tabiya_rules::Color;

use super::{shelf, tag};
use crate::language::word;
use crate::terminal::text::{guess_warning, player_name, printable};

const MOST_SAVED_GAMES_LISTED: usize = 200;

/// The games of one file, or of the folder of saved games. There is at least one.
pub struct Catalog {
    file: Option<PathBuf>,
    entries: Vec<Entry>,
    encoding: Option<Encoding>,
    /// The encoding that the file was taken to be in, if that is in doubt.
    guess: Option<Encoding>,
}

pub struct Entry {
    /// The game in aligned columns, for a list.
    pub row: String,
    is_ours: bool,
    /// Saved by us, and not over.
    is_resumable: bool,
    source: Source,
}

enum Source {
    /// Read again when it is chosen, so that a list of a large file stays small.
    File(PathBuf, usize),
    /// From a pipe, which cannot be read twice.
    Held(Box<Pgn>),
    Faulty(String),
}

/// A game that was read, and where from.
pub struct Saved {
    pub pgn: Pgn,
    pub file: Option<PathBuf>,
    /// That of the file, if it was named.
    pub encoding: Option<Encoding>,
    /// Says which game has been loaded.
    pub description: String,
    pub warning: Option<String>,
}

impl Catalog {
    /// `-` is standard input.
    pub fn of_file(file: &Path, encoding: Option<Encoding>) -> Result<Catalog> {
        let name = file.to_string_lossy();
        let (entries, guess) = read_entries(file, encoding)
            .with_context(|| tr!("terminal-cannot-read", file = name))?;
        ensure!(!entries.is_empty(), tr!("terminal-no-game-in", file = name));
        let fault = |entry: &Entry| matches!(entry.source, Source::Faulty(_));
        if let (Source::Faulty(first), true) = (&entries[0].source, entries.iter().all(fault)) {
            bail!(tr!("terminal-no-readable-game", file = name, cause = first));
        }
        Ok(Catalog { file: Some(file.to_owned()), entries, encoding, guess })
    }

    /// The games that were saved without a file being named, the latest first.
    pub fn of_saved_games() -> Result<Catalog> {
        let folder = shelf::folder();
        let listing = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = listing.map(|item| item.path()).collect();
        files.retain(|file| file.extension().is_some_and(|end| end == "pgn") && file.is_file());
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|m| m.modified()).ok()));
        let recent = files.iter().take(MOST_SAVED_GAMES_LISTED);
        let entries: Vec<Entry> =
            recent.flat_map(|file| read_entries(file, None)).flat_map(|read| read.0).collect();
        ensure!(!entries.is_empty(), tr!("terminal-none-saved", folder = folder.to_string_lossy()));
        Ok(Catalog { file: None, entries, encoding: None, guess: None })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn title(&self) -> String {
        let name = self.file.as_deref().and_then(Path::file_name);
        name.map_or(tr!("terminal-saved-games"), |name| printable(&name.to_string_lossy()))
    }

    /// What stands between `load` and a game's number.
    pub fn load_argument(&self) -> String {
        self.file.as_ref().map_or(String::new(), |file| printable(&format!("{} ", file.display())))
    }

    /// The number of the game that was left unfinished last. Files grow at their end.
    pub fn unfinished(&self) -> Option<usize> {
        let mut open = (1..).zip(&self.entries).filter(|(_, entry)| entry.is_resumable);
        if self.file.is_some() { open.last() } else { open.next() }.map(|(number, _)| number)
    }

    /// The game to open when nobody can be asked.
    pub fn likeliest(&self) -> usize {
        let is_readable = |entry: &Entry| !matches!(entry.source, Source::Faulty(_));
        self.unfinished()
            .unwrap_or_else(|| 1 + self.entries.iter().position(is_readable).unwrap_or(0))
    }

    /// Games are numbered from 1.
    pub fn open(&self, number: usize) -> Result<Saved> {
        let count = self.entries.len();
        let entry = number.checked_sub(1).and_then(|index| self.entries.get(index));
        let entry = entry
            .with_context(|| tr!("terminal-no-such-game", number, title = self.title(), count))?;
        // What Tabiya saved is in UTF-8, whatever the rest of its file is in.
        let encoding = self.encoding.filter(|_| !entry.is_ours);
        let (pgn, file) = match &entry.source {
            Source::Faulty(cause) => bail!(tr!("terminal-unreadable-game", number, cause)),
            Source::Held(pgn) => (Pgn::clone(pgn), None),
            Source::File(file, index) => {
                let gone = || anyhow!(tr!("terminal-file-changed", file = file.to_string_lossy()));
                let mut games = Reader::with_encoding(fs::File::open(file)?, encoding);
                (games.nth(*index).ok_or_else(gone)??, Some(file.clone()))
            }
        };
        let (description, warning) =
            (Facts::of(&pgn).loaded(number, count), self.guess.map(guess_warning));
        Ok(Saved { pgn, file, encoding, description, warning })
    }
}

/// The games of a file, and a doubtful guess at its encoding.
fn read_entries(
    file: &Path,
    encoding: Option<Encoding>,
) -> io::Result<(Vec<Entry>, Option<Encoding>)> {
    let is_stdin = file == Path::new("-");
    if !is_stdin && file.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let can_reread = !is_stdin && file.is_file();
    let entry = |(index, game): (usize, Result<Pgn, tabiya_pgn::Error>)| match game {
        Ok(pgn) => Entry {
            row: Facts::of(&pgn).row(),
            is_ours: pgn.tags().get(tag::FORMAT).is_some(),
            is_resumable: pgn.tags().get(tag::FORMAT).is_some()
                && pgn.tags().get(tag::END).is_none(),
            source: if can_reread {
                Source::File(file.into(), index)
            } else {
                Source::Held(pgn.into())
            },
        },
        Err(fault) => {
            let fault = printable(&word(&fault.remark().placed_reason()));
            let row = tr!("terminal-unreadable-row", cause = fault);
            Entry { row, is_ours: false, is_resumable: false, source: Source::Faulty(fault) }
        }
    };
    let input: Box<dyn io::Read> =
        if is_stdin { Box::new(io::stdin()) } else { Box::new(fs::File::open(file)?) };
    let (sender, guesses) = mpsc::channel();
    let text = TextInput::new(input, encoding).on_guess(move |guess| _ = sender.send(guess));
    let entries = Reader::from(text).enumerate().map(entry).collect();
    Ok((entries, guesses.try_iter().last()))
}

struct Facts {
    players: String,
    result: GameResult,
    moves: usize,
    date: String,
    event: String,
}

impl Facts {
    fn of(pgn: &Pgn) -> Facts {
        let known = |name| pgn.tags().get(name).unwrap_or_default().trim_end_matches(['?', '.']);
        let players = Color::ALL.map(|color| player_name(Some(known(tag::name(color))), color));
        Facts {
            players: players.join(" - "),
            result: pgn.result(),
            moves: pgn.main_line().plies().len().div_ceil(2),
            date: printable(known("Date")),
            event: printable(known("Event")),
        }
    }

    fn row(&self) -> String {
        let Facts { players, result, moves, date, event } = self;
        let row = format!("{players:<40}  {result:<7} {moves:>3}  {date:<10}  {event}");
        row.trim_end().into()
    }

    fn loaded(self, number: usize, count: usize) -> String {
        let Facts { players, moves, .. } = self;
        let result = match self.result {
            GameResult::Unknown => tr!("terminal-unfinished"),
            known => known.to_string(),
        };
        match count {
            1 => tr!("terminal-loaded", players, result, moves),
            _ => tr!("terminal-loaded-one-of", number, count, players, result, moves),
        }
    }
}
