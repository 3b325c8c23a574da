//! The generalised sequential probability ratio test on pairs of games.

use super::elo::score_of;
use super::{PAIR_SCORES, Pairs};

/// Stands in for a count of zero, so that no kind of pair is held to be impossible.
const LEAST_COUNT: f64 = 1e-3;
const LARGEST_ELO: f64 = 1000.0;
/// Enough to use up the precision of an `f64`.
const BISECTIONS: usize = 64;

/// Decides between two claims about the first engine's lead, in as few games as it can.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
    alpha: f64,
    beta: f64,
}

/// The claim that a test has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The lower lead.
    H0,
    /// The higher lead.
    H1,
}

impl Sprt {
    /// `alpha` is the chance of accepting H1 when H0 is true, and `beta` that of the reverse.
    pub fn new(elos: [f64; 2], alpha: f64, beta: f64) -> Result<Sprt, String> {
        if !(-LARGEST_ELO <= elos[0] && elos[0] < elos[1] && elos[1] <= LARGEST_ELO) {
            return Err(format!("ELO0 must be below ELO1, and both within ±{LARGEST_ELO}"));
        }
        if ![alpha, beta].iter().all(|&rate| 0.0 < rate && rate < 0.5) {
            return Err("an error rate must be above 0 and below 0.5".into());
        }
        Ok(Sprt { elos, alpha, beta })
    }

    /// The leads that H0 and H1 claim.
    pub fn elos(&self) -> [f64; 2] {
        self.elos
    }

    /// The ratios at which H0 and H1 are accepted.
    pub fn bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The logarithm of how much likelier the results are under H1 than under H0.
    pub fn log_likelihood_ratio(&self, pairs: Pairs) -> f64 {
        if pairs == Pairs::default() {
            return 0.0;
        }
        let counts = pairs.0.map(|count| f64::from(count).max(LEAST_COUNT));
        let [h0, h1] = self.elos.map(|elo| best_log_likelihood(counts, score_of(elo)));
        h1 - h0
    }

    pub fn verdict(&self, pairs: Pairs) -> Option<Hypothesis> {
        let ([lower, upper], ratio) = (self.bounds(), self.log_likelihood_ratio(pairs));
        (ratio <= lower).then_some(Hypothesis::H0).or((ratio >= upper).then_some(Hypothesis::H1))
    }
}

/// The log-likelihood of `counts` under the likeliest distribution that has the given mean, less
/// a constant. That distribution divides each frequency by `1 + λ (score - mean)`, where the
/// Lagrange multiplier λ is the one root of a falling function.
fn best_log_likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        counts.iter().zip(PAIR_SCORES).map(|(count, score)| count * term(score - mean)).sum()
    };
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..BISECTIONS {
        let lambda = f64::midpoint(low, high);
        if sum(&|offset| offset / (1.0 + lambda * offset)) > 0.0 {
            low = lambda;
        } else {
            high = lambda;
        }
    }
    -sum(&|offset| (low * offset).ln_1p())
}
