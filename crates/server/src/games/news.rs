//! What games say on the bus, and what they listen for.

use futures_util::FutureExt;
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use tabiya_store::{GameId, UserId};

use super::{GameHandle, GameNews, Games, Notice, check_all};
use crate::platform::bus::{self, Origin, Receipt};
use crate::platform::cluster::{DatabaseBack, DatabaseLost, Resync, RollCalled, ServerGone};
use crate::platform::{Halted, Subscribers, Topic};

/// A game of this user's has begun. Each server announces it when it learns of the game.
pub struct Seated(pub UserId);

/// The user has a new name, or an account has taken their seats.
#[derive(Serialize, Deserialize)]
pub struct PlayerChanged(pub UserId);

impl Topic for PlayerChanged {
    const NAME: &str = "player";
}

/// From a game's actor to those of the same game on other servers.
#[derive(Serialize, Deserialize)]
pub(super) struct AboutGame(pub GameId, pub GameNews);

impl Topic for AboutGame {
    const NAME: &str = "game";
}

pub fn subscribe(games: &Games, to: &mut Subscribers) {
    to.add_remote(games, |games, AboutGame(id, news), Origin { from, at }| -> Receipt {
        GameHandle::open(games, id).notify(Notice::News { from, at, news }).map(Ok).boxed()
    });
    to.add(games, |games, &PlayerChanged(user)| bus::spawn(games, |games| refresh(games, user)));
    to.add_local(games, |games, Resync| bus::spawn(games, check_all));
    to.add_local(games, |games, Halted| games.halt());
    to.add_local(games, |games, RollCalled| games.notify_all(|| Notice::RollCall));
    to.add_local(games, |games, &DatabaseLost(since)| {
        games.notify_all(|| Notice::Paused { since })
    });
    to.add_local(games, |games, &DatabaseBack(since)| {
        games.notify_all(|| Notice::Resumed { since })
    });
    to.add_local(games, |games, &ServerGone { server, since }| {
        games.notify_all(|| Notice::ServerGone { server, since })
    });
}

async fn refresh(games: Games, user: UserId) -> crate::Result<()> {
    let handles = Vec::from_iter(games.of(user).iter().map(|it| GameHandle::open(&games, it.id)));
    join_all(handles.iter().map(GameHandle::refresh)).await;
    Ok(())
}
