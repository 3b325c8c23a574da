//! Why two players may not meet, and the ways out of a round that has no legal pairing.

use std::collections::HashMap;

use integer_blossom::max_weight_matching;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Side;
use super::field::{Field, Seat};
use super::matching::Pair;
use crate::{Board, Crosstable, Entry, PairingError, Player, StartNumber};

/// One of the absolute criteria, from the slightest to break to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PairingRule")]
pub enum Rule {
    KeptApart,
    Colors,
    SecondBye,
    Rematch,
}

const RULES: [Rule; 4] = [Rule::KeptApart, Rule::Colors, Rule::SecondBye, Rule::Rematch];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Obstacle {
    Rematch {
        round: usize,
    },
    KeptApart,
    /// Both must have this colour.
    Colors {
        color: Side,
    },
    /// The player has had a point without playing.
    SecondBye,
}

/// A pair that is against a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Breach {
    pub player: StartNumber,
    /// None is the bye.
    pub opponent: Option<StartNumber>,
    pub obstacle: Obstacle,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Deadlock {
    /// Those whom one of the fullest pairings leaves over.
    pub left_over: Vec<StartNumber>,
    /// What keeps them from each other and from the bye.
    pub causes: Vec<Breach>,
    pub ways_out: Vec<WayOut>,
}

/// Rules without which the round can be paired, and what that pairing then breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WayOut {
    pub waived: Vec<Rule>,
    pub breaches: Vec<Breach>,
}

const MOST_CAUSES: usize = 12;

impl Obstacle {
    fn rule(self) -> Rule {
        match self {
            Obstacle::Rematch { .. } => Rule::Rematch,
            Obstacle::KeptApart => Rule::KeptApart,
            Obstacle::Colors { .. } => Rule::Colors,
            Obstacle::SecondBye => Rule::SecondBye,
        }
    }
}

/// Names what [`Field::may_meet`] only decides.
pub(super) struct Obstacles<'a> {
    table: &'a Crosstable,
    field: &'a Field,
    players: HashMap<StartNumber, &'a Player>,
    past: usize,
}

impl<'a> Obstacles<'a> {
    pub fn new(table: &'a Crosstable, field: &'a Field) -> Obstacles<'a> {
        let players = table.players.iter().map(|player| (player.number, player)).collect();
        Obstacles { table, field, players, past: table.rounds_paired() }
    }

    /// The gravest first. A seat past the last is the bye.
    pub fn between(&self, one: Seat, other: Seat) -> Vec<Breach> {
        let upper = &self.field.players[one.min(other)];
        let lower = self.field.players.get(one.max(other));
        let obstacles = lower.map_or([(!upper.may_get_bye).then_some(Obstacle::SecondBye), None, None], |lower| {
            let has_met = |entry| matches!(entry, Entry::Game { opponent, .. } if opponent == lower.number);
            let met = self.players[&upper.number].first(self.past).position(has_met);
            let is_kept_apart = self.table.kept_apart.iter().any(|group| {
                group.rounds.contains(&(self.past + 1))
                    && [upper, lower].iter().all(|it| group.players.contains(&it.number))
            });
            let needed = upper.colors.preference.filter(|_| upper.needs_color_of(lower));
            [
                met.map(|round| Obstacle::Rematch { round: round + 1 }),
                is_kept_apart.then_some(Obstacle::KeptApart),
                needed.map(|(color, _)| Obstacle::Colors { color: color.into() }),
            ]
        });
        let (player, opponent) = (upper.number, lower.map(|it| it.number));
        obstacles
            .into_iter()
            .flatten()
            .map(|obstacle| Breach { player, opponent, obstacle })
            .collect()
    }
}

/// The pairs that must be allowed against the `waived` rules, if that gives a pairing: as few and
/// as slight as can be, and between near scores.
pub(super) fn fewest_breaches(
    table: &Crosstable,
    field: &Field,
    waived: &[Rule],
) -> Option<Vec<Pair>> {
    let (obstacles, count) = (Obstacles::new(table, field), field.seats().len());
    let mut weights = vec![0_i64; count * count];
    for (upper, lower) in (0..count).flat_map(|lower| (0..lower).map(move |upper| (upper, lower))) {
        let broken =
            if field.may_meet(upper, lower) { Vec::new() } else { obstacles.between(upper, lower) };
        if broken.iter().all(|it| waived.contains(&it.obstacle.rule())) {
            let gravity: i64 = broken.iter().map(|it| 4 + it.obstacle.rule() as i64).sum();
            let gap = (field.level(upper) - field.level(lower)) as i64;
            weights[upper * count + lower] = (1 << 56) - (gravity << 36) - gap * gap;
        }
    }
    let mates: Option<Vec<Seat>> = max_weight_matching(&weights, count).into_iter().collect();
    let pairs = mates?.into_iter().enumerate();
    Some(pairs.filter(|&(upper, lower)| upper < lower && !field.may_meet(upper, lower)).collect())
}

impl Crosstable {
    /// None if the next round can be paired, or cannot for another reason.
    pub fn deadlock(&self) -> Option<Deadlock> {
        let Err(PairingError::Impossible { left_over, .. }) = self.pair_next_round() else {
            return None;
        };
        let field = Field::of(self);
        let seats: Vec<Seat> =
            left_over.iter().filter_map(|&it| field.seat_of(it)).chain(field.bye()).collect();
        let pairs = (0..seats.len()).flat_map(|lower| (0..lower).map(move |upper| (upper, lower)));
        let obstacles = Obstacles::new(self, &field);
        let cause =
            |(upper, lower): Pair| obstacles.between(seats[upper], seats[lower]).first().copied();
        let causes = pairs.filter_map(cause).take(MOST_CAUSES).collect();
        let way_out = |waived: &[Rule]| {
            let round = self.pair_waiving(waived).ok()?;
            let breaches = self.breaches(&round.boards, round.bye.as_slice());
            Some(WayOut { waived: waived.to_vec(), breaches })
        };
        let mut ways_out: Vec<WayOut> = RULES.chunks(1).filter_map(way_out).collect();
        if ways_out.is_empty() {
            ways_out.extend(way_out(&RULES));
        }
        Some(Deadlock { left_over, causes, ways_out })
    }

    /// The absolute criteria that these boards and byes would break as the next round of a Swiss.
    pub fn breaches(&self, boards: &[Board], byes: &[StartNumber]) -> Vec<Breach> {
        let field = Field::of(self);
        let obstacles = Obstacles::new(self, &field);
        let games =
            boards.iter().filter_map(|it| field.seat_of(it.white).zip(field.seat_of(it.black)));
        let byes = byes.iter().filter_map(|&it| Some((field.seat_of(it)?, field.players.len())));
        games.chain(byes).flat_map(|(one, other)| obstacles.between(one, other)).collect()
    }
}
