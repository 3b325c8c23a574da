//! Starting positions.

use std::sync::LazyLock;

use super::{Position, Setup, Variant};
use crate::{Board, Color, File, Rank, Role, Square};

/// The Chess960 number of the usual arrangement.
const STANDARD_NUMBER: u16 = 518;

impl Position {
    /// The start of a standard game.
    #[inline]
    pub fn start() -> Position {
        static START: LazyLock<Position> =
            LazyLock::new(|| arrange(STANDARD_NUMBER, Variant::Standard));
        *START
    }

    /// The start of a Chess960 game by its usual number, from 0 to 959.
    pub fn chess960(number: u16) -> Option<Position> {
        (number < 960).then(|| arrange(number, Variant::Chess960))
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start()
    }
}

fn arrange(number: u16, variant: Variant) -> Position {
    let mut board = Board::EMPTY;
    for (file, role) in File::ALL.into_iter().zip(back_rank(number.into())) {
        for color in Color::ALL {
            board.add(role.of(color), Square::new(file, color.back_rank()));
            board.add(Role::Pawn.of(color), Square::new(file, Rank::Second.relative_to(color)));
        }
    }
    let castling_rooks = board.by_role(Role::Rook);
    Setup { castling_rooks, ..Setup::new(board, Color::White) }.into_position_unchecked(variant)
}

/// Scharnagl's numbering: its digits place the bishops, the queen and the knights.
fn back_rank(number: usize) -> Vec<Role> {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    let (left_knight, right_knight) = KNIGHTS[number / 96];

    let mut roles = vec![Role::Rook, Role::King, Role::Rook];
    roles.insert(left_knight, Role::Knight);
    roles.insert(right_knight, Role::Knight);
    roles.insert(number / 16 % 6, Role::Queen);
    roles.insert(light.min(dark), Role::Bishop);
    roles.insert(light.max(dark), Role::Bishop);
    roles
}
