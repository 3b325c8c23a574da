use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::HumanCount;
use tabiya_lab::label::{Labelling, Route, take_played_scores};
use tabiya_lab::uci::locate;
use tempfile::NamedTempFile;

use super::meter::Meter;
use crate::commands::input::{TextArgs, open, output_file};
use crate::output;

/// Make a training file: branch from games, and have an engine score the positions
///
/// Run the same command again to resume after an interruption, or with more positions to extend
/// the file.
#[derive(clap::Args)]
pub struct Args {
    /// The UCI engine that gives the scores
    #[arg(long, value_name = "PATH", default_value = "stockfish")]
    teacher: PathBuf,
    /// How many positions the file should hold, at 32 bytes each
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = value_parser!(u64).range(1..))]
    positions: u64,
    /// The training file
    #[arg(long, value_name = "FILE", value_parser = output_file())]
    out: PathBuf,
    /// How many moves are scored in each position
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(1..))]
    moves: u8,
    /// Score each position by a search of this many nodes instead: better labels, but far fewer
    #[arg(long, value_name = "N", conflicts_with = "moves", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Also ask about positions that our own engine meets in searches of this many nodes
    #[arg(long, value_name = "N", default_value_t = 0)]
    explore: u64,
    /// Ask mostly about nearly level positions, in which games are decided
    #[arg(long)]
    focus: bool,
    /// Ask no teacher: take the scores in the games' comments, with their results
    #[arg(long, conflicts_with_all = ["teacher", "moves", "nodes", "explore", "focus"])]
    played: bool,
    /// Decides where to branch
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many teachers run at once [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Files of games, plain, gzip or zstd; `-` is standard input
    #[arg(value_name = "PGN", required = true)]
    games: Vec<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
}

impl Args {
    pub fn run(mut self) -> Result<ExitCode> {
        let _copy = super::spool_standard_input(&mut self.games)?;
        let _decoded: Vec<_> = match self.text.encoding {
            Some(_) => {
                self.games.iter_mut().map(|path| decode(path, self.text)).collect::<Result<_>>()?
            }
            None => Vec::new(),
        };
        let mut meter = Meter::default();
        let on_progress = move |done| meter.show(done, self.positions);
        if self.played {
            let count = take_played_scores(&self.games, &self.out, self.positions, on_progress)?;
            ensure!(count > 0, "no finished game has `[%eval]` comments, as `tabiya match` writes");
            return report(&self.out, count);
        }
        let teacher = locate(&self.teacher).with_context(|| {
            format!(
                "cannot find the teacher {}. Install Stockfish (`sudo apt install stockfish`, \
                 `brew install stockfish`, or from stockfishchess.org), or give the path of a UCI \
                 engine with --teacher",
                self.teacher.display()
            )
        })?;
        let labelling = Labelling {
            games: self.games,
            teacher,
            out: self.out,
            positions: self.positions,
            route: self.nodes.map_or(Route::Lines(self.moves.into()), Route::Search),
            explore: self.explore,
            focus: self.focus,
            seed: self.seed,
            threads: super::threads(self.threads),
        };
        let count = labelling.run(on_progress)?;
        let status = report(&labelling.out, count)?;
        ensure!(count >= self.positions, "these games yield no more new positions; use more games");
        Ok(status)
    }
}

fn report(out: &Path, count: u64) -> Result<ExitCode> {
    writeln!(output::stdout(), "{} holds {} positions.", out.display(), HumanCount(count))?;
    Ok(ExitCode::SUCCESS)
}

/// Replaces `path` by a copy in UTF-8, which lasts as long as the returned value.
fn decode(path: &mut PathBuf, text: TextArgs) -> Result<NamedTempFile> {
    let copy = || {
        let (mut input, mut copy) = (text.decode(path, open(path)?), NamedTempFile::new()?);
        while !input.is_finished() {
            let mut block = String::new();
            input.read_block(&mut block)?;
            copy.write_all(block.as_bytes())?;
        }
        io::Result::Ok(copy)
    };
    let copy = copy().with_context(|| format!("cannot read {}", path.display()))?;
    copy.path().clone_into(path);
    Ok(copy)
}
