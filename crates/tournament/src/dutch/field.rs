//! The players to be paired, with all of their past that counts, and who may meet whom.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use tabiya_rules::Color;

use super::colors::{Colors, Strength};
use super::matching::Pair;
use crate::{Crosstable, Entry, Outcome, Player, Points, StartNumber};

/// A place in the ranking, from 0. In an odd field, the place after the last is the bye.
pub type Seat = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Float {
    Down,
    Up,
}

pub struct Contender {
    pub number: StartNumber,
    pub score: Points,
    /// Its score group, counted from 1 at the bottom.
    pub level: usize,
    pub colors: Colors,
    /// In the last round, and in the one before.
    pub floats: [Option<Float>; 2],
    pub unplayed_rounds: usize,
    pub may_get_bye: bool,
    /// It goes into the last round with over half of the points.
    pub is_topscorer: bool,
    /// Its colour if nothing else decides.
    drawn_color: Color,
}

pub struct Field {
    /// By score, and then as in the first ranking.
    pub players: Vec<Contender>,
    /// Once this is known, only players of this level can get the bye.
    pub bye_level: Option<usize>,
    /// Pairs that are allowed against the rules.
    pub exceptions: Vec<Pair>,
    /// A row for each player: whom it has played or is kept from.
    is_barred: Vec<bool>,
}

impl Field {
    pub fn of(table: &Crosstable) -> Field {
        let (past, scores) = (table.rounds_paired(), table.running_scores());
        let is_present = |player: &Player| player.entry(past).is_none();
        // Colours alternate down the list of those who are or have been paired.
        let counted = table
            .players
            .iter()
            .filter(|it| is_present(it) || it.first(past).any(Entry::was_paired));
        let drawn = [table.first_color, !table.first_color].into_iter().cycle();
        let present = counted.zip(drawn).filter(|(player, _)| is_present(player));
        let mut players: Vec<Contender> = present
            .map(|(player, color)| Contender::of(player, color, table, past, &scores))
            .collect();
        players.sort_by_key(|player| Reverse(player.score));
        for (group, level) in players.chunk_by_mut(|a, b| a.score == b.score).rev().zip(1..) {
            group.iter_mut().for_each(|player| player.level = level);
        }
        let is_barred = vec![false; players.len().pow(2)];
        let mut field = Field { players, bye_level: None, exceptions: Vec::new(), is_barred };
        field.bar_pairs(table, past);
        field
    }

    fn bar_pairs(&mut self, table: &Crosstable, past: usize) {
        let seats: HashMap<StartNumber, Seat> =
            self.players.iter().map(|it| it.number).zip(0..).collect();
        let mut bar = |group: &[StartNumber]| {
            let group: Vec<Seat> = group.iter().filter_map(|it| seats.get(it).copied()).collect();
            for one in &group {
                group.iter().for_each(|other| self.is_barred[one * seats.len() + other] = true);
            }
        };
        for player in &table.players {
            for entry in player.first(past) {
                if let Entry::Game { opponent, .. } = entry {
                    bar(&[player.number, opponent]);
                }
            }
        }
        let kept_apart = table.kept_apart.iter().filter(|it| it.rounds.contains(&(past + 1)));
        kept_apart.for_each(|group| bar(&group.players));
    }

    pub fn seats(&self) -> Vec<Seat> {
        (0..self.players.len().next_multiple_of(2)).collect()
    }

    pub fn bye(&self) -> Option<Seat> {
        (self.players.len() % 2 == 1).then_some(self.players.len())
    }

    /// The bye is below everyone, at 0.
    pub fn level(&self, seat: Seat) -> usize {
        self.players.get(seat).map_or(0, |player| player.level)
    }

    /// The absolute criteria, C1 to C3.
    pub fn may_meet(&self, one: Seat, other: Seat) -> bool {
        let upper = &self.players[one.min(other)];
        let is_excepted = || self.exceptions.contains(&(one.min(other), one.max(other)));
        let Some(lower) = self.players.get(one.max(other)) else {
            return (upper.may_get_bye || is_excepted())
                && self.bye_level.is_none_or(|level| level == upper.level);
        };
        !self.is_barred[one * self.players.len() + other] && !upper.needs_color_of(lower)
            || is_excepted()
    }

    pub fn seat_of(&self, player: StartNumber) -> Option<Seat> {
        self.players.iter().position(|it| it.number == player)
    }

    pub fn color_of_upper(&self, upper: Seat, lower: Seat) -> Color {
        let (upper, lower) = (&self.players[upper], &self.players[lower]);
        upper.colors.against(&lower.colors).map_or(upper.drawn_color, |(color, _)| color)
    }
}

impl Contender {
    /// C3.
    pub fn needs_color_of(&self, other: &Contender) -> bool {
        self.colors.clash(&other.colors) == Some(Strength::Absolute)
            && !(self.is_topscorer || other.is_topscorer)
    }

    fn of(
        player: &Player,
        drawn_color: Color,
        table: &Crosstable,
        past: usize,
        scores: &HashMap<StartNumber, Vec<Points>>,
    ) -> Contender {
        let own = &scores[&player.number];
        let float = |round: usize| match player.entry(round)? {
            Entry::Game { opponent, .. } => match own[round].cmp(&scores.get(&opponent)?[round]) {
                Ordering::Greater => Some(Float::Down),
                Ordering::Equal => None,
                Ordering::Less => Some(Float::Up),
            },
            entry => {
                let has_gained = entry.points(&table.scoring) > table.scoring.loss;
                (has_gained || entry == Entry::PairingBye).then_some(Float::Down)
            }
        };
        let played = player.first(past).filter_map(|entry| match entry {
            Entry::Game { color, .. } => Some(color),
            _ => None,
        });
        let colors = Colors::new(played.collect());
        let is_free_point = |entry| {
            matches!(
                entry,
                Entry::PairingBye
                    | Entry::Forfeit { is_won: true, .. }
                    | Entry::Absent(Outcome::Win)
            )
        };
        let half_of_all = table.scoring.win.times(Points::whole(past)).divided_by(2);
        Contender {
            number: player.number,
            score: own[past],
            level: 0,
            floats: [1, 2].map(|ago| float(past.checked_sub(ago)?)),
            unplayed_rounds: past - colors.games(),
            may_get_bye: !player.first(past).any(is_free_point),
            is_topscorer: table.rounds == Some(past + 1) && own[past] > half_of_all,
            colors,
            drawn_color,
        }
    }
}
