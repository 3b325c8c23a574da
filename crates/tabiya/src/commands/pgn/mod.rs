//! `tabiya pgn`: converts, checks and filters files of games.

mod date;
mod duplicates;
mod filter;
mod format;
mod json;
mod report;

use std::io::{self, BufWriter, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use tabiya_pgn::{Error, Game, Reader, Remark, TextInput};

use super::input::{TextArgs, open};
use crate::{language, output};
use duplicates::{Fingerprint, Seen};
use filter::Filter;
use format::Format;
use report::Report;

/// Cutting a file into games takes one thread, which cannot feed more than these.
const MOST_USEFUL_THREADS: NonZeroUsize = NonZeroUsize::new(8).expect("not zero");

/// Convert, check and filter PGN files
#[derive(clap::Args)]
pub struct Args {
    /// What to print for each game
    #[arg(long, value_enum, default_value_t)]
    to: Format,
    /// Replay every move and print only the counts
    #[arg(long)]
    check: bool,
    /// How many threads to read with [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Do not print warnings
    #[arg(long, short)]
    quiet: bool,
    /// Plain, gzip or zstd files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
    #[command(flatten, next_help_heading = "Filters")]
    filter: Box<Filter>,
    /// Leave out games that repeat an earlier one
    #[arg(long)]
    unique: bool,
    /// Only games that repeat an earlier one
    #[arg(long, conflicts_with = "unique")]
    duplicates: bool,
}

/// All that is left to do for a game once the reading threads are done with it.
struct Prepared {
    warnings: Vec<Remark>,
    plies: usize,
    /// `None` if the filters leave the game out.
    output: Option<String>,
    fingerprint: Option<Fingerprint>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut out = BufWriter::with_capacity(64 << 10, output::stdout());
        let mut report = Report::new(&self.files, self.quiet, self.check);
        let mut seen = Seen::default();
        for path in &self.files {
            report.begin_file(path);
            match open(path) {
                Ok(input) => {
                    let text = self.text.decode(path, report.track(input));
                    let text = if self.quiet { text.on_guess(drop) } else { text };
                    self.convert(text, &mut out, &mut report, &mut seen)?;
                    report.end_file();
                }
                Err(error) => report.unopened(&error),
            }
        }
        let counts = report.finish();
        if self.check {
            writeln!(out, "{counts}")?;
        }
        out.flush()?;
        Ok(if counts.errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn convert(
        &self,
        text: TextInput<impl Read + Send>,
        out: &mut impl Write,
        report: &mut Report,
        seen: &mut Seen,
    ) -> io::Result<()> {
        let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let threads = self.threads.unwrap_or_else(cores).min(MOST_USEFUL_THREADS);
        let prepare = |game: Result<Game, Error>| game.map(|game| self.prepare(&game));
        Reader::from(text).with_letters(language::letters_of_files()).map_in_order(
            threads,
            prepare,
            |game| {
                let Ok(game) = game.inspect_err(|error| report.unreadable(error)) else {
                    return Ok(());
                };
                let is_wanted =
                    game.fingerprint.is_none_or(|it| seen.repeats(it) == self.duplicates);
                let output = game.output.filter(|_| is_wanted);
                report.game(output.is_some().then_some(game.plies), &game.warnings);
                out.write_all(output.unwrap_or_default().as_bytes())
            },
        )
    }

    fn prepare(&self, game: &Game) -> Prepared {
        let is_kept = self.filter.keeps(game);
        let minds_repeats = self.unique || self.duplicates;
        Prepared {
            warnings: game.warnings().to_vec(),
            plies: game.main_line().plies().len(),
            output: is_kept.then(|| if self.check { String::new() } else { self.to.render(game) }),
            fingerprint: (is_kept && minds_repeats).then(|| Fingerprint::of(game)),
        }
    }
}
