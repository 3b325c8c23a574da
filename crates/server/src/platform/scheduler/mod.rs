//! All work that would stall the async runtime takes its turn here, and people share the machine fairly.
//!
//! `work` lists the kinds, `queue` decides who is next, `slot` makes jobs wait for that, and `turn` has a running job
//! think less under load. Each job gets a thread of its own, which costs little and leaves an idle server with none.

mod queue;
mod slot;
#[cfg(test)]
mod tests;
mod turn;
mod work;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tabiya_coach::review::{Budget, WaitForTurn};
use tabiya_engine::Stop;
use tabiya_store::UserId;
use tokio::sync::oneshot;
use tokio::time::timeout_at;

use self::queue::Job;
use self::slot::{SharedQueue, Slot, busy};
pub use self::turn::{LEAST_NODES, Turn};
use self::work::Lane;
pub use self::work::Work;
use crate::platform::limits::Party;
use crate::protocol::{LANGUAGE, language};
use crate::{Result, lock};

/// How long a search that has an answer may keep one other person waiting. A crowd shares this.
const SLICE: Duration = Duration::from_millis(400);
/// How long a long job keeps a slot before it asks again.
const LONG_JOB_SLICE: Duration = Duration::from_millis(20);
/// For so long after a user's last request, their work counts against its address.
const ADDRESS_LIFE: Duration = Duration::from_secs(3600);
const STACK_BYTES: usize = 16 << 20;

pub struct Scheduler {
    lanes: [Arc<SharedQueue>; Lane::ALL.len()],
    addresses: Mutex<HashMap<UserId, (IpAddr, Instant)>>,
}

impl Scheduler {
    pub fn new(cores: usize) -> Self {
        let lanes = Lane::ALL.map(|lane| Arc::new(SharedQueue::new(lane.slots(cores))));
        Self { lanes, addresses: Mutex::default() }
    }

    /// Runs `job` in its turn. Dropping the future stops it.
    pub async fn run<T: Send + 'static>(
        &self,
        work: Work,
        who: impl Into<Party>,
        job: impl FnOnce(&Turn) -> T + Send + 'static,
    ) -> Result<T> {
        let (lane, own) = (self.lane(work), self.job(work, who.into()));
        let slot = lane.enter(own).wait().await?;
        let turn = Turn::new(slot.crowd(), slot.age());
        let (_stop, for_job) = (StopOnDrop(turn.stop.clone()), turn.clone());
        let done = on_thread(work, move || {
            let _slot = slot;
            job(&for_job)
        });
        let cut_short = async {
            let started = Instant::now();
            turn.has_answer.notified().await;
            slice_ends(lane, own, started).await;
            turn.stop.stop();
            std::future::pending().await
        };
        tokio::select! {
            result = done => result,
            never = cut_short => never,
        }
    }

    /// Runs a job of many searches, on any number of threads. Each holds a slot only while nobody deserves it more.
    pub async fn run_long<T: Send + 'static>(
        &self,
        work: Work,
        who: impl Into<Party>,
        job: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T> {
        let (lane, own) = (Arc::clone(self.lane(work)), self.job(work, who.into()));
        let stop = Stop::default();
        let _stop = StopOnDrop(stop.clone());
        let join_in = move || take_turns(Arc::clone(&lane), own);
        on_thread(work, move || job(Budget { turns: Some(&join_in), ..Budget::from(&stop) })).await
    }

    /// Waits for a slot, for work that needs no thread.
    pub async fn slot(&self, work: Work, who: impl Into<Party>) -> Result<Slot> {
        self.lane(work).enter(self.job(work, who.into())).wait().await
    }

    pub fn waiting(&self, work: Work) -> usize {
        self.lane(work).waiting(work)
    }

    pub fn note_address(&self, user: UserId, address: IpAddr) {
        lock(&self.addresses).insert(user, (address, Instant::now()));
    }

    /// The other users at the address of `user`.
    pub fn neighbours(&self, user: UserId) -> Vec<UserId> {
        let addresses = lock(&self.addresses);
        let Some((own, _)) = addresses.get(&user) else { return Vec::new() };
        let there = addresses.iter().filter(|(_, (address, _))| address == own);
        there.map(|(&other, _)| other).filter(|&other| other != user).collect()
    }

    /// Forgets whoever has been quiet.
    pub fn prune(&self) {
        let mut addresses = lock(&self.addresses);
        addresses.retain(|_, (_, seen)| seen.elapsed() < ADDRESS_LIFE);
        addresses.shrink_to_fit();
    }

    fn lane(&self, work: Work) -> &Arc<SharedQueue> {
        &self.lanes[work.lane() as usize]
    }

    fn job(&self, work: Work, party: Party) -> Job {
        let address = match party {
            Party::Address(address) => Some(address),
            Party::User(user) => lock(&self.addresses).get(&user).map(|&(address, _)| address),
        };
        Job { work, address, party }
    }
}

/// Completes once others wait, and the job has had its share of a [`SLICE`].
async fn slice_ends(lane: &SharedQueue, job: Job, started: Instant) {
    let mut changes = lane.watch();
    loop {
        match SLICE.checked_div(lane.crowd(job) as u32).map(|slice| started + slice) {
            None => _ = changes.changed().await,
            Some(end) if end <= Instant::now() => return,
            Some(end) => _ = timeout_at(end.into(), changes.changed()).await,
        }
    }
}

fn take_turns(lane: Arc<SharedQueue>, job: Job) -> WaitForTurn {
    let mut held: Option<(Slot, Instant)> = None;
    Box::new(move || {
        if held.as_ref().is_none_or(|(_, since)| since.elapsed() >= LONG_JOB_SLICE) {
            // Asking before letting go keeps the slot for a job that still deserves it most.
            let ticket = lane.enter(job);
            held = None;
            held = ticket.wait_blocking().ok().map(|slot| (slot, Instant::now()));
        }
    })
}

async fn on_thread<T: Send + 'static>(
    work: Work,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (reply, answer) = oneshot::channel();
    let thread = std::thread::Builder::new().name(work.name().into()).stack_size(STACK_BYTES);
    let asked_in = language();
    let spawned = thread.spawn(move || {
        yield_to_games();
        drop(reply.send(LANGUAGE.sync_scope(asked_in, job)));
    });
    spawned.map_err(|_| busy())?;
    answer.await.map_err(|_| problem!(Unavailable, "server-failed"))
}

/// Lets the threads that relay moves go first. Only on Linux does niceness belong to one thread.
fn yield_to_games() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}
