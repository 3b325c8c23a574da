//! What one side has won between two positions.

use serde::{Deserialize, Serialize};
use tabiya_rules::{Board, Color, Role};

/// More kinds of piece than this are easier to take in as a number.
const MOST_KINDS: usize = 3;

/// It is part of a stored review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum MaterialGain {
    /// How many more of each kind the loser has lost than the winner, the greatest kind first.
    /// What the winner has paid counts below zero, and even trades cancel out.
    Men(Vec<(Man, i32)>),
    /// Where naming the men would not be clear.
    Points(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Man {
    /// A knight or a bishop, where both kinds are gone and it would be arbitrary to say which was won.
    Minor,
    #[serde(untagged)]
    Of(#[serde(with = "crate::text::word")] Role),
}

impl MaterialGain {
    pub(super) fn between(start: &Board, end: &Board, winner: Color, promotes: bool) -> Self {
        let lead = |board: &Board, role| {
            board.pieces(winner, role).count() as i32 - board.pieces(!winner, role).count() as i32
        };
        let surplus = |role| lead(end, role) - lead(start, role);
        let has_mixed_minors = [Role::Knight, Role::Bishop]
            .iter()
            .all(|&role| end.by_role(role).count() < start.by_role(role).count());
        let count = |role| match role {
            Role::Bishop if has_mixed_minors => (Man::Minor, 0),
            Role::Knight if has_mixed_minors => (Man::Minor, surplus(role) + surplus(Role::Bishop)),
            _ => (Man::Of(role), surplus(role)),
        };
        let men = Vec::from_iter(Role::ALL.into_iter().rev().map(count).filter(|it| it.1 != 0));
        if promotes || men.len() > MOST_KINDS {
            return Self::Points(Role::ALL.iter().map(|&role| role.points() * surplus(role)).sum());
        }
        Self::Men(men)
    }

    /// Whether it is one piece of this kind, and nothing else.
    pub(super) fn is_just(&self, role: Role) -> bool {
        matches!(self, Self::Men(men) if men[..] == [(Man::Of(role), 1)])
    }
}
