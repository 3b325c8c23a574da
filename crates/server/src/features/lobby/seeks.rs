//! Open offers of a game. They are not stored: a seek means that its owner is waiting now.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tabiya_store::{Source, User, UserId};
use tokio::time::Instant;

use super::Lobby;
use super::waiting::{Posted, Reservation, taken};
use crate::Result;
use crate::games::{self, Entrant, setup};
use crate::platform::{Topic, random};
use crate::protocol::{self, GameId, GameSetup, PlayerView, Seek, SeekAnswer};

#[derive(Serialize, Deserialize)]
pub(super) enum SeekNews {
    Posted(Posted),
    Gone(Vec<GameId>),
    /// Those whose owners are connected to the sender.
    Here(Vec<Posted>),
}

impl Topic for SeekNews {
    const NAME: &str = "seeks";
}

pub(super) fn hear(lobby: &Lobby, news: SeekNews) {
    match news {
        SeekNews::Posted(posted) => lobby.seeks.replace(posted),
        SeekNews::Gone(ids) => lobby.seeks.remove(&ids),
        SeekNews::Here(all) => all.into_iter().for_each(|posted| lobby.seeks.restore(posted)),
    }
}

pub(super) fn answer_roll_call(lobby: &Lobby) {
    let is_here = |owner| lobby.feeds.is_listening(owner);
    lobby.bus.tell_others(|| SeekNews::Here(lobby.seeks.of(is_here)));
}

/// The seek lasts while its owner listens to their feed. Its game takes its id.
/// With `ratings`, only an opponent who has one of them can take it.
pub async fn post(
    lobby: &Lobby,
    user: User,
    setup: GameSetup,
    ratings: Option<RangeInclusive<i32>>,
) -> Result<SeekAnswer> {
    let setup = setup::check(setup)?;
    games::ensure_may_play(&lobby.games, &user, setup.rated)?;
    lobby.rates.new_games.check(&user.id)?;
    let speed = setup::speed(&setup);
    let player = PlayerView::of(lobby, &user, speed).await?;
    let new = Posted {
        seek: Seek { id: random::game_id()?, player, setup, speed },
        owner: user.id,
        ratings,
    };
    let announce = || lobby.bus.tell_others(|| SeekNews::Posted(new.clone()));
    while let Some((partner, reservation)) =
        lobby.seeks.pair_or_wait(&lobby.roster, &new, announce)?
    {
        if spend(lobby, reservation).await? {
            withdraw(lobby, user.id);
            return Ok(SeekAnswer::Started { game: pair(lobby, partner, &new).await? });
        }
    }
    Ok(SeekAnswer::Waiting { seek: new.seek })
}

pub async fn accept(lobby: &Lobby, user: User, id: GameId) -> Result<GameId> {
    ensure_in_range(lobby, &user, id).await?;
    let (posted, reservation) = lobby.seeks.reserve(id, user.id, |posted| {
        require!(posted.owner != user.id, Invalid, "seek-own");
        require!(lobby.roster.may_meet(posted.owner, user.id), Forbidden, "class-plays-apart");
        games::ensure_may_play(&lobby.games, &user, posted.seek.setup.rated)
    })?;
    spend(lobby, reservation).await?.then_some(()).ok_or_else(taken)?;
    start(lobby, posted, user).await
}

async fn ensure_in_range(lobby: &Lobby, user: &User, id: GameId) -> Result<()> {
    let seeks = lobby.seeks.of(|owner| owner != user.id);
    if let Some(posted) = seeks.iter().find(|posted| posted.seek.id == id)
        && let Some((low, high)) = posted.ratings.clone().map(RangeInclusive::into_inner)
        && !posted.admits(PlayerView::of(lobby, user, posted.seek.speed).await?.rating)
    {
        return Err(problem!(Forbidden, "seek-out-of-range", low, high));
    }
    Ok(())
}

pub async fn cancel(lobby: &Lobby, user: UserId, id: GameId) -> Result<()> {
    let others = || problem!(Forbidden, "seek-not-yours");
    let is_own = |posted: &Posted| (posted.owner == user).then_some(()).ok_or_else(others);
    let (_, reservation) = lobby.seeks.reserve(id, user, is_own)?;
    spend(lobby, reservation).await?.then_some(()).ok_or_else(taken)
}

pub fn withdraw(lobby: &Lobby, user: UserId) {
    announce_gone(lobby, lobby.seeks.withdraw(user));
}

/// Drops the seeks of those who have left, and pairs those that missed each other.
pub fn prune_and_pair(lobby: &Lobby) {
    let cannot_tell = !lobby.cluster.is_current(Instant::now());
    let is_present = |user| {
        cannot_tell
            || lobby.pauses.is_recovering()
            || lobby.feeds.is_listening(user)
            || lobby.connections.is_online_elsewhere(user)
    };
    announce_gone(lobby, lobby.seeks.drop_absent(is_present));
    if lobby.cluster.is_shared() && !cannot_tell {
        tokio::spawn(pair_crossed(lobby.clone()));
    }
}

async fn pair_crossed(lobby: Lobby) -> Result<()> {
    while let Some(([earlier, later], reservation)) = lobby.seeks.crossed(&lobby.roster) {
        if spend(&lobby, reservation).await? {
            pair(&lobby, earlier, &later).await?;
        }
    }
    Ok(())
}

/// False if another server was quicker with one of the seeks.
async fn spend(lobby: &Lobby, reservation: Reservation<'_>) -> Result<bool> {
    let lost = lobby.store.spend_seeks(&reservation.ids).await?;
    let gone = if lost.is_empty() { &reservation.ids } else { &lost };
    lobby.seeks.remove(gone);
    announce_gone(lobby, gone.clone());
    Ok(lost.is_empty())
}

fn announce_gone(lobby: &Lobby, seeks: Vec<GameId>) {
    if !seeks.is_empty() {
        lobby.bus.tell_others(|| SeekNews::Gone(seeks));
    }
}

async fn pair(lobby: &Lobby, mut earlier: Posted, later: &Posted) -> Result<GameId> {
    let setup = &mut earlier.seek.setup;
    setup.color = setup.color.or(later.seek.setup.color.map(|color| !color));
    start(lobby, earlier, person(lobby, later.owner).await?).await
}

async fn start(lobby: &Lobby, Posted { seek, owner, .. }: Posted, taker: User) -> Result<GameId> {
    let entrants = [person(lobby, owner).await?, taker].map(Entrant::Person);
    games::start(&lobby.games, seek.id, entrants, &seek.setup, Source::Lobby).await?;
    Ok(seek.id)
}

async fn person(lobby: &Lobby, id: UserId) -> Result<User> {
    lobby.store.user(id).await?.ok_or_else(taken)
}

pub fn lobby(lobby: &Lobby, viewer: Option<UserId>) -> protocol::Lobby {
    protocol::Lobby {
        seeks: lobby.seeks.shown_to(&lobby.roster, viewer),
        players_online: lobby.connections.users_online() as u32,
        games_in_play: lobby.games.in_play() as u32,
    }
}
