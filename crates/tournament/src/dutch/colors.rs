//! Which colour a player is due, and who gets it when two want the same.

use std::cmp::Ordering;

use tabiya_rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

/// A player's colours in the games that were played.
pub struct Colors {
    played: Vec<Color>,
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
    pub fn against(&self, lower: &Colors) -> Option<Color> {
        let (wanted, strength) = match (self.preference, lower.preference) {
            (None, theirs) => return theirs.map(|(color, _)| !color),
            (Some((wanted, _)), _) if self.clash(lower).is_none() => return Some(wanted),
            (Some(ours), _) => ours,
        };
        let need = |colors: &Colors| wanted.pick(-colors.lead, colors.lead);
        let theirs = lower.preference.map(|(_, strength)| strength);
        Some(match (Some(strength), need(self)).cmp(&(theirs, need(lower))) {
            Ordering::Greater => wanted,
            Ordering::Less => !wanted,
            Ordering::Equal => {
                let mut games = self.played.iter().rev().zip(lower.played.iter().rev());
                games.find(|(ours, theirs)| ours != theirs).map_or(wanted, |(_, &theirs)| theirs)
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
