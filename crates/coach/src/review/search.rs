//! Runs the engine so that the same question always gets the same answer: each job has a new engine
//! on one thread, and is limited by nodes.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use tabiya_engine::{Engine, Limits, Line, Stop};
use tabiya_rules::Record;

const HASH_MB: usize = 4;
const STACK_BYTES: usize = 8 << 20;
/// How many times its nodes a search may use to finish an iteration.
const OVERRUN: u64 = 3;

/// Blocks until the thread that holds it may search on. Dropping it ends that thread's turn.
pub type WaitForTurn = Box<dyn FnMut()>;

/// What the searches for one question may use. A bare [`Stop`] gives them all that they need.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub stop: &'a Stop,
    /// Every search gets so many times fewer nodes.
    pub haste: u64,
    /// Each searching thread calls this once, to share the machine with other work.
    pub turns: Option<&'a (dyn Fn() -> WaitForTurn + Sync)>,
}

impl<'a> From<&'a Stop> for Budget<'a> {
    fn from(stop: &'a Stop) -> Self {
        Budget { stop, haste: 1, turns: None }
    }
}

pub struct Searcher<'a> {
    engine: Engine,
    budget: Budget<'a>,
    wait_for_turn: &'a mut WaitForTurn,
}

impl Searcher<'_> {
    pub fn forget(&mut self) {
        self.engine.clear();
    }

    /// The lines of the first iteration that ends after `nodes`. One that is broken off would give
    /// mere bounds, and lines too short to explain. `None` if the work was stopped.
    pub fn lines(&mut self, record: &Record, nodes: u64, limits: Limits) -> Option<Vec<Line>> {
        let (stop, nodes) = (self.budget.stop, nodes / self.budget.haste);
        let limits = Limits { nodes: Some(nodes * OVERRUN), ..limits };
        let (enough, mut finished) = (Stop::default(), None);
        let last = self.engine.search(record, &limits, &enough, |analysis| {
            finished = Some(analysis.lines.clone());
            (self.wait_for_turn)();
            if analysis.nodes >= nodes || stop.is_stopped() {
                enough.stop();
            }
        });
        (!stop.is_stopped()).then(|| finished.unwrap_or(last.lines))
    }
}

/// Does every job on up to `threads` threads, and returns the results in the jobs' order.
pub fn share<J: Sync, R: Send>(
    jobs: &[J],
    threads: usize,
    budget: Budget,
    work: impl Fn(&mut Searcher, &J) -> Option<R> + Sync,
) -> Option<Vec<R>> {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut wait_for_turn: WaitForTurn = budget.turns.map_or(Box::new(|| {}), |join| join());
        let do_next = || {
            let index = next.fetch_add(1, Relaxed);
            let job = jobs.get(index)?;
            wait_for_turn();
            let (engine, wait_for_turn) = (Engine::new(HASH_MB, 1), &mut wait_for_turn);
            Some((index, work(&mut Searcher { engine, budget, wait_for_turn }, job)?))
        };
        std::iter::from_fn(do_next).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, take_jobs);
        let workers: Vec<_> = (0..threads.min(jobs.len())).flat_map(spawn).collect();
        // If the system has no thread to spare, this one does the work.
        let mut results = if workers.is_empty() { take_jobs() } else { Vec::new() };
        for worker in workers {
            results.extend(worker.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    (results.len() == jobs.len()).then(|| results.into_iter().map(|(_, result)| result).collect())
}
