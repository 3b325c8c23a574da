//! What a running job knows of the load, and how it thinks less when others wait.

use std::sync::Arc;
use std::time::Duration;

use tabiya_coach::review::Budget;
use tabiya_engine::{Analysis, Engine, Limits, Stop};
use tabiya_rules::Record;
use tokio::sync::Notify;

const HASH_MEGABYTES: usize = 16;
/// A search gets these however crowded the machine is, so that its answer is sound.
pub const LEAST_NODES: u64 = 30_000;
/// A job that has waited this long thinks as much less as if one more person waited.
const WAIT_LIKE_A_PERSON: Duration = Duration::from_millis(50);
/// With a tenth of its nodes the coach still sees what beginners overlook.
const MOST_HASTE: u64 = 10;

/// A job's time in its slot.
#[derive(Clone)]
pub struct Turn {
    /// Stopped when nobody wants the answer any more, or to cut [`Turn::search`] short.
    pub stop: Stop,
    haste: u64,
    /// Tells the scheduler that there is an answer, so that the job may be stopped.
    pub(super) has_answer: Arc<Notify>,
}

impl Turn {
    pub(super) fn new(crowd: usize, waited: Duration) -> Self {
        let load = crowd as u64 + waited.div_duration_f64(WAIT_LIKE_A_PERSON) as u64;
        Self { stop: Stop::default(), haste: MOST_HASTE.min(1 + load), has_answer: Arc::default() }
    }

    /// For the coach's searches: fewer nodes, the more people wait.
    pub fn budget(&self) -> Budget<'_> {
        Budget { haste: self.haste, ..Budget::from(&self.stop) }
    }

    /// The deepest whole iteration within `limits`, or an earlier one if others wait for the slot.
    pub fn search(&self, record: &Record, limits: &Limits) -> Analysis {
        let (mut engine, mut whole) = (Engine::new(HASH_MEGABYTES, 1), None::<Analysis>);
        let mut search = |limits: &Limits| {
            engine.search(record, limits, &self.stop, |found| {
                if whole.as_ref().is_none_or(|known| found.depth >= known.depth) {
                    whole = Some(found.clone());
                }
            })
        };
        let first = search(&Limits { nodes: Some(LEAST_NODES), move_time: None, ..limits.clone() });
        if first.nodes >= LEAST_NODES && limits.nodes.is_none_or(|nodes| nodes > LEAST_NODES) {
            self.has_answer.notify_one();
            search(limits);
        }
        whole.unwrap_or(first)
    }
}
