//! What happens in a game when time passes.

use std::time::Duration;

use tabiya_store::{Color, EventKind};
use tokio::time::{Instant, sleep};

use super::GameActor;
use crate::Result;
use crate::games::actions::ABORTED;
use crate::games::play::{ending, has_computer};
use crate::games::timing::{absence_time, first_move_time, low_time};
use crate::games::view::millis;
use crate::protocol::{ByColor, ClockView};

const AWAIT_NEWS: Duration = Duration::from_millis(100);

impl GameActor {
    pub fn wake_at(&self) -> Option<Instant> {
        if self.app.games.is_halted() || self.sync.paused {
            return None;
        }
        let unannounced =
            Color::ALL.into_iter().filter(|&color| !self.presence.announced_gone[color]);
        unannounced.filter_map(|color| self.gone_at(color)).chain(self.deadline()).min()
    }

    pub async fn wake(&mut self) {
        let now = Instant::now();
        if !self.app.cluster.is_current(now) {
            // The clock may have been stopped, or the move made, on another server.
            return sleep(AWAIT_NEWS).await;
        }
        // A flag that cannot be written holds the clock, and so is tried again.
        if !self.app.games.is_halted()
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
        self.commit(self.flag(self.turn.read(at)).unwrap_or(ABORTED).into(), at).await
    }

    /// The end of the game, if a turn of `spent` is more than the clock allows.
    pub fn flag(&self, spent: Duration) -> Option<EventKind> {
        self.allowance().filter(|&allowance| spent >= allowance)?;
        self.play.game.clone().check_flag(spent).map(|outcome| ending(outcome, spent))
    }

    /// The computer has none: it pays for its thinking when it moves, and not for its wait in the queue.
    fn deadline(&self) -> Option<Instant> {
        let turn = self.play.turn();
        let flag = self.allowance().map(|allowance| allowance + self.lag[turn].grace());
        let limit = flag
            .or(self.first_move_limit())
            .filter(|_| self.record.terms.seats[turn].computer.is_none())?;
        Some(self.turn.reaches(limit) + self.failover_delay())
    }

    pub fn allowance(&self) -> Option<Duration> {
        self.play
            .game
            .clock()
            .filter(|_| self.play.end.is_none())?
            .allowance(self.play.turn().into())
    }

    pub fn first_move_limit(&self) -> Option<Duration> {
        let prompt = self.record.terms.prompt_start || self.play.had_takeback;
        (prompt && self.is_timed_between_people() && self.play.game.plies() < 2)
            .then(|| first_move_time(self.record.terms.speed))
    }

    /// When an absent player's opponent may claim the game.
    pub fn gone_at(&self, color: Color) -> Option<Instant> {
        let since = self.presence.absent_since[color]
            .filter(|_| self.is_timed_between_people() && self.play.game.plies() >= 2)?;
        let board = self.play.game.position().board();
        let lead = board.points(color.into()) - board.points((!color).into());
        let guest = self.record.people[color].as_ref().is_none_or(|person| person.guest);
        Some(since + absence_time(self.record.terms.speed, lead, guest)?)
    }

    pub fn is_gone(&self, color: Color, now: Instant) -> bool {
        self.gone_at(color).is_some_and(|at| at <= now)
    }

    fn is_timed_between_people(&self) -> bool {
        self.play.end.is_none() && self.play.game.clock().is_some() && !has_computer(&self.record)
    }

    pub fn clock_view(&self, viewer: Option<Color>, now: Instant) -> Option<ClockView> {
        let clock = self.play.game.clock()?;
        let (running, spent) = (self.allowance().map(|_| self.play.turn()), self.turn.read(now));
        let left = |color: Color| {
            clock.time_left_after(
                color.into(),
                if running == Some(color) { spent } else { Duration::ZERO },
            )
        };
        let delay = |color: Color| {
            clock.period(color.into()).delay.saturating_sub(spent) + self.turn.held_for(now)
        };
        Some(ClockView {
            white_ms: millis(left(Color::White)),
            black_ms: millis(left(Color::Black)),
            running,
            delay_ms: running.map(delay).map_or(0, millis),
            increment_ms: ByColor::from_fn(|color| millis(clock.period(color.into()).increment)),
            low_ms: millis(low_time(
                clock.control().initial_time(viewer.unwrap_or(Color::White).into()),
            )),
        })
    }
}
