//! The command line. Commands write results with `writeln!`, so that a closed pipe is an error
//! that `main` can pass over, and not a panic.

mod perft;
mod pgn;
mod position;
mod start;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// All of chess in one small program.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Perft(perft::Args),
    Position(position::Args),
    Pgn(pgn::Args),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Perft(args) => args.run(),
            Command::Position(args) => args.run(),
            Command::Pgn(args) => args.run(),
        }
    }
}
