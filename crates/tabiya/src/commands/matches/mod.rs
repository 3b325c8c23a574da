//! `tabiya match`

mod args;
mod conditions;
mod games_file;
mod progress;
mod scoreboard;

use std::io::Write;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use tabiya_lab::arena::Entrant;

pub use args::{Args, ERROR_RATE, two_numbers};
pub use conditions::Conditions;
pub use games_file::GamesFile;
use progress::Progress;
use scoreboard::Scoreboard;
pub use scoreboard::{describe_elo, describe_test};

use super::input::Format;
use super::interrupt;
use crate::output;

const BOOK_USED_UP: &str =
    "warning: the book is used up; repeated openings can make the error bars too narrow";

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (test, seed) = (self.checked_test(), self.conditions.seed());
        let contest = self.to_match(seed)?;
        let mut names = Entrant::introduce(&contest.entrants, contest.variant)?;
        names[..self.names.len()].clone_from_slice(&self.names);
        let mut pgn = self.pgn.as_deref().map(GamesFile::open).transpose()?;

        let interrupt = interrupt::catch()?;
        let mut board = Scoreboard::new(names, test, contest.limits.to_string(), seed);
        let progress = Progress::start(&board, contest.games());
        let mut fresh_openings = contest.book.size();
        let played = contest.run(&interrupt, |game| {
            board.add(game);
            if let Some(file) = &mut pgn {
                file.add(game.to_pgn(&board.names, &contest.limits))?;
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
