//! How one part of the server tells others of something without knowing who they are.
//!
//! A message is any type. One that is a [`Topic`] can also reach the other servers on the database.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, try_join_all};
use serde::Serialize;
use serde::de::{DeserializeOwned, Error};
use tabiya_store::{ServerId, Store};
use tokio::time::Instant;

use crate::Result;

pub trait Topic: Serialize + DeserializeOwned + 'static {
    /// One word that no other topic has.
    const NAME: &str;
}

/// Which other server sent a message, and when.
#[derive(Clone, Copy)]
pub struct Origin {
    pub from: ServerId,
    pub at: Instant,
}

/// Completes when a message has had its effect, which it has whether or not anybody waits.
pub type Receipt = BoxFuture<'static, Result<()>>;

/// What a subscriber returns: nothing if it is done, or else a [`Receipt`].
pub trait Reaction: 'static {
    fn receipt(self) -> Option<Receipt>;
}

impl Reaction for () {
    fn receipt(self) -> Option<Receipt> {
        None
    }
}

impl Reaction for Receipt {
    fn receipt(self) -> Option<Receipt> {
        Some(self)
    }
}

/// For a subscriber that has to wait for something.
pub fn spawn<S: Clone, F>(state: &S, work: impl FnOnce(S) -> F) -> Receipt
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    let failed = |_| problem!(Unavailable, "server-failed");
    tokio::spawn(work(state.clone())).map(move |done| done.map_err(failed)?).boxed()
}

type FromHere = Box<dyn Fn(&dyn Any) -> Option<Receipt> + Send + Sync>;
type FromOthers = Box<dyn Fn(&str, Origin) -> serde_json::Result<Option<Receipt>> + Send + Sync>;

/// Each is called at once, in the order of the messages, with the state that it has named.
#[derive(Default)]
pub struct Subscribers {
    here: HashMap<TypeId, Vec<FromHere>>,
    others: HashMap<&'static str, Vec<FromOthers>>,
}

impl Subscribers {
    /// To a topic, whichever server publishes it.
    pub fn add<S, T: Topic, R: Reaction>(&mut self, state: &S, act: fn(&S, &T) -> R)
    where
        S: Clone + Send + Sync + 'static,
    {
        self.add_local(state, act);
        self.add_remote(state, move |state, message, _| act(state, &message));
    }

    /// To what this server announces.
    pub fn add_local<S, T: 'static, R: Reaction>(&mut self, state: &S, act: fn(&S, &T) -> R)
    where
        S: Clone + Send + Sync + 'static,
    {
        let state = state.clone();
        let hear: FromHere = Box::new(move |any| act(&state, any.downcast_ref()?).receipt());
        self.here.entry(TypeId::of::<T>()).or_default().push(hear);
    }

    /// To what other servers send.
    pub fn add_remote<S: Clone + Send + Sync + 'static, T: Topic, R: Reaction>(
        &mut self,
        state: &S,
        act: impl Fn(&S, T, Origin) -> R + Send + Sync + 'static,
    ) {
        let state = state.clone();
        self.others.entry(T::NAME).or_default().push(Box::new(move |json, origin| {
            Ok(act(&state, serde_json::from_str(json)?, origin).receipt())
        }));
    }
}

pub struct Bus {
    store: Store,
    /// Weak, because the subscribers hold the bus.
    subscribers: OnceLock<Weak<Subscribers>>,
}

/// What this server's subscribers have yet to do about a message.
pub struct Delivery(Vec<Receipt>);

impl Delivery {
    pub async fn done(self) -> Result<()> {
        try_join_all(self.0).await.map(drop)
    }
}

impl Bus {
    pub fn new(store: Store) -> Self {
        Self { store, subscribers: OnceLock::new() }
    }

    /// Delivers to `subscribers` for as long as the caller keeps them.
    pub fn connect(&self, subscribers: &Arc<Subscribers>) {
        self.subscribers.get_or_init(|| Arc::downgrade(subscribers));
    }

    /// Tells this server and the others.
    pub fn publish(&self, message: impl Topic) -> Delivery {
        self.line(&message).into_iter().for_each(|line| self.store.tell_servers(line));
        self.announce(message)
    }

    /// Tells this server only.
    pub fn announce<T: 'static>(&self, message: T) -> Delivery {
        let subscribers = self.subscribers.get().and_then(Weak::upgrade);
        let own = subscribers.iter().filter_map(|all| all.here.get(&TypeId::of::<T>())).flatten();
        Delivery(own.filter_map(|hear| hear(&message)).collect())
    }

    /// Tells the other servers of what has already happened here.
    pub fn tell_others<T: Topic>(&self, message: impl FnOnce() -> T) {
        self.for_commit(message).into_iter().for_each(|line| self.store.tell_servers(line));
    }

    /// For the store to commit with what the message tells of. None if there can be no other server.
    pub fn for_commit<T: Topic>(&self, message: impl FnOnce() -> T) -> Option<String> {
        self.store.server_id().and_then(|_| self.line(&message()))
    }

    fn line<T: Topic>(&self, message: &T) -> Option<String> {
        self.store.server_id()?;
        Some(format!("{} {}", T::NAME, serde_json::to_string(message).ok()?))
    }

    /// Delivers a line that another server has sent.
    pub(super) fn receive(&self, line: &str, origin: Origin) -> serde_json::Result<Vec<Receipt>> {
        let Some(all) = self.subscribers.get().and_then(Weak::upgrade) else { return Ok(vec![]) };
        let known =
            line.split_once(' ').and_then(|(name, json)| Some((all.others.get(name)?, json)));
        let (own, json) = known.ok_or_else(|| serde_json::Error::custom("an unknown topic"))?;
        own.iter().filter_map(|hear| hear(json, origin).transpose()).collect()
    }
}
