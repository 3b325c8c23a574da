//! Several servers on one database.
//!
//! Each server follows every game that is going on, and any of them may write its next event: the database takes
//! only one for each number. The rest is news, which they leave for each other in the database. A server that is
//! alone with a SQLite file has nobody to tell and is never behind.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tabiya_store::{Follower, GameId, ServerId, Store};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, timeout};

use crate::protocol::Problem;
use crate::{Result, lock};

/// A server that writes nothing for this long counts as gone.
pub(super) const SILENCE: Duration = Duration::from_secs(5);
/// How long the other servers leave a flag or a computer's move to the one whose job it is. By then they know
/// whether it has gone.
pub const STAND_IN: Duration = Duration::from_secs(6);
/// A server that is further behind with the news decides nothing about a game.
pub(super) const LEEWAY: Duration = Duration::from_secs(1);

pub struct Cluster {
    own: Option<ServerId>,
    /// When each of the others last wrote.
    pub(super) peers: Mutex<HashMap<ServerId, Instant>>,
    /// All news from before this moment has been taken in.
    pub(super) heard_until: watch::Sender<Instant>,
    /// Rung to have the news read now.
    pub(super) bell: Arc<Notify>,
    pub(super) in_touch: AtomicBool,
    pub(super) resync_wanted: AtomicBool,
    pub(super) roll_called: AtomicBool,
    /// Kept here from the start until [`sync::run`](super::sync::run) takes it, so that nothing is missed while games are loaded.
    pub(super) follower: Mutex<Option<Follower>>,
}

/// The other servers want to know how things stand here.
pub struct RollCalled;

pub struct ServerGone {
    pub server: ServerId,
    /// When it was last known to work.
    pub since: Instant,
}

/// The database has been out of reach since then. This is repeated while it lasts.
pub struct DatabaseLost(pub Instant);

/// The database, out of reach since then, answers again.
pub struct DatabaseBack(pub Instant);

/// News was deleted before this server had read it.
pub struct NewsMissed;

/// What is held in memory should be compared with the database.
pub struct Resync;

impl Cluster {
    pub async fn join(store: &Store) -> tabiya_store::Result<Self> {
        let bell = Arc::new(Notify::new());
        Ok(Self {
            own: store.server_id(),
            peers: Mutex::default(),
            heard_until: watch::Sender::new(Instant::now()),
            follower: Mutex::new(store.follow_servers(Arc::clone(&bell)).await?),
            bell,
            in_touch: true.into(),
            resync_wanted: false.into(),
            roll_called: false.into(),
        })
    }

    pub fn is_shared(&self) -> bool {
        self.own.is_some()
    }

    /// How many are running, with this one.
    pub fn servers(&self) -> usize {
        lock(&self.peers).len() + 1
    }

    /// False while the database cannot be reached.
    pub fn is_in_touch(&self) -> bool {
        self.in_touch.load(Ordering::Relaxed)
    }

    /// Whether this server knows what the others had done until shortly before `at`.
    pub fn is_current(&self, at: Instant) -> bool {
        !self.is_shared() || *self.heard_until.borrow() + LEEWAY >= at
    }

    /// Waits until this server knows all that the others have done so far.
    pub async fn catch_up(&self) -> Result<()> {
        if !self.is_shared() {
            return Ok(());
        }
        let (now, mut heard) = (Instant::now(), self.heard_until.subscribe());
        self.bell.notify_one();
        let patience = if self.is_in_touch() { SILENCE } else { LEEWAY };
        let caught_up = timeout(patience, heard.wait_for(|&until| until >= now)).await.is_ok();
        caught_up.then_some(()).ok_or_else(Problem::no_database)
    }

    /// Whether a job in this game that any server could do falls to this one. Each draws the same lots.
    pub fn is_responsible(&self, game: GameId) -> bool {
        let lot = |server| BuildHasherDefault::<DefaultHasher>::new().hash_one((game, server));
        self.own.is_none_or(|own| lock(&self.peers).keys().all(|&peer| lot(peer) <= lot(own)))
    }

    /// Something may have been missed, so the games will be compared with the database.
    pub fn request_resync(&self) {
        self.resync_wanted.store(true, Ordering::Relaxed);
    }
}
