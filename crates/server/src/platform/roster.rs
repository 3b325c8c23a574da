//! Who may see whom. Only a pupil's class and its teachers see the pupil; everybody else is public.
//!
//! No other code decides this, and an administrator is no exception. A viewer of none is a visitor.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use tabiya_store::{Class, ClassId, Color, GameRecord, Memberships, Pupil, Store, UserId};

use crate::lock;

#[derive(Default)]
pub struct Roster {
    lists: Mutex<Lists>,
    /// Held while reading, so that an older reading cannot replace a newer one.
    reading: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Lists {
    changes: i64,
    /// Deleted pupils stay in it, so that their games remain private.
    attended: HashMap<UserId, ClassId>,
    taught: HashMap<UserId, Vec<ClassId>>,
    pupils: HashMap<UserId, Pupil>,
    classes: HashMap<ClassId, Class>,
}

impl Lists {
    fn teaches(&self, user: UserId, class: ClassId) -> bool {
        self.taught.get(&user).is_some_and(|classes| classes.contains(&class))
    }
}

impl Roster {
    pub(super) async fn read(store: &Store) -> tabiya_store::Result<Self> {
        let roster = Self::default();
        roster.refresh(store).await.map(|()| roster)
    }

    pub(super) async fn refresh(&self, store: &Store) -> tabiya_store::Result<()> {
        let _reading = self.reading.lock().await;
        let Memberships { changes, classes, teachers, pupils, former_pupils } =
            store.memberships().await?;
        let mut lists = lock(&self.lists);
        lists.changes = changes;
        lists.attended.extend(pupils.iter().filter_map(|it| Some((it.user.id, it.user.class?))));
        lists.attended.extend(former_pupils);
        lists.taught.clear();
        for (class, teacher) in teachers {
            lists.taught.entry(teacher).or_default().push(class);
        }
        lists.pupils = pupils.into_iter().map(|pupil| (pupil.user.id, pupil)).collect();
        lists.classes = classes.into_iter().map(|class| (class.id, class)).collect();
        Ok(())
    }

    /// How many of the database's changes to classes it knows of.
    pub(super) fn changes(&self) -> i64 {
        lock(&self.lists).changes
    }

    /// None for anybody but a pupil.
    pub fn class_of(&self, user: UserId) -> Option<ClassId> {
        lock(&self.lists).attended.get(&user).copied()
    }

    /// Those that the viewer attends or teaches.
    pub fn classes_of(&self, viewer: Option<UserId>) -> Vec<ClassId> {
        let Some(user) = viewer else { return Vec::new() };
        let lists = lock(&self.lists);
        let taught = lists.taught.get(&user).into_iter().flatten();
        taught.chain(lists.attended.get(&user)).copied().collect()
    }

    pub fn teaches(&self, user: UserId, class: ClassId) -> bool {
        lock(&self.lists).teaches(user, class)
    }

    pub fn is_teacher(&self, user: UserId) -> bool {
        lock(&self.lists).taught.contains_key(&user)
    }

    pub fn teachers(&self, class: ClassId) -> Vec<UserId> {
        let lists = lock(&self.lists);
        lists.taught.keys().copied().filter(|&user| lists.teaches(user, class)).collect()
    }

    /// As a pupil or as a teacher.
    pub fn is_member(&self, viewer: Option<UserId>, class: ClassId) -> bool {
        viewer.is_some_and(|user| self.class_of(user) == Some(class) || self.teaches(user, class))
    }

    /// Whether the viewer may see something that belongs to `class`, or to none.
    pub fn admits(&self, viewer: Option<UserId>, class: Option<ClassId>) -> bool {
        class.is_none_or(|class| self.is_member(viewer, class))
    }

    pub fn may_see(&self, viewer: Option<UserId>, user: UserId) -> bool {
        self.admits(viewer, self.class_of(user))
    }

    /// What is between two stays open to them, also after one has moved to another class.
    pub fn may_see_pair(&self, viewer: Option<UserId>, pair: [Option<UserId>; 2]) -> bool {
        viewer.is_some() && pair.contains(&viewer)
            || pair.into_iter().flatten().all(|user| self.may_see(viewer, user))
    }

    pub fn may_see_game(&self, viewer: Option<UserId>, game: &GameRecord) -> bool {
        self.may_see_pair(viewer, game.players())
    }

    /// Whether the two may play, or have anything else to do with each other.
    pub fn may_meet(&self, one: UserId, other: UserId) -> bool {
        self.may_see(Some(one), other) && self.may_see(Some(other), one)
    }

    pub fn may_chat(&self, game: &GameRecord) -> bool {
        let [Some(white), Some(black)] = Color::ALL.map(|color| game.user(color)) else {
            return true;
        };
        let mut classes = [white, black].into_iter().filter_map(|user| self.class_of(user));
        let has_chat = |class| lock(&self.lists).classes.get(&class).is_some_and(|it| it.chat);
        self.may_meet(white, black) && classes.all(has_chat)
    }

    pub fn language(&self, class: ClassId) -> Option<String> {
        lock(&self.lists).classes.get(&class)?.language.clone()
    }

    /// Only for the pupil's teachers.
    pub fn real_name(&self, viewer: Option<UserId>, user: UserId) -> Option<String> {
        let lists = lock(&self.lists);
        let pupil = lists.pupils.get(&user)?;
        lists.teaches(viewer?, pupil.user.class?).then(|| pupil.real_name.clone())
    }

    /// Of all whom the viewer teaches, by username.
    pub fn real_names(&self, viewer: Option<UserId>) -> BTreeMap<String, String> {
        let lists = lock(&self.lists);
        let Some(classes) = viewer.and_then(|user| lists.taught.get(&user)) else {
            return BTreeMap::new();
        };
        let is_taught = |it: &&Pupil| it.user.class.is_some_and(|class| classes.contains(&class));
        let taught = lists.pupils.values().filter(is_taught);
        taught.map(|pupil| (pupil.user.name.clone(), pupil.real_name.clone())).collect()
    }
}
