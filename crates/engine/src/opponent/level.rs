//! The ladder of levels. Every limit here counts depth or nodes, never time.

use std::fmt;

use tabiya_rules::{Position, Role};

use super::glance::Sight;

/// From 1, which loses to a beginner, to 12, the engine at full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a move is chosen. `temperature` is in centipawns: the higher, the less choosy.
#[derive(Clone, Copy)]
pub enum Style {
    /// A short look that misses things.
    Glance {
        sight: Sight,
        temperature: f64,
    },
    /// The real search, cut short, choosing among its best lines.
    Search {
        nodes: u64,
        lines: usize,
        temperature: f64,
    },
    Full,
}

const fn glance(depth: u8, attention: f64, temperature: f64) -> Style {
    Style::Glance { sight: Sight { depth, attention }, temperature }
}

const fn search(nodes: u64, lines: usize, temperature: f64) -> Style {
    Style::Search { nodes, lines, temperature }
}

const LADDER: [Style; 12] = [
    glance(1, 0.04, 1100.0),
    glance(1, 0.20, 330.0),
    glance(1, 0.34, 185.0),
    glance(1, 0.43, 148.0),
    glance(1, 0.59, 98.0),
    glance(2, 0.68, 62.0),
    glance(2, 0.79, 44.0),
    glance(2, 0.89, 30.0),
    glance(3, 0.91, 20.0),
    search(1_000, 4, 42.0),
    search(15_000, 2, 4.0),
    Style::Full,
];

/// From this level up, a won ending is played with enough care to end it.
const FINISHES_FROM: Level = Level(4);
const FINISHING: Style = search(12_000, 1, 0.0);
/// In the first moves the searching levels are less choosy, so that their games differ.
const OPENING_MOVES: u32 = 4;
const OPENING_TEMPERATURE: f64 = 25.0;

impl Level {
    pub const STRONGEST: Level = Level(LADDER.len() as u8);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::STRONGEST.0).contains(&number).then_some(Level(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub(super) fn style(self, position: &Position) -> Style {
        match LADDER[usize::from(self.0) - 1] {
            Style::Full => Style::Full,
            _ if self >= FINISHES_FROM && is_won_ending(position) => FINISHING,
            Style::Search { nodes, temperature, .. } if position.move_number() <= OPENING_MOVES => {
                search(nodes, 4, temperature.max(OPENING_TEMPERATURE))
            }
            style => style,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// At least a rook ahead of an opponent who has at most a minor piece beside king and pawns.
fn is_won_ending(position: &Position) -> bool {
    let (board, us) = (position.board(), position.turn());
    let their_pieces = board.points(!us) - board.pieces(!us, Role::Pawn).count() as i32;
    board.points(us) - board.points(!us) >= Role::Rook.points()
        && their_pieces <= Role::Bishop.points()
}
