//! Open offers of a game. They are not stored: a seek means that its owner is waiting now.

use std::sync::Mutex;
use std::time::Duration;

use tabiya_store::{Origin, User, UserId};
use tokio::time::Instant;

use crate::app::App;
use crate::feeds::Feeds;
use crate::games::{self, Entrant, setup};
use crate::protocol::{GameId, GameSetup, Lobby, PlayerView, Problem, Seek, SeekAnswer};
use crate::{Result, limits, lock, random};

/// Long enough to reload the page.
const ABSENCE: Duration = Duration::from_secs(5);
const SHOWN: usize = 100;

/// Oldest first.
#[derive(Default)]
pub struct Seeks(Mutex<Vec<Waiting>>);

struct Waiting {
    seek: Seek,
    user: User,
    seen_at: Instant,
}

impl Seeks {
    pub fn withdraw(&self, user: UserId) {
        lock(&self.0).retain(|waiting| waiting.user.id != user);
    }

    pub fn holds(&self, id: GameId) -> bool {
        lock(&self.0).iter().any(|waiting| waiting.seek.id == id)
    }

    pub fn cancel(&self, user: UserId, id: GameId) -> Result<()> {
        let others = || Problem::forbidden("That is not your seek.");
        self.take(id, |waiting| (waiting.user.id == user).then_some(()).ok_or_else(others))
            .map(drop)
    }

    /// Drops the seeks of those who no longer listen to their feed.
    pub fn drop_absent(&self, feeds: &Feeds) {
        lock(&self.0).retain_mut(|waiting| {
            if feeds.is_listening(waiting.user.id) {
                waiting.seen_at = Instant::now();
            }
            waiting.seen_at.elapsed() < ABSENCE
        });
    }

    /// Checks and removes under one lock, so that only one of two takers gets a seek.
    fn take(&self, id: GameId, check: impl FnOnce(&Waiting) -> Result<()>) -> Result<Waiting> {
        let mut seeks = lock(&self.0);
        let place = seeks.iter().position(|waiting| waiting.seek.id == id);
        let place =
            place.ok_or_else(|| Problem::conflict("That game has been taken or withdrawn."))?;
        check(&seeks[place])?;
        Ok(seeks.remove(place))
    }

    /// Takes the waiting seek that suits `new` and is nearest in rating, or else leaves `new` to wait.
    fn pair_or_wait(&self, new: Waiting) -> Result<Option<Waiting>> {
        let mut seeks = lock(&self.0);
        seeks.retain(|waiting| waiting.user.id != new.user.id);
        let rating = |waiting: &Waiting| waiting.seek.player.rating.unwrap_or(1500);
        let suited = seeks
            .iter()
            .enumerate()
            .filter(|(_, waiting)| suits(&waiting.seek.setup, &new.seek.setup));
        if let Some((place, _)) =
            suited.min_by_key(|(_, waiting)| rating(waiting).abs_diff(rating(&new)))
        {
            return Ok(Some(seeks.remove(place)));
        }
        if seeks.len() >= limits::SEEKS {
            return Err(Problem::unavailable(
                "The lobby is full. Please take one of the games on offer.",
            ));
        }
        seeks.push(new);
        Ok(None)
    }
}

fn suits(one: &GameSetup, other: &GameSetup) -> bool {
    (one.color.is_none() || one.color != other.color)
        && *one == GameSetup { color: one.color, ..other.clone() }
}

/// The seek lasts while its owner listens to their [feed](Feeds::subscribe). Its game takes its id.
pub async fn post(app: &App, user: User, setup: GameSetup) -> Result<SeekAnswer> {
    let setup = setup::check(setup)?;
    games::ensure_may_play(app, &user, setup.rated)?;
    app.rates.new_games.check(&user.id)?;
    let (speed, color) = (setup::speed(&setup), setup.color);
    let seek = Seek {
        id: random::game_id()?,
        player: PlayerView::of(app, &user, speed).await?,
        setup,
        speed,
    };
    let Some(mut partner) = app.seeks.pair_or_wait(Waiting {
        seek: seek.clone(),
        user: user.clone(),
        seen_at: Instant::now(),
    })?
    else {
        return Ok(SeekAnswer::Waiting { seek });
    };
    partner.seek.setup.color = partner.seek.setup.color.or(color.map(|color| !color));
    Ok(SeekAnswer::Started { game: start(app, partner, user).await? })
}

pub async fn accept(app: &App, user: User, id: GameId) -> Result<GameId> {
    let waiting = app.seeks.take(id, |waiting| {
        if waiting.user.id == user.id {
            return Err(Problem::invalid("That is your own seek."));
        }
        games::ensure_may_play(app, &user, waiting.seek.setup.rated)
    })?;
    app.seeks.withdraw(user.id);
    start(app, waiting, user).await
}

async fn start(app: &App, waiting: Waiting, taker: User) -> Result<GameId> {
    let Waiting { seek, user, .. } = waiting;
    games::start(app, seek.id, [user, taker].map(Entrant::Person), &seek.setup, Origin::Direct)
        .await?;
    Ok(seek.id)
}

pub fn lobby(app: &App, viewer: Option<UserId>) -> Lobby {
    let shown = |(place, waiting): (usize, &Waiting)| {
        (place < SHOWN || Some(waiting.user.id) == viewer).then(|| waiting.seek.clone())
    };
    let seeks = lock(&app.seeks.0).iter().enumerate().filter_map(shown).collect();
    Lobby {
        seeks,
        players_online: app.connections.users_online() as u32,
        games_in_play: app.games.in_play() as u32,
    }
}
