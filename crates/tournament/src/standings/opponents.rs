//! Sums over a player's opponents, with article 16's rules for rounds that were not played.

use std::collections::HashMap;

use crate::{Crosstable, Entry, Player, Points, StartNumber, System};

pub struct Opponents<'a> {
    table: &'a Crosstable,
    pub rounds: usize,
    pub running: HashMap<StartNumber, Vec<Points>>,
    /// What each player is worth to their opponents.
    worth: HashMap<StartNumber, Points>,
}

struct Term {
    opponent_score: Points,
    value: Points,
    is_voluntary: bool,
}

impl Opponents<'_> {
    pub fn of(table: &Crosstable) -> Opponents<'_> {
        let rounds = table.rounds_paired();
        // Byes at the end count as draws, so that a withdrawal does not harm earlier opponents.
        let worth = |player: &Player| {
            let entries: Vec<Entry> = player.first(rounds).collect();
            let active =
                entries.iter().rposition(|entry| !entry.is_voluntary()).map_or(0, |last| last + 1);
            let points = entries.iter().enumerate().map(|(round, entry)| {
                let is_draw =
                    table.system == System::Swiss && round >= active && entry.opponent().is_none();
                if is_draw { table.scoring.draw } else { entry.points(&table.scoring) }
            });
            (player.number, points.sum())
        };
        let worth = table.players.iter().map(worth).collect();
        Opponents { table, rounds, running: table.running_scores(), worth }
    }

    /// Each opponent's score times the round's `weight`, without the `cut` least significant.
    pub fn sum(&self, player: &Player, cut: usize, weight: impl Fn(Entry) -> Points) -> Points {
        let term = |entry: Entry| {
            let opponent_score = self.opponent_score(player, entry)?;
            let is_voluntary = entry.is_voluntary() && self.table.system == System::Swiss;
            Some(Term { opponent_score, value: opponent_score.times(weight(entry)), is_voluntary })
        };
        let mut terms: Vec<Term> = player.first(self.rounds).filter_map(term).collect();
        terms.sort_by_key(|term| (term.opponent_score, term.value));
        for _ in 0..cut.min(terms.len()) {
            // A round that the player chose to miss goes first, unless it counts for even less.
            let missed = (0..terms.len())
                .filter(|&at| terms[at].is_voluntary)
                .min_by_key(|&at| terms[at].value);
            terms.remove(missed.filter(|&at| terms[at].value >= terms[0].value).unwrap_or(0));
        }
        terms.iter().map(|term| term.value).sum()
    }

    /// In a Swiss, an unplayed round is a game against a twin with one's own score, within a cap.
    fn opponent_score(&self, player: &Player, entry: Entry) -> Option<Points> {
        let opponent = entry.opponent().and_then(|number| self.worth.get(&number).copied());
        if matches!(entry, Entry::Game { .. }) || self.table.system == System::RoundRobin {
            return opponent;
        }
        let cap = opponent.unwrap_or(self.table.scoring.draw.times(Points::whole(self.rounds)));
        Some(self.running[&player.number][self.rounds].min(cap))
    }
}
