//! Improving an engine's options by games against itself. Each pair of games is an experiment that
//! tells a little about all of them.

mod spsa;
mod switch;

use std::collections::HashMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use fastrand::Rng;

pub use spsa::Parameter;
pub use switch::Switch;

use super::{Ending, Entrant, Fault, Match, Options, PlayedGame, Standing};

/// All that a run needs in order to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub parameters: Vec<Parameter>,
    pub switches: Vec<Switch>,
    pub pairs_played: usize,
    pub pairs: usize,
    pub seed: u64,
}

/// How the first engine differs from the second in one pair of games.
struct Experiment {
    nudges: Vec<f64>,
    switched_on: Vec<bool>,
    options: [Options; 2],
}

impl Tuning {
    pub fn is_finished(&self) -> bool {
        let is_decided = |switch: &Switch| switch.verdict().is_some();
        self.pairs_played >= self.pairs
            || self.parameters.is_empty() && self.switches.iter().all(is_decided)
    }

    /// Plays under the conditions of `contest` until the run is finished or interrupted. After each
    /// game, `on_game` is told how things stand. Half a pair changes nothing.
    pub fn run(
        &mut self,
        engine: &Entrant,
        contest: Match,
        interrupt: &AtomicBool,
        mut on_game: impl FnMut(&Tuning, &PlayedGame) -> io::Result<()>,
    ) -> io::Result<()> {
        let first_opening = self.pairs_played;
        let pairs = Some(if self.is_finished() { 0 } else { self.pairs - self.pairs_played });
        let contest = Match { entrants: vec![engine.clone(); 2], pairs, first_opening, ..contest };

        // No job waits for another: a pair starts from whatever has been learned by then.
        let shared = Mutex::new((self, HashMap::<usize, Experiment>::new()));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let options_for = |pair: usize| {
            let (tuning, in_play) = &mut *lock();
            let begin = || tuning.experiment(first_opening + pair);
            in_play.entry(pair).or_insert_with(begin).options.clone()
        };
        let mut standing = Standing::default();
        contest.run_with_options(interrupt, options_for, |game| {
            if matches!(&game.ending, Ending::Forfeit { fault, .. } if *fault != Fault::Late) {
                return Err(io::Error::other(format!("the engine failed: {}", game.ending)));
            }
            let (tuning, in_play) = &mut *lock();
            if let Some(half_points) = standing.add(game)
                && let Some(experiment) = in_play.remove(&game.fixture.pair)
            {
                tuning.learn(&experiment, half_points);
            }
            on_game(tuning, game)?;
            let is_finished = tuning.is_finished();
            Ok(if is_finished { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    fn experiment(&self, pair: usize) -> Experiment {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ pair as u64);
        let mut options = [Options::new(), Options::new()];
        let mut set = |name: &String, values: [i32; 2]| {
            for (options, value) in options.iter_mut().zip(values) {
                options.push((name.clone(), value.to_string()));
            }
        };
        let (mut nudges, mut switched_on) = (Vec::new(), Vec::new());
        for parameter in &self.parameters {
            let nudge = parameter.nudge(self.progress(), &mut rng);
            set(&parameter.spin.name, parameter.either_side(nudge, &mut rng));
            nudges.push(nudge);
        }
        for switch in &self.switches {
            let is_on = rng.bool();
            set(&switch.spin.name, switch.either_side(is_on));
            switched_on.push(is_on);
        }
        Experiment { nudges, switched_on, options }
    }

    /// The first engine has made `half_points` of four.
    fn learn(&mut self, experiment: &Experiment, half_points: usize) {
        let (lead, progress) = (half_points as f64 - 2.0, self.progress());
        for (parameter, &nudge) in self.parameters.iter_mut().zip(&experiment.nudges) {
            parameter.learn(nudge, lead, progress);
        }
        for (switch, &is_on) in self.switches.iter_mut().zip(&experiment.switched_on) {
            switch.learn(is_on, half_points);
        }
        self.pairs_played += 1;
    }

    fn progress(&self) -> f64 {
        (self.pairs_played + 1) as f64 / self.pairs as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{Hypothesis, Pairs, Sprt};
    use crate::uci::Spin;

    /// Finishes a run on engines whose values add `worth` to their share of the points.
    fn simulate(mut tuning: Tuning, worth: impl Fn(&[f64]) -> f64) -> Tuning {
        let mut rng = Rng::with_seed(1);
        while !tuning.is_finished() {
            let experiment = tuning.experiment(tuning.pairs_played);
            let [first, second] = experiment.options.each_ref().map(|options| {
                worth(&options.iter().map(|(_, value)| value.parse().unwrap()).collect::<Vec<_>>())
            });
            let wins = (0..2).filter(|_| rng.f64() < 0.5 + first - second).count();
            tuning.learn(&experiment, 2 * wins);
        }
        tuning
    }

    fn tuning(parameters: usize, switches: usize) -> Tuning {
        let spin = |max| Spin { name: "Option".into(), default: 0, min: 0, max };
        let test = Sprt::new([0.0, 15.0], 0.01, 0.01).unwrap();
        Tuning {
            parameters: vec![Parameter { spin: spin(100), value: 50.0 }; parameters],
            switches: vec![Switch { spin: spin(1), test, pairs: Pairs::default() }; switches],
            pairs_played: 0,
            pairs: 20_000,
            seed: 1,
        }
    }

    #[test]
    fn noisy_games_lead_to_the_best_values() {
        let best = [70.0, 25.0];
        let miss = |(value, best): (&f64, f64)| -(value - best).powi(2) / 10_000.0;
        let tuned = simulate(tuning(2, 0), |values| values.iter().zip(best).map(miss).sum());
        for (parameter, best) in tuned.parameters.iter().zip(best) {
            assert!((parameter.value - best).abs() < 5.0, "{parameter:?}");
        }
    }

    #[test]
    fn the_same_games_tell_good_ideas_from_idle_and_bad_ones() {
        let worths = [0.03, 0.0, -0.1, 0.1];
        let tested =
            simulate(tuning(0, 4), |on| on.iter().zip(worths).map(|(on, it)| on * it).sum());
        let verdicts: Vec<_> = tested.switches.iter().filter_map(Switch::verdict).collect();
        assert_eq!(verdicts, [Hypothesis::H1, Hypothesis::H0, Hypothesis::H0, Hypothesis::H1]);
        assert!(tested.pairs_played < tested.pairs);

        let [first, second] = tested.experiment(0).options;
        assert_eq!(first, second);
        assert_eq!(first.into_iter().map(|(_, value)| value).collect::<String>(), "1001");
    }
}
