//! Who plays whom: neighbours in strength, but not the same ones as last time. This does no I/O.

use tabiya_store::{Color, GameResult, RecentGame, UserId};

/// What a win adds to a pupil's strength where no rating records it, as in games without a clock.
const CASUAL_WIN: i32 = 40;
/// The gap in strength that is as bad as meeting the last opponent again. It halves with each game since.
const REPEAT: i32 = 400;

pub struct Candidate {
    pub id: UserId,
    pub rating: i32,
    /// The newest first.
    pub recent: Vec<RecentGame>,
    /// When they were last the odd one.
    pub odd_at: Option<i64>,
}

/// Places in the list of candidates.
#[derive(Debug, PartialEq, Eq)]
pub struct Round {
    /// White first, and the strongest board first.
    pub pairs: Vec<[usize; 2]>,
    pub odd: Option<usize>,
}

impl Candidate {
    pub fn strength(&self) -> i32 {
        let gain = |game: &RecentGame| match game.result {
            GameResult::Win if !game.rated => CASUAL_WIN,
            GameResult::Loss if !game.rated => -CASUAL_WIN,
            _ => 0,
        };
        self.rating + self.recent.iter().map(gain).sum::<i32>()
    }

    fn cost(&self, other: &Self) -> i32 {
        let met = self.recent.iter().take(8).position(|game| game.opponent == other.id);
        (self.strength() - other.strength()).abs() + met.map_or(0, |since| REPEAT >> since)
    }

    /// Whoever has less gets White: by the balance of colours, and then by the last one.
    fn whiteness(&self) -> (i32, i32) {
        let sign = |game: &RecentGame| if game.color == Color::White { 1 } else { -1 };
        (self.recent.iter().map(sign).sum(), self.recent.first().map_or(0, sign))
    }
}

/// Among equals, the order of `all` decides.
pub fn pair(all: &[Candidate]) -> Round {
    let mut order = Vec::from_iter(0..all.len());
    order.sort_by_key(|&place| -all[place].strength());
    // Everybody has a turn at being the odd one, the strongest first: they are the hardest to find a match for.
    let odd = order.iter().copied().min_by_key(|&it| all[it].odd_at).filter(|_| all.len() % 2 == 1);
    order.retain(|&place| Some(place) != odd);
    let mut pairs = order.as_chunks::<2>().0.to_vec();
    while improve(&mut pairs, |[one, other]| all[one].cost(&all[other])) {}
    pairs.iter_mut().for_each(|pair| pair.sort_by_key(|&place| all[place].whiteness()));
    pairs.sort_by_key(|&[white, black]| -all[white].strength() - all[black].strength());
    Round { pairs, odd }
}

/// Swaps partners between any two boards where that costs less, and tells whether it did.
fn improve(pairs: &mut [[usize; 2]], cost: impl Fn([usize; 2]) -> i32) -> bool {
    let mut improved = false;
    for first in 0..pairs.len() {
        for second in first + 1..pairs.len() {
            let ([a, b], [c, d]) = (pairs[first], pairs[second]);
            for [one, other] in [[[a, c], [b, d]], [[a, d], [b, c]]] {
                if cost(one) + cost(other) < cost(pairs[first]) + cost(pairs[second]) {
                    (pairs[first], pairs[second], improved) = (one, other, true);
                }
            }
        }
    }
    improved
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn class(ratings: &[i32]) -> Vec<Candidate> {
        let pupil =
            |(id, &rating)| Candidate { id: UserId(id), rating, recent: vec![], odd_at: None };
        (0..).zip(ratings).map(pupil).collect()
    }

    /// Pairs a round of casual games, in which `results` are White's and Black's.
    fn play(all: &mut [Candidate], at: i64, results: [GameResult; 2]) -> Round {
        let round = pair(all);
        for &seats in &round.pairs {
            for (seat, color) in Color::ALL.into_iter().enumerate() {
                let (opponent, result) = (all[seats[1 - seat]].id, results[seat]);
                all[seats[seat]]
                    .recent
                    .insert(0, RecentGame { opponent, color, result, rated: false });
            }
        }
        round.odd.into_iter().for_each(|odd| all[odd].odd_at = Some(at));
        round
    }

    #[test]
    fn neighbours_in_strength_meet_even_again_if_the_others_are_far_off() {
        let mut all = class(&[700, 1500, 650, 1450]);
        assert_eq!(play(&mut all, 1, [GameResult::Draw; 2]).pairs, [[1, 3], [0, 2]]);
        assert_eq!(play(&mut all, 2, [GameResult::Draw; 2]).pairs, [[3, 1], [2, 0]]);
    }

    #[test]
    fn equals_meet_new_opponents_and_each_is_the_odd_one_in_turn() {
        let (mut all, mut met, mut odd) = (class(&[800; 15]), HashSet::new(), HashSet::new());
        for at in 0..15 {
            let round = play(&mut all, at, [GameResult::Draw; 2]);
            assert!(odd.insert(round.odd.unwrap()));
            assert!(at > 5 || round.pairs.iter().all(|&[a, b]| met.insert((a.min(b), a.max(b)))));
        }
    }

    #[test]
    fn winners_of_casual_games_meet_each_other() {
        let mut all = class(&[800; 8]);
        let first = play(&mut all, 1, [GameResult::Win, GameResult::Loss]);
        let has_won = |place| first.pairs.iter().any(|&[white, _]| white == place);
        assert!(pair(&all).pairs.iter().all(|&[white, black]| has_won(white) == has_won(black)));
    }
}
