//! One game's place in a PGN file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tabiya_pgn::{Encoding, Game as Pgn, Reader, TextInput};
use tempfile::NamedTempFile;

/// The whole file is written again after each move.
const LARGEST_FILE: u64 = 32 << 20;

/// Writes a game again and again to the same place in a file, and leaves every other byte alone.
///
/// The file is read anew each time, and the game is recognised by its text. So if anyone has edited
/// it there meanwhile, their version stays and ours is added at the end.
pub struct SaveFile {
    path: PathBuf,
    /// The text to replace, and where it stood.
    previous: Option<(Vec<u8>, usize)>,
}

impl SaveFile {
    /// A place after the games that `path` holds. It fails if the file holds anything but games.
    pub fn new(path: &Path) -> Result<SaveFile> {
        SaveFile::checked(SaveFile { path: path.to_owned(), previous: None })
    }

    /// The place from which `game` was read.
    pub fn replacing(path: &Path, game: &Pgn, encoding: Option<Encoding>) -> Result<SaveFile> {
        let mut file = SaveFile::new(path)?;
        let bytes = file.read()?;
        file.previous =
            span_of(game, &bytes, encoding).map(|span| (bytes[span.clone()].to_vec(), span.start));
        Ok(file)
    }

    fn checked(file: SaveFile) -> Result<SaveFile> {
        let check = || {
            let target = file.target();
            ensure!(folder_of(&target).is_dir(), tr!("terminal-file-no-folder"));
            ensure_games(&file.read()?)?;
            Ok(draft_in(folder_of(&target)).map(drop)?)
        };
        check().with_context(|| file.failure())?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `other` names this file, however it is spelt.
    pub fn is(&self, other: &Path) -> bool {
        is_same_file(&self.path, other)
    }

    pub fn write(&mut self, game: &Pgn) -> Result<()> {
        self.splice(game.to_string().into_bytes()).with_context(|| self.failure())
    }

    /// Deletes the file if it holds nothing but this game.
    pub fn discard(self) {
        if self.previous.as_ref().is_some_and(|(text, _)| self.read().is_ok_and(|all| all == *text))
        {
            fs::remove_file(&self.path).ok();
        }
    }

    fn splice(&mut self, text: Vec<u8>) -> Result<()> {
        let target = self.target();
        // Two games may share a file. Where folders cannot be locked, saving goes on without.
        let _turn =
            File::open(folder_of(&target)).and_then(|folder| folder.lock().map(|()| folder));
        let mut bytes = self.read()?;
        let place = match self.find_previous(&bytes) {
            Some(place) => place,
            None => {
                ensure_games(&bytes)?;
                while !bytes.is_empty() && !bytes.ends_with(b"\n\n") && !bytes.ends_with(b"\n\r\n")
                {
                    bytes.push(b'\n');
                }
                bytes.len()..bytes.len()
            }
        };
        replace(&target, &[&bytes[..place.start], &text, &bytes[place.end..]])?;
        self.previous = Some((text, place.start));
        Ok(())
    }

    fn find_previous(&self, bytes: &[u8]) -> Option<Range<usize>> {
        let (text, offset) = self.previous.as_ref()?;
        let starts = memchr::memmem::find_iter(bytes, text);
        starts.min_by_key(|start| start.abs_diff(*offset)).map(|start| start..start + text.len())
    }

    /// A link stays a link: the file that it leads to is the one replaced.
    fn target(&self) -> PathBuf {
        let dangling = || fs::read_link(&self.path).map(|to| folder_of(&self.path).join(to));
        fs::canonicalize(&self.path).or_else(|_| dangling()).unwrap_or_else(|_| self.path.clone())
    }

    fn read(&self) -> Result<Vec<u8>> {
        let about = match fs::metadata(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            about => about?,
        };
        ensure!(!about.is_dir(), tr!("terminal-file-is-folder"));
        ensure!(about.is_file(), tr!("terminal-file-special"));
        ensure!(!about.permissions().readonly(), tr!("terminal-file-read-only"));
        ensure!(
            about.len() <= LARGEST_FILE,
            tr!("terminal-file-too-large", mebibytes = LARGEST_FILE >> 20)
        );
        Ok(fs::read(&self.path)?)
    }

    fn failure(&self) -> String {
        tr!("terminal-cannot-save", file = self.path.to_string_lossy())
    }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other || fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).ok() == Some(one))
}

/// Where `game` stands in `bytes`, without a title above it.
fn span_of(game: &Pgn, bytes: &[u8], encoding: Option<Encoding>) -> Option<Range<usize>> {
    let all = TextInput::new(bytes, encoding).into_text().ok()?;
    let mut games = Reader::new(all.as_bytes());
    games.find(|other| other.as_ref().is_ok_and(|other| other == game))?.ok()?;
    let whole = games.text()?.trim_start_matches('\u{feff}').trim();
    let is_same_game = |text: &&str| {
        Reader::new(text.as_bytes()).next().and_then(Result::ok).as_ref() == Some(game)
    };
    let text = whole.find("\n[").map(|end| &whole[end + 1..]).filter(is_same_game).unwrap_or(whole);
    // Decoding keeps the lines, so their numbers lead back to the bytes.
    let (before, after) = all.split_once(text)?;
    let first_line = before.matches('\n').count();
    let mut lines = lines_of(bytes).skip(first_line).take(text.lines().count()).peekable();
    let (first, last) = (lines.peek()?.clone(), lines.last()?);
    // Whatever shares a line with the game must be found there as it is, or it could be cut into.
    let (lead, tail) = (before.rsplit('\n').next()?, after.split('\n').next()?);
    bytes[first.clone()].strip_prefix(lead.as_bytes())?;
    if tail.trim().is_empty() {
        return Some(first.start + lead.len()..last.end);
    }
    let kept =
        bytes[last.clone()].trim_ascii_end().strip_suffix(tail.trim_ascii_end().as_bytes())?;
    Some(first.start + lead.len()..last.start + kept.len())
}

/// Where each line lies, with its LF, CRLF or CR.
fn lines_of(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes);
    let ends = breaks.filter(|&at| !bytes[at..].starts_with(b"\r\n")).map(|at| at + 1);
    ends.chain([bytes.len()]).scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Fails unless more games can be added after `bytes` without harm.
pub fn ensure_games(bytes: &[u8]) -> Result<()> {
    if bytes.trim_ascii().is_empty() {
        return Ok(());
    }
    let mut games = Reader::new(bytes);
    let is_pgn = match games.next() {
        Some(Ok(first)) if first.tags().iter().any(|(name, _)| name != "Result") => true,
        Some(Ok(first)) => !first.main_line().plies().is_empty() && games.all(|game| game.is_ok()),
        _ => false,
    };
    // Compressed and UTF-16 files can be read, but plain text must not be added to them.
    let is_binary = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    if !is_pgn || bytes.iter().any(is_binary) {
        bail!(tr!("terminal-file-not-pgn"));
    }
    Ok(())
}

/// A crash leaves either the old file or the new one, never a part.
fn replace(target: &Path, parts: &[&[u8]]) -> io::Result<()> {
    let mut draft = draft_in(folder_of(target))?;
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    parts.iter().try_for_each(|part| draft.write_all(part))?;
    draft.as_file().sync_data()?;
    Ok(draft.persist(target).map(drop)?)
}

/// A temporary file with the permissions of any new file.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".tabiya-").make_in(folder, |path| File::create_new(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
