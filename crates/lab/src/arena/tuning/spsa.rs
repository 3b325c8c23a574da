//! Tuning options by SPSA: all of them are nudged at once, up or down at random. The engine plays
//! those values against the opposite ones, and each option moves a little towards the winner.

use fastrand::Rng;

use crate::uci::Spin;

/// The last nudges are this share of an option's range.
const NUDGE_SHARE: f64 = 0.05;
/// At the end, one more win than loss moves an option by this share of its nudge.
const FINAL_RATE: f64 = 0.002;
/// How fast nudges and steps shrink, by Spall's usual exponents.
const NUDGE_DECAY: f64 = 0.101;
const STEP_DECAY: f64 = 0.602;
/// Steps shrink as if this share of the run had gone before, which tames the first ones.
const HEAD_START: f64 = 0.1;

/// An option being tuned.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub spin: Spin,
    pub value: f64,
}

impl Parameter {
    pub fn rounded(&self) -> i32 {
        self.value.round() as i32
    }

    /// `progress` is the share of the run that is played, and above 0.
    pub(super) fn nudge(&self, progress: f64, rng: &mut Rng) -> f64 {
        let range = f64::from(self.spin.max) - f64::from(self.spin.min);
        (NUDGE_SHARE * range).max(0.5)
            * progress.powf(-NUDGE_DECAY)
            * if rng.bool() { 1.0 } else { -1.0 }
    }

    /// The value with `nudge`, and against it. Each is rounded up or down at random, so that a
    /// fraction counts on average.
    pub(super) fn either_side(&self, nudge: f64, rng: &mut Rng) -> [i32; 2] {
        [nudge, -nudge].map(|nudge| self.clamp((self.value + nudge + rng.f64()).floor()) as i32)
    }

    /// `lead` is how many more games the nudged value won than lost.
    pub(super) fn learn(&mut self, nudge: f64, lead: f64, progress: f64) {
        let steps = ((1.0 + HEAD_START) / (progress + HEAD_START)).powf(STEP_DECAY);
        let rate = FINAL_RATE * steps * progress.powf(2.0 * NUDGE_DECAY);
        self.value = self.clamp(self.value + rate * nudge * lead);
    }

    fn clamp(&self, value: f64) -> f64 {
        value.clamp(self.spin.min.into(), self.spin.max.into())
    }
}
