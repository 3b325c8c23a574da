//! The two kinds of board that lessons are played on.

use tabiya_rules::{Board, Color, Letters, Move, Position, Refusal, San, Uci};

use super::OpenBoard;

/// What stands on a lesson's board, and by which rules it moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Open(OpenBoard),
    Game(Position),
}

/// A move with the scene that it leads to.
#[derive(Clone, Copy)]
pub struct Step {
    pub uci: Uci,
    pub san: San,
    pub after: Scene,
}

impl Step {
    pub(super) fn of(position: &Position, mv: Move) -> Step {
        let after = Scene::Game(position.after_unchecked(mv));
        Step { uci: position.uci(mv), san: position.san(mv), after }
    }
}

impl Scene {
    pub fn board(&self) -> &Board {
        match self {
            Scene::Open(open) => &open.board,
            Scene::Game(position) => position.board(),
        }
    }

    pub fn turn(&self) -> Color {
        match self {
            Scene::Open(open) => open.mover,
            Scene::Game(position) => position.turn(),
        }
    }

    /// Every legal move.
    pub fn steps(&self) -> Vec<Step> {
        match self {
            Scene::Open(open) => open.moves().into_iter().map(|uci| open.step(uci)).collect(),
            Scene::Game(position) => {
                position.legal_moves().iter().map(|&mv| Step::of(position, mv)).collect()
            }
        }
    }

    /// Reads a move as a person would type it.
    pub(super) fn read(&self, text: &str) -> Result<Step, Refusal> {
        self.read_in(text, Letters::ENGLISH)
    }

    pub(super) fn read_in(&self, text: &str, letters: Letters) -> Result<Step, Refusal> {
        match self {
            Scene::Open(open) => {
                open.read(&letters.english_of_typed(text)).map(|uci| open.step(uci))
            }
            Scene::Game(position) => {
                position.read_move_in(text, letters).map(|mv| Step::of(position, mv))
            }
        }
    }
}
