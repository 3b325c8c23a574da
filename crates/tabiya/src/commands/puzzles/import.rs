//! `tabiya puzzles import`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use tabiya_coach::puzzles::{CsvError, CsvReader, Entry};
use tabiya_i18n::msg;
use tabiya_server::Operator;

use crate::commands::database::Database;
use crate::commands::input::TextArgs;
use crate::commands::sources::Sources;

/// Small enough that a running server's moves do not wait long for the database.
const PUZZLES_A_TRANSACTION: usize = 500;

/// Add the puzzles of Lichess's CSV file to the server, also while it runs
#[derive(clap::Args)]
pub struct Args {
    /// Plain, .gz or .zst, or as a spreadsheet saves it; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
    #[command(flatten)]
    database: Database,
}

#[derive(Default)]
struct Tally {
    read: u64,
    added: u64,
}

impl Args {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> Result<ExitCode> {
        let operator = Operator::open(&self.database.location()?).await?;
        let done = self.import(&operator).await;
        operator.close().await;
        done
    }

    async fn import(&self, operator: &Operator) -> Result<ExitCode> {
        let (mut sources, mut tally) = (Sources::new(&self.files), Tally::default());
        for path in &self.files {
            let Some(input) = sources.open(path) else { continue };
            let mut rows = CsvReader::new(self.text.decode(path, input)).peekable();
            while rows.peek().is_some() {
                let mut batch: Vec<Entry> = Vec::new();
                for row in rows.by_ref().take(PUZZLES_A_TRANSACTION) {
                    match row {
                        Ok(entry) => batch.push(entry),
                        Err(fault @ CsvError::Row { .. }) => sources.complain(fault.message()),
                        Err(cause) => sources.fail(cause.message()),
                    }
                }
                tally.read += batch.len() as u64;
                tally.added += operator.add_puzzles(&batch).await?;
                sources.show(tr!("command-puzzles", count = tally.read));
            }
        }
        let (puzzles, known) =
            (msg!("command-puzzles", count = tally.added), tally.read - tally.added);
        Ok(sources.finish(|errors| tr!("command-puzzles-added", puzzles, known, errors)))
    }
}
