//! `tabiya match`

mod args;
mod progress;
mod scoreboard;

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use tabiya_lab::arena::{Entrant, Match};

pub use args::Args;
use progress::Progress;
use scoreboard::Scoreboard;

use super::input::Format;
use super::interrupt;

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (test, seed) = (self.checked_test(), self.seed());
        let contest = self.to_match(seed)?;
        let mut names = Entrant::introduce(&contest.entrants, contest.variant)?;
        names[..self.names.len()].clone_from_slice(&self.names);
        let mut pgn = self.pgn.as_deref().map(open_to_add).transpose()?;
        warn_of_repeats(&contest);

        let interrupt = interrupt::catch()?;
        let mut board = Scoreboard::new(names, test, contest.limits.to_string(), seed);
        let progress = Progress::start(&board, contest.games());
        let played = contest.run(&interrupt, |game| {
            board.add(game);
            if let Some(file) = &mut pgn {
                add_game(file, game.to_pgn(&board.names, &contest.limits))?;
            }
            progress.show(&board, game);
            Ok(board.verdict().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(())))
        });
        drop(progress);

        let was_interrupted = interrupt.load(Relaxed);
        if was_interrupted {
            writeln!(io::stderr(), "Interrupted. Games in progress do not count.")?;
        }
        match self.to {
            Format::Text => board.write_text(&mut io::stdout())?,
            Format::Json => board.write_json(&mut io::stdout())?,
        }
        played.context("the match had to stop")?;
        Ok(if was_interrupted { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

fn warn_of_repeats(contest: &Match) {
    if let Some((size, pairs)) = contest.book.size().zip(contest.pairs)
        && size < pairs
    {
        eprintln!(
            "warning: the book has openings for {} games, so they will repeat and the error bars may be too narrow",
            2 * size
        );
    }
}

fn open_to_add(path: &Path) -> Result<File> {
    let opened = File::options().create(true).append(true).open(path).and_then(|mut file| {
        // Whoever wrote the file may have left its last line open.
        if file.metadata()?.len() > 0 {
            writeln!(file)?;
        }
        Ok(file)
    });
    opened.with_context(|| format!("cannot write to {}", path.display()))
}

/// One write for each game, so that the file is whole however the match ends.
fn add_game(file: &mut File, mut game: tabiya_pgn::Game) -> io::Result<()> {
    game.tags_mut().set("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
    let written = file.write_all(format!("{game}\n").as_bytes());
    written.map_err(|error| io::Error::other(format!("cannot write the PGN file: {error}")))
}
