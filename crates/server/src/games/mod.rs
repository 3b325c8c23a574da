//! Games, from their first event to their PGN.
//!
//! A game's state is a fold of its stored events ([`play`]). While anything can happen in it, one task owns it
//! ([`table`]); that task writes each event before it tells anyone.

mod actions;
mod computer;
mod pgn;
mod play;
mod registry;
mod routes;
pub mod setup;
mod socket;
mod start;
mod table;
mod timing;
mod view;

use futures_util::future::join_all;
use tabiya_store::{GameId, GameRecord, UserId};

pub use self::pgn::pgn;
pub use self::play::{Play, has_computer};
pub use self::registry::Games;
pub use self::routes::routes;
pub use self::start::{Entrant, ensure_may_play, start, start_against_computer};
pub use self::table::{ActionRequest, MoveRequest, Table};
use crate::Result;
use crate::app::App;
use crate::protocol::{Action, OwnGame, Problem, ProblemKind};

/// A game as it stands in the store, finished or not.
pub async fn load(app: &App, id: GameId) -> Result<(GameRecord, Play)> {
    let record =
        app.store.game(id).await?.ok_or_else(|| Problem::not_found("There is no such game."))?;
    let play = Play::fold(&record, app.store.events(id).await?)?;
    Ok((record, play))
}

/// Takes up every unfinished game after a restart.
pub async fn resume(app: &App) -> tabiya_store::Result<()> {
    let (mut loaded, mut untimed) = (Vec::new(), Vec::new());
    for record in app.store.unfinished_games().await? {
        let record = app.games.register(record);
        if record.terms.clock.is_some() {
            match load(app, record.id).await {
                Ok((_, play)) => loaded.push((record, play)),
                Err(problem) => tracing::error!("cannot resume game {}: {problem}", record.id),
            }
        } else if play::has_computer(&record) {
            untimed.push(record.id);
        }
    }
    // Forgotten games pile up, so the start does not wait to see in which of them the computer must move.
    let background = app.clone();
    tokio::spawn(async move {
        for id in untimed.into_iter().rev() {
            let _ = Table::open(&background, id).read(|_, _| ()).await;
        }
    });
    // Clocks start only now, so that nobody pays for the loading either.
    loaded.into_iter().for_each(|(record, play)| Table::resume(app, record, play));
    Ok(())
}

/// The user's unfinished games, oldest first.
pub fn own_games(app: &App, user: UserId) -> Vec<OwnGame> {
    app.games.of(user).iter().filter_map(|record| OwnGame::of(record, user)).collect()
}

pub async fn resign_all(app: &App, user: UserId) -> Result<()> {
    for record in app.games.of(user) {
        match Table::open(app, record.id).act(user, ActionRequest::new(Action::Resign)).await {
            Err(problem) if problem.kind != ProblemKind::Conflict => return Err(problem),
            _ => {}
        }
    }
    Ok(())
}

/// Makes a user's unfinished games show their new name.
pub async fn refresh_players(app: &App, user: UserId) {
    let tables: Vec<_> =
        app.games.of(user).iter().map(|record| Table::open(app, record.id)).collect();
    join_all(tables.iter().map(Table::refresh)).await;
}
