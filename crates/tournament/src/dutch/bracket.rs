//! Pairs one bracket, looking at as few players as will do.
//!
//! A narrow look assumes the best of all who are below it. If they can then be paired as it assumed,
//! no wider look could have done better.

use super::criteria::{Bracket, Cost, Criterion};
use super::field::{Field, Seat};
use super::matching::{self, Pair, TooWide, guess_pairing, without};
use super::order::Scope;

impl<'a> Bracket<'a> {
    /// `waiting` are all the seats that the brackets above have not paired.
    pub fn new(field: &'a Field, level: usize, waiting: &[Seat]) -> Bracket<'a> {
        let gives_bye = field.bye_level.is_some_and(|bye_level| bye_level >= level) && {
            let (own, rest): (Vec<Seat>, Vec<Seat>) = waiting
                .iter()
                .partition(|&&seat| field.level(seat) >= level || Some(seat) == field.bye());
            level == 1 || can_all_meet(field, &own) && can_all_meet(field, &rest)
        };
        Bracket { field, level, gives_bye }
    }

    pub fn pair(self, waiting: &[Seat]) -> Result<Vec<Pair>, TooWide> {
        let scope = |lowest: usize| {
            let seats = waiting.iter().copied().filter(|&seat| self.field.level(seat) >= lowest);
            Scope { bracket: self, seats: seats.collect(), is_closed: lowest == 0 }
        };
        if self.level == 1 {
            return scope(0).solve_one_bracket();
        }
        if !self.gives_bye {
            let pairs = scope(self.level).solve_one_bracket()?;
            if self.leaves_the_next_whole(&without(waiting, &pairs)) {
                return Ok(pairs);
            }
            let wider = scope(self.level - 1).solve()?;
            let rest = without(&without(waiting, &wider.pairs), &wider.below);
            if guess_pairing(self.field, &rest).is_some() {
                return Ok(wider.pairs);
            }
        }
        Ok(scope(0).solve()?.pairs)
    }

    /// Whether `rest` can be paired with at most one player leaving this bracket, and at most one
    /// resident the next.
    fn leaves_the_next_whole(&self, rest: &[Seat]) -> bool {
        let field = self.field;
        let (next, below) =
            rest.split_at(rest.partition_point(|&seat| field.level(seat) + 1 >= self.level));
        let movers = next.partition_point(|&seat| field.level(seat) >= self.level);
        let is_paired = |seats: &[Seat]| guess_pairing(field, seats).is_some();
        let can_float = |place: usize| {
            is_paired(&[&next[..place], &next[place + 1..]].concat())
                && is_paired(&[&next[place..=place], below].concat())
        };
        match next.len() % 2 {
            _ if movers > 1 => false,
            0 => is_paired(next) && is_paired(below),
            _ => (movers..next.len()).rev().any(can_float),
        }
    }
}

fn can_all_meet(field: &Field, seats: &[Seat]) -> bool {
    let alone = |_, lower: Option<Seat>| Cost::of(Criterion::Unpaired, lower.is_none().into());
    seats.len().is_multiple_of(2)
        && (guess_pairing(field, seats).is_some()
            || matching::cheapest(field, seats, alone)
                .is_ok_and(|pairs| 2 * pairs.len() == seats.len()))
}
