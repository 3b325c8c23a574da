//! The search with its memory and its threads.

use std::sync::Arc;
use std::thread;

use tabiya_endgame::Syzygy;
use tabiya_nnue::Network;
use tabiya_rules::{Position, Record};
use thiserror::Error;

use crate::search::{Memory, Search, Shared, Table};
use crate::{Analysis, Limits, Stop};

/// Room for the deepest line, whatever the platform gives a thread by default.
pub(crate) const STACK_BYTES: usize = 8 << 20;

/// The system refused a hash table of this many megabytes.
#[derive(Debug, Error)]
#[error("there is not enough memory for a hash table of {0} MB")]
pub struct OutOfMemory(usize);

/// The full-strength engine. What it learns in one search helps the next, until it is cleared.
pub struct Engine {
    table: Table,
    network: Arc<Network>,
    pub(crate) syzygy: Option<Syzygy>,
    main: Memory,
    helpers: Vec<Memory>,
}

impl Engine {
    /// If there is no room for `hash_mb` megabytes, the engine works with next to no table.
    pub fn new(hash_mb: usize, threads: usize) -> Engine {
        let mut engine = Engine::with_network(Network::embedded(), hash_mb);
        engine.set_threads(threads);
        engine
    }

    /// One thread with [the small network](Network::small).
    pub fn small(hash_mb: usize) -> Engine {
        Engine::with_network(Network::small(), hash_mb)
    }

    fn with_network(network: Arc<Network>, hash_mb: usize) -> Engine {
        let table = Table::with_megabytes(hash_mb).unwrap_or_default();
        Engine { table, main: Memory::new(&network), network, syzygy: None, helpers: Vec::new() }
    }

    pub fn set_hash(&mut self, megabytes: usize) -> Result<(), OutOfMemory> {
        self.table = Table::with_megabytes(megabytes).ok_or(OutOfMemory(megabytes))?;
        Ok(())
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), || Memory::new(&self.network));
    }

    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    pub fn set_network(&mut self, network: Arc<Network>) {
        self.network = network;
        self.clear();
    }

    /// Forgets earlier searches, so that the next one can be repeated exactly.
    pub fn clear(&mut self) {
        self.table.clear();
        for memory in self.helpers.iter_mut().chain([&mut self.main]) {
            *memory = Memory::new(&self.network);
        }
    }

    /// Whether a search since the last [`Engine::clear`] came to `position`, as far as it remembers.
    pub fn has_met(&self, position: &Position) -> bool {
        self.table.get(position.key(), 0).is_some()
    }

    /// Searches the current position of `record`, calling `on_progress` after each iteration.
    ///
    /// Helper threads search the same position and share only the hash table ("lazy SMP").
    pub fn search(
        &mut self,
        record: &Record,
        limits: &Limits,
        stop: &Stop,
        mut on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        if record.position().count_legal_moves() == 0 {
            return Analysis::default();
        }
        self.table.begin_search();
        let shared = &Shared::new(&self.table, self.syzygy.as_ref(), record, limits, stop);
        thread::scope(|scope| {
            for memory in &mut self.helpers {
                // If the system has no thread to spare, the others search without this one.
                let helper = thread::Builder::new().stack_size(STACK_BYTES);
                let _ = helper.spawn_scoped(scope, || Search::new(shared, memory).help());
            }
            Search::new(shared, &mut self.main).lead(&mut on_progress)
        })
    }
}
