//! The library: collections of games, their imports, the search and the explorer.
//!
//! The crate `library` does the work, on shelves. `holdings` decides which of those a viewer's question is put to.

mod asking;
mod collections;
mod holdings;
mod importer;
mod played;
mod protocol;
mod routes;
mod uploads;

use std::sync::Arc;

use tabiya_library::Error;
use tabiya_store::{Collection, CollectionId, UserId};
use tokio::sync::Notify;

pub use self::asking::{Question, explore};
pub use self::holdings::{Origin, Source};
pub use self::importer::work;
pub use self::protocol::LibraryGame;
pub use self::routes::{game_pgn, routes};
use crate::Result;
use crate::games::Games;
use crate::platform::{ClassesChanged, Platform, Subscribers, builds_on_platform};
use crate::protocol::Problem;

#[derive(Clone)]
pub struct Library {
    platform: Platform,
    games: Games,
    gathered: Arc<holdings::Cache>,
    /// Wakes the importer.
    changed: Arc<Notify>,
}

builds_on_platform!(Library);

impl Library {
    pub fn new(platform: Platform, games: Games) -> Self {
        Self { platform, games, gathered: Arc::default(), changed: Arc::default() }
    }

    /// What was gathered may hold the name of a pupil who has been deleted.
    pub fn subscribe(&self, to: &mut Subscribers) {
        to.add(self, |this, ClassesChanged| this.gathered.clear());
    }

    pub fn prune(&self) {
        self.gathered.prune();
    }

    /// Somebody else's collection is answered like one that does not exist.
    async fn collection(&self, viewer: Option<UserId>, id: CollectionId) -> Result<Collection> {
        let found = self.store.collections(viewer).await?.into_iter().find(|it| it.id == id);
        found.ok_or_else(|| Error::Stopped.into())
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Damaged => problem!(Conflict, "library-damaged"),
            Error::Overtaken => tabiya_store::Error::Conflict.into(),
            Error::Stopped => problem!(NotFound, "library-no-collection"),
            Error::Store(cause) => {
                cause.downcast::<tabiya_store::Error>().map_or_else(Self::failed, |it| (*it).into())
            }
        }
    }
}
