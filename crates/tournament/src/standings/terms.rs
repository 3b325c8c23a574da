//! What each round adds to a tie-break.

use serde::{Deserialize, Serialize};
use tabiya_rules::Color;
use ts_rs::TS;

use super::Opponents;
use crate::{Crosstable, Entry, Outcome, Player, Points, Standing, StartNumber, System, TieBreak};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TieBreakTerm")]
pub struct Term {
    pub round: usize,
    pub opponent: Option<StartNumber>,
    pub value: Points,
    /// Where the value is a product: the opponent's score, and the points taken from them.
    pub factors: Option<[Points; 2]>,
    pub basis: TermBasis,
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TermBasis {
    Plain,
    /// The rounds that the opponent missed at the end count as draws.
    Adjusted,
    /// The round was not played, so the player's own score stands in, within a cap.
    Unplayed,
}

impl Term {
    pub(super) fn new(round: usize, entry: Entry, value: Points) -> Term {
        let (opponent, basis) = (entry.opponent(), TermBasis::Plain);
        Term { round, opponent, value, factors: None, basis, is_cut: false }
    }
}

impl Crosstable {
    /// The terms of each of a player's tie-breaks. Those of the direct encounter are the games
    /// against the players who are level up to it; its value is a place, and not their sum.
    pub fn tie_break_terms(&self, tie_breaks: &[TieBreak], player: StartNumber) -> Vec<Vec<Term>> {
        let (lines, opponents) = (self.standings(tie_breaks), Opponents::of(self));
        let line = |number| lines.binary_search_by_key(&number, |it: &Standing| it.player).ok();
        let terms = |(index, &tie_break): (usize, &TieBreak)| {
            let so_far =
                |number| line(number).map(|at| (lines[at].points, &lines[at].tie_breaks[..index]));
            let level: Vec<&Player> =
                self.players.iter().filter(|it| so_far(it.number) == so_far(player)).collect();
            let own = level.iter().find(|it| it.number == player)?;
            Some(self.terms(tie_break, own, &level, &opponents))
        };
        tie_breaks.iter().enumerate().filter_map(terms).collect()
    }

    pub(super) fn terms(
        &self,
        tie_break: TieBreak,
        player: &Player,
        level: &[&Player],
        opponents: &Opponents<'_>,
    ) -> Vec<Term> {
        let each = |value: &dyn Fn(usize, Entry) -> Option<Points>| {
            let term = |(entry, round)| Some(Term::new(round, entry, value(round, entry)?));
            player.first(opponents.rounds).zip(1..).filter_map(term).collect()
        };
        let count =
            |holds: &dyn Fn(Entry) -> bool| each(&|_, it| holds(it).then(|| Points::whole(1)));
        match tie_break {
            TieBreak::Buchholz { cut } => opponents.terms(player, cut, |_| None),
            TieBreak::SonnebornBerger { cut } => {
                opponents.terms(player, cut, |it| Some(it.points(&self.scoring)))
            }
            TieBreak::DirectEncounter => each(&|_, entry| {
                let counts =
                    self.system == System::RoundRobin || matches!(entry, Entry::Game { .. });
                let is_rival = level.iter().any(|rival| Some(rival.number) == entry.opponent());
                (counts && is_rival).then(|| entry.points(&self.scoring))
            }),
            TieBreak::Progressive => {
                each(&|round, _| Some(opponents.running[&player.number][round]))
            }
            TieBreak::Wins => count(&|entry| entry.points(&self.scoring) == self.scoring.win),
            TieBreak::GamesWon => {
                count(&|entry| matches!(entry, Entry::Game { outcome: Outcome::Win, .. }))
            }
            TieBreak::GamesWithBlack => {
                count(&|entry| matches!(entry, Entry::Game { color: Color::Black, .. }))
            }
            TieBreak::WinsWithBlack => count(&|entry| {
                matches!(entry, Entry::Game { color: Color::Black, outcome: Outcome::Win, .. })
            }),
        }
    }
}
