//! The one file that knows every feature: its state, its routes, what it subscribes to and what it does unasked.

use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Extension, Router};
use tokio::time::{MissedTickBehavior, interval};

use crate::features::accounts::{self, Accounts};
use crate::features::classes::{self, Classes};
use crate::features::coach::{self, Coach};
use crate::features::host::{self, Host};
use crate::features::library::{self, Library};
use crate::features::lobby::{self, Lobby};
use crate::features::practice::{self, Practice};
use crate::features::puzzles::{self, Puzzles};
use crate::features::tournaments::{self, Tournaments};
use crate::features::{lessons, monitoring, profiles, values};
use crate::games::{self, Games};
use crate::lichess::{self, Api};
use crate::platform::http::{self, Routes};
use crate::platform::{Platform, Subscribers, limits, loss, memory, sync};

/// With this many games, memory that is given back would soon be fetched again.
const BUSY: usize = 1000;

pub struct Wiring {
    pub platform: Platform,
    pub games: Games,
    pub host: Host,
    accounts: Accounts,
    classes: Classes,
    coach: Coach,
    library: Library,
    lobby: Lobby,
    practice: Practice,
    puzzles: Puzzles,
    tournaments: Tournaments,
    /// The bus delivers for as long as they are kept.
    _subscribers: Arc<Subscribers>,
}

impl Wiring {
    pub fn new(host: Host) -> Self {
        let platform = Platform::clone(&host);
        let games =
            Games::new(platform.clone(), &[coach::PLAYED_GAMES, tournaments::TOURNAMENT_GAMES]);
        let accounts = Accounts::new(platform.clone(), games.clone());
        let classes = Classes::new(platform.clone(), games.clone());
        let coach = Coach::new(platform.clone(), games.clone());
        let library = Library::new(platform.clone(), games.clone());
        let lobby = Lobby::new(platform.clone(), games.clone());
        let practice = Practice::new(platform.clone(), games.clone());
        let puzzles = Puzzles::new(platform.clone());
        let tournaments = Tournaments::new(platform.clone(), games.clone());

        let mut subscribers = Subscribers::default();
        platform.subscribe(&mut subscribers);
        sync::subscribe(&platform, &mut subscribers);
        games::subscribe(&games, &mut subscribers);
        library.subscribe(&mut subscribers);
        lobby::subscribe(&lobby, &mut subscribers);
        practice::subscribe(&practice, &mut subscribers);
        puzzles::subscribe(&puzzles, &mut subscribers);
        tournaments::subscribe(&tournaments, &mut subscribers);
        let subscribers = Arc::new(subscribers);
        platform.bus.connect(&subscribers);
        Self {
            platform,
            games,
            host,
            accounts,
            classes,
            coach,
            library,
            lobby,
            practice,
            puzzles,
            tournaments,
            _subscribers: subscribers,
        }
    }

    pub fn web_app(&self) -> Routes {
        let Self { platform, games, accounts, coach, lobby, puzzles, .. } = self;
        Routes::new()
            .merge(accounts::routes().with_state(accounts.clone()))
            .merge(classes::routes().with_state(self.classes.clone()))
            .merge(coach::routes().with_state(coach.clone()))
            .merge(games::routes().with_state(games.clone()))
            .merge(host::routes().with_state(self.host.clone()))
            .merge(lessons::routes().with_state(platform.clone()))
            .merge(library::routes().with_state(self.library.clone()))
            .merge(lobby::routes().with_state(lobby.clone()))
            .merge(practice::routes().with_state(self.practice.clone()))
            .merge(profiles::routes().with_state(games.clone()))
            .merge(puzzles::routes().with_state(puzzles.clone()))
            .merge(tournaments::routes().with_state(self.tournaments.clone()))
            .merge(values::routes().with_state(platform.clone()))
    }

    pub fn router(&self) -> Router {
        let Self { platform, games, coach, lobby, puzzles, .. } = self;
        let web_app = self
            .web_app()
            .router
            .fallback(async || problem!(NotFound, "request-no-route"))
            .layer(Extension(platform.clone()));
        let api = Api {
            platform: platform.clone(),
            games: games.clone(),
            coach: coach.clone(),
            library: self.library.clone(),
            lobby: lobby.clone(),
            practice: self.practice.clone(),
            puzzles: puzzles.clone(),
            tournaments: self.tournaments.clone(),
        };
        let routes = accounts::guard(Router::new().nest("/app", web_app), games)
            .merge(lichess::routes(api))
            .route("/start/{secret}", get(host::owner::enter).with_state(self.host.clone()))
            .route("/healthz", get(monitoring::health).with_state(platform.clone()));
        http::site(routes, platform)
    }

    pub fn metrics_router(&self) -> Router {
        monitoring::routes().with_state(self.games.clone())
    }

    /// All that goes on without a request. It never returns.
    pub async fn work(&self) {
        tokio::join!(
            self.keep_house(),
            self.platform.pauses.watch(|| sync::after_pause(&self.platform)),
            accounts::resets::watch(&self.accounts),
            host::backups::keep(&self.host),
            coach::work(&self.coach),
            coach::review_played_games(&self.coach),
            library::work(&self.library),
            tournaments::work(&self.tournaments),
        );
    }

    async fn keep_house(&self) {
        let [mut second, mut often, mut hour] =
            [1, 10, 3600].map(|seconds| interval(Duration::from_secs(seconds)));
        // The hours of a pause do not count.
        hour.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = second.tick() => {
                    lobby::seeks::prune_and_pair(&self.lobby);
                    tokio::spawn(lobby::details::cancel_overdue(self.lobby.clone()));
                    loss::notice(&self.platform).await;
                }
                _ = often.tick() => self.shrink(),
                _ = hour.tick() => drop(tokio::spawn(expire(self.accounts.clone()))),
            }
        }
    }

    fn shrink(&self) {
        self.platform.rates.prune();
        self.platform.scheduler.prune();
        self.platform.feeds.prune();
        self.platform.connections.shrink();
        self.accounts.guesses.prune();
        self.library.prune();
        self.practice.prune();
        self.tournaments.prune();
        self.games.shrink();
        if self.games.active() < BUSY {
            memory::give_back();
        }
    }
}

async fn expire(accounts: Accounts) {
    let sessions = accounts::expire(&accounts).await;
    let challenges = accounts.store.expire_challenges(limits::CHALLENGE_LIFE).await;
    if let Err(error) = sessions.and(challenges.map_err(Into::into)) {
        tracing::warn!("cannot delete what has expired: {error}");
    }
}
