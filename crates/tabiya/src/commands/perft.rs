use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::start::StartArgs;

/// Count the sequences of legal moves of a given length
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    /// The length, in half-moves
    depth: u8,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let position = self.start.position()?;
        let mut out = io::stdout().lock();
        let Some(deeper) = self.depth.checked_sub(1) else {
            writeln!(out, "{}", position.perft(0))?;
            return Ok(ExitCode::SUCCESS);
        };
        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(|&mv| position.uci(mv).to_string());
        let mut total = 0;
        for mv in moves {
            let count = position.after_unchecked(mv).perft(deeper);
            writeln!(out, "{}: {count}", position.uci(mv))?;
            total += count;
        }
        writeln!(out, "{total}")?;
        Ok(ExitCode::SUCCESS)
    }
}
