//! The ranking, with FIDE's tie-breaks (Handbook C.07, from March 2026).

mod encounter;
mod opponents;
mod terms;

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tabiya_message::{Message, msg};
use ts_rs::TS;

use crate::{Crosstable, Player, Points, StartNumber, System};
use opponents::Opponents;
pub use terms::{Term, TermBasis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub enum TieBreak {
    /// The sum of the opponents' scores, less the `cut` lowest.
    Buchholz {
        cut: usize,
    },
    /// Each opponent's score times the points taken from them.
    SonnebornBerger {
        cut: usize,
    },
    /// The place among those who are level, by their games with each other; 0 if it parts nobody.
    DirectEncounter,
    /// The sum of the running totals.
    Progressive,
    /// Rounds worth a win, played or not.
    Wins,
    GamesWon,
    GamesWithBlack,
    WinsWithBlack,
}

const CODES: [(&str, TieBreak); 11] = [
    ("BH", TieBreak::Buchholz { cut: 0 }),
    ("BH/C1", TieBreak::Buchholz { cut: 1 }),
    ("BH/C2", TieBreak::Buchholz { cut: 2 }),
    ("SB", TieBreak::SonnebornBerger { cut: 0 }),
    ("SB/C1", TieBreak::SonnebornBerger { cut: 1 }),
    ("DE", TieBreak::DirectEncounter),
    ("PS", TieBreak::Progressive),
    ("WIN", TieBreak::Wins),
    ("WON", TieBreak::GamesWon),
    ("BPG", TieBreak::GamesWithBlack),
    ("BWG", TieBreak::WinsWithBlack),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTieBreak(String);

impl UnknownTieBreak {
    pub fn message(&self) -> Message {
        msg!("tie-break-unknown", code = self.0, codes = Message::or(CODES.map(|(code, _)| code)))
    }
}

/// A player's line in the ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: StartNumber,
    /// From 1. Those who are level in everything share the better one.
    pub rank: usize,
    pub points: Points,
    pub tie_breaks: Vec<Points>,
}

impl Crosstable {
    /// After the rounds that have been paired, by start number.
    pub fn standings(&self, tie_breaks: &[TieBreak]) -> Vec<Standing> {
        let (rounds, opponents) = (self.rounds_paired(), Opponents::of(self));
        let standing = |player: &Player| {
            let points = player.first(rounds).map(|entry| entry.points(&self.scoring)).sum();
            Standing { player: player.number, rank: 1, points, tie_breaks: Vec::new() }
        };
        let mut lines: Vec<_> =
            self.players.iter().map(|player| (player, standing(player))).collect();
        part(&mut lines, |line| Reverse(line.points));
        for &tie_break in tie_breaks {
            let last = |line: &Standing| line.tie_breaks.last().copied();
            for level in lines.chunk_by_mut(|(_, a), (_, b)| a.rank == b.rank) {
                let players: Vec<&Player> = level.iter().map(|&(player, _)| player).collect();
                let values = self.values(tie_break, &players, &opponents);
                level
                    .iter_mut()
                    .zip(values)
                    .for_each(|((_, line), value)| line.tie_breaks.push(value));
                match tie_break {
                    TieBreak::DirectEncounter => part(level, last),
                    _ => part(level, |line| Reverse(last(line))),
                }
            }
        }
        lines.sort_by_key(|(player, _)| player.number);
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// For `players` who are level so far.
    fn values(
        &self,
        tie_break: TieBreak,
        players: &[&Player],
        opponents: &Opponents<'_>,
    ) -> Vec<Points> {
        if tie_break == TieBreak::DirectEncounter {
            return encounter::places(self, players).into_iter().map(Points::whole).collect();
        }
        let sum = |player: &&Player| {
            let terms = self.terms(tie_break, player, players, opponents);
            terms.iter().filter(|term| !term.is_cut).map(|term| term.value).sum()
        };
        players.iter().map(sum).collect()
    }
}

/// Orders lines that share a rank by `key`, and gives them the ranks that follow from it.
fn part<K: Ord>(lines: &mut [(&Player, Standing)], key: impl Fn(&Standing) -> K) {
    lines.sort_by_key(|(_, line)| key(line));
    let mut ahead = 0;
    for level in lines.chunk_by_mut(|(_, a), (_, b)| key(a) == key(b)) {
        level.iter_mut().for_each(|(_, line)| line.rank += ahead);
        ahead += level.len();
    }
}

impl System {
    pub fn usual_tie_breaks(self) -> &'static [TieBreak] {
        use TieBreak::*;
        match self {
            System::Swiss => {
                &[Buchholz { cut: 1 }, Buchholz { cut: 0 }, SonnebornBerger { cut: 0 }, Wins]
            }
            System::RoundRobin => &[DirectEncounter, SonnebornBerger { cut: 0 }, Wins],
        }
    }
}

impl TryFrom<String> for TieBreak {
    type Error = String;

    fn try_from(code: String) -> Result<TieBreak, String> {
        code.parse().map_err(|unknown| format!("{unknown:?}"))
    }
}

impl From<TieBreak> for String {
    fn from(tie_break: TieBreak) -> String {
        tie_break.to_string()
    }
}

impl FromStr for TieBreak {
    type Err = UnknownTieBreak;

    fn from_str(text: &str) -> Result<TieBreak, UnknownTieBreak> {
        let code = text.trim().replace('-', "/");
        let known = CODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&code));
        known.map(|&(_, tie_break)| tie_break).ok_or_else(|| UnknownTieBreak(text.into()))
    }
}

/// FIDE's code.
impl fmt::Display for TieBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(CODES.iter().find(|(_, known)| known == self).map_or("?", |(code, _)| code))
    }
}
