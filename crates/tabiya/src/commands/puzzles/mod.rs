//! `tabiya puzzles`

mod import;
mod mine;

use std::process::ExitCode;

use anyhow::Result;

/// Find puzzles in games, and add puzzles to the server
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tabiya puzzles import lichess_db_puzzle.csv.zst
  tabiya puzzles mine club.pgn | tabiya puzzles import -")]
pub struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    Mine(mine::Args),
    Import(import::Args),
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        match self.job {
            Job::Mine(args) => args.run(),
            Job::Import(args) => args.run(),
        }
    }
}
