//! Refunding lag. The figures are Lichess's.

use std::time::Duration;

use tabiya_rules::TimeControl;

use crate::games::setup::expected_time;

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
}
