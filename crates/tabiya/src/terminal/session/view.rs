//! Looking back through the game.

use anyhow::{Context, Result};
use tabiya_rules::{Color, Move, Position};

use super::{Marks, Session};
use crate::terminal::table::Tone;
use crate::terminal::text::numbered_move;

impl Session {
    /// How many half-moves lead to the position on the board.
    pub fn shown_plies(&self) -> usize {
        self.viewing.unwrap_or(self.table.game().plies())
    }

    pub fn is_looking_back(&self) -> bool {
        self.viewing.is_some()
    }

    pub fn shown_position(&self) -> Position {
        let record = self.table.game().record();
        self.viewing.and_then(|plies| record.position_at(plies)).unwrap_or(*record.position())
    }

    /// The move that led to the position on the board, and the position before it.
    pub fn shown_move(&self) -> Option<(Position, Move)> {
        let (record, index) = (self.table.game().record(), self.shown_plies().checked_sub(1)?);
        Some((record.position_at(index)?, *record.moves().get(index)?))
    }

    /// Says which position is on the board.
    pub fn shown_place(&self) -> String {
        let is_current = !self.is_looking_back();
        match self.shown_move().map(|(before, mv)| numbered_move(&before, mv)) {
            Some(place) => tr!("terminal-looking-at", place, is_current),
            None => tr!("terminal-looking-at-start", is_current),
        }
    }

    /// Shows the position after `plies` half-moves, or the current one if there are not so many.
    pub fn look_at(&mut self, plies: usize) {
        self.viewing = (plies < self.table.game().plies()).then_some(plies);
        self.marks = Marks::default();
    }

    pub(super) fn step_to(&mut self, plies: usize) {
        self.look_at(plies);
        self.say(Tone::Event, self.shown_place());
    }

    pub(super) fn plies_after(&self, number: u32, color: Color) -> Result<usize> {
        let game = self.table.game();
        let mut before_each_move = game.record().positions().take(game.plies());
        let index =
            before_each_move.position(|at| (at.move_number(), at.turn()) == (number, color));
        Ok(1 + index.with_context(|| tr!("terminal-no-such-move", color, number))?)
    }
}
