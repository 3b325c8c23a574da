//! What one side has won between two positions, in words.

use std::fmt;

use tabiya_rules::{Board, Color, Role};

/// More kinds of piece than this are easier to take in as a number.
const MOST_KINDS: usize = 3;

/// `Display` gives "a rook for a knight", or the points where pieces would not be clear.
pub struct MaterialGain {
    /// By role: how many more the loser has lost than the winner. Even trades cancel out.
    surplus: [i32; 6],
    has_promotion: bool,
    /// Both knights and bishops are gone, so it would be arbitrary to say which was won.
    has_mixed_minors: bool,
}

impl MaterialGain {
    pub fn between(start: &Board, end: &Board, winner: Color, has_promotion: bool) -> MaterialGain {
        let lead = |board: &Board, role| {
            board.pieces(winner, role).count() as i32 - board.pieces(!winner, role).count() as i32
        };
        let mut surplus = Role::ALL.map(|role| lead(end, role) - lead(start, role));
        let has_mixed_minors = [Role::Knight, Role::Bishop]
            .iter()
            .all(|&role| end.by_role(role).count() < start.by_role(role).count());
        let [_, knights, bishops, ..] = &mut surplus;
        if has_mixed_minors {
            (*knights, *bishops) = (*knights + *bishops, 0);
        }
        MaterialGain { surplus, has_promotion, has_mixed_minors }
    }

    /// Whether it is one piece of this kind, and nothing else.
    pub fn is_just(&self, role: Role) -> bool {
        !(self.has_promotion || self.has_mixed_minors)
            && self.surplus == Role::ALL.map(|other| i32::from(other == role))
    }

    /// The winner's gains for a `sign` of 1, and losses for -1.
    fn list(&self, sign: i32) -> Vec<String> {
        let name = |role: Role| {
            let name =
                if role == Role::Knight && self.has_mixed_minors { "piece" } else { role.name() };
            match sign * self.surplus[role.index()] {
                ..=0 => None,
                1 => Some(format!("a {name}")),
                2 => Some(format!("two {name}s")),
                3 => Some(format!("three {name}s")),
                count => Some(format!("{count} {name}s")),
            }
        };
        Role::ALL.into_iter().rev().filter_map(name).collect()
    }
}

impl fmt::Display for MaterialGain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (won, lost) = (self.list(1), self.list(-1));
        if self.has_promotion || won.len() + lost.len() > MOST_KINDS {
            let points = Role::ALL.map(|role| role.points() * self.surplus[role.index()]);
            let points: i32 = points.iter().sum();
            write!(f, "{points} point{} of material", if points == 1 { "" } else { "s" })
        } else if lost.is_empty() {
            f.write_str(&listed(&won))
        } else {
            write!(f, "{} for {}", listed(&won), listed(&lost))
        }
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
