//! Finding an opponent: open seeks, challenges by name and invitations by link.

pub mod challenges;
pub mod details;
mod routes;
pub mod seeks;
mod socket;
mod waiting;

use std::sync::Arc;

pub use self::routes::routes;
use self::waiting::Seeks;
use crate::games::{Games, Seated};
use crate::platform::cluster::{NewsMissed, RollCalled};
use crate::platform::identity::{Departing, HandingOver};
use crate::platform::{Platform, Subscribers, builds_on_platform, bus};

#[derive(Clone)]
pub struct Lobby {
    platform: Platform,
    games: Games,
    pub seeks: Arc<Seeks>,
}

builds_on_platform!(Lobby);

impl Lobby {
    pub fn new(platform: Platform, games: Games) -> Self {
        Self { platform, games, seeks: Arc::default() }
    }
}

pub fn subscribe(lobby: &Lobby, to: &mut Subscribers) {
    to.add_remote(lobby, |lobby, news, _| seeks::hear(lobby, news));
    to.add_local(lobby, |lobby, RollCalled| seeks::answer_roll_call(lobby));
    to.add_local(lobby, |lobby, NewsMissed| lobby.seeks.clear());
    to.add_local(lobby, |lobby, &Seated(user)| drop(lobby.seeks.withdraw(user)));
    to.add_local(lobby, |lobby, &HandingOver(guest)| seeks::withdraw(lobby, guest));
    to.add_local(lobby, |lobby, &Departing(user)| {
        seeks::withdraw(lobby, user);
        bus::spawn(lobby, |lobby| async move { challenges::close_all(&lobby, user).await })
    });
}
