//! Working through the stored queue of reviews. Each is held by a lease, so any server on the database may do it, and
//! another takes it over when that one dies.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::thread::available_parallelism;
use std::time::Duration;

use tabiya_coach::level::is_within_reach;
use tabiya_coach::review::{self, Budget, Judgement, Review};
use tabiya_engine::Rating;
use tabiya_rules::{Color, Record};
use tabiya_store::{Error, Lane, Lease, Mistake};
use tokio::time::{sleep, timeout};

use super::{Coach, level, subject};
use crate::Result;
use crate::platform::{Work, random};
use crate::protocol::Problem;

const LEASE: Duration = Duration::from_secs(5);
/// A renewal also stores the progress.
const RENEWAL: Duration = Duration::from_millis(700);
/// How often an idle worker looks for what other servers have queued or dropped.
const LOOK: Duration = Duration::from_secs(2);
const MOST_THREADS: usize = 4;

/// Runs for as long as the server does. Each lane has a worker, so that nobody waits for another's import.
pub async fn work(coach: &Coach) {
    let cores = available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    tokio::join!(
        work_on(coach, Lane::Awaited, Work::Review, cores),
        work_on(coach, Lane::Backlog, Work::Backlog, cores.div_ceil(2))
    );
}

async fn work_on(coach: &Coach, lane: Lane, work: Work, threads: usize) {
    let worker = Worker { coach, work, threads };
    loop {
        let woken = coach.queued.notified();
        match worker.take(lane).await {
            Ok(true) => continue,
            Ok(false) => {}
            Err(problem) => tracing::warn!("a review was not finished: {problem}"),
        }
        let _ = timeout(LOOK, woken).await;
    }
}

struct Worker<'a> {
    coach: &'a Coach,
    work: Work,
    threads: usize,
}

impl Worker<'_> {
    /// Does the first review of `lane`, and tells whether there was one.
    async fn take(&self, lane: Lane) -> Result<bool> {
        let store = &self.coach.store;
        let Some(lease) = store.claim_review(lane, &random::text(16)?, LEASE).await? else {
            return Ok(false);
        };
        let written = match self.study(&lease).await {
            Ok(Some((report, mistakes))) => store.finish_review(&lease, &report, &mistakes).await,
            Ok(None) => Ok(()),
            // The database's trouble passes, and the lease runs out by itself.
            Err(Failure::Store(error)) => Err(error),
            Err(Failure::Review(problem)) => {
                tracing::error!("giving up review {}: {problem}", lease.review);
                store.give_up_review(&lease).await
            }
        };
        match written {
            // It was deleted meanwhile, or is another server's now.
            Ok(()) | Err(Error::Conflict) => Ok(true),
            Err(error) => Err(error.into()),
        }
    }

    /// The report as JSON, with the owner's mistakes. None if the review is gone.
    async fn study(&self, lease: &Lease) -> Result<Option<(String, Vec<Mistake>)>, Failure> {
        let store = &self.coach.store;
        let Some(stored) = store.review(lease.review).await? else { return Ok(None) };
        let record = subject::record(&stored.game)?;
        let ratings =
            level::ratings(self.coach, &stored, subject::imported_pgn(&stored.game)?.as_ref())
                .await?;
        let player = stored.game.side.map(Color::from).map(|side| (side, ratings[side]));
        let twin = store.twin_report(lease.review).await?;
        let twin: Option<Review> = twin.and_then(|json| serde_json::from_str(&json).ok());
        let twin = twin.filter(|report| report.version == Review::VERSION);
        let percent = Arc::new(AtomicU8::new(0));
        let (progress, threads) = (Arc::clone(&percent), self.threads);
        let mut job = pin!(self.coach.scheduler.run_long(self.work, lease.user, move |budget| {
            // The last tenth is for the cards.
            let advance = |share: f64| _ = progress.fetch_max((90.0 * share) as u8, Relaxed);
            let report = twin.or_else(|| review::review(&record, threads, budget, advance))?;
            advance(1.0);
            Some((
                serde_json::to_string(&report).ok()?,
                mistakes(&record, &report, player, budget)?,
            ))
        }));
        loop {
            tokio::select! {
                done = &mut job => return Ok(done?),
                () = sleep(RENEWAL) => store.renew(lease, percent.load(Relaxed)).await?,
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Store(#[from] Error),
    /// Trying again would fail again.
    #[error(transparent)]
    Review(#[from] Problem),
}

/// The player's mistakes and blunders, with the answers that are clear and within their reach. None if stopped.
fn mistakes(
    game: &Record,
    report: &Review,
    player: Option<(Color, Rating)>,
    budget: Budget,
) -> Option<Vec<Mistake>> {
    let mut mistakes = Vec::new();
    let Some((side, rating)) = player else { return Some(mistakes) };
    for (ply, (before, reviewed)) in game.positions().zip(&report.moves).enumerate() {
        let serious = reviewed.fault.as_ref().filter(|it| it.judgement >= Judgement::Mistake);
        let Some(fault) = serious.filter(|_| side == before.turn()) else { continue };
        let mut so_far = game.clone();
        so_far.truncate(ply);
        let mut answers = review::clear_answers(&so_far, budget)?;
        // A second look may clear the move, and then there is nothing to drill.
        if answers.contains(&game.moves()[ply]) || !is_within_reach(&so_far, &answers, rating) {
            answers.clear();
        }
        mistakes.push(Mistake {
            ply: ply as u32,
            motif: fault.explanation.cause().map(|motif| motif.theme().to_owned()),
            missed: fault.explanation.is_of_missed(),
            cost: fault.cost,
            position: before,
            answers: answers.iter().map(|&mv| before.uci(mv).to_string()).collect(),
        });
    }
    Some(mistakes)
}
