//! From a PGN file to a shelf, in memory that grows with neither.

use std::io::Read;
use std::num::NonZeroUsize;
use std::sync::mpsc::{SendError, SyncSender, sync_channel};
use std::{mem, thread};

use tabiya_message::{Message, msg};
use tabiya_pgn::{Game, Reader};

use crate::index::index_segments;
use crate::{Entry, Result, Shelf, add, complete_index};

/// Each batch is compared with all that the shelf has, so batches are large.
const BATCH_BYTES: usize = 12 << 20;
/// About what a game or a fault takes in memory besides its text.
const OVERHEAD_BYTES: usize = 128;
const MOST_GAME_KILOBYTES: usize = 512;

/// A game that was left out.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Its place in the file, from 1.
    pub number: u64,
    /// The line and column, if the cause lies at one.
    pub place: Option<(u64, u64)>,
    pub reason: Message,
}

/// What has been stored since the last report.
#[derive(Default)]
pub struct Progress {
    /// All the games of the file so far, faulty ones too.
    pub read: u64,
    pub added: u32,
    pub faults: Vec<Fault>,
}

type Batch = (Vec<Entry>, Progress);

/// Adds the games after the first `skipped`. An error from `report` stops the work.
pub fn import<R: Read + Send>(
    shelf: &dyn Shelf,
    reader: Reader<R>,
    skipped: u64,
    threads: NonZeroUsize,
    mut report: impl FnMut(Progress) -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let (sender, batches) = sync_channel(0);
        scope.spawn(move || read(reader, skipped, threads, &sender).is_ok());
        batches.into_iter().try_for_each(|(entries, progress)| {
            report(Progress { added: add(shelf, entries)?, ..progress })?;
            index_segments(shelf, false)
        })
    })?;
    complete_index(shelf)
}

fn read<R: Read + Send>(
    mut reader: Reader<R>,
    skipped: u64,
    threads: NonZeroUsize,
    sender: &SyncSender<Batch>,
) -> Result<(), SendError<Batch>> {
    skipped.checked_sub(1).map(|last| reader.nth(last as usize));
    let (mut entries, mut faults, mut read, mut bytes) = (Vec::new(), Vec::new(), skipped, 0);
    reader.map_in_order(threads, pack, |packed| {
        read += 1;
        bytes += OVERHEAD_BYTES + packed.as_ref().map_or(8 * OVERHEAD_BYTES, Entry::bytes);
        match packed {
            Ok(entry) => entries.push(entry),
            Err(fault) => faults.push(Fault { number: read, ..fault }),
        }
        if bytes < BATCH_BYTES {
            return Ok(());
        }
        bytes = 0;
        sender.send((
            mem::take(&mut entries),
            Progress { read, added: 0, faults: mem::take(&mut faults) },
        ))
    })?;
    sender.send((entries, Progress { read, added: 0, faults }))
}

fn pack(game: Result<Game, tabiya_pgn::Error>) -> Result<Entry, Fault> {
    let (place, reason) = match game.as_ref().map(Entry::of).map_err(tabiya_pgn::Error::remark) {
        Ok(entry) if entry.bytes() <= MOST_GAME_KILOBYTES << 10 => return Ok(entry),
        Ok(_) => (None, msg!("library-game-too-large", limit = MOST_GAME_KILOBYTES)),
        Err(remark) => (Some((remark.line(), remark.column())), remark.reason().clone()),
    };
    Err(Fault { number: 0, place, reason })
}
