//! Which games are unfinished, who plays in them, and which have a task.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use tabiya_store::{Color, GameId, GameRecord, UserId, Watchers};
use tokio::sync::Notify;

use super::Consumer;
use super::actor::{GameHandle, Notice, WeakHandle};
use crate::games::fair_play::FairPlay;
use crate::lock;
use crate::platform::{Platform, builds_on_platform};

#[derive(Clone)]
pub struct Games {
    platform: Platform,
    pub fair_play: Arc<FairPlay>,
    pub(super) registry: Arc<Registry>,
}

builds_on_platform!(Games);

#[derive(Default)]
pub(super) struct Registry {
    pub consumers: &'static [Consumer],
    pub new_results: Notify,
    inner: Mutex<Inner>,
    halted: AtomicBool,
}

#[derive(Default)]
struct Inner {
    unfinished: HashMap<GameId, Arc<GameRecord>>,
    by_user: HashMap<UserId, Vec<GameId>>,
    handles: HashMap<GameId, WeakHandle>,
    /// Unfinished games that have an actor, which leaves out those that lie forgotten.
    in_play: HashSet<GameId>,
}

impl Inner {
    fn unseat(&mut self, user: UserId, game: GameId) {
        if let Entry::Occupied(mut games) = self.by_user.entry(user) {
            games.get_mut().retain(|&id| id != game);
            if games.get().is_empty() {
                games.remove();
            }
        }
    }
}

impl Games {
    pub fn new(platform: Platform, consumers: &'static [Consumer]) -> Self {
        let registry = Arc::new(Registry { consumers, ..Registry::default() });
        Self { platform, fair_play: Arc::default(), registry }
    }

    /// The user's unfinished games, oldest first.
    pub fn of(&self, user: UserId) -> Vec<Arc<GameRecord>> {
        let inner = lock(&self.registry.inner);
        inner
            .by_user
            .get(&user)
            .into_iter()
            .flatten()
            .filter_map(|id| inner.unfinished.get(id).cloned())
            .collect()
    }

    /// Those of them that the viewer may see.
    pub fn shown_of(&self, viewer: Option<UserId>, user: UserId) -> Vec<Arc<GameRecord>> {
        self.of(user).into_iter().filter(|game| self.roster.may_see_game(viewer, game)).collect()
    }

    /// How many games have a task.
    pub fn active(&self) -> usize {
        lock(&self.registry.inner).handles.len()
    }

    pub fn in_play(&self) -> usize {
        lock(&self.registry.inner).in_play.len()
    }

    /// Whether somebody is at the game, or has moved in it just now.
    pub fn is_in_play(&self, id: GameId) -> bool {
        lock(&self.registry.inner).in_play.contains(&id)
    }

    /// Games in play: those between people first, and then the strongest.
    pub fn best(
        &self,
        viewer: Option<UserId>,
        count: usize,
        wanted: impl Fn(&GameRecord) -> bool,
    ) -> Vec<GameId> {
        let inner = lock(&self.registry.inner);
        let strength = |record: &GameRecord| -> i32 {
            let seats = Color::ALL.map(|color| record.terms.seats[color]);
            seats
                .iter()
                .map(
                    |seat| if seat.computer.is_some() { -10_000 } else { seat.rating.unwrap_or(0) },
                )
                .sum()
        };
        let in_play = inner.in_play.iter().filter_map(|id| inner.unfinished.get(id));
        let in_play = in_play.filter(|record| record.terms.policy.watch == Watchers::Anyone);
        let in_play =
            in_play.filter(|record| wanted(record) && self.roster.may_see_game(viewer, record));
        let mut ranked: Vec<_> =
            in_play.map(|record| (-strength(record), -record.created_at, record.id)).collect();
        drop(inner);
        ranked.sort_unstable();
        ranked.into_iter().take(count).map(|(.., id)| id).collect()
    }

    /// Each unfinished game, and whether it has a clock or an actor.
    pub(super) fn unfinished(&self) -> HashMap<GameId, bool> {
        let inner = lock(&self.registry.inner);
        let is_live = |record: &GameRecord| {
            record.terms.has_deadlines() || inner.in_play.contains(&record.id)
        };
        inner.unfinished.values().map(|record| (record.id, is_live(record))).collect()
    }

    pub(super) fn notify_all(&self, notice: impl Fn() -> Notice) {
        let handles: Vec<_> =
            lock(&self.registry.inner).handles.values().filter_map(WeakHandle::upgrade).collect();
        handles.iter().for_each(|handle| drop(handle.notify(notice())));
    }

    /// Also tells whether the game is new to this server.
    pub(super) fn register(&self, record: GameRecord) -> (Arc<GameRecord>, bool) {
        let record = Arc::new(record);
        let mut inner = lock(&self.registry.inner);
        let earlier = inner.unfinished.insert(record.id, Arc::clone(&record));
        for color in Color::ALL {
            // A guest's seat may have passed to an account.
            let (before, now) =
                (earlier.as_ref().and_then(|it| it.user(color)), record.user(color));
            if before != now {
                before.into_iter().for_each(|user| inner.unseat(user, record.id));
                now.into_iter()
                    .for_each(|user| inner.by_user.entry(user).or_default().push(record.id));
            }
        }
        let is_new = earlier.is_none();
        if is_new && inner.handles.contains_key(&record.id) {
            inner.in_play.insert(record.id);
        }
        (record, is_new)
    }

    /// False if the game was not known to be going on.
    pub(super) fn finish(&self, record: &GameRecord) -> bool {
        let mut inner = lock(&self.registry.inner);
        let was_known = inner.unfinished.remove(&record.id).is_some();
        inner.in_play.remove(&record.id);
        for user in Color::ALL.into_iter().filter_map(|color| record.user(color)) {
            inner.unseat(user, record.id);
        }
        was_known
    }

    /// The game's actor; `open` makes one if it has none.
    pub(super) fn handle(&self, id: GameId, open: impl FnOnce() -> GameHandle) -> GameHandle {
        let mut inner = lock(&self.registry.inner);
        if inner.unfinished.contains_key(&id) {
            inner.in_play.insert(id);
        }
        inner.handles.get(&id).and_then(WeakHandle::upgrade).unwrap_or_else(|| {
            let handle = open();
            inner.handles.insert(id, handle.downgrade());
            handle
        })
    }

    /// Forgets an actor that has closed, unless another has taken its place.
    pub(super) fn clear_handle(&self, id: GameId) {
        let mut inner = lock(&self.registry.inner);
        if inner.handles.get(&id).is_some_and(WeakHandle::is_closed) {
            inner.handles.remove(&id);
            inner.in_play.remove(&id);
        }
    }

    /// From now on no flag falls, because the players can no longer reach the server.
    pub(super) fn halt(&self) {
        self.registry.halted.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_halted(&self) -> bool {
        self.registry.halted.load(Ordering::Relaxed)
    }

    /// Gives back the room of a crowd that has left.
    pub fn shrink(&self) {
        let Inner { unfinished, by_user, handles, in_play, .. } = &mut *lock(&self.registry.inner);
        unfinished.shrink_to(2 * unfinished.len());
        by_user.shrink_to(2 * by_user.len());
        handles.shrink_to(2 * handles.len());
        in_play.shrink_to(2 * in_play.len());
    }
}
