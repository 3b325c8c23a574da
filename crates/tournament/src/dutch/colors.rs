//! Which colour a player is due, and who gets it when two want the same.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tabiya_rules::Color;
use ts_rs::TS;

/// A [`Color`] that can be JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardSide")]
pub enum Side {
    White,
    Black,
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        color.pick(Side::White, Side::Black)
    }
}

/// The first rule that settles a board's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ColorRule {
    /// Nobody is denied a preference.
    Granted,
    Stronger,
    /// The latest game in which their colours differed is reversed.
    Alternation,
    HigherRanked,
    /// Neither has played, so colours alternate down the list.
    Lot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PreferenceStrength")]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

/// A player's colours in the games that were played.
pub struct Colors {
    pub played: Vec<Color>,
    /// Whites less Blacks.
    lead: i32,
    /// None before the first game.
    pub preference: Option<(Color, Strength)>,
}

impl Colors {
    pub fn new(played: Vec<Color>) -> Colors {
        let lead: i32 = played.iter().map(|color| color.pick(1, -1)).sum();
        let rarer = if lead < 0 { Color::White } else { Color::Black };
        let preference = match played[..] {
            [] => None,
            _ if lead.abs() > 1 => Some((rarer, Strength::Absolute)),
            [.., before, last] if before == last => Some((!last, Strength::Absolute)),
            _ if lead != 0 => Some((rarer, Strength::Strong)),
            [.., last] => Some((!last, Strength::Mild)),
        };
        Colors { played, lead, preference }
    }

    pub fn games(&self) -> usize {
        self.played.len()
    }

    /// If both want the same colour, the strength of the wish that must give way.
    pub fn clash(&self, other: &Colors) -> Option<Strength> {
        let ((ours, our_strength), (theirs, their_strength)) =
            (self.preference?, other.preference?);
        (ours == theirs).then_some(our_strength.min(their_strength))
    }

    /// The colour of this player against one ranked `lower`, unless neither has played yet.
    pub fn against(&self, lower: &Colors) -> Option<(Color, ColorRule)> {
        let (wanted, strength) = match (self.preference, lower.preference) {
            (None, theirs) => return theirs.map(|(color, _)| (!color, ColorRule::Granted)),
            (Some((wanted, _)), _) if self.clash(lower).is_none() => {
                return Some((wanted, ColorRule::Granted));
            }
            (Some(ours), _) => ours,
        };
        let need = |colors: &Colors| wanted.pick(-colors.lead, colors.lead);
        let theirs = lower.preference.map(|(_, strength)| strength);
        Some(match (Some(strength), need(self)).cmp(&(theirs, need(lower))) {
            Ordering::Greater => (wanted, ColorRule::Stronger),
            Ordering::Less => (!wanted, ColorRule::Stronger),
            Ordering::Equal => {
                let mut games = self.played.iter().rev().zip(lower.played.iter().rev());
                match games.find(|(ours, theirs)| ours != theirs) {
                    Some((_, &theirs)) => (theirs, ColorRule::Alternation),
                    None => (wanted, ColorRule::HigherRanked),
                }
            }
        })
    }

    pub fn would_lead_by_three(&self, next: Color) -> bool {
        (self.lead + next.pick(1, -1)).abs() > 2
    }

    pub fn would_repeat_thrice(&self, next: Color) -> bool {
        self.played.ends_with(&[next, next])
    }
}
