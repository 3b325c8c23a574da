//! What happens in a game when time passes.

use std::time::Duration;

use tabiya_rules::Cause;
use tabiya_store::{Color, EventKind, NoShow};
use tokio::time::{Instant, sleep};

use super::GameActor;
use crate::Result;
use crate::games::actions::{ABORTED, forfeited_by};
use crate::games::turn_clock::{ClockInput, Reading};
use crate::games::view::millis;
use crate::protocol::{ByColor, ClockView};

const AWAIT_NEWS: Duration = Duration::from_millis(100);

impl GameActor {
    pub fn time(&mut self, input: ClockInput) {
        self.clock.apply(input, Instant::now());
    }

    pub fn begin_turn(&mut self, at: Instant) {
        self.time(ClockInput::TurnBegan { mover: self.play.turn(), at });
        self.time(ClockInput::Carried(self.play.pause));
    }

    /// Does nothing to a game that is over, or is so already.
    pub async fn set_paused(&mut self, on: bool, at: Instant) -> Result<()> {
        self.enforce_deadline(at).await?;
        if self.play.end.is_some() || self.play.pause.is_on == on {
            return Ok(());
        }
        let ms = millis(self.clock.spent(at));
        self.commit(if on { EventKind::Paused { ms } } else { EventKind::Resumed }.into(), at).await
    }

    /// Must come between reading the time and deciding anything by it.
    pub fn allow_for_pauses(&mut self) {
        let total = self.games.pauses.total();
        if total != self.downtime {
            let new = total - std::mem::replace(&mut self.downtime, total);
            self.interrupt(ClockInput::ServerPaused(new));
        }
    }

    pub fn interrupt(&mut self, input: ClockInput) {
        self.time(input);
        // If only this server was affected, the player may have gone on thinking at another.
        if !self.presence.is_here(self.play.turn()) {
            self.time(ClockInput::Guessed);
        }
        self.presence.announced_gone = ByColor::default();
        self.tell_all(self.play.game.plies());
    }

    pub fn wake_at(&self) -> Option<Instant> {
        if self.games.is_halted() || self.clock.is_paused() {
            return None;
        }
        let unannounced =
            Color::ALL.into_iter().filter(|&color| !self.presence.announced_gone[color]);
        unannounced.filter_map(|color| self.gone_at(color)).chain(self.deadline()).min()
    }

    pub async fn wake(&mut self) {
        let now = Instant::now();
        self.allow_for_pauses();
        if !self.games.cluster.is_current(now) {
            // The clock may have been stopped, or the move made, on another server.
            return sleep(AWAIT_NEWS).await;
        }
        // A flag that cannot be written holds the clock, and so is tried again.
        if !self.games.is_halted()
            && self.enforce_deadline(now).await.is_ok()
            && self.play.end.is_none()
        {
            for color in Color::ALL {
                self.presence.announced_gone[color] = self.is_gone(color, now);
            }
            self.tell_all(self.play.game.plies());
        }
    }

    /// Ends the game if the player to move had run out of time by `at`.
    pub async fn enforce_deadline(&mut self, at: Instant) -> Result<()> {
        if self.deadline().is_none_or(|deadline| at < deadline) {
            return Ok(());
        }
        let no_show = match self.record.terms.policy.no_show {
            NoShow::Forfeit { .. } => forfeited_by(self.play.turn()),
            NoShow::Abort { .. } | NoShow::Wait => ABORTED,
        };
        self.commit(self.flag(self.clock.spent(at)).unwrap_or(no_show).into(), at).await
    }

    /// The end of the game, if a turn of `spent` is more than the clock allows.
    pub fn flag(&self, spent: Duration) -> Option<EventKind> {
        (spent >= self.play.allowance()?)
            .then(|| self.play.loss(self.play.turn(), Cause::Timeout, spent))
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.clock.deadline(&self.record, &self.play)? + self.failover_delay())
    }

    /// When an absent player's opponent may claim the game.
    pub fn gone_at(&self, color: Color) -> Option<Instant> {
        self.clock.gone_at(color, self.presence.absent_since[color]?, &self.record, &self.play)
    }

    pub fn is_gone(&self, color: Color, now: Instant) -> bool {
        self.gone_at(color).is_some_and(|at| at <= now)
    }

    pub fn clock_view(&self, viewer: Option<Color>, now: Instant) -> Option<ClockView> {
        let clock = self.play.game.clock()?;
        let running = self.play.allowance().map(|_| self.play.turn());
        let Reading { spent, held, .. } = self.clock.reading(now);
        let left = |color: Color| {
            clock.time_left_after(
                color.into(),
                if running == Some(color) { spent } else { Duration::ZERO },
            )
        };
        let delay = |color: Color| clock.period(color.into()).delay.saturating_sub(spent) + held;
        let initial = clock.control().initial_time(viewer.unwrap_or(Color::White).into());
        Some(ClockView {
            white_ms: millis(left(Color::White)),
            black_ms: millis(left(Color::Black)),
            running: running.filter(|_| !self.play.pause.is_on),
            delay_ms: running.map(delay).map_or(0, millis),
            increment_ms: ByColor::from_fn(|color| millis(clock.period(color.into()).increment)),
            low_ms: millis(initial / 8).clamp(10_000, 60_000),
        })
    }
}
