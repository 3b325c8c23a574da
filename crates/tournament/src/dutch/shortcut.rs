//! Most of a large bracket needs no matching. Counting the players' colour preferences gives a cost
//! that no pairing can beat. Each leader takes the first opponent that keeps that cost within reach,
//! and only the tail is matched. If the whole then costs just that, no earlier candidate can.

use std::collections::BTreeMap;

use super::colors::Strength;
use super::criteria::{Bracket, Criterion};
use super::field::Seat;
use super::matching::{Pair, TooWide, without};
use super::order::Scope;

/// The seats left to the matching at the first try. Each further try leaves twice as many.
const FIRST_TAIL: usize = 8;

/// How many players want each colour mildly, how many more than that, and how many have no wish.
#[derive(Clone, Copy, Default)]
struct Wishes {
    mild: [i32; 2],
    firm: [i32; 2],
    none: i32,
}

impl Wishes {
    fn count(&mut self, bracket: &Bracket<'_>, seat: Seat, change: i32) {
        *match bracket.field.players.get(seat).and_then(|player| player.colors.preference) {
            Some((color, Strength::Mild)) => &mut self.mild[color.index()],
            Some((color, _)) => &mut self.firm[color.index()],
            None => &mut self.none,
        } += change;
    }

    /// The fewest wishes that must be denied, and of those the fewest firm ones.
    fn denied(&self) -> [i32; 2] {
        let [white, black] = [0, 1].map(|color| self.mild[color] + self.firm[color]);
        let denied = ((white - black).abs() - self.none).max(0) / 2;
        [denied, (denied - self.mild[usize::from(black > white)]).max(0)]
    }
}

impl Scope<'_> {
    /// For a scope of the bracket alone, with the bye if it is the last.
    pub fn solve_one_bracket(self) -> Result<Vec<Pair>, TooWide> {
        let tails = std::iter::successors(Some(FIRST_TAIL), |tail| Some(2 * tail));
        for tail in tails.take_while(|&tail| tail < self.seats.len()) {
            let Some(mut pairs) = self.first_pairs(tail) else { continue };
            let rest = Scope { seats: without(&self.seats, &pairs), ..self.clone() }.solve()?;
            pairs.extend(rest.pairs);
            if !rest.has_exchanges && self.is_unbeatable(&pairs) {
                return Ok(pairs);
            }
        }
        Ok(self.solve()?.pairs)
    }

    fn wishes(&self) -> Wishes {
        let mut wishes = Wishes::default();
        self.seats.iter().for_each(|&seat| wishes.count(&self.bracket, seat, 1));
        wishes
    }

    /// The movers' pairs, and then the first half's, until about `tail` seats are left.
    fn first_pairs(&self, tail: usize) -> Option<Vec<Pair>> {
        let Bracket { field, level, .. } = self.bracket;
        let (movers, residents) =
            self.seats.split_at(self.seats.partition_point(|&it| field.level(it) > level));
        let mut free: Vec<Seat> =
            residents.iter().copied().filter(|&it| field.level(it) == level).collect();
        let (mut wishes, mut pairs) = (self.wishes(), Vec::new());
        for &mover in movers {
            pairs.push(self.take_opponent(mover, &mut free, &mut wishes)?);
        }
        let leaders = free.len().saturating_sub(tail) / 2;
        let mut second_half = free.split_off(free.len() / 2);
        for &leader in &free[..leaders] {
            pairs.push(self.take_opponent(leader, &mut second_half, &mut wishes)?);
        }
        Some(pairs)
    }

    fn take_opponent(
        &self,
        leader: Seat,
        free: &mut Vec<Seat>,
        wishes: &mut Wishes,
    ) -> Option<Pair> {
        let (place, rest) = free.iter().enumerate().find_map(|(place, &opponent)| {
            self.bracket.field.may_meet(leader, opponent).then_some(())?;
            let mut rest = *wishes;
            [leader, opponent].into_iter().for_each(|seat| rest.count(&self.bracket, seat, -1));
            let mut denied = rest.denied();
            for (criterion, _) in self.bracket.cost(leader, Some(opponent)).0 {
                match criterion {
                    Criterion::PreferenceDenied => denied[0] += 1,
                    Criterion::StrongPreferenceDenied => denied[1] += 1,
                    _ => return None,
                }
            }
            (denied <= wishes.denied()).then_some((place, rest))
        })?;
        *wishes = rest;
        Some((leader, free.remove(place)))
    }

    fn is_unbeatable(&self, pairs: &[Pair]) -> bool {
        let field = self.bracket.field;
        let floater = match without(&self.seats, pairs)[..] {
            [] => None,
            [floater] => Some((floater, None)),
            [floater, bye] if Some(bye) == field.bye() => Some((floater, Some(bye))),
            _ => return false,
        };
        let mut total = BTreeMap::<Criterion, i32>::new();
        for (upper, lower) in
            pairs.iter().map(|&(upper, lower)| (upper, Some(lower))).chain(floater)
        {
            let terms = self.bracket.cost(upper, lower).0.into_iter();
            terms.for_each(|(criterion, amount)| *total.entry(criterion).or_default() += amount);
        }
        let [denied, firmly_denied] = self.wishes().denied();
        total.into_iter().all(|(criterion, amount)| match criterion {
            // One resident leaves an odd bracket, whoever it is.
            Criterion::Floaters | Criterion::NextFloaters => true,
            Criterion::NextFloaterFrom(from) => from.0 == self.bracket.level,
            Criterion::ByeUnplayedRounds => self.fewest_unplayed_rounds() == Some(amount as usize),
            Criterion::PreferenceDenied => amount == denied,
            Criterion::StrongPreferenceDenied => amount == firmly_denied,
            _ => false,
        })
    }

    fn fewest_unplayed_rounds(&self) -> Option<usize> {
        let (field, (&bye, players)) = (self.bracket.field, self.seats.split_last()?);
        let eligible = players.iter().filter(|&&seat| field.may_meet(seat, bye));
        eligible.map(|&seat| field.players[seat].unplayed_rounds).min()
    }
}
