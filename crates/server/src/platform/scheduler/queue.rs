//! Whose job is next. It never reads the time, and starts nothing itself.
//!
//! A free slot goes to the kind of work that has lately had least for its weight, within that to the address that has
//! had least, and within that to the person who has. So more requests gain a client nothing, and more accounts little.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::work::{Slots, Work};
use crate::platform::limits::{self, Party};

/// How fast the time that somebody has had is forgotten.
const HALF_LIFE: Duration = Duration::from_secs(3);
/// Seconds charged as a job starts, so that slots that are free at once go to different people.
const STARTING_CHARGE: f64 = 0.005;
const FORGOTTEN: f64 = 0.001;

pub type JobId = u64;

/// What a job is, and whose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub work: Work,
    /// None for a user who has made no request to this server lately.
    pub address: Option<IpAddr>,
    pub party: Party,
}

/// Something that time is charged to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Share {
    Work(Work),
    Address(Work, Option<IpAddr>),
    Party(Work, Party),
}

impl Job {
    fn shares(self) -> [Share; 3] {
        let Self { work, address, party } = self;
        [Share::Work(work), Share::Address(work, address), Share::Party(work, party)]
    }
}

pub struct Queue {
    slots: Slots,
    /// Oldest first.
    waiting: Vec<(JobId, Job)>,
    running: Vec<(JobId, Job)>,
    /// Recent seconds in a slot, as of `settled`.
    used: HashMap<Share, f64>,
    settled: Instant,
    last_id: JobId,
}

impl Queue {
    pub fn new(slots: Slots, now: Instant) -> Self {
        let (waiting, running, used) = Default::default();
        Self { slots, waiting, running, used, settled: now, last_id: 0 }
    }

    pub fn add(&mut self, job: Job) -> JobId {
        self.last_id += 1;
        self.waiting.push((self.last_id, job));
        self.last_id
    }

    /// Takes out a job that waits or runs.
    pub fn remove(&mut self, id: JobId, now: Instant) {
        self.settle(now);
        self.waiting.retain(|&(other, _)| other != id);
        self.running.retain(|&(other, _)| other != id);
    }

    /// Gives a free slot to the job that is next, if there are both.
    pub fn start_next(&mut self, now: Instant) -> Option<JobId> {
        if self.running.len() >= self.slots.in_all {
            return None;
        }
        self.settle(now);
        let used = |share| self.used.get(&share).copied().unwrap_or(0.0);
        let holds = |party| self.running.iter().filter(|(_, job)| job.party == party).count();
        let mut next = self.waiting.clone();
        next.retain(|(_, job)| holds(job.party) < self.slots.a_person);
        keep_least(&mut next, |job| used(Share::Work(job.work)) / job.work.weight());
        let people = people_by_address(next.iter().map(|(_, job)| job));
        keep_least(&mut next, |job| {
            used(Share::Address(job.work, job.address)) / people[&job.address] as f64
        });
        keep_least(&mut next, |job| used(Share::Party(job.work, job.party)));
        let &(id, job) = next.first()?;
        self.waiting.retain(|&(other, _)| other != id);
        self.running.push((id, job));
        charge(&mut self.used, job, STARTING_CHARGE);
        Some(id)
    }

    /// If too many jobs of `work` wait, takes out the newest of whoever has most, at the address that has most.
    pub fn shed(&mut self, work: Work) -> Option<JobId> {
        if self.waiting(work) <= limits::WAITING_JOBS {
            return None;
        }
        let mut jobs = self.waiting.clone();
        jobs.retain(|(_, job)| job.work == work);
        let mut counts = HashMap::<Share, f64>::new();
        jobs.iter().for_each(|&(_, job)| charge(&mut counts, job, 1.0));
        let people = people_by_address(jobs.iter().map(|(_, job)| job));
        keep_least(&mut jobs, |job| {
            -counts[&Share::Address(work, job.address)] / people[&job.address] as f64
        });
        keep_least(&mut jobs, |job| -counts[&Share::Party(work, job.party)]);
        let &(id, _) = jobs.last()?;
        self.waiting.retain(|&(other, _)| other != id);
        Some(id)
    }

    pub fn waiting(&self, work: Work) -> usize {
        self.waiting.iter().filter(|(_, job)| job.work == work).count()
    }

    /// How many wait for the slot of `own`: each further job of the same person, and each other person once.
    pub fn crowd(&self, own: Job) -> usize {
        let awaited = self.waiting.iter().map(|(_, job)| job).filter(|it| it.work != Work::Backlog);
        let (same, others): (Vec<&Job>, Vec<&Job>) = awaited.partition(|it| it.party == own.party);
        let (near, far): (Vec<&Job>, Vec<&Job>) =
            others.into_iter().partition(|job| job.address == own.address);
        let neighbours: HashSet<Party> = near.iter().map(|job| job.party).collect();
        same.len() + neighbours.len() + people_by_address(far).values().sum::<usize>()
    }

    fn settle(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.settled);
        self.settled += passed;
        let kept = 0.5_f64.powf(passed.div_duration_f64(HALF_LIFE));
        self.used.retain(|_, seconds| {
            *seconds *= kept;
            *seconds >= FORGOTTEN
        });
        // What was used early in that time has faded too.
        let seconds = (1.0 - kept) * HALF_LIFE.as_secs_f64() / std::f64::consts::LN_2;
        self.running.iter().for_each(|&(_, job)| charge(&mut self.used, job, seconds));
    }
}

fn charge(totals: &mut HashMap<Share, f64>, job: Job, amount: f64) {
    job.shares().into_iter().for_each(|share| *totals.entry(share).or_default() += amount);
}

fn keep_least(jobs: &mut Vec<(JobId, Job)>, measure: impl Fn(&Job) -> f64) {
    let least = jobs.iter().map(|(_, job)| measure(job)).fold(f64::INFINITY, f64::min);
    jobs.retain(|(_, job)| measure(job) <= least);
}

/// As how many people each address counts.
fn people_by_address<'a>(
    jobs: impl IntoIterator<Item = &'a Job>,
) -> HashMap<Option<IpAddr>, usize> {
    let people: HashSet<_> = jobs.into_iter().map(|job| (job.address, job.party)).collect();
    let mut counts = HashMap::new();
    for (address, _) in people {
        let count = counts.entry(address).or_default();
        *count = limits::SHARES_AN_ADDRESS.min(*count + 1);
    }
    counts
}
