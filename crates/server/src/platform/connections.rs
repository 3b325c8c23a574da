//! Every open socket and stream, so that they can be counted, limited and cut.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use tabiya_store::{ServerId, Store, UserId};
use tokio::sync::Notify;

use crate::platform::bus::{Bus, Origin, Subscribers, Topic};
use crate::platform::cluster::{RollCalled, ServerGone};
use crate::platform::identity::Caller;
use crate::platform::limits::{self, Party};
use crate::{Result, lock};

/// Files kept free for the database and for plain requests.
const SPARE_FILES: usize = 512;

#[derive(Serialize, Deserialize)]
enum ConnectionNews {
    /// The user's first connection to the sender has opened, or their last has closed.
    Online(UserId, bool),
    /// These users, and no others, are connected to the sender.
    Here(Vec<UserId>),
    /// Some of the user's sessions or tokens are no longer good.
    Revoked(UserId),
}

impl Topic for ConnectionNews {
    const NAME: &str = "connections";
}

pub struct Connections {
    store: Store,
    bus: Arc<Bus>,
    limit: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    by_party: HashMap<Party, Vec<Arc<Line>>>,
    /// The other servers that each user is connected to.
    elsewhere: HashMap<UserId, Vec<ServerId>>,
    sockets: usize,
    /// Here or elsewhere.
    users: usize,
}

impl Open {
    fn is_online(&self, user: UserId) -> bool {
        self.by_party.contains_key(&Party::User(user)) || self.elsewhere.contains_key(&user)
    }

    fn note_elsewhere(&mut self, server: ServerId, user: UserId, online: bool) {
        self.users -= usize::from(self.is_online(user));
        let mut servers = self.elsewhere.remove(&user).unwrap_or_default();
        servers.retain(|&other| other != server);
        servers.extend(online.then_some(server));
        if !servers.is_empty() {
            self.elsewhere.insert(user, servers);
        }
        self.users += usize::from(self.is_online(user));
    }
}

struct Line {
    token_hash: Option<String>,
    has_account: bool,
    cut: Notify,
}

/// The right to keep one connection open.
pub struct Lease {
    connections: Arc<Connections>,
    party: Party,
    line: Arc<Line>,
}

impl Connections {
    pub fn new(store: Store, bus: Arc<Bus>) -> Self {
        let files = raise_file_limit();
        Self {
            store,
            bus,
            limit: limits::SOCKETS.min(files - SPARE_FILES.min(files / 2)),
            open: Mutex::default(),
        }
    }

    pub(super) fn subscribe(self: &Arc<Self>, to: &mut Subscribers) {
        to.add_remote(self, |this, news, Origin { from, .. }| match news {
            ConnectionNews::Online(user, online) => {
                lock(&this.open).note_elsewhere(from, user, online)
            }
            ConnectionNews::Here(users) => this.set_elsewhere(from, &users),
            ConnectionNews::Revoked(user) => drop(tokio::spawn(Arc::clone(this).recheck(user))),
        });
        to.add_local(self, |this, &ServerGone { server, .. }| this.set_elsewhere(server, &[]));
        to.add_local(self, |this, RollCalled| this.answer_roll_call());
    }

    pub fn sockets(&self) -> usize {
        lock(&self.open).sockets
    }

    pub fn users_online(&self) -> usize {
        lock(&self.open).users
    }

    pub fn is_online(&self, user: UserId) -> bool {
        lock(&self.open).is_online(user)
    }

    pub fn is_online_elsewhere(&self, user: UserId) -> bool {
        lock(&self.open).elsewhere.contains_key(&user)
    }

    fn set_elsewhere(&self, server: ServerId, users: &[UserId]) {
        let mut open = lock(&self.open);
        let there = open.elsewhere.iter().filter(|(_, servers)| servers.contains(&server));
        let before: Vec<_> = there.map(|(&user, _)| user).collect();
        before.into_iter().for_each(|user| open.note_elsewhere(server, user, false));
        users.iter().for_each(|&user| open.note_elsewhere(server, user, true));
    }

    fn answer_roll_call(&self) {
        // Held, so that nobody comes or goes until the answer is on its way.
        let open = lock(&self.open);
        let user = |party: &Party| if let Party::User(user) = party { Some(*user) } else { None };
        let users = open.by_party.keys().filter_map(user);
        self.bus.tell_others(|| ConnectionNews::Here(users.collect()));
    }

    fn token_hashes(&self, user: UserId) -> HashSet<String> {
        let open = lock(&self.open);
        let lines = open.by_party.get(&Party::User(user)).into_iter().flatten();
        lines.filter_map(|line| line.token_hash.clone()).collect()
    }

    fn cut(&self, user: UserId, revoked: impl Fn(&str) -> bool) {
        let open = lock(&self.open);
        let lines = open.by_party.get(&Party::User(user)).into_iter().flatten();
        lines
            .filter(|line| line.token_hash.as_deref().is_some_and(&revoked))
            .for_each(|line| line.cut.notify_one());
    }

    pub fn cut_without_account(&self) {
        let open = lock(&self.open);
        let lines = open.by_party.values().flatten();
        lines.filter(|line| !line.has_account).for_each(|line| line.cut.notify_one());
    }

    pub fn cut_all(&self) {
        lock(&self.open).by_party.values().flatten().for_each(|line| line.cut.notify_one());
    }

    pub fn shrink(&self) {
        let mut open = lock(&self.open);
        open.by_party.shrink_to_fit();
        open.elsewhere.shrink_to_fit();
    }

    fn add(&self, party: Party, line: &Arc<Line>) -> Result<()> {
        let mut open = lock(&self.open);
        let is_user = matches!(party, Party::User(_));
        let limit =
            if is_user { limits::SOCKETS_A_USER } else { limits::ANONYMOUS_SOCKETS_AN_ADDRESS };
        let held = open.by_party.get(&party).map_or(0, Vec::len);
        require!(held < limit, TooMany, "socket-too-many", limit);
        require!(open.sockets < self.limit, Unavailable, "server-full");
        open.sockets += 1;
        if let (Party::User(user), 0) = (party, held) {
            open.users += usize::from(!open.is_online(user));
            self.bus.tell_others(|| ConnectionNews::Online(user, true));
        }
        open.by_party.entry(party).or_default().push(Arc::clone(line));
        Ok(())
    }

    /// Cuts the user's connections that were opened with a token whose hash is `revoked`, on every server.
    pub fn revoke(&self, user: UserId, revoked: impl Fn(&str) -> bool) {
        self.cut(user, revoked);
        self.bus.tell_others(|| ConnectionNews::Revoked(user));
    }

    /// Cuts those of the user's connections whose tokens the database does not vouch for.
    pub async fn recheck(self: Arc<Self>, user: UserId) {
        for hash in self.token_hashes(user) {
            if !matches!(self.store.token_owner(&hash).await, Ok(Some(owner)) if !owner.suspended) {
                self.cut(user, |token| token == hash);
            }
        }
    }
}

impl Lease {
    pub async fn take(connections: &Arc<Connections>, caller: &Caller) -> Result<Self> {
        let token_hash = caller.login.as_ref().map(|login| login.token_hash.clone());
        let has_account = caller.login.as_ref().is_some_and(|login| !login.user.guest);
        let line = Arc::new(Line { token_hash, has_account, cut: Notify::new() });
        connections.add(caller.party(), &line)?;
        let lease = Self { connections: Arc::clone(connections), party: caller.party(), line };
        // A token that was revoked since the request was checked found no lease to cut.
        if let Some(hash) = &lease.line.token_hash
            && connections.store.token_owner(hash).await?.is_none_or(|user| user.suspended)
        {
            return Err(problem!(Unauthorized, "signed-out"));
        }
        Ok(lease)
    }

    /// Completes when the connection must close: its token is revoked, or the server is stopping.
    pub async fn revoked(&self) {
        self.line.cut.notified().await;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut open = lock(&self.connections.open);
        open.sockets -= 1;
        let lines = open.by_party.entry(self.party).or_default();
        lines.retain(|line| !Arc::ptr_eq(line, &self.line));
        if lines.is_empty() {
            open.by_party.remove(&self.party);
            if let Party::User(user) = self.party {
                open.users -= usize::from(!open.is_online(user));
                self.connections.bus.tell_others(|| ConnectionNews::Online(user, false));
            }
        }
    }
}

/// Returns how many files the process may open. The usual soft limit of 1,024 would be a small club.
#[cfg(unix)]
fn raise_file_limit() -> usize {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Nofile);
    let wanted = limit.maximum.unwrap_or(u64::MAX).min(2 * limits::SOCKETS as u64);
    let _ = setrlimit(
        Nofile,
        Rlimit { current: limit.current.map(|current| current.max(wanted)), ..limit },
    );
    getrlimit(Nofile).current.map_or(usize::MAX, |files| files as usize)
}

#[cfg(not(unix))]
fn raise_file_limit() -> usize {
    usize::MAX
}
