use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::error::ErrorKind;
use tabiya_lab::arena::{Entrant, Match, Sprt};

use super::Conditions;
use crate::commands::input::{Format, output_file};

const DEFAULT_GAMES: usize = 100;
/// How often an SPRT may accept the wrong claim, unless it is told otherwise.
pub const ERROR_RATE: f64 = 0.05;

/// Play UCI engines against each other, and measure the difference in strength
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tabiya match tabiya-engine stockfish --games 200 --tc 4+0.04 --pgn games.pgn
  tabiya match 'tabiya-engine|EvalFile=new.nnue' tabiya-engine --nodes 20000 --sprt 0,10")]
pub struct Args {
    /// Each is COMMAND|Option=value|... The first plays each of the others
    #[arg(value_name = "ENGINE", required = true, num_args = 2..)]
    engines: Vec<Entrant>,
    /// Games against each opponent, rounded up to whole pairs [default: 100; with --sprt, no end]
    #[arg(long, short = 'n')]
    games: Option<NonZeroUsize>,
    #[command(flatten)]
    pub conditions: Conditions,

    /// Stop when the results decide between these two leads of the first engine
    #[arg(long, value_name = "ELO0,ELO1", value_parser = two_numbers, help_heading = "Stopping")]
    #[arg(allow_hyphen_values = true)]
    sprt: Option<[f64; 2]>,
    /// The test's chance of accepting ELO1 when ELO0 is true
    #[arg(long, default_value_t = ERROR_RATE, requires = "sprt", help_heading = "Stopping")]
    alpha: f64,
    /// The test's chance of accepting ELO0 when ELO1 is true
    #[arg(long, default_value_t = ERROR_RATE, requires = "sprt", help_heading = "Stopping")]
    beta: f64,
    /// Add the games to this file
    #[arg(long, value_name = "FILE", value_parser = output_file(), help_heading = "Output")]
    pub pgn: Option<PathBuf>,
    /// What to call the engines, in order
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', help_heading = "Output")]
    pub names: Vec<String>,
    /// The form of the result
    #[arg(long, value_name = "FORMAT", default_value = "text", help_heading = "Output")]
    pub to: Format,
}

impl Args {
    /// Exits as clap does if the flags do not fit together, and gives the test that they ask for.
    pub fn checked_test(&self) -> Option<Sprt> {
        let refuse = |cause: &str| -> ! {
            clap::Error::raw(ErrorKind::ArgumentConflict, format!("{cause}\n")).exit()
        };
        if self.names.len() > self.engines.len() {
            refuse("--names has more names than there are engines");
        }
        let elos = self.sprt?;
        if self.engines.len() > 2 {
            refuse("--sprt compares two engines, but more are given");
        }
        let test = Sprt::new(elos, self.alpha, self.beta);
        Some(test.unwrap_or_else(|cause| refuse(&format!("--sprt: {cause}"))))
    }

    pub fn to_match(&self, seed: u64) -> Result<Match> {
        let games = self.games.map(usize::from).or(self.sprt.is_none().then_some(DEFAULT_GAMES));
        let pairs = games.map(|games| games.div_ceil(2));
        Ok(Match { entrants: self.engines.clone(), pairs, ..self.conditions.to_match(seed)? })
    }
}

pub fn two_numbers(text: &str) -> Result<[f64; 2], &'static str> {
    let both = |(low, high): (&str, &str)| Some([low.parse().ok()?, high.trim().parse().ok()?]);
    text.split_once(',').and_then(both).ok_or("write two numbers of Elo, such as 0,5")
}
