//! Games, from their first event to their PGN.
//!
//! A game's state is a fold of its stored events ([`play`]). While anything can happen in it, one task on each
//! server holds it ([`actor`]); that task writes each event before it tells anyone.

mod actions;
mod actor;
mod berserk;
mod blocking;
mod busy;
pub mod cards;
pub mod computer;
pub mod departure;
pub mod fair_play;
pub mod glicko;
pub mod line;
mod news;
pub mod notes;
pub mod openings;
mod pgn;
mod play;
mod registry;
mod results;
mod routes;
pub mod setup;
mod socket;
mod start;
mod turn_clock;
mod view;

use futures_util::future::join_all;
use tabiya_store::{GameId, GameRecord, UserId, Watchers};

pub use self::actor::{ActionRequest, GameHandle, MoveRequest, Watch};
use self::actor::{GameNews, Notice};
pub use self::busy::ensure_not_busy;
pub use self::computer::own_turn;
use self::news::AboutGame;
pub use self::news::{PlayerChanged, Seated, subscribe};
pub use self::pgn::{describe_pgn, pgn};
pub use self::play::Play;
pub use self::registry::Games;
pub use self::results::Consumer;
pub use self::routes::routes;
pub use self::start::{Entrant, ensure_may_play, start, start_against_computer, start_with_policy};
use crate::Result;
use crate::protocol::{Action, OwnGame};

const CHECKS_AT_ONCE: usize = 16;

/// A game as it stands in the store, finished or not.
pub async fn load(games: &Games, id: GameId) -> Result<(GameRecord, Play)> {
    let mut record = read_record(games, id).await?;
    let mut play = Play::fold(&record, games.store.events(id).await?)?;
    if play.end.is_some() && record.summary.is_none() {
        // It ended between the two reads.
        record = read_record(games, id).await?;
        play.end = record.summary.as_ref().map(|summary| summary.end).or(play.end);
    }
    Ok((record, play))
}

/// As [`load`], for somebody who may not be one of its players.
pub async fn load_for(
    games: &Games,
    id: GameId,
    viewer: Option<UserId>,
) -> Result<(GameRecord, Play)> {
    let (record, play) = load(games, id).await?;
    ensure_may_watch(games, &record, &play, viewer).map(|()| (record, play))
}

fn ensure_may_watch(
    games: &Games,
    record: &GameRecord,
    play: &Play,
    viewer: Option<UserId>,
) -> Result<()> {
    require!(games.roster.may_see_game(viewer, record), NotFound, "game-unknown");
    let is_open = record.terms.policy.watch == Watchers::Anyone
        || play.end.is_some()
        || viewer.is_some_and(|user| record.color_of(user).is_some());
    require!(is_open, Forbidden, "game-private");
    Ok(())
}

async fn read_record(games: &Games, id: GameId) -> Result<GameRecord> {
    games.store.game(id).await?.ok_or(problem!(NotFound, "game-unknown"))
}

/// Compares what this server knows of unfinished games with the database.
async fn check_all(games: Games) -> Result<()> {
    let (known, stored) = (games.unfinished(), games.store.unfinished_numbers().await?);
    let unknown = stored.keys().filter(|id| !known.contains_key(id));
    // A forgotten game without a clock is read when somebody comes back to it.
    let live = known.iter().filter(|&(id, &live)| live || !stored.contains_key(id));
    let ids: Vec<GameId> = unknown.chain(live.map(|(id, _)| id)).copied().collect();
    for ids in ids.chunks(CHECKS_AT_ONCE) {
        let check =
            |id| GameHandle::open(&games, id).notify(Notice::Check(stored.get(&id).copied()));
        join_all(ids.iter().copied().map(check).collect::<Vec<_>>()).await;
    }
    Ok(())
}

/// Takes up every unfinished game after a restart.
pub async fn resume(games: &Games) -> tabiya_store::Result<()> {
    let (mut loaded, mut untimed) = (Vec::new(), Vec::new());
    for record in games.store.unfinished_games().await? {
        let (record, _) = games.register(record);
        if record.terms.has_deadlines() {
            match load(games, record.id).await {
                // Another server may have ended it just now.
                Ok((_, play)) if play.end.is_some() => _ = games.finish(&record),
                Ok((_, play)) => loaded.push((record, play)),
                Err(problem) => tracing::error!("cannot resume game {}: {problem}", record.id),
            }
        } else if record.terms.has_computer() {
            untimed.push(record.id);
        }
    }
    // Forgotten games pile up, so the start does not wait to see in which of them the computer must move.
    let background = games.clone();
    tokio::spawn(async move {
        for id in untimed.into_iter().rev() {
            let _ = GameHandle::open(&background, id).read(|_, _| ()).await;
        }
    });
    // Clocks start only now, so that nobody pays for the loading either.
    loaded.into_iter().for_each(|(record, play)| GameHandle::resume(games, record, play));
    Ok(())
}

/// The user's unfinished games, oldest first.
pub fn own_games(games: &Games, user: UserId) -> Vec<OwnGame> {
    games.of(user).iter().filter_map(|record| OwnGame::of(record, user)).collect()
}

/// Resigns those of the user's unfinished games that are `chosen`.
pub async fn resign_where(
    games: &Games,
    user: UserId,
    chosen: impl Fn(&GameRecord) -> bool,
) -> Result<()> {
    for record in games.of(user) {
        if !chosen(&record) {
            continue;
        }
        match GameHandle::open(games, record.id).act(user, ActionRequest::new(Action::Resign)).await
        {
            Err(problem) if !problem.is_conflict() => return Err(problem),
            _ => {}
        }
    }
    Ok(())
}
