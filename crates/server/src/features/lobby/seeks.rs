//! Open offers of a game. They are not stored: a seek means that its owner is waiting now.

use std::ops::RangeInclusive;

use tabiya_store::{Source, User, UserId};
use tokio::time::Instant;

pub use super::waiting::Posted;
use super::waiting::{Reservation, taken};
use crate::Result;
use crate::app::App;
use crate::games::{self, Entrant, setup};
use crate::platform::cluster::News;
use crate::platform::random;
use crate::protocol::{GameId, GameSetup, Lobby, PlayerView, Problem, Seek, SeekAnswer};

/// The seek lasts while its owner listens to their feed. Its game takes its id.
pub async fn post(app: &App, user: User, setup: GameSetup) -> Result<SeekAnswer> {
    post_within(app, user, setup, None).await
}

/// A seek that only an opponent with one of `ratings` can take.
pub async fn post_within(
    app: &App,
    user: User,
    setup: GameSetup,
    ratings: Option<RangeInclusive<i32>>,
) -> Result<SeekAnswer> {
    let setup = setup::check(setup)?;
    games::ensure_may_play(app, &user, setup.rated)?;
    app.rates.new_games.check(&user.id)?;
    let speed = setup::speed(&setup);
    let player = PlayerView::of(app, &user, speed).await?;
    let new = Posted {
        seek: Seek { id: random::game_id()?, player, setup, speed },
        owner: user.id,
        ratings,
    };
    let announce = || app.publish(|| News::Seek(new.clone()));
    while let Some((partner, reservation)) = app.seeks.pair_or_wait(&new, announce)? {
        if spend(app, reservation).await? {
            withdraw(app, user.id);
            return Ok(SeekAnswer::Started { game: pair(app, partner, &new).await? });
        }
    }
    Ok(SeekAnswer::Waiting { seek: new.seek })
}

pub async fn accept(app: &App, user: User, id: GameId) -> Result<GameId> {
    ensure_in_range(app, &user, id).await?;
    let (posted, reservation) = app.seeks.reserve(id, user.id, |posted| {
        if posted.owner == user.id {
            return Err(Problem::invalid("That is your own seek."));
        }
        games::ensure_may_play(app, &user, posted.seek.setup.rated)
    })?;
    spend(app, reservation).await?.then_some(()).ok_or_else(taken)?;
    start(app, posted, user).await
}

async fn ensure_in_range(app: &App, user: &User, id: GameId) -> Result<()> {
    let seeks = app.seeks.of(|owner| owner != user.id);
    if let Some(posted) = seeks.iter().find(|posted| posted.seek.id == id)
        && let Some((low, high)) = posted.ratings.clone().map(RangeInclusive::into_inner)
        && !posted.admits(PlayerView::of(app, user, posted.seek.speed).await?.rating)
    {
        return Err(Problem::forbidden(format!("That game is for players rated {low} to {high}.")));
    }
    Ok(())
}

pub async fn cancel(app: &App, user: UserId, id: GameId) -> Result<()> {
    let others = || Problem::forbidden("That is not your seek.");
    let is_own = |posted: &Posted| (posted.owner == user).then_some(()).ok_or_else(others);
    let (_, reservation) = app.seeks.reserve(id, user, is_own)?;
    spend(app, reservation).await?.then_some(()).ok_or_else(taken)
}

pub fn withdraw(app: &App, user: UserId) {
    announce_gone(app, app.seeks.withdraw(user));
}

/// Drops the seeks of those who have left, and pairs those that missed each other.
pub fn tend(app: &App) {
    let cannot_tell = !app.cluster.is_current(Instant::now());
    let is_present = |user| {
        cannot_tell
            || app.pauses.is_recovering()
            || app.feeds.is_listening(user)
            || app.connections.is_online_elsewhere(user)
    };
    announce_gone(app, app.seeks.drop_absent(is_present));
    if app.cluster.is_shared() && !cannot_tell {
        tokio::spawn(pair_crossed(app.clone()));
    }
}

async fn pair_crossed(app: App) -> Result<()> {
    while let Some(([earlier, later], reservation)) = app.seeks.crossed() {
        if spend(&app, reservation).await? {
            pair(&app, earlier, &later).await?;
        }
    }
    Ok(())
}

/// False if another server was quicker with one of the seeks.
async fn spend(app: &App, reservation: Reservation<'_>) -> Result<bool> {
    let lost = app.store.spend_seeks(&reservation.ids).await?;
    let gone = if lost.is_empty() { &reservation.ids } else { &lost };
    app.seeks.remove(gone);
    announce_gone(app, gone.clone());
    Ok(lost.is_empty())
}

fn announce_gone(app: &App, seeks: Vec<GameId>) {
    if !seeks.is_empty() {
        app.publish(|| News::SeeksGone(seeks));
    }
}

async fn pair(app: &App, mut earlier: Posted, later: &Posted) -> Result<GameId> {
    let setup = &mut earlier.seek.setup;
    setup.color = setup.color.or(later.seek.setup.color.map(|color| !color));
    start(app, earlier, person(app, later.owner).await?).await
}

async fn start(app: &App, Posted { seek, owner, .. }: Posted, taker: User) -> Result<GameId> {
    let entrants = [person(app, owner).await?, taker].map(Entrant::Person);
    games::start(app, seek.id, entrants, &seek.setup, Source::Lobby).await?;
    Ok(seek.id)
}

async fn person(app: &App, id: UserId) -> Result<User> {
    app.store.user(id).await?.ok_or_else(taken)
}

pub fn lobby(app: &App, viewer: Option<UserId>) -> Lobby {
    Lobby {
        seeks: app.seeks.shown_to(viewer),
        players_online: app.connections.users_online() as u32,
        games_in_play: app.games.in_play() as u32,
    }
}
