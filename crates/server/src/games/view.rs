//! Stored games as the protocol shows them.

use std::time::Duration;

use tabiya_i18n::Message;
use tabiya_rules::{Move, Position};
use tabiya_store::{GameRecord, Rating, User, UserId};

use super::{Play, blocking};
use crate::Result;
use crate::platform::Platform;
use crate::protocol::{
    ByColor, Color, Computer, GameInfo, OwnGame, PlayedMove, PlayerKind, PlayerView, PositionView,
    Speed,
};

impl GameInfo {
    pub fn of(record: &GameRecord) -> Self {
        let terms = &record.terms;
        Self {
            id: record.id,
            players: ByColor::from_fn(|color| PlayerView::seated(record, color)),
            variant: terms.variant,
            clock: terms.clock.clone(),
            speed: terms.speed,
            rated: terms.rated,
            created_at: record.created_at,
            tournament: terms.source.tournament(),
            set_by_teacher: terms.source.is_set_by_teacher(),
        }
    }
}

impl OwnGame {
    pub(crate) fn of(record: &GameRecord, user: UserId) -> Option<Self> {
        Some(Self { you: record.color_of(user)?, info: GameInfo::of(record) })
    }
}

impl PlayerView {
    pub(crate) fn seated(record: &GameRecord, color: Color) -> Self {
        let seat = record.terms.seats[color];
        let (name, kind) = match (&record.people[color], seat.computer) {
            (Some(person), _) => (Message::verbatim(&person.name), PlayerKind::of(person.guest)),
            (None, Some(Computer::Level { level })) => {
                (msg!("player-level", level), PlayerKind::Computer)
            }
            (None, Some(Computer::Rated { rating })) => {
                (msg!("player-rated", rating), PlayerKind::Computer)
            }
            (None, Some(Computer::Classic)) => (msg!("player-classic"), PlayerKind::Computer),
            (None, None) => (msg!("player-deleted"), PlayerKind::Deleted),
        };
        Self {
            name: name.into(),
            kind,
            computer: seat.computer,
            rating: seat.rating,
            provisional: seat.provisional,
        }
    }

    /// A user with their present rating at `speed`.
    pub(crate) async fn of(platform: &Platform, user: &User, speed: Speed) -> Result<Self> {
        let rating = if user.guest {
            None
        } else {
            Some(platform.store.rating(user.id, speed).await?.unwrap_or(user.first_rating()))
        };
        Ok(Self {
            name: Message::verbatim(&user.name).into(),
            kind: PlayerKind::of(user.guest),
            computer: None,
            rating: rating.map(Rating::points),
            provisional: rating.is_some_and(Rating::is_provisional),
        })
    }
}

impl PlayerKind {
    fn of(guest: bool) -> Self {
        if guest { Self::Guest } else { Self::Account }
    }
}

impl Play {
    /// The moves after the first `plies`.
    pub fn moves_from(&self, plies: usize) -> Vec<PlayedMove> {
        let record = self.game.record();
        let moves = record.positions().zip(record.moves()).enumerate().skip(plies);
        let clock_ms = |ply, mover| self.game.time_left_at(ply + 1, mover).map(millis);
        let played = |(ply, (before, &mv)): (usize, (Position, &Move))| {
            PlayedMove::of(&before, mv, clock_ms(ply, before.turn()))
        };
        blocking::whole_game(self.game.plies().saturating_sub(plies), || {
            moves.map(played).collect()
        })
    }

    /// Runs `write`, which goes through the whole game, so that a long one holds up no other.
    pub fn write_out<T>(&self, write: impl FnOnce() -> T) -> T {
        blocking::whole_game(self.game.plies(), write)
    }

    pub fn position_view(&self) -> PositionView {
        PositionView::of(self.game.position(), self.game.record().moves().last().copied())
    }
}

pub(super) fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}
