//! Agreeing with the other servers on what no event records: who is connected, and how long the turn has lasted.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabiya_store::{Color, ServerId};
use tokio::time::Instant;

use super::GameActor;
use super::GameNews;
use super::presence::ViewerCounts;
use crate::Result;
use crate::cluster::{News, STAND_IN};
use crate::games::timing::{RECOVERY, Stopwatch};
use crate::games::view::millis;

/// Who is connected to the sender, and how the turn after event `number` stands there.
#[derive(Serialize, Deserialize)]
pub struct Report {
    counts: ViewerCounts,
    number: u32,
    spent_ms: u64,
    held_ms: u64,
    guessed: bool,
}

#[derive(Default)]
pub struct PeerSync {
    pub paused: bool,
    /// Until then, another server may know better how long the turn has lasted.
    guessed_until: Option<Instant>,
    reported: ViewerCounts,
}

impl PeerSync {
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

impl GameActor {
    /// Tells the other servers who is here, if that has changed or they have `asked`.
    pub fn report(&mut self, asked: bool) {
        if !self.app.cluster.is_shared() || self.sync.paused || self.app.games.is_halted() {
            return;
        }
        let (counts, now) = (self.presence.counts_here(), Instant::now());
        let matters = counts != ViewerCounts::default() || self.wake_at().is_some();
        if std::mem::replace(&mut self.sync.reported, counts) != counts || (asked && matters) {
            let report = Report {
                counts,
                number: self.play.events().len() as u32,
                spent_ms: millis(self.turn.read(now)),
                held_ms: millis(self.turn.held_for(now)),
                guessed: self.sync.is_guessing(),
            };
            self.app.publish(|| News::Game(self.record.id, GameNews::Report(report)));
        }
    }

    /// A server that knows beats one that guesses, and then the one with the player to move has the say.
    pub async fn take_report(&mut self, from: ServerId, report: Report, at: Instant) -> Result<()> {
        if report.number as usize > self.play.events().len() {
            self.reload().await?;
        }
        let mover = self.play.turn();
        let mover_is_here = self.presence.is_here(mover);
        let knows_better = match (self.sync.is_guessing(), report.guessed) {
            (true, false) => true,
            (false, true) => false,
            _ => report.counts[mover as usize] > 0 && !mover_is_here,
        };
        if knows_better && report.number as usize == self.play.events().len() && !self.sync.paused {
            let [spent, held] = [report.spent_ms, report.held_ms].map(Duration::from_millis);
            self.turn = Stopwatch::resume(spent, at + held);
            if !report.guessed {
                self.sync.know();
            }
            if mover_is_here {
                self.turn.release(Instant::now());
                self.report(true);
            }
        }
        self.presence.set_elsewhere(from, report.counts);
        self.count_viewers();
        Ok(())
    }

    /// Players who were on that server get the time to find another, as after a restart.
    pub fn lose_server(&mut self, server: ServerId, since: Instant) {
        let (now, was_absent) = (Instant::now(), self.presence.absent_since);
        if !self.presence.set_elsewhere(server, ViewerCounts::default()) {
            return;
        }
        for color in Color::ALL {
            if was_absent[color].is_none() && !self.presence.is_present(color) {
                self.presence.absent_since[color] = Some(now + RECOVERY);
                if color == self.play.turn() {
                    self.turn.hold_since(since, now);
                }
            }
        }
        self.tell_all(self.play.game.plies());
    }

    pub fn stop_clock(&mut self, since: Instant, paused: bool) {
        let now = Instant::now();
        self.sync.paused = paused;
        self.turn.hold_since(since, now);
        for color in Color::ALL {
            self.presence.saw(color, now + RECOVERY);
        }
        // If only this server was cut off, the player may have gone on thinking at another.
        if self.presence.is_here(self.play.turn()) {
            self.sync.know()
        } else {
            self.sync.guess()
        }
        self.tell_all(self.play.game.plies());
    }

    /// How long this server leaves the end of the turn to another. The one that the player is on goes first, because
    /// only it can know of a move that has arrived in time and is not yet written.
    pub fn failover_delay(&self) -> Duration {
        let mover = self.play.turn();
        let own_job = !self.app.cluster.is_shared()
            || self.presence.is_here(mover)
            || (!self.presence.is_present(mover)
                && self.app.cluster.is_responsible(self.record.id));
        if own_job { Duration::ZERO } else { STAND_IN }
    }
}
