//! The shelves that a question is put to. A collection is stored; other sets of games are gathered in memory for a while.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tabiya_library::{Book, Entry, Filter, Memory, Name, Shelf, gather};
use tabiya_rules::Color;
use tabiya_store::{Collection, CollectionId, GameId, ReviewId, Speed, StoredShelf, UserId};

use super::{Library, played};
use crate::platform::Party;
use crate::{Result, lock};

/// A key changes with its games. This is for what no key shows, such as an opponent's deleted name.
const LIFE: Duration = Duration::from_secs(30);
const MOST_GATHERED: usize = 100_000;
const MOST_CACHED: usize = 2 * MOST_GATHERED;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Shipped(Book),
    /// All that the viewer may see.
    All,
    /// The viewer's own games, wherever they are.
    Mine,
    Here,
    Reference,
    Collection(CollectionId),
}

#[derive(Clone, Copy)]
pub enum GameRef {
    Played(GameId),
    Brought(ReviewId),
    Stored(CollectionId, u32),
}

/// What a shelf does not know of a game.
#[derive(Clone, Copy)]
pub struct Origin {
    pub game: GameRef,
    /// That of the player whose games these are.
    pub side: Option<Color>,
    /// The rest is known of games played here.
    pub people: [Option<UserId>; 2],
    pub speed: Option<Speed>,
    pub rated: Option<bool>,
}

pub struct Gathered {
    key: String,
    made: Instant,
    shelf: Memory,
    origins: Vec<Origin>,
}

pub enum Holding {
    Stored(Collection, StoredShelf),
    Gathered(Arc<Gathered>),
}

#[derive(Default)]
pub struct Cache(Mutex<HashMap<String, Arc<Gathered>>>);

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(match text {
            "masters" => Self::Shipped(Book::Masters),
            "amateurs" => Self::Shipped(Book::Amateurs),
            "all" => Self::All,
            "mine" => Self::Mine,
            "here" => Self::Here,
            "reference" => Self::Reference,
            id => Self::Collection(
                CollectionId::parse(id).ok_or(problem!(NotFound, "library-no-collection"))?,
            ),
        })
    }
}

impl GameRef {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('-')? {
            ("game", id) => GameId::parse(id).map(Self::Played),
            ("review", id) => ReviewId::parse(id).map(Self::Brought),
            (id, number) => Some(Self::Stored(CollectionId::parse(id)?, number.parse().ok()?)),
        }
    }
}

impl fmt::Display for GameRef {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Played(id) => write!(out, "game-{id}"),
            Self::Brought(id) => write!(out, "review-{id}"),
            Self::Stored(id, number) => write!(out, "{id}-{number}"),
        }
    }
}

impl Origin {
    pub fn of(game: GameRef) -> Self {
        Self { game, side: None, people: [None; 2], speed: None, rated: None }
    }
}

impl Holding {
    pub fn shelf(&self) -> &dyn Shelf {
        match self {
            Self::Stored(_, shelf) => shelf,
            Self::Gathered(gathered) => &gathered.shelf,
        }
    }

    pub fn origin(&self, game: u32) -> Origin {
        match self {
            Self::Stored(collection, _) => Origin::of(GameRef::Stored(collection.id, game)),
            Self::Gathered(gathered) => gathered.origins[game as usize],
        }
    }

    fn key(&self) -> String {
        match self {
            Self::Stored(collection, _) => format!("{} {}", collection.id, collection.games),
            Self::Gathered(gathered) => format!("{} {:?}", gathered.key, gathered.made),
        }
    }
}

impl Cache {
    pub fn find(&self, key: &str) -> Option<Holding> {
        lock(&self.0).get(key).filter(|it| it.made.elapsed() < LIFE).cloned().map(Holding::Gathered)
    }

    pub fn keep(&self, key: String, games: Vec<(Origin, Entry)>) -> Result<Holding> {
        let (origins, entries): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        let new = Arc::new(Gathered {
            key: key.clone(),
            made: Instant::now(),
            shelf: Memory::of(&entries)?,
            origins,
        });
        let mut all = lock(&self.0);
        if all.values().map(|it| it.origins.len()).sum::<usize>() > MOST_CACHED {
            all.clear();
        }
        all.insert(key, Arc::clone(&new));
        Ok(Holding::Gathered(new))
    }

    pub fn clear(&self) {
        lock(&self.0).clear();
    }

    pub fn prune(&self) {
        lock(&self.0).retain(|_, it| it.made.elapsed() < LIFE);
    }
}

impl Library {
    /// Of the games played here, an `account` narrows them to its own.
    pub(super) async fn holdings(
        &self,
        who: Party,
        source: Source,
        account: Option<UserId>,
    ) -> Result<Vec<Holding>> {
        let (viewer, stored) = (viewer(who), |it: Collection| {
            Holding::Stored(it.clone(), self.store.shelf(it.id, None))
        });
        let collections =
            self.store.collections(viewer).await?.into_iter().filter(|it| it.games > 0);
        Ok(match (source, viewer) {
            (Source::Shipped(_), _) | (Source::Mine, None) => Vec::new(),
            (Source::Collection(id), _) => vec![stored(self.collection(viewer, id).await?)],
            (Source::Reference, _) => {
                collections.filter(|it| it.owner.is_none()).map(stored).collect()
            }
            (Source::Here, _) => vec![played::here(self, who, account).await?],
            (Source::All, _) => {
                let mut all = vec![played::here(self, who, account).await?];
                all.extend(collections.map(stored));
                if let Some(user) = viewer {
                    all.push(played::brought(self, user).await?);
                }
                all
            }
            (Source::Mine, Some(user)) => {
                let mut all = vec![
                    (played::here(self, who, viewer).await?, None),
                    (played::brought(self, user).await?, None),
                ];
                let own = collections.filter_map(|it| {
                    Some((Name::exact(it.player.as_ref().filter(|it| !it.is_empty())?), it))
                });
                all.extend(own.map(|(name, it)| (stored(it), Some(name))));
                vec![self.of_player(who, all).await?]
            }
        })
    }

    /// One player's games, each once: those of the name that comes with a holding, or else those with a side.
    pub(super) async fn of_player(
        &self,
        who: Party,
        from: Vec<(Holding, Option<Name>)>,
    ) -> Result<Holding> {
        let key: String =
            from.iter().map(|(holding, name)| format!("({} {name:?})", holding.key())).collect();
        if let Some(known) = self.gathered.find(&key) {
            return Ok(known);
        }
        let cache = Arc::clone(&self.gathered);
        self.compute(who, move || {
            let (mut games, mut seen) = (Vec::new(), HashSet::new());
            for (holding, player) in from {
                let filter = Filter { player, ..Filter::default() };
                gather(holding.shelf(), &filter, |number, entry| {
                    let origin = holding.origin(number);
                    let side = if filter.player.is_some() {
                        filter.side(entry.names())
                    } else {
                        origin.side
                    };
                    // Two games that were played here are two, however alike.
                    let is_new =
                        side.is_some() && (seen.insert(entry.print()) || origin.speed.is_some());
                    if is_new && games.len() <= MOST_GATHERED {
                        games.push((Origin { side, ..origin }, entry));
                    }
                })?;
            }
            require!(
                games.len() <= MOST_GATHERED,
                Invalid,
                "library-name-too-common",
                limit = MOST_GATHERED
            );
            cache.keep(key, games)
        })
        .await
    }
}

pub fn viewer(who: Party) -> Option<UserId> {
    if let Party::User(user) = who { Some(user) } else { None }
}
