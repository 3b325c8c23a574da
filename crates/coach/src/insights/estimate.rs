//! Rates, and how far they can be trusted.

/// So many standard errors make a margin: 95% of the time the true rate is within it.
const MARGIN: f64 = 1.96;
/// A page compares a dozen things, so a difference must be far beyond its margin to be told.
const CLEAR: f64 = 2.8;
/// Fewer games give no figure at all.
pub const LEAST_GAMES: usize = 5;

/// How often something happens, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub rate: f64,
    pub games: usize,
    variance: f64,
}

impl Estimate {
    /// Each game gives how often it happened, and how often it could have. Mistakes come in runs, so
    /// the spread is that between games, and never less than independent trials would have.
    pub(super) fn of(games: impl IntoIterator<Item = (f64, f64)>) -> Option<Estimate> {
        let games = Vec::from_iter(games.into_iter().filter(|&(_, trials)| trials > 0.0));
        let (hits, trials) = games.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let (rate, count) = (hits / trials, games.len() as f64);
        let squares: f64 = games.iter().map(|(hits, trials)| (hits - rate * trials).powi(2)).sum();
        let between = squares / trials.powi(2) * count / (count - 1.0);
        let cautious = (hits + 2.0) / (trials + 4.0);
        let variance = between.max(cautious * (1.0 - cautious) / trials);
        (games.len() >= LEAST_GAMES).then_some(Estimate { rate, games: games.len(), variance })
    }

    /// The rates that the games leave likely.
    pub fn range(self) -> [f64; 2] {
        [-MARGIN, MARGIN].map(|errors| (self.rate + errors * self.variance.sqrt()).clamp(0.0, 1.0))
    }

    pub(super) fn is_clearly_above(self, other: Estimate) -> bool {
        self.rate - other.rate >= CLEAR * (self.variance + other.variance).sqrt()
    }

    /// Of a hundred.
    pub(super) fn percent(self) -> u32 {
        (100.0 * self.rate).round() as u32
    }
}
