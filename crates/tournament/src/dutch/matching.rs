//! The cheapest pairing, as a matching of greatest weight. Each criterion gets bits of the weight
//! that no sum of slighter ones can reach.

use std::collections::BTreeMap;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use bnum::BInt;
use integer_blossom::{Weight, max_weight_matching};

use super::criteria::{Cost, Criterion};
use super::field::{Field, Seat};

/// The solver adds and doubles weights, and keeps a quarter of the range to itself.
const SPARE_BITS: u32 = 6;

/// The higher-ranked seat first.
pub type Pair = (Seat, Seat);

/// The criteria need more bits than the widest weight has.
pub struct TooWide;

/// The pairs among `seats`, which are in order, that cost least in all. `cost` is asked about each
/// two that may meet, and about each seat left alone, which must cost more than its share of a pair.
pub fn cheapest(
    field: &Field,
    seats: &[Seat],
    cost: impl Fn(Seat, Option<Seat>) -> Cost,
) -> Result<Vec<Pair>, TooWide> {
    let problem = Problem { field, seats, cost };
    let (shifts, bits) = problem.lay_out();
    Ok(match (bits + SPARE_BITS).div_ceil(64) {
        0..=2 => problem.solve::<2>(&shifts),
        3..=4 => problem.solve::<4>(&shifts),
        5..=8 => problem.solve::<8>(&shifts),
        9..=24 => problem.solve::<24>(&shifts),
        _ => return Err(TooWide),
    })
}

struct Problem<'a, F> {
    field: &'a Field,
    seats: &'a [Seat],
    cost: F,
}

impl<F: Fn(Seat, Option<Seat>) -> Cost> Problem<'_, F> {
    /// Places in `seats` of those who may meet.
    fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        let all =
            (0..self.seats.len()).flat_map(|lower| (0..lower).map(move |upper| (upper, lower)));
        all.filter(|&(upper, lower)| self.field.may_meet(self.seats[upper], self.seats[lower]))
    }

    /// The lowest bit of each criterion, and how many bits they take in all.
    fn lay_out(&self) -> (BTreeMap<Criterion, u32>, u32) {
        let paired =
            self.edges().map(|(upper, lower)| (self.seats[upper], Some(self.seats[lower])));
        let choices = self.seats.iter().map(|&seat| (seat, None)).chain(paired);
        let mut largest = BTreeMap::<Criterion, u32>::new();
        for (criterion, amount) in choices.flat_map(|(upper, lower)| (self.cost)(upper, lower).0) {
            let known = largest.entry(criterion).or_default();
            *known = amount.unsigned_abs().max(*known);
        }
        let mut bits = 0;
        for (criterion, entry) in largest.iter_mut().rev() {
            let times = if criterion.is_about_one_player() { 1 } else { self.seats.len() as u32 };
            let width = u32::BITS - (*entry * times).leading_zeros();
            (*entry, bits) = (bits, bits + width);
        }
        (largest, bits)
    }

    fn solve<const WORDS: usize>(&self, shifts: &BTreeMap<Criterion, u32>) -> Vec<Pair> {
        let price = |upper: Seat, lower: Option<Seat>| -> BInt<WORDS> {
            let terms = (self.cost)(upper, lower).0.into_iter();
            terms.map(|(criterion, amount)| BInt::from(amount) << shifts[&criterion]).sum()
        };
        let (seats, count) = (self.seats, self.seats.len());
        let alone: Vec<_> = seats.iter().map(|&seat| price(seat, None)).collect();
        let mut savings = vec![Wide::<WORDS>::ZERO; count * count];
        for (upper, lower) in self.edges() {
            let saving = alone[upper] + alone[lower] - price(seats[upper], Some(seats[lower]));
            savings[upper * count + lower] = Wide(saving);
        }
        let mates = max_weight_matching(&savings, count).into_iter().enumerate();
        mates
            .filter_map(|(upper, mate)| Some((seats[upper], seats[mate.filter(|&it| it > upper)?])))
            .collect()
    }
}

/// Looks quickly for a pairing of `seats`, and gives the one seat that an odd number leaves over.
/// It may fail although there is one, but seldom does where players have many opponents left.
pub fn guess_pairing(field: &Field, seats: &[Seat]) -> Option<Vec<Seat>> {
    let (mut pairs, mut single): (Vec<Pair>, Vec<Seat>) = Default::default();
    // From the bottom, since the bye has fewest partners. Then what is left over ranks highest.
    for &seat in seats.iter().rev() {
        if let Some(place) = single.iter().position(|&other| field.may_meet(seat, other)) {
            pairs.push((seat, single.remove(place)));
        } else if let Some(place) =
            single.iter().position(|&other| split_a_pair(field, &mut pairs, seat, other))
        {
            single.remove(place);
        } else {
            single.push(seat);
        }
    }
    (single.len() < 2).then_some(single)
}

/// Two who cannot meet each other take one player each from a pair.
fn split_a_pair(field: &Field, pairs: &mut Vec<Pair>, one: Seat, other: Seat) -> bool {
    let mut ways =
        pairs.iter().enumerate().flat_map(|(place, &(a, b))| [(place, a, b), (place, b, a)]);
    let way = ways.find(|&(_, a, b)| field.may_meet(one, a) && field.may_meet(other, b));
    if let Some((place, a, b)) = way {
        pairs[place] = (one, a);
        pairs.push((other, b));
    }
    way.is_some()
}

pub fn without(seats: &[Seat], pairs: &[Pair]) -> Vec<Seat> {
    let mut taken: Vec<Seat> = pairs.iter().flat_map(|&(upper, lower)| [upper, lower]).collect();
    taken.sort_unstable();
    seats.iter().copied().filter(|seat| taken.binary_search(seat).is_err()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Wide<const WORDS: usize>(BInt<WORDS>);

impl<const WORDS: usize> Weight for Wide<WORDS> {
    const ZERO: Self = Wide(BInt::ZERO);
    const ONE: Self = Wide(BInt::ONE);

    fn inf() -> Self {
        Wide(BInt::MAX >> 2)
    }

    fn double(self) -> Self {
        self + self
    }

    fn half(self) -> Self {
        Wide(self.0 >> 1)
    }
}

impl<const WORDS: usize> Add for Wide<WORDS> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Wide(self.0 + other.0)
    }
}

impl<const WORDS: usize> Sub for Wide<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Wide(self.0 - other.0)
    }
}

impl<const WORDS: usize> AddAssign for Wide<WORDS> {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl<const WORDS: usize> SubAssign for Wide<WORDS> {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}
