//! `tabiya backup`, `tabiya restore` and `tabiya transfer`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use tabiya_store::Location;
use tabiya_store::backup::{self, Contents};
use tempfile::TempDir;
use tokio::sync::oneshot;

use super::database::Database;
use super::interrupt;

/// Write all of the server's data to a new file, also while it runs
#[derive(clap::Args)]
pub struct Backup {
    /// The file to make, or - for standard output
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

/// Fill a new database from a backup
#[derive(clap::Args)]
pub struct Restore {
    /// The backup, or - for standard input
    file: PathBuf,
    /// Only check that the backup is whole
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    database: Database,
}

/// Move a stopped server's data to a new database, as from SQLite to PostgreSQL
#[derive(clap::Args)]
pub struct Transfer {
    /// The new database, as postgres://USER@HOST/NAME or sqlite:PATH
    #[arg(long, value_name = "URL", required_unless_present = "undo")]
    to: Option<String>,
    /// Let the old database be used again, without what the new one has gained since
    #[arg(long, conflicts_with = "to")]
    undo: bool,
    #[command(flatten)]
    database: Database,
}

impl Backup {
    pub fn run(self) -> Result<ExitCode> {
        report(async {
            let database = self.database.location()?;
            let contents = if self.file == *"-" {
                ensure!(!io::stdout().is_terminal(), tr!("command-backup-to-terminal"));
                let (_folder, file) = scratch_file()?;
                let contents = backup::back_up(&database, &file).await?;
                pour(File::open(file)?, io::stdout())
                    .await
                    .with_context(|| tr!("command-backup-cannot-send"))?;
                contents
            } else {
                backup::back_up(&database, &self.file).await?
            };
            Ok((tr!("command-backed-up", database = database.to_string()), contents))
        })
    }
}

impl Restore {
    pub fn run(self) -> Result<ExitCode> {
        report(async {
            let piped = (self.file == *"-").then(scratch_file).transpose()?;
            if let Some((_, file)) = &piped {
                pour(io::stdin(), File::create(file)?)
                    .await
                    .with_context(|| tr!("command-backup-cannot-receive"))?;
            }
            let file = piped.as_ref().map_or(&self.file, |(_, file)| file);
            if self.check {
                return Ok((tr!("command-backup-whole"), backup::check(file).await?));
            }
            let database = self.database.location()?;
            let done = tr!("command-restored", database = database.to_string());
            Ok((done, backup::restore(file, &database).await?))
        })
    }
}

impl Transfer {
    pub fn run(self) -> Result<ExitCode> {
        let from = self.database.location()?;
        let Some(to) = self.to else { return undo_transfer(&from) };
        report(async {
            let to = Location::from_url(&to)?;
            let done = tr!("command-moved", from = from.to_string(), to = to.to_string());
            Ok((done, backup::transfer(&from, &to).await?))
        })
    }
}

#[tokio::main(flavor = "current_thread")]
async fn undo_transfer(old: &Location) -> Result<ExitCode> {
    backup::undo_transfer(old).await?;
    eprintln!("{}", tr!("command-transfer-undone", database = old.to_string()));
    Ok(ExitCode::SUCCESS)
}

/// Runs a copy and says what it holds. An interrupt drops it, which takes away what it has written.
#[tokio::main(flavor = "current_thread")]
async fn report(copy: impl Future<Output = Result<(String, Contents)>>) -> Result<ExitCode> {
    let interrupted = interrupt::requested()?;
    let (done, contents) = tokio::select! {
        copied = copy => copied?,
        () = interrupted => bail!(tr!("command-interrupted")),
    };
    for name in &contents.left_out {
        eprintln!("{}", tr!("command-warning", text = tr!("command-backup-left-out", name)));
    }
    let (users, games, rows) =
        (contents.rows("users"), contents.rows("games"), contents.all_rows());
    eprintln!("{done} {}", tr!("command-backup-contents", users, games, rows));
    Ok(ExitCode::SUCCESS)
}

/// SQLite cannot work on a pipe. The folder is private, since a backup holds password hashes.
fn scratch_file() -> Result<(TempDir, PathBuf)> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder = builder.tempdir().with_context(|| tr!("command-no-temporary-folder"))?;
    let file = folder.path().join("piped");
    Ok((folder, file))
}

/// On a thread that nobody waits for, so that a stalled pipe can be interrupted.
async fn pour(
    mut from: impl Read + Send + 'static,
    mut to: impl Write + Send + 'static,
) -> Result<()> {
    let (done, poured) = oneshot::channel();
    thread::spawn(move || done.send(io::copy(&mut from, &mut to).and_then(|_| to.flush())));
    Ok(poured.await??)
}
