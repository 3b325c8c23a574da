//! How long the turn has lasted, and when it must end. This does no I/O and never reads the time.

mod lag;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabiya_store::{ByColor, Color, GameRecord, NoShow, Speed};
use tokio::time::Instant;

pub use self::lag::LagQuota;
use super::Play;
use super::play::Pause;
use crate::platform::cluster::STAND_IN;
use crate::platform::pauses::{Downtime, RECOVERY};

pub struct TurnClock {
    pub lag: ByColor<LagQuota>,
    mover: Color,
    /// What the turn had lasted at `runs_from`, which is in the future while the clock stands still.
    banked: Duration,
    runs_from: Instant,
    /// Until then a player may still be finding the server again, so neither their turn nor their absence counts.
    excused_until: ByColor<Instant>,
    /// Until then another server may know better how long the turn has lasted.
    guessed_until: Instant,
    paused: bool,
    /// The game itself is paused, so the turn has lasted `banked` until it is resumed.
    stands: bool,
}

#[derive(Clone, Copy)]
pub enum ClockInput {
    TurnBegan {
        mover: Color,
        at: Instant,
    },
    /// Follows `TurnBegan`, for a turn may have begun before a pause.
    Carried(Pause),
    /// The turn was read from the store, or its player may have been at another server.
    Guessed,
    PlayerReturned(Color),
    /// The server that the player was on has gone.
    PlayerCutOff {
        color: Color,
        since: Instant,
    },
    WriteFailed {
        at: Instant,
    },
    Restarted,
    ServerPaused(Downtime),
    DatabaseLost {
        since: Instant,
    },
    DatabaseBack {
        since: Instant,
    },
    /// `has_mover`: the player to move is at that server and not at this one.
    PeerReported {
        reading: Reading,
        at: Instant,
        has_mover: bool,
    },
}

/// A turn as one server tells it to another.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub spent: Duration,
    /// For how much longer the clock stands still.
    pub held: Duration,
    guessed: bool,
}

impl TurnClock {
    pub fn new(play: &Play, now: Instant) -> Self {
        let quota = play.game.clock().map(|clock| LagQuota::new(clock.control()));
        Self {
            lag: ByColor::from_fn(|_| quota.unwrap_or_default()),
            mover: play.turn(),
            banked: play.pause.spent,
            runs_from: now,
            excused_until: ByColor::from_fn(|_| now),
            guessed_until: now,
            paused: false,
            stands: play.pause.is_on,
        }
    }

    pub fn apply(&mut self, input: ClockInput, now: Instant) {
        match input {
            ClockInput::TurnBegan { mover, at } => {
                // Whoever ended the last turn has found the server.
                self.apply(ClockInput::PlayerReturned(self.mover), now);
                (self.mover, self.banked, self.guessed_until) = (mover, Duration::ZERO, now);
                self.runs_from = at.max(self.excused_until[mover]);
            }
            ClockInput::Carried(Pause { is_on, spent }) => {
                if std::mem::replace(&mut self.stands, is_on) {
                    // To be away during a pause is not to leave the game.
                    self.excused_until = ByColor::from_fn(|it| self.excused_until[it].max(now));
                }
                self.banked = spent;
            }
            ClockInput::Guessed => self.guessed_until = now + STAND_IN,
            ClockInput::PlayerReturned(_) if self.paused => {}
            ClockInput::PlayerReturned(color) => {
                self.excused_until[color] = self.excused_until[color].min(now);
                if color == self.mover {
                    self.runs_from = self.runs_from.min(now);
                }
            }
            ClockInput::PlayerCutOff { color, since } => {
                self.excuse(&[color], since, now + RECOVERY);
            }
            ClockInput::WriteFailed { at } => self.hold(at, at + RECOVERY),
            ClockInput::Restarted => self.excuse(&Color::ALL, now, now + RECOVERY),
            // The longer the pause, the more likely that connections were lost in it.
            ClockInput::ServerPaused(Downtime { counted, length }) => {
                self.excuse(&Color::ALL, now - counted, now + length.min(RECOVERY));
            }
            ClockInput::DatabaseLost { since } | ClockInput::DatabaseBack { since } => {
                self.paused = matches!(input, ClockInput::DatabaseLost { .. });
                self.excuse(&Color::ALL, since, now + RECOVERY);
            }
            ClockInput::PeerReported { reading, at, has_mover } => {
                // A server that knows beats one that guesses, and then the one with the player to move has the say.
                let guessed = now < self.guessed_until;
                let knows_better = if guessed == reading.guessed { has_mover } else { guessed };
                if knows_better && !self.paused && !self.stands {
                    (self.banked, self.runs_from) = (reading.spent, at + reading.held);
                    if !reading.guessed {
                        self.guessed_until = now;
                    }
                }
            }
        }
    }

    fn excuse(&mut self, colors: &[Color], since: Instant, until: Instant) {
        for &color in colors {
            self.excused_until[color] = self.excused_until[color].max(until);
            if color == self.mover {
                self.hold(since, until);
            }
        }
    }

    /// Puts the clock back to where it stood at `since`, and keeps it there.
    fn hold(&mut self, since: Instant, until: Instant) {
        (self.banked, self.runs_from) = (self.spent(since), self.runs_from.max(until));
    }

    /// True while the database is out of reach.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn spent(&self, now: Instant) -> Duration {
        let running = now.saturating_duration_since(self.runs_from);
        if self.stands { self.banked } else { self.banked + running }
    }

    pub fn reading(&self, now: Instant) -> Reading {
        let held = self.runs_from.saturating_duration_since(now);
        Reading { spent: self.spent(now), held, guessed: now < self.guessed_until }
    }

    /// When the player to move loses the turn. The computer never does: it pays for its thinking when it moves, and
    /// not for its wait in the queue.
    pub fn deadline(&self, record: &GameRecord, play: &Play) -> Option<Instant> {
        let flag = play.allowance().map(|time| self.reaches(time + self.lag[self.mover].grace()));
        flag.or_else(|| self.first_move_by(record, play))
            .filter(|_| record.terms.seats[self.mover].computer.is_none() && !self.stands)
    }

    pub fn first_move_by(&self, record: &GameRecord, play: &Play) -> Option<Instant> {
        let no_show = match record.terms.policy.no_show {
            _ if play.end.is_some() || play.game.plies() >= 2 || self.stands => return None,
            // Both were there, and a free first move must not become a way to stall.
            NoShow::Wait if play.had_takeback && is_timed_between_people(record) => {
                NoShow::usual(record.terms.speed)
            }
            no_show => no_show,
        };
        no_show.limit().map(|limit| self.reaches(limit))
    }

    /// When the opponent of a player who has been away `since` then may claim the game. The figures are Lichess's.
    pub fn gone_at(
        &self,
        color: Color,
        since: Instant,
        record: &GameRecord,
        play: &Play,
    ) -> Option<Instant> {
        let seconds = match record.terms.speed {
            _ if play.end.is_some() || play.game.plies() < 2 || self.stands => return None,
            _ if !is_timed_between_people(record) => return None,
            Speed::UltraBullet | Speed::Bullet | Speed::Blitz => 40,
            Speed::Rapid => 80,
            Speed::Classical => 120,
            Speed::Correspondence => return None,
        };
        let board = play.game.position().board();
        let is_losing = board.points(color.into()) - board.points((!color).into()) <= -4;
        let is_guest = record.people[color].as_ref().is_none_or(|person| person.guest);
        let share = if is_losing { 3 } else { 1 } * if is_guest { 2 } else { 1 };
        Some(since.max(self.excused_until[color]) + Duration::from_secs((seconds / share).max(10)))
    }

    fn reaches(&self, spent: Duration) -> Instant {
        self.runs_from + spent.saturating_sub(self.banked)
    }
}

fn is_timed_between_people(record: &GameRecord) -> bool {
    record.terms.clock.is_some() && !record.terms.has_computer()
}
