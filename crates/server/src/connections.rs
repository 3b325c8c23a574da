//! Every open socket and stream, so that they can be counted, limited and cut.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tabiya_store::UserId;
use tokio::sync::Notify;

use crate::accounts::Caller;
use crate::app::App;
use crate::limits::{self, Party};
use crate::protocol::Problem;
use crate::{Result, lock};

/// Files kept free for the database and for plain requests.
const SPARE_FILES: usize = 512;

pub struct Connections {
    limit: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    by_party: HashMap<Party, Vec<Arc<Line>>>,
    sockets: usize,
    users: usize,
}

struct Line {
    token_hash: Option<String>,
    cut: Notify,
}

/// The right to keep one connection open.
pub struct Lease {
    app: App,
    party: Party,
    line: Arc<Line>,
}

impl Connections {
    pub fn new() -> Self {
        let files = raise_file_limit();
        Self {
            limit: limits::SOCKETS.min(files - SPARE_FILES.min(files / 2)),
            open: Mutex::default(),
        }
    }

    pub fn users_online(&self) -> usize {
        lock(&self.open).users
    }

    pub fn is_online(&self, user: UserId) -> bool {
        lock(&self.open).by_party.contains_key(&Party::User(user))
    }

    /// Cuts the user's connections that were opened with a token whose hash is `revoked`.
    pub fn cut(&self, user: UserId, revoked: impl Fn(&str) -> bool) {
        let open = lock(&self.open);
        let lines = open.by_party.get(&Party::User(user)).into_iter().flatten();
        lines
            .filter(|line| line.token_hash.as_deref().is_some_and(&revoked))
            .for_each(|line| line.cut.notify_one());
    }

    pub fn cut_all(&self) {
        lock(&self.open).by_party.values().flatten().for_each(|line| line.cut.notify_one());
    }

    pub fn shrink(&self) {
        lock(&self.open).by_party.shrink_to_fit();
    }

    fn add(&self, party: Party, line: &Arc<Line>) -> Result<()> {
        let mut open = lock(&self.open);
        let is_user = matches!(party, Party::User(_));
        let limit =
            if is_user { limits::SOCKETS_A_USER } else { limits::ANONYMOUS_SOCKETS_AN_ADDRESS };
        let held = open.by_party.get(&party).map_or(0, Vec::len);
        if held >= limit {
            return Err(Problem::too_many(format!(
                "You have {limit} connections open. Please close some tabs."
            )));
        }
        if open.sockets >= self.limit {
            return Err(Problem::unavailable("The server is full. Please try again later."));
        }
        open.sockets += 1;
        open.users += usize::from(is_user && held == 0);
        open.by_party.entry(party).or_default().push(Arc::clone(line));
        Ok(())
    }
}

impl Lease {
    pub async fn take(app: &App, caller: &Caller) -> Result<Self> {
        let token_hash = caller.login.as_ref().map(|login| login.token_hash.clone());
        let line = Arc::new(Line { token_hash, cut: Notify::new() });
        app.connections.add(caller.party(), &line)?;
        let lease = Self { app: app.clone(), party: caller.party(), line };
        // A token that was revoked since the request was checked found no lease to cut.
        if let Some(hash) = &lease.line.token_hash
            && app.store.token_owner(hash).await?.is_none_or(|user| user.suspended)
        {
            return Err(Problem::unauthorized("You have been signed out."));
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
        let mut open = lock(&self.app.connections.open);
        open.sockets -= 1;
        let lines = open.by_party.entry(self.party).or_default();
        lines.retain(|line| !Arc::ptr_eq(line, &self.line));
        if lines.is_empty() {
            open.by_party.remove(&self.party);
            open.users -= usize::from(matches!(self.party, Party::User(_)));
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
