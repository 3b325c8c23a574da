//! Measuring turns, refunding lag, and how long a player may keep the other waiting. The figures are Lichess's.

use std::time::Duration;

use tabiya_rules::TimeControl;
use tabiya_store::Speed;
use tokio::time::Instant;

use super::setup::expected_time;

/// How long a clock stands still after a restart or a failed write, unless its player is back sooner.
pub const RECOVERY: Duration = Duration::from_secs(20);

/// Times one turn.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    banked: Duration,
    /// In the future while the watch is held.
    runs_from: Instant,
}

impl Stopwatch {
    pub fn start(at: Instant) -> Self {
        Self { banked: Duration::ZERO, runs_from: at }
    }

    pub fn resume(banked: Duration, runs_from: Instant) -> Self {
        Self { banked, runs_from }
    }

    pub fn read(self, now: Instant) -> Duration {
        self.banked + now.saturating_duration_since(self.runs_from)
    }

    /// When it will read `reading`.
    pub fn reaches(self, reading: Duration) -> Instant {
        self.runs_from + reading.saturating_sub(self.banked)
    }

    pub fn held_for(self, now: Instant) -> Duration {
        self.runs_from.saturating_duration_since(now)
    }

    pub fn hold(&mut self, now: Instant) {
        self.hold_since(now, now);
    }

    /// Also gives back the time from `since`.
    pub fn hold_since(&mut self, since: Instant, now: Instant) {
        *self = Self { banked: self.read(since), runs_from: now + RECOVERY };
    }

    pub fn release(&mut self, now: Instant) {
        self.runs_from = self.runs_from.min(now);
    }
}

/// The lag that one player may still be refunded. A client's word on its thinking time is worth no more than this.
#[derive(Clone, Copy, Default)]
pub struct LagQuota {
    gain: Duration,
    left: Duration,
}

impl LagQuota {
    pub fn new(control: &TimeControl) -> Self {
        let gain = Duration::from_millis((4 * expected_time(control).as_secs() + 150).min(1000));
        Self { gain, left: 3 * gain }
    }

    pub fn left(self) -> Duration {
        self.left
    }

    pub fn with_left(self, left: Duration) -> Self {
        Self { left, ..self }
    }

    /// How long a flag waits for a move that may be on its way.
    pub fn grace(self) -> Duration {
        self.left.min(Duration::from_secs(2))
    }

    /// What a turn of `elapsed` costs, and the quota after it.
    pub fn charge(
        self,
        elapsed: Duration,
        think: Option<Duration>,
        round_trip: Option<Duration>,
    ) -> (Duration, Self) {
        let lag =
            think.map(|think| elapsed.saturating_sub(think)).or(round_trip).unwrap_or_default();
        let refund = lag.min(self.left).min(elapsed);
        let gain = round_trip
            .map_or(self.gain, |round_trip| self.gain.min(round_trip + Duration::from_millis(140)));
        (elapsed - refund, Self { left: (self.left - refund + gain).min(7 * self.gain), ..self })
    }
}

pub fn first_move_time(speed: Speed) -> Duration {
    Duration::from_secs(match speed {
        Speed::UltraBullet => 15,
        Speed::Bullet => 20,
        Speed::Blitz => 25,
        Speed::Rapid => 30,
        Speed::Classical | Speed::Correspondence => 35,
    })
}

/// How long a player may be away before the opponent can claim the game. `lead` is theirs, in pawns.
pub fn absence_time(speed: Speed, lead: i32, guest: bool) -> Option<Duration> {
    let seconds = match speed {
        Speed::UltraBullet | Speed::Bullet | Speed::Blitz => 40,
        Speed::Rapid => 80,
        Speed::Classical => 120,
        Speed::Correspondence => return None,
    };
    let share = if lead <= -4 { 3 } else { 1 } * if guest { 2 } else { 1 };
    Some(Duration::from_secs((seconds / share).max(10)))
}

pub fn low_time(initial: Duration) -> Duration {
    (initial / 8).clamp(Duration::from_secs(10), Duration::from_secs(60))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    fn refunds(moves: u32, round_trip: Option<Duration>) -> Duration {
        let mut quota = LagQuota::new(&"1+0".parse().unwrap());
        let refund = |_| {
            let charged;
            (charged, quota) = quota.charge(5000 * MS, Some(Duration::ZERO), round_trip);
            5000 * MS - charged
        };
        (0..moves).map(refund).sum()
    }

    #[test]
    fn claiming_no_thought_earns_only_the_quota() {
        assert_eq!(refunds(40, None), (3 + 39) * 390 * MS);
        assert_eq!(refunds(40, Some(10 * MS)), (3 * 390 + 39 * 150) * MS);
    }

    #[test]
    fn honest_lag_is_refunded_and_an_unused_quota_is_capped() {
        let mut quota = LagQuota::new(&"1+0".parse().unwrap());
        assert_eq!(quota.charge(1200 * MS, Some(1000 * MS), None).0, 1000 * MS);
        assert_eq!(quota.charge(1200 * MS, Some(9000 * MS), None).0, 1200 * MS);
        (0..50).for_each(|_| quota = quota.charge(MS, Some(MS), None).1);
        assert_eq!(quota.left, 7 * 390 * MS);
    }

    #[test]
    fn a_held_watch_charges_nothing_until_it_is_released() {
        let start = Instant::now();
        let mut watch = Stopwatch::start(start);
        watch.hold(start + 300 * MS);
        assert_eq!(watch.read(start + 5000 * MS), 300 * MS);
        watch.release(start + 5000 * MS);
        assert_eq!(watch.read(start + 5100 * MS), 400 * MS);
        assert_eq!(watch.reaches(1000 * MS), start + 5700 * MS);
    }
}
