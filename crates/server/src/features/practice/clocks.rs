//! The clocks of two players at one device.

use crate::Result;
use crate::protocol::{ByColor, ClockTerms, Color, PracticeClocks};

const MOST_MINUTES: f64 = 180.0;
const MOST_INCREMENT_SECONDS: f64 = 180.0;
/// Giving increments back leaves this much, so that a takeback does not lose on time.
const SPARED_MS: f64 = 1000.0;

impl PracticeClocks {
    /// They start with the move after `line`.
    pub(super) fn new(terms: ClockTerms, line: Vec<String>) -> Result<Self> {
        let fits = (1.0..=MOST_MINUTES * 60_000.0).contains(&terms.base_ms)
            && (0.0..=MOST_INCREMENT_SECONDS * 1000.0).contains(&terms.increment_ms);
        let (minutes, seconds) = (MOST_MINUTES, MOST_INCREMENT_SECONDS);
        require!(fits, Invalid, "board-clocks-form", minutes, seconds);
        let left = ByColor::from_fn(|_| terms.base_ms);
        Ok(Self { terms, left, running: None, since: 0.0, line, earned: Vec::new() })
    }

    fn remaining(&self, color: Color, now: f64) -> f64 {
        let spent = if self.running == Some(color) { (now - self.since).max(0.0) } else { 0.0 };
        (self.left[color] - spent).max(0.0)
    }

    pub(super) fn flagged(&self, now: f64) -> Option<Color> {
        self.running.filter(|&color| self.remaining(color, now) <= 0.0)
    }

    /// Lets one side's time run from `now`, or nobody's.
    pub(super) fn hand_to(&mut self, running: Option<Color>, now: f64) {
        self.left = ByColor::from_fn(|color| self.remaining(color, now));
        (self.running, self.since) = (running, now);
    }

    /// After the last move of `line`. Only a side whose time was running earns the increment.
    pub(super) fn press(&mut self, line: Vec<String>, mover: Color, now: f64) {
        let earns = self.running == Some(mover);
        self.hand_to(Some(!mover), now);
        let shared = self.line.iter().zip(&line).take_while(|(old, new)| old == new).count();
        self.rewind(shared);
        if earns {
            self.left[mover] += self.terms.increment_ms;
            self.earned.push((line.len().saturating_sub(1), mover));
        }
        self.line = line;
    }

    /// Goes back to `plies` half-moves. The time spent on the others stays spent, and their increments go.
    pub(super) fn take_back(&mut self, plies: usize, turn: Color, now: f64) {
        self.hand_to(self.running.and(Some(turn)), now);
        self.rewind(plies);
    }

    fn rewind(&mut self, plies: usize) {
        self.line.truncate(plies);
        for (_, color) in self.earned.extract_if(.., |&mut (ply, _)| ply >= plies) {
            let left = self.left[color];
            self.left[color] = (left - self.terms.increment_ms).max(left.min(SPARED_MS));
        }
    }
}
