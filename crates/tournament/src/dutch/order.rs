//! Among the cheapest pairings of a bracket, FIDE's order of candidates picks the first.
//!
//! That order is more criteria, slighter than all others. First the highest movers are paired, with
//! the highest opponents. In the remainder, the higher player of a pair is its leader. Leaders should
//! be the first half; else few should be exchanged, by a small difference, the lowest of the first
//! half for the highest of the second. Then each leader in turn gets the highest opponent.

use std::cmp::Reverse;

use super::criteria::{Bracket, Cost, Criterion};
use super::field::Seat;
use super::matching::{self, Pair, TooWide};

/// Each opponent to be settled widens the weights, so only this many are at a time.
const OPPONENTS_AT_ONCE: usize = 24;

/// The seats that one matching looks at.
#[derive(Clone)]
pub struct Scope<'a> {
    pub bracket: Bracket<'a>,
    pub seats: Vec<Seat>,
    /// Nobody is below them, so all must be paired.
    pub is_closed: bool,
}

/// The pairs within the bracket, and those that the matching foresaw below it.
pub struct Solution {
    pub pairs: Vec<Pair>,
    pub below: Vec<Pair>,
    pub has_exchanges: bool,
}

impl Scope<'_> {
    pub fn solve(mut self) -> Result<Solution, TooWide> {
        let Bracket { field, level, .. } = self.bracket;
        let mut solution = Solution { pairs: Vec::new(), below: Vec::new(), has_exchanges: false };
        let movers: Vec<Seat> =
            self.seats.iter().copied().filter(|&it| field.level(it) > level).collect();
        let left_over = |upper, is_inside: bool, cost: &mut Cost| {
            cost.add(Criterion::MoverLeftOver(upper), field.level(upper) > level && !is_inside);
        };
        let found = self.cheapest(&movers, &left_over)?;
        let remainder_pairs = found
            .iter()
            .filter(|&&pair| field.level(pair.0) == level && self.is_inside(pair))
            .count();
        self.settle(&movers, found, &left_over, &mut solution)?;

        let residents: Vec<Seat> =
            self.seats.iter().copied().filter(|&it| field.level(it) == level).collect();
        let place = |seat| residents.binary_search(&seat).ok();
        let exchanges = |upper, is_inside: bool, cost: &mut Cost| {
            if let Some(place) = place(upper).filter(|_| is_inside) {
                let is_exchanged = place >= remainder_pairs;
                cost.add(Criterion::Exchanges, is_exchanged);
                cost.add(Criterion::SumOfLeaders, place as i32);
                cost.add(Criterion::StaysInFirstHalf(Reverse(upper)), !is_exchanged);
                cost.add(Criterion::StaysInSecondHalf(upper), -i32::from(is_exchanged));
            }
        };
        if remainder_pairs > 0 {
            let found = self.cheapest(&residents, &exchanges)?;
            self.settle(&residents, found, &exchanges, &mut solution)?;
        }
        solution.has_exchanges =
            solution.pairs.iter().any(|pair| place(pair.0) >= Some(remainder_pairs));
        Ok(solution)
    }

    /// Moves the pairs that `leaders` have within the bracket out of the scope and into `solution`.
    /// `found` is the cheapest matching for the first of them.
    fn settle(
        &mut self,
        mut leaders: &[Seat],
        mut found: Vec<Pair>,
        order: &impl Fn(Seat, bool, &mut Cost),
        solution: &mut Solution,
    ) -> Result<(), TooWide> {
        loop {
            let (now, later) = leaders.split_at(leaders.len().min(OPPONENTS_AT_ONCE));
            let is_led_by =
                |group: &[Seat], pair: Pair| group.contains(&pair.0) && self.is_inside(pair);
            let (settled, rest): (Vec<_>, _) =
                found.into_iter().partition(|&it| is_led_by(now, it));
            let is_done = !rest.iter().any(|&pair| is_led_by(later, pair));
            self.seats = matching::without(&self.seats, &settled);
            solution.pairs.extend(settled);
            if is_done {
                solution.below = rest;
                return Ok(());
            }
            (leaders, found) = (later, self.cheapest(later, order)?);
        }
    }

    fn cheapest(
        &self,
        leaders: &[Seat],
        order: &impl Fn(Seat, bool, &mut Cost),
    ) -> Result<Vec<Pair>, TooWide> {
        let leaders = &leaders[..leaders.len().min(OPPONENTS_AT_ONCE)];
        matching::cheapest(self.bracket.field, &self.seats, |upper, lower| {
            if lower.is_none() && self.is_closed {
                return Cost::of(Criterion::Unpaired, 1);
            }
            let mut cost = self.bracket.cost(upper, lower);
            let opponent = lower.filter(|&lower| self.is_inside((upper, lower)));
            order(upper, opponent.is_some(), &mut cost);
            if let Some(opponent) = opponent.filter(|_| leaders.contains(&upper)) {
                cost.add(Criterion::OpponentOf(upper), (opponent - self.seats[0]) as i32);
            }
            cost
        })
    }

    fn is_inside(&self, (_, lower): Pair) -> bool {
        self.bracket.field.level(lower) >= self.bracket.level
    }
}
