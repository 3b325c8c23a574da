//! Hearing the other servers, and keeping count of them.

use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};
use tabiya_store::{MessageBatch, ServerId};
use tokio::time::Instant;

use crate::lock;
use crate::platform::bus::{Origin, Receipt, Subscribers, Topic};
use crate::platform::cluster::{RollCalled, ServerGone};
use crate::platform::state::Platform;

#[derive(Serialize, Deserialize)]
pub(super) enum PeerNews {
    /// Asks one server, or all, to say who is connected and how their clocks stand.
    RollCall(Option<ServerId>),
    Leaving,
}

impl Topic for PeerNews {
    const NAME: &str = "peer";
}

pub fn subscribe(platform: &Platform, to: &mut Subscribers) {
    to.add_remote(platform, |platform, news, Origin { from, at }| match news {
        PeerNews::RollCall(Some(server)) if Some(server) != platform.store.server_id() => {}
        PeerNews::RollCall(_) => platform.cluster.roll_called.store(true, Ordering::Relaxed),
        PeerNews::Leaving => remove_peer(platform, from, at),
    });
}

pub(super) fn hear(platform: &Platform, batches: &[MessageBatch]) -> Vec<Receipt> {
    let (now, mut receipts) = (Instant::now(), Vec::new());
    for batch in batches {
        let (from, at) = (batch.from, now.checked_sub(batch.age).unwrap_or(now));
        if lock(&platform.cluster.peers).insert(from, at).is_none() {
            tracing::info!("another server is at work");
            platform.bus.tell_others(|| PeerNews::RollCall(Some(from)));
        }
        for line in batch.lines() {
            match platform.bus.receive(line, Origin { from, at }) {
                Ok(pending) => receipts.extend(pending),
                Err(error) => {
                    tracing::warn!(
                        "another server, perhaps of another version, is not understood: {error}"
                    );
                    platform.cluster.request_resync();
                }
            }
        }
    }
    // Once, however many have asked.
    if platform.cluster.roll_called.swap(false, Ordering::Relaxed) {
        platform.bus.announce(RollCalled);
    }
    receipts
}

/// Says how things stand here, and asks the others to.
pub(super) fn call_roll(platform: &Platform) {
    platform.bus.announce(RollCalled);
    platform.bus.tell_others(|| PeerNews::RollCall(None));
}

/// Forgets a server that was last known to work at `since`. If it writes again, it is greeted as a new one.
pub(super) fn remove_peer(platform: &Platform, server: ServerId, since: Instant) {
    tracing::info!("another server has gone");
    lock(&platform.cluster.peers).remove(&server);
    platform.bus.announce(ServerGone { server, since });
}
