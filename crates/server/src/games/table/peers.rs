//! Keeping a table in step with the same game's tables on other servers.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabiya_store::{ByColor, Event, Happening, ServerId};
use tokio::time::Instant;

use super::audience::Heads;
use super::host::Host;
use crate::Result;
use crate::cluster::{News, STAND_IN};
use crate::games::timing::{LagQuota, RECOVERY, Stopwatch};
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

/// Who is at the sender's table, and how the turn after event `number` stands there.
#[derive(Serialize, Deserialize)]
pub struct Report {
    heads: Heads,
    number: u32,
    spent_ms: u64,
    held_ms: u64,
    guessed: bool,
}

/// What a table learns other than from its own visitors.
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

#[derive(Default)]
pub struct Sharing {
    pub paused: bool,
    /// Until then, another server may know better how long the turn has lasted.
    guessed_until: Option<Instant>,
    reported: Heads,
}

impl Sharing {
    pub fn guess(&mut self) {
        self.guessed_until = Some(Instant::now() + STAND_IN);
    }

    pub fn know(&mut self) {
        self.guessed_until = None;
    }

    fn is_guessing(&self) -> bool {
        self.guessed_until.is_some_and(|until| Instant::now() < until)
    }
}

impl Host {
    pub async fn notice(&mut self, notice: Notice) -> Result<()> {
        match notice {
            Notice::News { from, at, news } => match news {
                // Loading the table has done all that there is to do.
                GameNews::Begun => {}
                GameNews::Events { first, events, lag_ms } => {
                    self.follow(first.saturating_sub(1) as usize, events, lag_ms, at).await?;
                }
                GameNews::Chat => self.hear_chat().await?,
                GameNews::Report(report) => {
                    if report.number as usize > self.play.events().len() {
                        self.reload().await?;
                    }
                    self.take_report(from, report, at);
                }
            },
            Notice::RollCall => self.report(true),
            Notice::ServerGone { server, since } => self.lose_server(server, since),
            Notice::Paused { since } => self.stop_clock(since, true),
            Notice::Resumed { since } => self.stop_clock(since, false),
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
            lag_ms: Some(ByColor::from_fn(|color| millis(self.lag[color].left()))),
        };
        self.app.line_of(|| News::Game(self.record.id, news())).into_iter().collect()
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
        if starts_turn {
            self.turn = Stopwatch::start(Instant::now().min(at + TRANSIT));
            self.sharing.know();
        }
        if let Some(left) = lag_ms {
            let quota =
                |color| LagQuota::with_left(self.lag[color], Duration::from_millis(left[color]));
            self.lag = ByColor::from_fn(quota);
        }
        self.tell_all(keep);
        Ok(())
    }

    /// Returns how many of the moves before them still stand.
    async fn replay(&mut self, events: Vec<Event>, at: Instant) -> Result<usize> {
        let ends = events.iter().any(|event| matches!(event.what, Happening::Ended { .. }));
        // New ratings are in no event.
        let summary = match ends && self.record.terms.rated {
            true => self.app.store.game(self.record.id).await?.and_then(|game| game.summary),
            false => None,
        };
        let mut keep = self.play.game.plies();
        for event in events {
            self.count_refusal(&event.what, at);
            if matches!(event.what, Happening::Move { .. }) {
                self.audience.saw(self.play.turn(), at);
            }
            self.play.apply(event)?;
            keep = keep.min(self.play.game.plies());
        }
        if ends {
            self.conclude(summary.and_then(|summary| summary.end.rating_change));
        }
        Ok(keep)
    }

    /// Tells the other servers who is here, if that has changed or they have `asked`.
    pub fn report(&mut self, asked: bool) {
        if !self.app.cluster.is_shared() || self.sharing.paused || self.app.games.is_halted() {
            return;
        }
        let (heads, now) = (self.audience.heads_here(), Instant::now());
        let matters = heads != Heads::default() || self.wake_at().is_some();
        if std::mem::replace(&mut self.sharing.reported, heads) != heads || (asked && matters) {
            let report = Report {
                heads,
                number: self.play.events().len() as u32,
                spent_ms: millis(self.turn.read(now)),
                held_ms: millis(self.turn.held_for(now)),
                guessed: self.sharing.is_guessing(),
            };
            self.app.publish(|| News::Game(self.record.id, GameNews::Report(report)));
        }
    }

    /// A server that knows beats one that guesses, and then the one with the player to move has the say.
    fn take_report(&mut self, from: ServerId, report: Report, at: Instant) {
        let mover = self.play.turn();
        let mover_is_here = self.audience.is_here(mover);
        let knows_better = match (self.sharing.is_guessing(), report.guessed) {
            (true, false) => true,
            (false, true) => false,
            _ => report.heads[mover as usize] > 0 && !mover_is_here,
        };
        if knows_better
            && report.number as usize == self.play.events().len()
            && !self.sharing.paused
        {
            let [spent, held] = [report.spent_ms, report.held_ms].map(Duration::from_millis);
            self.turn = Stopwatch::resume(spent, at + held);
            if !report.guessed {
                self.sharing.know();
            }
            if mover_is_here {
                self.turn.release(Instant::now());
                self.report(true);
            }
        }
        self.audience.seat_elsewhere(from, report.heads);
        self.count_heads();
    }

    /// Players who were on that server get the time to find another, as after a restart.
    fn lose_server(&mut self, server: ServerId, since: Instant) {
        let (now, was_absent) = (Instant::now(), self.audience.absent_since);
        if !self.audience.seat_elsewhere(server, Heads::default()) {
            return;
        }
        for color in tabiya_store::Color::ALL {
            if was_absent[color].is_none() && !self.audience.is_present(color) {
                self.audience.absent_since[color] = Some(now + RECOVERY);
                if color == self.play.turn() {
                    self.turn.hold_since(since, now);
                }
            }
        }
        self.tell_all(self.play.game.plies());
    }

    fn stop_clock(&mut self, since: Instant, paused: bool) {
        let now = Instant::now();
        self.sharing.paused = paused;
        self.turn.hold_since(since, now);
        for color in tabiya_store::Color::ALL {
            self.audience.saw(color, now + RECOVERY);
        }
        // If only this server was cut off, the player may have gone on thinking at another.
        if self.audience.is_here(self.play.turn()) {
            self.sharing.know()
        } else {
            self.sharing.guess()
        }
        self.tell_all(self.play.game.plies());
    }

    /// How long this server leaves the end of the turn to another. The one that the player is on goes first, because
    /// only it can know of a move that has arrived in time and is not yet written.
    pub fn deference(&self) -> Duration {
        let mover = self.play.turn();
        let own_job = !self.app.cluster.is_shared()
            || self.audience.is_here(mover)
            || (!self.audience.is_present(mover) && self.app.cluster.is_steward(self.record.id));
        if own_job { Duration::ZERO } else { STAND_IN }
    }
}

pub fn starts_turn(event: &Event) -> bool {
    matches!(event.what, Happening::Move { .. } | Happening::TakenBack { .. })
}
