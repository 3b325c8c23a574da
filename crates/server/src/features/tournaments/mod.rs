//! Tournaments: `tabiya_tournament` has the rules, and this gives them people, time, games and a database.
//!
//! The stored events are the only truth. `current` reads them and `edit` adds to them; a server that loses the race for a
//! number decides again. `director` does what is due, and starts the games that the events name. `results` takes those
//! games' ends back in.

mod access;
pub mod actions;
mod current;
mod director;
mod edit;
pub mod export;
mod newcomers;
mod protocol;
mod refusals;
mod results;
mod routes;
pub mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tabiya_store::TournamentId;
use tokio::sync::Notify;

pub use self::access::visible;
pub use self::current::Current;
use self::current::Desk;
pub use self::protocol::{JoinRequest, Stage};
pub use self::results::TOURNAMENT_GAMES;
pub use self::routes::routes;
use crate::games::Games;
use crate::platform::identity::Departing;
use crate::platform::{Platform, Subscribers, builds_on_platform, bus};

#[derive(Clone)]
pub struct Tournaments {
    platform: Platform,
    games: Games,
    desks: Arc<Mutex<HashMap<TournamentId, Arc<Desk>>>>,
    /// Rung when a change may have made something due.
    bell: Arc<Notify>,
}

builds_on_platform!(Tournaments);

impl Tournaments {
    pub fn new(platform: Platform, games: Games) -> Self {
        Self { platform, games, desks: Arc::default(), bell: Arc::default() }
    }
}

pub fn subscribe(tournaments: &Tournaments, to: &mut Subscribers) {
    to.add_local(tournaments, |tournaments, &Departing(user)| {
        bus::spawn(tournaments, |tournaments| actions::withdraw_everywhere(tournaments, user))
    });
}

/// Runs for as long as the server does.
pub async fn work(tournaments: &Tournaments) {
    tokio::join!(director::run(tournaments), results::run(tournaments));
}
