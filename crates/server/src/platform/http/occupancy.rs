//! The connections from each address. A class may share one, so at its limit the newest is not the one to go.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};

use tabiya_store::UserId;
use tokio::sync::Notify;

use crate::lock;
use crate::platform::limits;

/// Closes the connection that a request came by, even while it waits for a reader that has stopped.
#[derive(Clone, Default)]
pub struct Hangup(Arc<Connection>);

#[derive(Default)]
struct Connection {
    hung_up: Notify,
    user: Mutex<Option<UserId>>,
}

impl Hangup {
    pub fn now(&self) {
        self.0.hung_up.notify_one();
    }

    pub fn note_user(&self, user: UserId) {
        *lock(&self.0.user) = Some(user);
    }

    pub(super) async fn happens(&self) {
        self.0.hung_up.notified().await;
    }
}

/// Counts a connection for as long as it is held.
pub type Token = Arc<Hangup>;

/// Oldest first.
#[derive(Default)]
pub struct Occupancy(HashMap<IpAddr, Vec<Weak<Hangup>>>);

impl Occupancy {
    /// If the address has no room, closes the oldest connection of whoever has most there.
    pub fn add(&mut self, address: IpAddr, token: &Token) {
        let is_open = |token: &Weak<Hangup>| token.strong_count() > 0;
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, tokens| tokens.iter().any(is_open));
        }
        let tokens = self.0.entry(address).or_default();
        tokens.retain(is_open);
        if tokens.len() >= limits::CONNECTIONS_AN_ADDRESS {
            let user = |token: &Weak<Hangup>| token.upgrade().and_then(|it| *lock(&it.0.user));
            let users: Vec<_> = tokens.iter().map(user).collect();
            let mut counts = HashMap::<_, usize>::new();
            users.iter().for_each(|user| *counts.entry(user).or_default() += 1);
            // Of equals the last is taken.
            let victim = (0..users.len()).rev().max_by_key(|&index| counts[&users[index]]);
            victim.and_then(|index| tokens.remove(index).upgrade()).inspect(|it| it.now());
        }
        tokens.push(Arc::downgrade(token));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_full_address_loses_the_oldest_connection_of_whoever_has_most() {
        let (mut occupancy, address) = (Occupancy::default(), [192, 0, 2, 1].into());
        let tokens: Vec<_> =
            (0..=limits::CONNECTIONS_AN_ADDRESS).map(|_| Token::default()).collect();
        tokens[0].note_user(UserId(1));
        tokens.iter().for_each(|token| occupancy.add(address, token));
        let is_closed = |&index: &usize| tokens[index].happens().now_or_never().is_some();
        assert_eq!(Vec::from_iter((0..tokens.len()).filter(is_closed)), [1]);
    }
}
