//! Mating a lone king. The network learns that such positions are won, but all of them equally, so
//! it gives a search no direction. Here a rule takes its place.

use tabiya_rules::{Color, Position, Role, Square};

/// Above what the network gives while the defender still has something to be taken.
const WON: i32 = 900;

/// Centipawns for the side to move, if one side has a bare king and the other can force mate.
#[inline]
pub(super) fn score(position: &Position) -> Option<i32> {
    let board = position.board();
    let loser = Color::ALL.into_iter().find(|&side| !board.by_color(side).several())?;
    let score = winner_score(position, !loser)?;
    Some(if position.turn() == loser { -score } else { score })
}

#[cold]
fn winner_score(position: &Position, winner: Color) -> Option<i32> {
    let board = position.board();
    let (hunter, prey) = (position.king(winner), position.king(!winner));
    let bishop_on = |shade| board.by_role(Role::Bishop).into_iter().any(|at| is_dark(at) == shade);
    let (dark, light) = (bishop_on(true), bishop_on(false));

    let cornered = if board.straight_sliders().any() || (dark && light) {
        20 * distance_from_centre(prey)
    } else if (dark || light) && board.by_role(Role::Knight).any() {
        // Only the corners of the bishop's colour will do.
        let (file, rank) = coordinates(prey);
        40 * if dark { file + rank - 7 } else { file - rank }.abs()
    } else {
        return None;
    };
    let ((file, rank), (prey_file, prey_rank)) = (coordinates(hunter), coordinates(prey));
    let apart = (file - prey_file).abs() + (rank - prey_rank).abs();
    Some((WON + 100 * board.points(winner)).min(9000) + cornered - 10 * apart)
}

fn coordinates(square: Square) -> (i32, i32) {
    (square.file().index() as i32, square.rank().index() as i32)
}

fn is_dark(square: Square) -> bool {
    let (file, rank) = coordinates(square);
    (file + rank) % 2 == 0
}

fn distance_from_centre(square: Square) -> i32 {
    let (file, rank) = coordinates(square);
    (3 - file).max(file - 4) + (3 - rank).max(rank - 4)
}
