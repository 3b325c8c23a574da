//! Which file a game goes to.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use anyhow::{Context, Result};
use directories::ProjectDirs;
use tabiya_pgn::{Encoding, Game as Pgn};

use super::file::is_same_file;
use super::{SaveFile, Saved};

/// Where games are kept when no file is named.
pub fn folder() -> PathBuf {
    let data = ProjectDirs::from("", "", "tabiya").map(|dirs| dirs.data_dir().to_owned());
    data.unwrap_or_else(|| env::temp_dir().join("tabiya")).join("games")
}

/// Where one game is saved.
pub struct Shelf {
    place: Place,
    /// The file that the game was loaded from, the game as it stands there, and its encoding.
    origin: Option<(PathBuf, Pgn, Option<Encoding>)>,
}

enum Place {
    /// A file of its own in the games folder, made when it is first needed.
    Folder(Option<SaveFile>),
    Named(SaveFile),
    /// Standard output, when the game is left.
    Output,
    Nowhere,
}

impl Shelf {
    /// `named` is the file that the player asked for. Without one, a game that we saved before goes
    /// back where it came from, and any other file is only read.
    pub fn new(named: Option<&Path>, loaded: Option<&Saved>) -> Result<Shelf> {
        let origin =
            loaded.and_then(|saved| Some((saved.file.clone()?, saved.pgn.clone(), saved.encoding)));
        let mut shelf = Shelf { place: Place::Folder(None), origin };
        match (named, loaded.filter(|saved| saved.is_ours()).and_then(|saved| saved.file.as_ref()))
        {
            (Some(named), _) => shelf.place = shelf.place_at(named)?,
            (None, Some(home)) => shelf.place = shelf.place_at(home).unwrap_or(Place::Folder(None)),
            (None, None) => {}
        }
        Ok(shelf)
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Folder(Some(file)) | Place::Named(file) => Some(file.path()),
            Place::Folder(None) | Place::Output | Place::Nowhere => None,
        }
    }

    pub fn is_output(&self) -> bool {
        matches!(self.place, Place::Output)
    }

    pub fn write(&mut self, game: &Pgn) -> Result<()> {
        match &mut self.place {
            Place::Folder(Some(file)) | Place::Named(file) => file.write(game),
            Place::Folder(file) => file.insert(fresh_file()?).write(game),
            Place::Output | Place::Nowhere => Ok(()),
        }
    }

    /// The `save` command: to `path` if one is given, now and from now on. Returns what to say.
    pub fn save_as(&mut self, path: Option<&Path>, game: &Pgn) -> Result<String> {
        match path {
            Some(path) => self.move_to(path, game)?,
            None => self.write(game)?,
        }
        let path = self.path().with_context(|| tr!("terminal-no-file"))?;
        Ok(tr!("terminal-saved", file = path.to_string_lossy()))
    }

    fn move_to(&mut self, path: &Path, game: &Pgn) -> Result<()> {
        if let Place::Folder(Some(file)) | Place::Named(file) = &mut self.place
            && file.is(path)
        {
            return file.write(game);
        }
        let mut place = self.place_at(path)?;
        if let Place::Named(file) = &mut place {
            file.write(game)?;
        }
        let is_kept = matches!(place, Place::Named(_));
        if let (Place::Folder(Some(old)), true) =
            (std::mem::replace(&mut self.place, place), is_kept)
        {
            old.discard();
        }
        Ok(())
    }

    fn place_at(&self, path: &Path) -> Result<Place> {
        Ok(match (path.to_str(), &self.origin) {
            (Some("-" | "/dev/stdout"), _) => Place::Output,
            (Some("/dev/null" | "NUL"), _) => Place::Nowhere,
            (_, Some((origin, game, encoding))) if is_same_file(origin, path) => {
                Place::Named(SaveFile::replacing(path, game, *encoding)?)
            }
            _ => Place::Named(SaveFile::new(path)?),
        })
    }
}

fn fresh_file() -> Result<SaveFile> {
    let folder = folder();
    fs::create_dir_all(&folder)
        .with_context(|| tr!("terminal-cannot-save-in", folder = folder.to_string_lossy()))?;
    let now = chrono::Local::now().format("%Y-%m-%d-%H%M%S");
    let mut path = folder.join(format!("{now}.pgn"));
    if path.exists() {
        path = folder.join(format!("{now}-{}-{}.pgn", process::id(), fastrand::u16(..)));
    }
    SaveFile::new(&path)
}
