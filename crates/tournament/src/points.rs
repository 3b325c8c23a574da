use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A score or a tie-break, held exactly in hundredths.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(into = "f64", from = "f64")]
#[ts(type = "number")]
pub struct Points(u64);

/// What each result is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    /// For a game that was played. A forfeit or an absence gets nothing.
    pub loss: Points,
    pub pairing_bye: Points,
}

impl Points {
    pub const ZERO: Points = Points(0);

    pub fn whole(points: usize) -> Points {
        Points(100 * points as u64)
    }

    /// Reads a number from 0 to 99 with one decimal at most, so that products stay exact.
    pub(crate) fn parse(text: &str) -> Option<Points> {
        let tenths = 10.0 * text.parse::<f64>().ok()?;
        let is_exact = (0.0..1000.0).contains(&tenths) && (tenths - tenths.round()).abs() < 1e-6;
        is_exact.then(|| Points(10 * tenths.round() as u64))
    }

    pub(crate) fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / 100)
    }

    pub(crate) fn divided_by(self, count: usize) -> Points {
        Points(self.0 / count as u64)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        points.0 as f64 / 100.0
    }
}

impl From<f64> for Points {
    fn from(points: f64) -> Points {
        Points((100.0 * points).round() as u64)
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        points.fold(Points::ZERO, Add::add)
    }
}

/// With as many decimals as the format asks for, and otherwise as few as it needs.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring { win: Points(100), draw: Points(50), loss: Points::ZERO, pairing_bye: Points(100) }
    }
}
