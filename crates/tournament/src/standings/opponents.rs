//! Sums over a player's opponents, with article 16's rules for rounds that were not played.

use std::collections::HashMap;

use crate::{Crosstable, Entry, Player, Points, StartNumber, System, Term, TermBasis};

pub struct Opponents<'a> {
    table: &'a Crosstable,
    pub rounds: usize,
    pub running: HashMap<StartNumber, Vec<Points>>,
    /// What each player is worth to their opponents.
    worth: HashMap<StartNumber, Points>,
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

    /// Each opponent's score times the round's `weight`, with the `cut` least significant marked.
    pub fn terms(
        &self,
        player: &Player,
        cut: usize,
        weight: impl Fn(Entry) -> Option<Points>,
    ) -> Vec<Term> {
        let term = |(entry, round): (Entry, usize)| {
            let (score, basis) = self.opponent_score(player, entry)?;
            let factors = weight(entry).map(|weight| [score, weight]);
            let value = factors.map_or(score, |[score, weight]| score.times(weight));
            let is_voluntary = entry.is_voluntary() && self.table.system == System::Swiss;
            Some((score, is_voluntary, Term { factors, basis, ..Term::new(round, entry, value) }))
        };
        let mut ranked: Vec<_> = player.first(self.rounds).zip(1..).filter_map(term).collect();
        ranked.sort_by_key(|(score, _, term)| (*score, term.value));
        let mut terms = Vec::new();
        for _ in 0..cut.min(ranked.len()) {
            // A round that the player chose to miss goes first, unless it counts for even less.
            let value = |at: usize| ranked[at].2.value;
            let missed = (0..ranked.len()).filter(|&at| ranked[at].1).min_by_key(|&at| value(at));
            let (.., term) = ranked.remove(missed.filter(|&at| value(at) >= value(0)).unwrap_or(0));
            terms.push(Term { is_cut: true, ..term });
        }
        terms.extend(ranked.into_iter().map(|(.., term)| term));
        terms.sort_by_key(|term| term.round);
        terms
    }

    /// In a Swiss, an unplayed round is a game against a twin with one's own score, within a cap.
    fn opponent_score(&self, player: &Player, entry: Entry) -> Option<(Points, TermBasis)> {
        let worth = entry.opponent().and_then(|number| self.worth.get(&number).copied());
        if matches!(entry, Entry::Game { .. }) || self.table.system == System::RoundRobin {
            let is_plain = worth? == self.running[&entry.opponent()?][self.rounds];
            return Some((worth?, if is_plain { TermBasis::Plain } else { TermBasis::Adjusted }));
        }
        let cap = worth.unwrap_or(self.table.scoring.draw.times(Points::whole(self.rounds)));
        Some((self.running[&player.number][self.rounds].min(cap), TermBasis::Unplayed))
    }
}
