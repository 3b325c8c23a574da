//! `tabiya match`

mod args;
mod conditions;
mod progress;
mod scoreboard;

use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use tabiya_lab::arena::Entrant;

pub use args::Args;
pub use conditions::Conditions;
use progress::Progress;
use scoreboard::Scoreboard;

use super::input::Format;
use super::interrupt;
use crate::output;
use crate::terminal::saving::ensure_games;

/// More than the longest game.
const CHECKED_BYTES: u64 = 8 << 20;
const BOOK_USED_UP: &str =
    "warning: the book is used up; repeated openings can make the error bars too narrow";

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (test, seed) = (self.checked_test(), self.conditions.seed());
        let contest = self.to_match(seed)?;
        let mut names = Entrant::introduce(&contest.entrants, contest.variant)?;
        names[..self.names.len()].clone_from_slice(&self.names);
        let mut pgn = self.pgn.as_deref().map(open_to_add).transpose()?;

        let interrupt = interrupt::catch()?;
        let mut board = Scoreboard::new(names, test, contest.limits.to_string(), seed);
        let progress = Progress::start(&board, contest.games());
        let mut fresh_openings = contest.book.size();
        let played = contest.run(&interrupt, |game| {
            board.add(game);
            if let Some(file) = &mut pgn {
                add_game(file, game.to_pgn(&board.names, &contest.limits))?;
            }
            progress.show(&board, game);
            if fresh_openings.take_if(|size| game.fixture.pair >= *size).is_some() {
                progress.say(BOOK_USED_UP);
            }
            Ok(board.verdict().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(())))
        });
        drop(progress);

        let was_interrupted = interrupt.load(Relaxed);
        if was_interrupted {
            writeln!(output::stderr(), "Interrupted. Games in progress do not count.")?;
        }
        match self.to {
            Format::Text => board.write_text(&mut output::stdout())?,
            Format::Json => board.write_json(&mut output::stdout())?,
        }
        played.context("the match had to stop")?;
        Ok(if was_interrupted { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

fn open_to_add(path: &Path) -> Result<File> {
    let open = || {
        let mut file = File::options().create(true).append(true).open(path)?;
        if file.metadata()?.len() > 0 {
            let mut beginning = Vec::new();
            File::open(path)?.take(CHECKED_BYTES).read_to_end(&mut beginning)?;
            ensure_games(&beginning)?;
            // Whoever wrote the file may have left its last line open.
            writeln!(file)?;
        }
        anyhow::Ok(file)
    };
    open().with_context(|| format!("cannot write to {}", path.display()))
}

/// One write for each game, so that the file is whole however the match ends.
fn add_game(file: &mut File, mut game: tabiya_pgn::Game) -> io::Result<()> {
    game.tags_mut().set("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
    let written = file.write_all(format!("{game}\n").as_bytes());
    written.map_err(|error| io::Error::other(format!("cannot write the PGN file: {error}")))
}
