//! The men on the board, wherever they stand.

use tabiya_rules::{Color, Position, Role};

/// Two sides' men. Either may be White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material([Side; 2]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Side {
    /// From pawns to queens.
    men: [usize; 5],
    more_pawns: bool,
}

impl Material {
    /// Reads `KRP v KR`, or `R* - R*`, where a star stands for any number of pawns. Kings may be left out.
    pub fn parse(text: &str) -> Option<Material> {
        let text = text.to_ascii_uppercase().replace("VS", "V");
        let (one, other) = text.split_once(['V', '-', '–', ':', '/'])?;
        Some(Material([Side::parse(one)?, Side::parse(other)?]))
    }

    /// The fewest and the most men that fit, kings included.
    pub(crate) fn men(&self) -> (usize, usize) {
        let least: usize = self.0.iter().flat_map(|side| side.men).sum::<usize>() + 2;
        (least, least + 8 * self.0.iter().filter(|side| side.more_pawns).count())
    }

    pub(crate) fn fits(&self, position: &Position) -> bool {
        Color::ALL
            .into_iter()
            .any(|color| self.0[0].fits(position, color) && self.0[1].fits(position, !color))
    }
}

impl Side {
    fn parse(text: &str) -> Option<Side> {
        let mut side = Side::default();
        for letter in text.chars().filter(|letter| !matches!(letter, ' ' | '+' | '.' | 'K')) {
            match letter {
                '*' => side.more_pawns = true,
                _ => *side.men.get_mut(Role::from_letter(letter)?.index())? += 1,
            }
        }
        Some(side)
    }

    fn fits(&self, position: &Position, color: Color) -> bool {
        Role::ALL.into_iter().zip(self.men).rev().all(|(role, wanted)| {
            let count = position.board().pieces(color, role).count();
            count == wanted || role == Role::Pawn && self.more_pawns && count > wanted
        })
    }
}
