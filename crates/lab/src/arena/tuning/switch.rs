//! Testing many ideas in the same games. In each pair, one engine has an idea and the other lacks it.
//! Lots decide which, so whatever else differs between them is only noise to that idea's SPRT.

use crate::arena::{Hypothesis, Pairs, Sprt};
use crate::uci::Spin;

/// An option whose highest value turns an idea on, and whose lowest turns it off.
#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub spin: Spin,
    pub test: Sprt,
    /// The results of the engine that had the idea, up to the verdict.
    pub pairs: Pairs,
}

impl Switch {
    pub fn verdict(&self) -> Option<Hypothesis> {
        self.test.verdict(self.pairs)
    }

    /// The values of the two engines. After the verdict, both get the one that it favours.
    pub(super) fn either_side(&self, is_on_for_first: bool) -> [i32; 2] {
        let verdict = self.verdict().map(|accepted| accepted == Hypothesis::H1);
        [is_on_for_first, !is_on_for_first]
            .map(|is_on| if verdict.unwrap_or(is_on) { self.spin.max } else { self.spin.min })
    }

    /// The first engine has made `half_points` of four.
    pub(super) fn learn(&mut self, is_on_for_first: bool, half_points: usize) {
        if self.verdict().is_none() {
            let count =
                &mut self.pairs.0[if is_on_for_first { half_points } else { 4 - half_points }];
            *count = count.saturating_add(1);
        }
    }
}
