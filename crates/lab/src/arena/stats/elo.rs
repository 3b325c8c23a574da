use std::f64::consts::SQRT_2;

use super::{PAIR_SCORES, Pairs};

/// 95% of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.959_963_984_540_054;

/// By how much the first engine is stronger. A score of none or all of the points is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub elo: f64,
    /// The ends of the 95% confidence interval.
    pub low: f64,
    pub high: f64,
    /// The likelihood of superiority, from 0 to 1.
    pub superiority: f64,
}

impl Pairs {
    /// There is no estimate before the first pair.
    pub fn estimate(self) -> Option<Estimate> {
        let count = Some(self.sum(|_| 1.0)).filter(|&count| count > 0.0)?;
        let mean = self.sum(|score| score) / count;
        let error = self.sum(|score| (score - mean).powi(2)).sqrt() / count;
        if error == 0.0 {
            return Some(Estimate::without_spread(mean, count));
        }
        Some(Estimate {
            elo: elo_of(mean),
            low: elo_of(mean - Z_95 * error),
            high: elo_of(mean + Z_95 * error),
            superiority: 0.5 * libm::erfc((0.5 - mean) / error / SQRT_2),
        })
    }

    fn sum(self, of_score: impl Fn(f64) -> f64) -> f64 {
        self.0
            .iter()
            .zip(PAIR_SCORES)
            .map(|(&count, score)| f64::from(count) * of_score(score))
            .sum()
    }
}

impl Estimate {
    /// When all pairs ended alike the variance is zero, but the doubt is not. Each end of the
    /// interval supposes as many lost, or won, pairs as could have stayed unseen by chance.
    fn without_spread(mean: f64, count: f64) -> Estimate {
        let unseen = 1.0 - 0.025_f64.powf(1.0 / count);
        // A sign test: the chance that equal engines lean the same way in every pair.
        let luck = 0.5_f64.powf(count);
        Estimate {
            elo: elo_of(mean),
            low: elo_of(mean - unseen * mean),
            high: elo_of(mean + unseen * (1.0 - mean)),
            superiority: if mean == 0.5 {
                0.5
            } else if mean > 0.5 {
                1.0 - luck
            } else {
                luck
            },
        }
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

/// The share of the points that a lead of `elo` earns.
pub(super) fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}
