//! News for one user, wherever they are connected: challenges, and games that start and end.

use std::collections::HashMap;
use std::sync::Mutex;

use tabiya_store::UserId;
use tokio::sync::mpsc;

use crate::lock;
use crate::platform::limits;
use crate::protocol::SiteMessage;

#[derive(Default)]
pub struct Feeds(Mutex<HashMap<UserId, Vec<mpsc::Sender<SiteMessage>>>>);

impl Feeds {
    /// The feed ends if its reader falls behind.
    pub fn subscribe(&self, user: UserId) -> mpsc::Receiver<SiteMessage> {
        let (sender, receiver) = mpsc::channel(limits::BACKLOG);
        lock(&self.0).entry(user).or_default().push(sender);
        receiver
    }

    pub fn tell(&self, user: UserId, message: impl Fn() -> SiteMessage) {
        if let Some(readers) = lock(&self.0).get_mut(&user) {
            readers.retain(|reader| reader.try_send(message()).is_ok());
        }
    }

    pub fn is_listening(&self, user: UserId) -> bool {
        lock(&self.0)
            .get(&user)
            .is_some_and(|readers| readers.iter().any(|reader| !reader.is_closed()))
    }

    pub fn prune(&self) {
        let mut feeds = lock(&self.0);
        feeds.retain(|_, readers| {
            readers.retain(|reader| !reader.is_closed());
            !readers.is_empty()
        });
        feeds.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_falls_behind_is_dropped() {
        let feeds = Feeds::default();
        let feed = feeds.subscribe(UserId(1));
        (0..=limits::BACKLOG).for_each(|_| feeds.tell(UserId(1), || SiteMessage::Pong));
        assert!(feed.is_closed() && !feeds.is_listening(UserId(1)));
        assert_eq!(feed.len(), limits::BACKLOG);
    }
}
