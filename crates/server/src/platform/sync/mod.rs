//! Keeping in touch with the database, and stopping the clocks when that fails.

mod news;

use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::join_all;
use tabiya_store::{Error, Follower, NEWS_LIFE, Result, now};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval, sleep, timeout, timeout_at};

use self::news::PeerNews;
pub use self::news::subscribe;
use super::bus::Receipt;
use super::cluster::{DatabaseBack, DatabaseLost, LEEWAY, NewsMissed, Resync, SILENCE};
use crate::lock;
use crate::platform::state::Platform;

const BEAT: Duration = Duration::from_millis(500);
/// The news is read this often even if no notification comes.
const POLL: Duration = Duration::from_millis(250);
/// How often players hear again that the clocks stand still, which they are shown for a limited time.
const REMINDER: Duration = Duration::from_secs(10);
const MAINTENANCE_GAP: Duration = Duration::from_secs(5);

/// When a read of the news began, and what has yet to come of it.
type Round = (Instant, Vec<Receipt>);

/// Runs for as long as the server does, if its database is shared.
pub async fn run(platform: Platform) {
    let Some(mut follower) = lock(&platform.cluster.follower).take() else { return };
    let platform = &platform;
    let (rounds, unsettled) = mpsc::unbounded_channel();
    let stay_in_touch = async {
        loop {
            let (mut read_at, mut beat_at) = (Instant::now(), Instant::now());
            let Err(fault) = tokio::select! {
                ended = follow(platform, &mut follower, &rounds, &mut read_at) => ended,
                ended = beat(platform, &mut beat_at) => ended,
            };
            tracing::error!("the clocks are stopped: {fault}");
            wait_for_database(platform, &mut follower, read_at.min(beat_at)).await;
            tracing::info!("the database is back, and play goes on");
        }
    };
    tokio::join!(stay_in_touch, settle(platform, unsettled));
}

/// Lets the others take over at once.
pub async fn leave(platform: &Platform) {
    platform.bus.tell_others(|| PeerNews::Leaving);
    drop(timeout(LEEWAY, platform.store.flush_news()).await);
}

/// Has every game put its clock back, and asks the others what happened meanwhile.
pub fn after_pause(platform: &Platform) {
    tracing::info!("the server has stood still, which is charged to no clock");
    news::call_roll(platform);
}

async fn follow(
    platform: &Platform,
    follower: &mut Follower,
    rounds: &mpsc::UnboundedSender<Round>,
    read_at: &mut Instant,
) -> Result<Infallible> {
    loop {
        let began = Instant::now();
        let receipts = news::hear(platform, &follower.read().await?);
        renew(read_at, began)?;
        // Where sleep stops the monotonic clock, only the news shows how long this server was away.
        start_over_if_behind(platform, follower).await?;
        let peers = lock(&platform.cluster.peers).clone();
        for (server, since) in peers.into_iter().filter(|&(_, since)| since + SILENCE < began) {
            news::remove_peer(platform, server, since);
        }
        drop(rounds.send((began, receipts)));
        let _ = timeout(POLL, platform.cluster.bell.notified()).await;
    }
}

/// Apart from the reading, so that a busy actor holds up no other's news.
async fn settle(platform: &Platform, mut rounds: mpsc::UnboundedReceiver<Round>) {
    while let Some((began, receipts)) = rounds.recv().await {
        drop(timeout_at(began + LEEWAY / 2, join_all(receipts)).await);
        platform.cluster.heard_until.send_replace(began);
    }
}

async fn beat(platform: &Platform, beat_at: &mut Instant) -> Result<Infallible> {
    let (mut checked_at, mut expiry) = (None::<Instant>, (Instant::now(), now()));
    loop {
        let (began, unsettled_write) = (Instant::now(), platform.store.take_uncertain_write());
        timeout(SILENCE, platform.store.beat()).await??;
        renew(beat_at, began)?;
        if unsettled_write {
            platform.cluster.request_resync();
        }
        if checked_at.is_none_or(|at| at + MAINTENANCE_GAP < began)
            && platform.cluster.resync_wanted.swap(false, Ordering::Relaxed)
        {
            checked_at = Some(began);
            tokio::spawn(check(platform.clone()));
        }
        // News goes only after it has been there while we watched. So every server can read what it missed while the
        // database was away, and a jump of the database's clock deletes nothing early.
        if expiry.0 + NEWS_LIFE < began {
            let (store, time) =
                (platform.store.clone(), expiry.1.min(now() - NEWS_LIFE.as_millis() as i64));
            expiry = (began, now());
            tokio::spawn(async move { store.expire_news(time).await });
        }
        sleep(BEAT).await;
    }
}

/// Notes a success that `began` then, unless the one before is so long ago that the others count us as gone.
fn renew(last: &mut Instant, began: Instant) -> Result<()> {
    if last.elapsed() > SILENCE {
        let seconds = last.elapsed().as_secs();
        return Err(Error::Unreachable(format!("this server was out of touch for {seconds} s")));
    }
    *last = began;
    Ok(())
}

async fn check(platform: Platform) {
    if platform.bus.announce(Resync).done().await.is_err() {
        platform.cluster.request_resync();
    }
}

/// Keeps every clock as it stood at `since` until the database answers again.
async fn wait_for_database(platform: &Platform, follower: &mut Follower, since: Instant) {
    platform.cluster.in_touch.store(false, Ordering::Relaxed);
    let remind = async {
        let mut reminders = interval(REMINDER);
        loop {
            reminders.tick().await;
            platform.bus.announce(DatabaseLost(since));
        }
    };
    let retry = async {
        while rejoin(platform, follower).await.is_err() {
            sleep(POLL).await;
        }
    };
    tokio::select! {
        biased;
        () = remind => {}
        () = retry => {}
    }
    // The others could not write either, so they get the time to show that they are there.
    lock(&platform.cluster.peers).values_mut().for_each(|heard| *heard = Instant::now());
    platform.bus.announce(DatabaseBack(since));
    news::call_roll(platform);
    platform.cluster.request_resync();
    platform.cluster.in_touch.store(true, Ordering::Relaxed);
}

async fn rejoin(platform: &Platform, follower: &mut Follower) -> Result<()> {
    timeout(SILENCE, platform.store.beat()).await??;
    drop(news::hear(platform, &follower.read().await?));
    start_over_if_behind(platform, follower).await
}

/// Whoever connects again is checked again, and is told everything afresh.
async fn start_over_if_behind(platform: &Platform, follower: &mut Follower) -> Result<()> {
    if !follower.has_missed_news().await? {
        return Ok(());
    }
    tracing::warn!("this server has missed what the others did, so its players must reconnect");
    platform.connections.cut_all();
    platform.bus.announce(NewsMissed);
    let peers = lock(&platform.cluster.peers).clone();
    peers.into_iter().for_each(|(server, since)| news::remove_peer(platform, server, since));
    platform.cluster.request_resync();
    Ok(())
}
