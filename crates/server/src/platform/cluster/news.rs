//! What servers tell each other, and what a server does on hearing it.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use tabiya_store::{GameId, MessageBatch, ServerId, UserId};
use tokio::time::Instant;

use crate::app::App;
use crate::features::lobby::seeks::Posted;
use crate::games::{self, GameHandle, GameNews, Notice};
use crate::lock;
use crate::platform::connections;
use crate::protocol::SiteMessage;

#[derive(Serialize, Deserialize)]
pub enum News {
    Game(GameId, GameNews),
    /// For a user's feed.
    Feed(UserId, SiteMessage),
    /// The user's first connection to the sender has opened, or their last has closed.
    Online(UserId, bool),
    Seek(Posted),
    SeeksGone(Vec<GameId>),
    /// Some of the user's sessions or tokens are no longer good.
    Revoked(UserId),
    PasswordReset(UserId),
    Renamed(UserId),
    Settings,
    /// Asks one server, or all, to say who is connected and how their clocks stand.
    RollCall(Option<ServerId>),
    Here {
        users: Vec<UserId>,
        seeks: Vec<Posted>,
    },
    Leaving,
}

/// Completes when a piece of news has had its effect, which it has whether or not anybody waits.
pub(super) type Receipt = BoxFuture<'static, ()>;

impl App {
    /// Tells the other servers.
    pub fn publish(&self, news: impl FnOnce() -> News) {
        if let Some(line) = self.line_of(news) {
            self.store.tell_servers(line);
        }
    }

    /// For news that must be committed with what it tells of. None if there can be no other server.
    pub fn line_of(&self, news: impl FnOnce() -> News) -> Option<String> {
        serde_json::to_string(&self.cluster.is_shared().then(news)?).ok()
    }

    /// Tells a user, on whichever servers they are.
    pub fn tell(&self, user: UserId, message: SiteMessage) {
        self.feeds.tell(user, || message.clone());
        self.publish(|| News::Feed(user, message));
    }
}

pub(super) fn hear(app: &App, batches: &[MessageBatch]) -> Vec<Receipt> {
    let (now, mut receipts, mut called) = (Instant::now(), Vec::new(), false);
    for batch in batches {
        let (from, at) = (batch.from, now.checked_sub(batch.age).unwrap_or(now));
        if lock(&app.cluster.peers).insert(from, at).is_none() {
            tracing::info!("another server is at work");
            app.publish(|| News::RollCall(Some(from)));
        }
        for line in batch.lines() {
            match serde_json::from_str(line) {
                Ok(News::RollCall(of)) => called |= of.is_none() || of == app.cluster.own,
                Ok(news) => receipts.extend(act_on(app, from, at, news)),
                Err(error) => {
                    tracing::warn!(
                        "another server, perhaps of another version, is not understood: {error}"
                    );
                    app.cluster.request_resync();
                }
            }
        }
    }
    if called {
        answer_roll_call(app);
    }
    receipts
}

fn act_on(app: &App, from: ServerId, at: Instant, news: News) -> Option<Receipt> {
    match news {
        News::Game(id, news) => {
            return Some(GameHandle::open(app, id).notify(Notice::News { from, at, news }).boxed());
        }
        News::Feed(user, message) => app.feeds.tell(user, || message.clone()),
        News::Online(user, online) => app.connections.note_elsewhere(from, user, online),
        News::Seek(posted) => app.seeks.replace(posted),
        News::SeeksGone(ids) => app.seeks.remove(&ids),
        News::Revoked(user) => drop(tokio::spawn(connections::recheck(app.clone(), user))),
        News::PasswordReset(user) => app.guesses.forgive(user, None),
        News::Renamed(user) => {
            let app = app.clone();
            return Some(spawn(async move { games::refresh_players(&app, user).await }));
        }
        News::Settings => {
            let app = app.clone();
            return Some(spawn(async move {
                app.read_settings().await.unwrap_or_else(|_| app.cluster.request_resync());
            }));
        }
        News::Here { users, seeks } => {
            app.connections.set_elsewhere(from, &users);
            seeks.into_iter().for_each(|posted| app.seeks.restore(posted));
        }
        News::Leaving => remove_peer(app, from, at),
        News::RollCall(_) => {}
    }
    None
}

fn spawn(work: impl Future<Output = ()> + Send + 'static) -> Receipt {
    tokio::spawn(work).map(drop).boxed()
}

pub(super) fn answer_roll_call(app: &App) {
    let seeks = app.seeks.of(|owner| app.feeds.is_listening(owner));
    app.connections.with_users_here(|users| app.publish(|| News::Here { users, seeks }));
    app.games.notify_all(|| Notice::RollCall);
}

/// Forgets a server that was last known to work at `since`. If it writes again, it is greeted as a new one.
pub(super) fn remove_peer(app: &App, server: ServerId, since: Instant) {
    tracing::info!("another server has gone");
    lock(&app.cluster.peers).remove(&server);
    app.connections.set_elsewhere(server, &[]);
    app.games.notify_all(|| Notice::ServerGone { server, since });
}
