//! Arenas, by Lichess's rules: as many games as fit into the time, with streaks and berserk.

mod pairing;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::pairing::{idle, pair};
use crate::{Entrant, EntrantId, Entry, Outcome, PairingId, Tournament};

/// A berserk win earns its point from this many half-moves.
const BERSERK_PLIES: u32 = 14;
/// A shorter draw scores nothing.
const QUICK_DRAW_PLIES: u32 = 20;
/// A shorter draw scores nothing if the player has not won since their last one.
const REPEATED_DRAW_PLIES: u32 = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ArenaLine {
    pub player: EntrantId,
    pub rank: usize,
    pub score: u32,
    /// It breaks ties.
    pub performance: Option<i32>,
    /// The next game counts double.
    pub is_on_fire: bool,
    /// The oldest first.
    pub sheet: Vec<ArenaGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ArenaGame {
    pub pairing: PairingId,
    pub opponent: EntrantId,
    pub mark: ArenaMark,
    pub points: u32,
    pub is_doubled: bool,
    pub is_berserk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ArenaMark {
    Win,
    Draw,
    Loss,
}

impl Tournament {
    /// Best first.
    pub fn arena_standings(&self) -> Vec<ArenaLine> {
        let mut sheets = vec![Vec::new(); self.entrants.len() + 1];
        for pairing in self.rounds.iter().flat_map(|round| &round.pairings) {
            for ((player, entry), is_berserk) in pairing.entries().zip(pairing.berserk) {
                let Some(sheet) = sheets.get_mut(usize::from(player)) else { continue };
                let mark = match entry {
                    Entry::Game { outcome: Outcome::Win, .. }
                    | Entry::Forfeit { is_won: true, .. } => ArenaMark::Win,
                    Entry::Game { outcome: Outcome::Draw, .. } => ArenaMark::Draw,
                    _ => ArenaMark::Loss,
                };
                let (points, is_doubled) = points(sheet, mark, pairing.plies, is_berserk);
                let opponent = entry.opponent().unwrap_or_default();
                sheet.push(ArenaGame {
                    pairing: pairing.id,
                    opponent,
                    mark,
                    points,
                    is_doubled,
                    is_berserk,
                });
            }
        }
        let performances = self.performances();
        let line = |entrant: &Entrant| {
            let sheet = std::mem::take(&mut sheets[usize::from(entrant.id)]);
            ArenaLine {
                player: entrant.id,
                rank: 0,
                score: sheet.iter().map(|game| game.points).sum(),
                performance: performances.get(&entrant.id).copied(),
                is_on_fire: is_on_fire(&sheet),
                sheet,
            }
        };
        let mut lines: Vec<ArenaLine> = self.ranking().into_iter().map(line).collect();
        lines.sort_by_key(|line| Reverse((line.score, line.performance)));
        lines.iter_mut().zip(1..).for_each(|(line, rank)| line.rank = rank);
        lines
    }
}

fn is_on_fire(sheet: &[ArenaGame]) -> bool {
    sheet.last_chunk::<2>().is_some_and(|last| last.iter().all(|it| it.mark == ArenaMark::Win))
}

/// What a game after those on the `sheet` scores, and whether that has been doubled.
fn points(sheet: &[ArenaGame], mark: ArenaMark, plies: u32, is_berserk: bool) -> (u32, bool) {
    let last_scoring = sheet.iter().rfind(|game| game.mark != ArenaMark::Loss);
    let has_drawn = last_scoring.is_some_and(|game| game.mark == ArenaMark::Draw);
    let plain = match mark {
        ArenaMark::Win => 2,
        ArenaMark::Draw if plies < QUICK_DRAW_PLIES => 0,
        ArenaMark::Draw if plies < REPEATED_DRAW_PLIES && has_drawn => 0,
        ArenaMark::Draw => 1,
        ArenaMark::Loss => 0,
    };
    let is_doubled = plain > 0 && is_on_fire(sheet);
    let bonus = is_berserk && mark == ArenaMark::Win && plies >= BERSERK_PLIES;
    ((plain << u32::from(is_doubled)) + u32::from(bonus), is_doubled)
}
