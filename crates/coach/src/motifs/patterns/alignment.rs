//! Three pieces on one line, of which pins and skewers are made.

use tabiya_rules::{Board, Color, Square};

use super::safety::prey;

/// `slider` attacks `front`, and would attack `back` without it. Both are its enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment {
    pub slider: Square,
    pub front: Square,
    pub back: Square,
}

impl Alignment {
    pub fn all(board: &Board, attacker: Color) -> impl Iterator<Item = Alignment> {
        let sliders =
            (board.diagonal_sliders() | board.straight_sliders()) & board.by_color(attacker);
        sliders.into_iter().flat_map(move |slider| {
            let attacked = prey(board, slider);
            attacked.into_iter().filter_map(move |front| {
                let mut opened = *board;
                opened.set(front, None);
                let back = (prey(&opened, slider) & !attacked).first()?;
                Some(Alignment { slider, front, back })
            })
        })
    }
}
