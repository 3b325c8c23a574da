//! Tuning options by SPSA: all of them are nudged at once, up or down at random. The engine plays
//! those values against the opposite ones, and each option moves a little towards the winner.

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;

use super::{Ending, Entrant, Match, Standing};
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

/// All that a run needs in order to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub parameters: Vec<Parameter>,
    pub pairs_played: usize,
    pub pairs: usize,
    pub seed: u64,
}

impl Parameter {
    pub fn rounded(&self) -> i32 {
        self.value.round() as i32
    }

    fn clamp(&self, value: f64) -> f64 {
        value.clamp(self.spin.min.into(), self.spin.max.into())
    }
}

impl Tuning {
    pub fn is_finished(&self) -> bool {
        self.pairs_played >= self.pairs
    }

    /// Plays as many pairs of games as keep the jobs of `contest` busy, and learns from them.
    /// Games that `interrupt` cuts short change nothing.
    pub fn step(
        &mut self,
        engine: &Entrant,
        contest: &mut Match,
        interrupt: &AtomicBool,
    ) -> io::Result<()> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ self.pairs_played as u64);
        let nudges = self.nudges(&mut rng);
        let entrants = [1.0, -1.0].map(|side| engine.with(self.options(&nudges, side, &mut rng)));
        let pairs = contest.jobs.div_ceil(2).min(self.pairs - self.pairs_played);
        (contest.entrants, contest.pairs) = (entrants.into(), Some(pairs));
        contest.first_opening = self.pairs_played;

        let mut standing = Standing::default();
        contest.run(interrupt, |game| {
            standing.add(game);
            match game.ending {
                Ending::Forfeit { ref fault, .. } if *fault != super::Fault::Late => {
                    Err(io::Error::other(format!("the engine failed: {}", game.ending)))
                }
                _ => Ok(ControlFlow::Continue(())),
            }
        })?;
        if !interrupt.load(Relaxed) {
            self.learn(&nudges, f64::from(standing.wins) - f64::from(standing.losses), pairs);
        }
        Ok(())
    }

    fn nudges(&self, rng: &mut Rng) -> Vec<f64> {
        let nudge = |parameter: &Parameter| {
            let range = f64::from(parameter.spin.max) - f64::from(parameter.spin.min);
            (NUDGE_SHARE * range).max(0.5)
                * self.nudge_factor()
                * if rng.bool() { 1.0 } else { -1.0 }
        };
        self.parameters.iter().map(nudge).collect()
    }

    /// Values are rounded up or down at random, so that a fraction counts on average.
    fn options(&self, nudges: &[f64], side: f64, rng: &mut Rng) -> Vec<(String, String)> {
        let option = |(parameter, nudge): (&Parameter, &f64)| {
            let value = parameter.clamp((parameter.value + side * nudge + rng.f64()).floor());
            (parameter.spin.name.clone(), (value as i32).to_string())
        };
        self.parameters.iter().zip(nudges).map(option).collect()
    }

    /// `lead` is how many more games the nudged values won than lost.
    fn learn(&mut self, nudges: &[f64], lead: f64, pairs: usize) {
        let steps = ((1.0 + HEAD_START) / (self.progress() + HEAD_START)).powf(STEP_DECAY);
        let rate = FINAL_RATE * steps / self.nudge_factor().powi(2);
        for (parameter, nudge) in self.parameters.iter_mut().zip(nudges) {
            parameter.value = parameter.clamp(parameter.value + rate * nudge * lead);
        }
        self.pairs_played += pairs;
    }

    fn nudge_factor(&self) -> f64 {
        self.progress().powf(-NUDGE_DECAY)
    }

    fn progress(&self) -> f64 {
        (self.pairs_played + 1) as f64 / self.pairs as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noisy_games_lead_to_the_best_values() {
        let (best, mut rng) = ([70.0, 25.0], Rng::with_seed(1));
        let spin = Spin { name: "Margin".into(), default: 50, min: 0, max: 100 };
        let parameters = vec![Parameter { spin, value: 50.0 }; 2];
        let mut tuning = Tuning { parameters, pairs_played: 0, pairs: 20_000, seed: 1 };
        while !tuning.is_finished() {
            let nudges = tuning.nudges(&mut rng);
            let [first, second] = [1.0, -1.0].map(|side| -> f64 {
                let options = tuning.options(&nudges, side, &mut rng);
                let miss =
                    |((_, value), best): (&(_, String), f64)| value.parse::<f64>().unwrap() - best;
                options.iter().zip(best).map(miss).map(|miss| -miss * miss / 10_000.0).sum()
            });
            let wins = (0..2).filter(|_| rng.f64() < 0.5 + first - second).count();
            tuning.learn(&nudges, 2.0 * wins as f64 - 2.0, 1);
        }
        for (parameter, best) in tuning.parameters.iter().zip(best) {
            assert!((parameter.value - best).abs() < 5.0, "{parameter:?}");
        }
    }
}
