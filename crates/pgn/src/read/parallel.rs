//! Reading on several threads, in order.

use std::io::Read;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::split::{RawGame, Splitter};
use super::{Error, Reader};
use crate::Game;

/// How much text a thread takes at a time, and the most games.
const BATCH_BYTES: usize = 128 << 10;
const BATCH_GAMES: usize = 512;

impl<R: Read + Send> Reader<R> {
    /// Reads every game on `threads` threads. `map` runs on those, and `consume` gets its results
    /// on the calling thread, in the order of the file. An error from `consume` stops the work.
    ///
    /// ```
    /// use std::num::NonZeroUsize;
    /// use tabiya_pgn::Reader;
    ///
    /// let mut lengths = Vec::new();
    /// Reader::new("1. e4 e5 * 1. d4 *".as_bytes()).map_in_order(
    ///     NonZeroUsize::MIN.saturating_add(1),
    ///     |game| game.map(|game| game.main_line().plies().len()),
    ///     |length| length.map(|length| lengths.push(length)),
    /// )?;
    /// assert_eq!(lengths, [2, 1]);
    /// # Ok::<(), tabiya_pgn::Error>(())
    /// ```
    pub fn map_in_order<T: Send, E>(
        self,
        threads: NonZeroUsize,
        map: impl Fn(Result<Game, Error>) -> T + Sync,
        mut consume: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        if threads == NonZeroUsize::MIN {
            return self.map(map).try_for_each(consume);
        }
        let map = |raw: Result<RawGame, Error>| map(raw.and_then(|raw| raw.parse_in(self.letters)));
        let splitter = Mutex::new(self.splitter);
        thread::scope(|scope| {
            // Each batch queues a channel of its own as it is taken, which fixes the order. The
            // queue's bound keeps the threads from running ahead of a slow consumer.
            let (queue, batches) = sync_channel(threads.get().saturating_mul(2));
            for _ in 0..threads.get() {
                let (queue, splitter, map) = (queue.clone(), &splitter, &map);
                scope.spawn(move || while work(splitter, &queue, map).is_some() {});
            }
            drop(queue);
            batches
                .into_iter()
                .map_while(|batch| batch.recv().ok())
                .flatten()
                .try_for_each(&mut consume)
        })
    }
}

/// Does one batch. `None` means that no games are left, or that nobody wants them.
fn work<R: Read, T>(
    splitter: &Mutex<Splitter<R>>,
    queue: &SyncSender<Receiver<Vec<T>>>,
    map: impl Fn(Result<RawGame, Error>) -> T,
) -> Option<()> {
    let (results, receiver) = sync_channel(1);
    let batch = {
        let mut splitter = splitter.lock().ok()?;
        let batch = take_batch(&mut splitter)?;
        queue.send(receiver).ok()?;
        batch
    };
    results.send(batch.into_iter().map(map).collect()).ok()
}

fn take_batch<R: Read>(splitter: &mut Splitter<R>) -> Option<Vec<Result<RawGame, Error>>> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while bytes < BATCH_BYTES && batch.len() < BATCH_GAMES {
        let Some(raw) = splitter.next() else { break };
        bytes += raw.as_ref().map_or(0, |raw| raw.text.len());
        batch.push(raw);
    }
    (!batch.is_empty()).then_some(batch)
}
