//! Decides where the nodes go: a glance at every position, then longer looks on both sides of each
//! move that seems to change the game, until no verdict rests on a glance.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

use tabiya_rules::Record;

use super::Judgement;
use super::finding::Finding;
use super::search::{Budget, share};
use super::verdict::steps;

const GLANCE: u64 = 16_000;
const LOOK: u64 = 42_000;
const STUDY: u64 = 100_000;
/// The swings in chances that earn a look and a study: a little below an inaccuracy and a mistake.
const WORTH_A_LOOK: f64 = 0.04;
const WORTH_A_STUDY: f64 = 0.08;
/// One engine takes neighbouring positions, up to this many nodes, so that threads share evenly.
const NODES_PER_JOB: u64 = 330_000;
/// The share of the remaining work that the first round is taken to be, and each later one.
const SHARE_OF_ROUND: [f64; 2] = [0.3, 0.8];

/// A position to search: after how many half-moves, and with how many nodes.
#[derive(Clone, Copy)]
struct Task {
    ply: usize,
    nodes: u64,
}

/// A finding for each position of `game` from the one after `first` half-moves.
pub fn survey(
    game: &Record,
    first: usize,
    threads: usize,
    budget: Budget,
    on_progress: &(dyn Fn(f64) + Sync),
) -> Option<Vec<Finding>> {
    let mut tasks: Vec<Task> =
        (first..=game.moves().len()).map(|ply| Task { ply, nodes: GLANCE }).collect();
    let mut done = SHARE_OF_ROUND[0];
    let mut findings = run(game, &tasks, threads, budget, &|part| on_progress(part * done))?;
    loop {
        tasks = doubts(game, first, &findings);
        if tasks.is_empty() {
            on_progress(1.0);
            return Some(findings);
        }
        let round = (1.0 - done) * SHARE_OF_ROUND[1];
        let deeper = run(game, &tasks, threads, budget, &|part| on_progress(done + part * round))?;
        for (task, finding) in tasks.iter().zip(deeper) {
            findings[task.ply - first] = finding;
        }
        done += round;
    }
}

/// The positions that deserve more nodes than they have had.
fn doubts(game: &Record, first: usize, findings: &[Finding]) -> Vec<Task> {
    let mut deserved = vec![GLANCE; findings.len()];
    for (index, step) in steps(game, first, findings).iter().enumerate() {
        let judgement = step.by_chances();
        // No move improves on best play, so a rise shows a wrong score just as a fall may.
        let swing = step.chances_lost().abs();
        let nodes = if swing >= WORTH_A_STUDY || judgement >= Some(Judgement::Mistake) {
            STUDY
        } else if swing >= WORTH_A_LOOK || judgement.is_some() || step.by_material().is_some() {
            LOOK
        } else {
            GLANCE
        };
        deserved[index] = deserved[index].max(nodes);
        deserved[index + 1] = nodes;
    }
    let tasks = (first..).zip(deserved).map(|(ply, nodes)| Task { ply, nodes });
    tasks.zip(findings).filter(|(task, had)| task.nodes > had.nodes).map(|(task, _)| task).collect()
}

/// A finding for each task, in their order.
fn run(
    game: &Record,
    tasks: &[Task],
    threads: usize,
    budget: Budget,
    on_progress: &(dyn Fn(f64) + Sync),
) -> Option<Vec<Finding>> {
    let (total, spent) = (nodes_of(tasks) as f64, Mutex::new(0));
    let mut jobs = jobs(tasks);
    jobs.sort_by_key(|job| Reverse(nodes_of(job)));
    let found = share(&jobs, threads, budget, |searcher, job| {
        let mut record = game.clone();
        // Backwards, so that each search knows what came of the move that was played.
        let search = |task: &Task| {
            record.truncate(task.ply);
            let finding = Finding::of(&record, task.nodes, searcher)?;
            let mut spent = spent.lock().unwrap_or_else(PoisonError::into_inner);
            *spent += task.nodes;
            on_progress(*spent as f64 / total);
            Some((task.ply, finding))
        };
        job.iter().rev().map(search).collect::<Option<Vec<_>>>()
    })?;
    let mut found: Vec<_> = found.into_iter().flatten().collect();
    found.sort_by_key(|&(ply, _)| ply);
    Some(found.into_iter().map(|(_, finding)| finding).collect())
}

fn jobs(tasks: &[Task]) -> Vec<&[Task]> {
    let runs = tasks.chunk_by(|earlier, later| earlier.ply + 1 == later.ply);
    runs.flat_map(|run| {
        let parts = nodes_of(run).div_ceil(NODES_PER_JOB) as usize;
        run.chunks(run.len().div_ceil(parts))
    })
    .collect()
}

fn nodes_of(tasks: &[Task]) -> u64 {
    tasks.iter().map(|task| task.nodes).sum()
}
