//! Why a board is as it is, in the terms in which an arbiter would explain it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deadlock::Obstacles;
use super::field::{Field, Float, Seat};
use super::{Breach, ColorRule, Side, Strength};
use crate::{Board, Crosstable, Points, Round, StartNumber};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PairingReasons {
    /// The higher-ranked first.
    pub players: [Background; 2],
    /// Why the higher-ranked left its score group, if it did.
    pub float: Option<FloatCause>,
    pub colors: ColorRule,
    /// None if the higher-ranked got the opponent that the plain order gives.
    pub expected: Option<Expected>,
}

/// A player as the round found them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayerBackground")]
pub struct Background {
    pub player: StartNumber,
    pub score: Points,
    /// In the score group, from 1.
    pub place: usize,
    pub group_size: usize,
    pub colors: Vec<Side>,
    pub preference: Option<(Side, Strength)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FloatCause {
    Alone,
    /// With those from above the group was odd, and it alone left.
    OddGroup,
    /// It may meet nobody in its group.
    NoOpponent,
    /// Its group, or those below, could not all be paired otherwise.
    NoFullPairing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ExpectedOpponent")]
pub struct Expected {
    pub opponent: StartNumber,
    pub detour: Detour,
}

/// What spoke against the expected opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Detour {
    Forbidden {
        breach: Breach,
    },
    /// Both were due this colour.
    SamePreference {
        color: Side,
    },
    /// It has met a player from above within two rounds.
    FloatedUpLately,
    /// It went to a player who ranks higher, and so chooses first.
    Taken {
        by: StartNumber,
    },
    /// The two who would have been left could not have been paired.
    WouldStrand {
        breach: Breach,
    },
    /// It was the one to leave the group, downwards or for the bye.
    Left,
    /// The group as a whole meets the criteria better this way.
    BetterForGroup,
}

struct Paired<'a> {
    field: &'a Field,
    obstacles: Obstacles<'a>,
    /// Each seat's opponent; past the last seat for the bye.
    mates: Vec<Seat>,
}

impl Crosstable {
    /// For a `board` of the `round` that the Dutch system gives next.
    pub fn explain(&self, round: &Round, board: Board) -> Option<PairingReasons> {
        round.boards.contains(&board).then_some(())?;
        let field = Field::of(self);
        let seats = |board: &Board| field.seat_of(board.white).zip(field.seat_of(board.black));
        let mut mates = vec![field.players.len(); field.players.len()];
        for (white, black) in round.boards.iter().filter_map(seats) {
            (mates[white], mates[black]) = (black, white);
        }
        let (white, black) = seats(&board)?;
        let (upper, lower) = (white.min(black), white.max(black));
        let paired = Paired { field: &field, obstacles: Obstacles::new(self, &field), mates };
        let colors = field.players[upper].colors.against(&field.players[lower].colors);
        let expected = paired.expected_by(upper).filter(|&seat| seat != lower);
        Some(PairingReasons {
            players: [upper, lower].map(|seat| paired.background(seat)),
            float: (field.level(upper) > field.level(lower)).then(|| paired.float_cause(upper)),
            colors: colors.map_or(ColorRule::Lot, |(_, rule)| rule),
            expected: expected.map(|seat| Expected {
                opponent: field.players[seat].number,
                detour: paired.detour(upper, seat),
            }),
        })
    }
}

impl Paired<'_> {
    fn seats(&self, wanted: impl Fn(usize, usize) -> bool) -> Vec<Seat> {
        let levels = |seat: Seat| (self.field.level(seat), self.field.level(self.mates[seat]));
        (0..self.mates.len()).filter(|&seat| wanted(levels(seat).0, levels(seat).1)).collect()
    }

    fn background(&self, seat: Seat) -> Background {
        let player = &self.field.players[seat];
        let group = self.seats(|own, _| own == player.level);
        Background {
            player: player.number,
            score: player.score,
            place: group.partition_point(|&it| it <= seat),
            group_size: group.len(),
            colors: player.colors.played.iter().map(|&it| it.into()).collect(),
            preference: player.colors.preference.map(|(color, strength)| (color.into(), strength)),
        }
    }

    fn float_cause(&self, seat: Seat) -> FloatCause {
        let level = self.field.level(seat);
        let group = self.seats(|own, _| own == level);
        let leavers = self.seats(|own, mate| own >= level && mate < level);
        if group.len() == 1 {
            FloatCause::Alone
        } else if group.iter().all(|&other| other == seat || !self.field.may_meet(seat, other)) {
            FloatCause::NoOpponent
        } else if leavers.len() == 1 {
            FloatCause::OddGroup
        } else {
            FloatCause::NoFullPairing
        }
    }

    /// In the first candidate, movers meet the top residents, and the rest's halves meet in order.
    fn expected_by(&self, upper: Seat) -> Option<Seat> {
        let level = self.field.level(self.mates[upper]);
        let movers = self.seats(|own, mate| own > level && mate == level);
        if let Ok(place) = movers.binary_search(&upper) {
            return self.seats(|own, _| own == level).get(place).copied();
        }
        let rest = self.seats(|own, mate| own == level && mate <= level);
        let pairs = self.seats(|own, mate| own == level && mate == level).len() / 2;
        let place = rest.binary_search(&upper).ok()?;
        rest.get(if place < pairs { place + pairs } else { place - pairs }).copied()
    }

    fn detour(&self, upper: Seat, expected: Seat) -> Detour {
        let (lower, rival) = (self.mates[upper], self.mates[expected]);
        let [own, wanted, given] = [upper, expected, lower].map(|it| &self.field.players[it]);
        let breach = |one, other| self.obstacles.between(one, other).first().copied();
        let is_clash_worse = own.colors.clash(&wanted.colors) > own.colors.clash(&given.colors);
        let ups = |floats: [Option<Float>; 2]| floats.map(|float| float == Some(Float::Up));
        if let Some(breach) = breach(upper, expected) {
            Detour::Forbidden { breach }
        } else if let Some((color, _)) = own.colors.preference.filter(|_| is_clash_worse) {
            Detour::SamePreference { color: color.into() }
        } else if own.level > wanted.level && ups(wanted.floats) > ups(given.floats) {
            Detour::FloatedUpLately
        } else if rival < upper {
            Detour::Taken { by: self.field.players[rival].number }
        } else if let Some(breach) = breach(lower, rival) {
            Detour::WouldStrand { breach }
        } else if self.field.level(rival) < wanted.level {
            Detour::Left
        } else {
            Detour::BetterForGroup
        }
    }
}
