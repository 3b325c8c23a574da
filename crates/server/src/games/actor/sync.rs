//! Agreeing with the other servers on what no event records: who is connected, and how long the turn has lasted.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabiya_store::{Color, ServerId};
use tokio::time::Instant;

use super::presence::ViewerCounts;
use super::{GameActor, GameNews};
use crate::Result;
use crate::games::AboutGame;
use crate::games::turn_clock::{ClockInput, Reading};
use crate::platform::cluster::STAND_IN;

/// Who is connected to the sender, and how the turn after event `number` stands there.
#[derive(Serialize, Deserialize)]
pub struct Report {
    counts: ViewerCounts,
    number: u32,
    turn: Reading,
}

impl GameActor {
    /// Tells the other servers who is here, if that has changed or they have `asked`.
    pub fn report(&mut self, asked: bool) {
        if !self.games.cluster.is_shared() || self.clock.is_paused() || self.games.is_halted() {
            return;
        }
        let (counts, now) = (self.presence.counts_here(), Instant::now());
        let matters = counts != ViewerCounts::default() || self.wake_at().is_some();
        if std::mem::replace(&mut self.reported, counts) != counts || (asked && matters) {
            let number = self.play.events().len() as u32;
            let report = Report { counts, number, turn: self.clock.reading(now) };
            self.games.bus.tell_others(|| AboutGame(self.record.id, GameNews::Report(report)));
        }
    }

    pub async fn take_report(&mut self, from: ServerId, report: Report, at: Instant) -> Result<()> {
        if report.number as usize > self.play.events().len() {
            self.reload().await?;
        }
        let mover = self.play.turn();
        let (is_here, is_there) =
            (self.presence.is_here(mover), |color: Color| report.counts[color as usize] > 0);
        if report.number as usize == self.play.events().len() {
            let (now, has_mover) = (Instant::now(), is_there(mover) && !is_here);
            let before = self.clock.reading(now);
            self.clock.apply(ClockInput::PeerReported { reading: report.turn, at, has_mover }, now);
            if is_here && self.clock.reading(now) != before {
                self.time(ClockInput::PlayerReturned(mover));
                self.report(true);
            }
        }
        if is_there(!mover) {
            self.time(ClockInput::PlayerReturned(!mover));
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
                self.presence.absent_since[color] = Some(now);
                self.time(ClockInput::PlayerCutOff { color, since });
            }
        }
        self.tell_all(self.play.game.plies());
    }

    /// How long this server leaves the end of the turn to another. The one that the player is on goes first, because
    /// only it can know of a move that has arrived in time and is not yet written.
    pub fn failover_delay(&self) -> Duration {
        let mover = self.play.turn();
        let own_job = !self.games.cluster.is_shared()
            || self.presence.is_here(mover)
            || (!self.presence.is_present(mover)
                && self.games.cluster.is_responsible(self.record.id));
        if own_job { Duration::ZERO } else { STAND_IN }
    }
}
