//! Waiting for a slot, and holding it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use super::queue::{Job, JobId, Queue};
use super::work::{Slots, Work};
use crate::protocol::Problem;
use crate::{Result, lock};

/// A [`Queue`] that tells each job when it may start.
pub struct SharedQueue {
    state: Mutex<State>,
    changes: watch::Sender<()>,
}

struct State {
    queue: Queue,
    starters: HashMap<JobId, oneshot::Sender<()>>,
}

/// A job's place in a queue, and then its slot. Dropping it gives up either.
pub struct Slot {
    shared: Arc<SharedQueue>,
    id: JobId,
    job: Job,
    entered: Instant,
}

/// A [`Slot`] that is not yet the job's to use.
pub struct Ticket {
    slot: Slot,
    start: oneshot::Receiver<()>,
}

impl SharedQueue {
    pub fn new(slots: Slots) -> Self {
        let state = State { queue: Queue::new(slots, Instant::now()), starters: HashMap::new() };
        Self { state: Mutex::new(state), changes: watch::Sender::new(()) }
    }

    pub fn enter(self: &Arc<Self>, job: Job) -> Ticket {
        let (starter, start) = oneshot::channel();
        let mut state = lock(&self.state);
        let id = state.queue.add(job);
        state.starters.insert(id, starter);
        self.start_jobs(&mut state);
        if let Some(refused) = state.queue.shed(job.work) {
            state.starters.remove(&refused);
        }
        Ticket { slot: Slot { shared: Arc::clone(self), id, job, entered: Instant::now() }, start }
    }

    pub fn waiting(&self, work: Work) -> usize {
        lock(&self.state).queue.waiting(work)
    }

    /// See [`Queue::crowd`].
    pub fn crowd(&self, job: Job) -> usize {
        lock(&self.state).queue.crowd(job)
    }

    /// Hears whenever a job comes or goes.
    pub fn watch(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    fn start_jobs(&self, state: &mut State) {
        while let Some(id) = state.queue.start_next(Instant::now()) {
            // If nobody listens, the ticket is being dropped, which frees the slot again.
            state.starters.remove(&id).map(|starter| starter.send(()));
        }
        self.changes.send_replace(());
    }
}

impl Ticket {
    pub async fn wait(self) -> Result<Slot> {
        self.start.await.map(|()| self.slot).map_err(|_| busy())
    }

    /// For a thread outside the async runtime.
    pub fn wait_blocking(self) -> Result<Slot> {
        self.start.blocking_recv().map(|()| self.slot).map_err(|_| busy())
    }
}

impl Slot {
    pub(super) fn age(&self) -> Duration {
        self.entered.elapsed()
    }

    pub(super) fn crowd(&self) -> usize {
        self.shared.crowd(self.job)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut state = lock(&self.shared.state);
        state.queue.remove(self.id, Instant::now());
        state.starters.remove(&self.id);
        self.shared.start_jobs(&mut state);
    }
}

pub fn busy() -> Problem {
    problem!(Unavailable, "server-busy")
}
