//! What an actor hears from the same game's actors on other servers, and following their events.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabiya_store::{ByColor, Event, EventKind, ServerId};
use tokio::time::Instant;

use super::GameActor;
use super::sync::Report;
use crate::Result;
use crate::games::AboutGame;
use crate::games::turn_clock::ClockInput;
use crate::games::view::millis;

/// A player is not charged for this much of the way that the opponent's move takes from server to server.
const TRANSIT: Duration = Duration::from_millis(500);

#[derive(Serialize, Deserialize)]
pub enum GameNews {
    Begun,
    Events {
        first: u32,
        events: Vec<Event>,
        /// What is left of each player's quota.
        lag_ms: Option<ByColor<u64>>,
    },
    Chat,
    Report(Report),
}

/// What an actor learns other than from its own visitors.
pub enum Notice {
    News {
        from: ServerId,
        at: Instant,
        news: GameNews,
    },
    RollCall,
    ServerGone {
        server: ServerId,
        since: Instant,
    },
    /// The database has been out of reach since then.
    Paused {
        since: Instant,
    },
    Resumed {
        since: Instant,
    },
    /// The number of the last stored event; none if the game is over.
    Check(Option<u32>),
}

impl GameActor {
    pub async fn notice(&mut self, notice: Notice) -> Result<()> {
        match notice {
            Notice::News { from, at, news } => match news {
                // Loading the actor has done all that there is to do.
                GameNews::Begun => {}
                GameNews::Events { first, events, lag_ms } => {
                    self.follow(first.saturating_sub(1) as usize, events, lag_ms, at).await?;
                }
                GameNews::Chat => self.hear_chat().await?,
                GameNews::Report(report) => self.take_report(from, report, at).await?,
            },
            Notice::RollCall => self.report(true),
            Notice::ServerGone { server, since } => self.lose_server(server, since),
            Notice::Paused { since } => self.interrupt(ClockInput::DatabaseLost { since }),
            Notice::Resumed { since } => self.interrupt(ClockInput::DatabaseBack { since }),
            Notice::Check(last) => {
                if last != self.play.end.is_none().then_some(self.play.events().len() as u32) {
                    self.reload().await?;
                }
                self.hear_chat().await?;
            }
        }
        Ok(())
    }

    /// The line that tells of the events after the first `known`.
    pub fn news_of(&self, known: usize) -> Vec<String> {
        let news = || GameNews::Events {
            first: known as u32 + 1,
            events: self.play.events()[known..].to_vec(),
            lag_ms: Some(ByColor::from_fn(|color| millis(self.clock.lag[color].left()))),
        };
        self.games.bus.for_commit(|| AboutGame(self.record.id, news())).into_iter().collect()
    }

    /// Takes in events that another server wrote at `at`, after the first `before`.
    async fn follow(
        &mut self,
        before: usize,
        events: Vec<Event>,
        lag_ms: Option<ByColor<u64>>,
        at: Instant,
    ) -> Result<()> {
        let (last, starts_turn) = (before + events.len(), events.iter().any(starts_turn));
        let mut keep = self.play.game.plies();
        if self.play.events().len() == before {
            keep = self.replay(events, at).await?;
        } else if self.play.events().len() < last {
            self.reload().await?;
            keep = self.play.game.plies();
        }
        if self.play.events().len() != last {
            return Ok(());
        }
        self.last_event_at = Some(at);
        if starts_turn {
            self.begin_turn(Instant::now().min(at + TRANSIT));
        }
        if let Some(left) = lag_ms {
            let quota = |color| self.clock.lag[color].with_left(Duration::from_millis(left[color]));
            self.clock.lag = ByColor::from_fn(quota);
        }
        self.tell_all(keep);
        Ok(())
    }

    /// Returns how many of the moves before them still stand.
    async fn replay(&mut self, events: Vec<Event>, at: Instant) -> Result<usize> {
        let ends = events.iter().any(|event| matches!(event.what, EventKind::Ended { .. }));
        // New ratings are in no event.
        let summary = match ends && self.record.terms.rated {
            true => self.games.store.game(self.record.id).await?.and_then(|game| game.summary),
            false => None,
        };
        let mut keep = self.play.game.plies();
        for event in events {
            self.count_refusal(&event.what, at);
            if matches!(event.what, EventKind::Move { .. }) {
                self.presence.saw(self.play.turn(), at);
            }
            self.play.apply(event)?;
            keep = keep.min(self.play.game.plies());
        }
        if ends {
            self.conclude(summary.map(|summary| summary.end));
        }
        Ok(keep)
    }
}

pub fn starts_turn(event: &Event) -> bool {
    use EventKind::{Move, Paused, Resumed, TakenBack};
    matches!(event.what, Move { .. } | TakenBack { .. } | Paused { .. } | Resumed)
}
