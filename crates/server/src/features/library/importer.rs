//! Reading uploaded files into their collections, in the background. After a restart it goes on where it was.

use std::collections::HashSet;
use std::io::{self, Cursor, Read};
use std::net::Ipv4Addr;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::available_parallelism;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::{Deserialize, Serialize};
use tabiya_i18n::{Language, Message};
use tabiya_library::{Error, Fault, Progress, main_player};
use tabiya_pgn::{Encoding, Reader, TextInput};
use tabiya_store::{ImportId, ImportRecord, ImportState, Store, StoredShelf};
use tokio::time::{sleep, timeout};

use super::{Library, uploads};
use crate::platform::{Party, Turn, Work};
use crate::protocol::language;
use crate::{Result, lock};

/// How often to look for what another server has left undone, or what has failed.
const BETWEEN_LOOKS: Duration = Duration::from_secs(30);
const MOST_FAULTS_TOLD: usize = 1000;
/// More would only wait for the one that writes.
const MOST_THREADS: usize = 4;

/// Stored as JSON while the import is listed.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    /// The one that was chosen.
    encoding: Option<String>,
    /// The uploader's, whose letters the moves may have.
    language: String,
    /// Of the file, that have been read.
    pub bytes: u64,
    pub failed: u64,
    pub faults: Vec<(u64, Message)>,
    pub remark: Option<Message>,
}

impl Report {
    pub fn new(encoding: Option<Encoding>) -> Self {
        let (encoding, language) =
            (encoding.map(|it| it.to_string()), language().code().to_owned());
        Self { encoding, language, ..Self::default() }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn of(import: &ImportRecord) -> Self {
        serde_json::from_str(&import.report).unwrap_or_default()
    }

    fn note(&mut self, faults: Vec<Fault>) {
        self.failed += faults.len() as u64;
        let told = |Fault { number, place, reason }| match place {
            Some((line, column)) => (number, msg!("file-fault", line, column, reason)),
            None => (number, reason),
        };
        self.faults.extend(faults.into_iter().take(MOST_FAULTS_TOLD - self.faults.len()).map(told));
    }
}

/// Runs for as long as the server does.
pub async fn work(library: &Library) {
    let (mut running, mut jobs) = (HashSet::new(), FuturesUnordered::new());
    loop {
        for import in library.store.waiting_imports().await.unwrap_or_default() {
            if running.insert(import.id) {
                let (library, id) = (library.clone(), import.id);
                jobs.push(async move {
                    if let Err(problem) = run(&library, import).await {
                        tracing::warn!("import {id} has stopped: {problem}");
                        sleep(BETWEEN_LOOKS).await;
                    }
                    id
                });
            }
        }
        let rest = async {
            if let Err(error) = library.store.sweep_library().await {
                tracing::warn!("cannot delete what the library no longer needs: {error}");
            }
            timeout(BETWEEN_LOOKS, library.changed.notified()).await
        };
        tokio::select! {
            Some(id) = jobs.next() => { running.remove(&id); }
            _ = rest => {}
        }
    }
}

async fn run(library: &Library, import: ImportRecord) -> Result<()> {
    let owner = match import.owner {
        Some(owner) => library.store.user(owner).await?,
        None => None,
    };
    let who = import.owner.map_or(Party::Address(Ipv4Addr::LOCALHOST.into()), Party::User);
    let (store, megabytes) = (library.store.clone(), owner.as_ref().map(uploads::megabytes_for));
    let shelf = store.shelf(import.collection, Some(import.id));
    match library
        .scheduler
        .run(Work::Import, who, move |turn| read(&store, &shelf, import, megabytes, turn))
        .await?
    {
        // It was cancelled.
        Err(Error::Stopped) => Ok(()),
        done => Ok(done?),
    }
}

fn read(
    store: &Store,
    shelf: &StoredShelf,
    mut import: ImportRecord,
    megabytes: Option<u64>,
    turn: &Turn,
) -> Result<(), Error> {
    let ImportRecord { id, size, owner, collection, read: skipped, .. } = import;
    let mut report = Report::of(&import);
    let (position, failure, guess) =
        (AtomicU64::new(0), Mutex::new(None), Arc::new(OnceLock::new()));
    let chunks = Chunks {
        store,
        shelf,
        id,
        size,
        position: &position,
        failure: &failure,
        chunk: Cursor::default(),
    };
    let guessed = Arc::clone(&guess);
    let encoding = report.encoding.as_deref().and_then(|name| name.parse().ok());
    let letters = Language::find(&report.language).unwrap_or_default().letters();
    let text = TextInput::new(chunks, encoding).on_guess(move |encoding| _ = guessed.set(encoding));
    // One core is left to the games.
    let threads = available_parallelism().map_or(1, |cores| cores.get() - 1).min(MOST_THREADS);

    let mut save = |report: &Report, read: Option<u64>| {
        let before = import.read;
        import.report = report.to_json();
        (import.read, import.state) =
            read.map_or((before, ImportState::Done), |read| (read, ImportState::Waiting));
        shelf.wait(store.advance_import(&import, before))
    };
    save(&report, Some(skipped))?;
    let (mut is_full, mut is_empty) = (false, true);
    let threads = NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN);
    let outcome = tabiya_library::import(
        shelf,
        Reader::from(text).with_letters(letters),
        skipped,
        threads,
        |Progress { read, faults, .. }| {
            // What the reader made of a file that the database failed to give is not the file's fault.
            lock(&failure).take().map_or(Ok(()), Err)?;
            report.note(faults);
            (report.bytes, is_empty) = (position.load(Ordering::Relaxed), read == 0);
            save(&report, Some(read))?;
            if let Some((owner, megabytes)) = owner.zip(megabytes) {
                is_full = shelf.wait(store.library_bytes(owner))? > megabytes << 20;
            }
            if is_full || turn.stop.is_stopped() { Err(Error::Stopped) } else { Ok(()) }
        },
    );
    report.remark = match outcome {
        Ok(()) if is_empty => Some(msg!("import-no-game")),
        Ok(()) => guess
            .get()
            .map(|encoding| msg!("library-guessed-encoding", encoding = encoding.to_string())),
        Err(Error::Stopped) if is_full => {
            Some(msg!("library-no-room", limit = megabytes.unwrap_or(0)))
        }
        Err(Error::Damaged) => Some(msg!("library-damaged")),
        Err(error) => return Err(error),
    };
    if let Some(player) = main_player(shelf).ok().flatten() {
        shelf.wait(store.suggest_player(collection, &player))?;
    }
    save(&report, None)
}

/// The uploaded file, out of the database.
struct Chunks<'a> {
    store: &'a Store,
    shelf: &'a StoredShelf,
    id: ImportId,
    size: u64,
    position: &'a AtomicU64,
    failure: &'a Mutex<Option<Error>>,
    chunk: Cursor<Vec<u8>>,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.position.load(Ordering::Relaxed);
        if self.chunk.position() == self.chunk.get_ref().len() as u64 && start < self.size {
            let stored = self.shelf.wait(self.store.chunk(self.id, start)).map_err(|error| {
                *lock(self.failure) = Some(error);
                io::ErrorKind::BrokenPipe
            })?;
            self.chunk = Cursor::new(zstd::decode_all(&stored[..])?);
            self.position.fetch_add(self.chunk.get_ref().len() as u64, Ordering::Relaxed);
        }
        self.chunk.read(buffer)
    }
}
