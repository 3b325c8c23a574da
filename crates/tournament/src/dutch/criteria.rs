//! What counts against a pairing.

use std::cmp::Reverse;

use super::colors::Strength;
use super::field::{Field, Float, Seat};

/// From the gravest to the slightest. Those with a level or a number are a family, one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Criterion {
    /// C4: someone is left without an opponent.
    Unpaired,
    /// C5.
    ByeScore,
    /// C6 and C7: someone leaves the bracket, the worse the higher their score.
    Floaters,
    FloaterFrom(Reverse<usize>),
    /// C8: the same for the next bracket.
    NextFloaters,
    NextFloaterFrom(Reverse<usize>),
    /// C9.
    ByeUnplayedRounds,
    /// C10 and C11, for topscorers and their opponents.
    ColorLeadOfThree,
    ColorThriceRunning,
    /// C12 and C13.
    PreferenceDenied,
    StrongPreferenceDenied,
    /// C14 to C17: a float is repeated, by [`repeat`]'s number for it.
    RepeatedFloat(usize),
    /// C18 to C21: and the mover in question comes from this level.
    RepeatedFloatFrom(usize, Reverse<usize>),

    // The order of candidates, which `order` explains.
    MoverLeftOver(Seat),
    Exchanges,
    SumOfLeaders,
    StaysInFirstHalf(Reverse<Seat>),
    StaysInSecondHalf(Seat),
    OpponentOf(Seat),
}

impl Criterion {
    /// Whether only one pair can incur it.
    pub fn is_about_one_player(self) -> bool {
        use Criterion::*;
        matches!(
            self,
            ByeScore
                | ByeUnplayedRounds
                | MoverLeftOver(_)
                | StaysInFirstHalf(_)
                | StaysInSecondHalf(_)
                | OpponentOf(_)
        )
    }
}

/// How much of each criterion something incurs.
#[derive(Clone, Default)]
pub struct Cost(pub Vec<(Criterion, i32)>);

impl Cost {
    pub fn of(criterion: Criterion, amount: usize) -> Cost {
        Cost(vec![(criterion, amount as i32)])
    }

    pub fn add(&mut self, criterion: Criterion, amount: impl Into<i32>) {
        self.0.extend(Some((criterion, amount.into())).filter(|&(_, amount)| amount != 0));
    }
}

/// Down in the last round, up in the last round, down in the round before, up in the round before.
fn repeat(float: Float, rounds_ago: usize) -> usize {
    2 * rounds_ago + usize::from(float == Float::Up)
}

/// The residents of one level, and the movers from above.
#[derive(Clone, Copy)]
pub struct Bracket<'a> {
    pub field: &'a Field,
    pub level: usize,
    /// Exactly one player leaves it, and gets the bye.
    pub gives_bye: bool,
}

impl Bracket<'_> {
    /// The cost of pairing `upper` with `lower`, or with someone far below if there is none.
    pub fn cost(&self, upper: Seat, lower: Option<Seat>) -> Cost {
        let mut cost = Cost::default();
        let (from, to) = (self.field.level(upper), lower.map_or(0, |seat| self.field.level(seat)));
        match lower {
            Some(lower) if to >= self.level => self.add_game(upper, lower, &mut cost),
            _ if from >= self.level => self.add_float(upper, &mut cost),
            _ => {}
        }
        if self.gives_bye && lower.is_some() && lower == self.field.bye() {
            cost.add(
                Criterion::ByeUnplayedRounds,
                self.field.players[upper].unplayed_rounds as i32,
            );
        }
        if from + 1 >= self.level && to + 1 < self.level {
            cost.add(Criterion::NextFloaters, 1);
            cost.add(Criterion::NextFloaterFrom(Reverse(from)), from >= self.level);
        }
        cost
    }

    fn add_game(&self, upper: Seat, lower: Seat, cost: &mut Cost) {
        let [first, second] = [upper, lower].map(|seat| &self.field.players[seat]);
        if let Some(strength) = first.colors.clash(&second.colors) {
            if first.is_topscorer || second.is_topscorer {
                let color = self.field.color_of_upper(upper, lower);
                let given = [(&first.colors, color), (&second.colors, !color)];
                cost.add(
                    Criterion::ColorLeadOfThree,
                    given.iter().any(|(it, next)| it.would_lead_by_three(*next)),
                );
                cost.add(
                    Criterion::ColorThriceRunning,
                    given.iter().any(|(it, next)| it.would_repeat_thrice(*next)),
                );
            }
            cost.add(Criterion::PreferenceDenied, 1);
            cost.add(Criterion::StrongPreferenceDenied, strength > Strength::Mild);
        }
        for ago in (0..2)
            .filter(|&ago| first.level > second.level && second.floats[ago] == Some(Float::Up))
        {
            cost.add(Criterion::RepeatedFloat(repeat(Float::Up, ago)), 1);
            cost.add(Criterion::RepeatedFloatFrom(repeat(Float::Up, ago), Reverse(first.level)), 1);
        }
    }

    fn add_float(&self, seat: Seat, cost: &mut Cost) {
        let player = &self.field.players[seat];
        let (is_mover, from) = (player.level > self.level, Reverse(player.level));
        cost.add(Criterion::Floaters, 1);
        cost.add(Criterion::FloaterFrom(from), is_mover);
        for ago in (0..2).filter(|&ago| player.floats[ago] == Some(Float::Down)) {
            cost.add(Criterion::RepeatedFloat(repeat(Float::Down, ago)), !is_mover);
            cost.add(Criterion::RepeatedFloatFrom(repeat(Float::Down, ago), from), is_mover);
        }
    }
}
