//! `tabiya puzzles`

mod mine;
mod sources;

use std::process::ExitCode;

use anyhow::Result;

/// Find puzzles in games, and add puzzles to the server
#[derive(clap::Args)]

pub struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    Mine(mine::Args),
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        match self.job {
            Job::Mine(args) => args.run(),
        }
    }
}
