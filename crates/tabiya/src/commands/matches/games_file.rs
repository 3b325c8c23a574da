//! The PGN file that engines' games are added to.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::terminal::saving::ensure_games;

/// More than the longest game.
const CHECKED_BYTES: u64 = 8 << 20;

pub struct GamesFile(File);

impl GamesFile {
    pub fn open(path: &Path) -> Result<GamesFile> {
        let open = || {
            let mut file = File::options().create(true).append(true).open(path)?;
            if file.metadata()?.len() > 0 {
                let mut beginning = Vec::new();
                File::open(path)?.take(CHECKED_BYTES).read_to_end(&mut beginning)?;
                ensure_games(&beginning)?;
                // Whoever wrote the file may have left its last line open.
                writeln!(file)?;
            }
            anyhow::Ok(GamesFile(file))
        };
        open().with_context(|| format!("cannot write to {}", path.display()))
    }

    /// One write for each game, so that the file is whole however the match ends.
    pub fn add(&mut self, mut game: tabiya_pgn::Game) -> io::Result<()> {
        game.tags_mut().set("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
        let written = self.0.write_all(format!("{game}\n").as_bytes());
        written.map_err(|error| io::Error::other(format!("cannot write the PGN file: {error}")))
    }
}
