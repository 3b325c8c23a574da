//! How long to think. The soft limit is looked at between iterations and stretches when the choice
//! is unclear; the hard limit ends the search wherever it is.

use std::time::{Duration, Instant};

use super::margins::*;
use crate::{Limits, TimeLeft};

/// The clock is spread over no more moves than this, however many are to go.
const MOST_MOVES: u32 = 40;
/// Of the time on the clock, a single move never gets more than this.
const MOST_OF_THE_CLOCK: f64 = 0.7;

/// How settled the search is after an iteration.
pub struct Confidence {
    /// For how many iterations the best move has stayed the same.
    pub stable_iterations: u32,
    /// The share of the nodes that went into the best move.
    pub effort_on_best: f64,
    /// How far the score has fallen below its recent average.
    pub score_drop: i32,
    pub is_only_move: bool,
}

impl Confidence {
    fn stretch(&self) -> f64 {
        let unstable = 8 - self.stable_iterations.min(8) as i32;
        let stability = thousandths(time_when_stable() + time_per_unstable_iteration() * unstable);
        let effort = thousandths(time_when_focused())
            + thousandths(time_more_when_spread()) * (1.0 - self.effort_on_best);
        let for_drop = time_per_centipawn_dropped() * self.score_drop;
        let worry = 1.0 + thousandths(for_drop.clamp(-time_relief_max(), time_worry_max()));
        if self.is_only_move { 0.05 } else { stability * effort * worry }
    }
}

pub struct Timer {
    start: Instant,
    soft: Option<Duration>,
    hard: Option<Duration>,
}

impl Timer {
    pub fn start(limits: &Limits) -> Timer {
        let (soft, hard) = limits.clock.map(|clock| allot(clock, limits.overhead)).unzip();
        Timer { start: Instant::now(), soft, hard: hard.into_iter().chain(limits.move_time).min() }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn is_out(&self) -> bool {
        self.hard.is_some_and(|hard| self.elapsed() >= hard)
    }

    pub fn is_half_out(&self) -> bool {
        self.hard.is_some_and(|hard| self.elapsed() >= hard / 2)
    }

    pub fn has_had_enough(&self, confidence: &Confidence) -> bool {
        let stretched = |soft: Duration| soft.as_secs_f64() * confidence.stretch();
        self.soft.is_some_and(|soft| self.elapsed().as_secs_f64() >= stretched(soft))
    }
}

/// The soft and the hard limit.
fn allot(clock: TimeLeft, overhead: Duration) -> (Duration, Duration) {
    let to_go = clock.moves_to_go.map(|moves| f64::from(moves.clamp(1, MOST_MOVES)));
    let moves = to_go.unwrap_or(time_horizon().into());
    let usable = clock.time.saturating_sub(overhead).as_secs_f64();
    let net_increment = clock.increment.as_secs_f64() - overhead.as_secs_f64();
    let even_share = (usable + (moves - 1.0) * net_increment).max(usable / 4.0) / moves;
    let hard = (thousandths(time_hard_share()) * even_share).min(MOST_OF_THE_CLOCK * usable);
    let soft = (thousandths(time_soft_share()) * even_share).min(hard / 2.0);
    (Duration::from_secs_f64(soft), Duration::from_secs_f64(hard))
}

fn thousandths(count: i32) -> f64 {
    f64::from(count) / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allot_ms(time: u64, increment: u64, moves_to_go: Option<u32>) -> (u128, u128) {
        let [time, increment, overhead] = [time, increment, 10].map(Duration::from_millis);
        let (soft, hard) = allot(TimeLeft { time, increment, moves_to_go }, overhead);
        (soft.as_millis(), hard.as_millis())
    }

    #[test]
    fn no_move_may_use_up_the_clock() {
        for time in [0, 5, 50, 1000, u64::MAX] {
            for (increment, moves) in [(0, None), (60_000, None), (0, Some(0)), (0, Some(1))] {
                let (soft, hard) = allot_ms(time, increment, moves);
                assert!(soft <= hard && hard <= u128::from(time.saturating_sub(10)));
            }
        }
    }

    #[test]
    fn the_last_move_before_the_control_gets_a_good_part_of_the_clock() {
        assert!(allot_ms(5000, 0, Some(1)).0 > 1500);
        assert!(allot_ms(50, 0, Some(1)).0 > 10);
    }
}
