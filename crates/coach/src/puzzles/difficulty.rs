//! How hard people will find a puzzle that nobody has tried yet.

use tabiya_rules::{Move, Position, Role};

use super::Puzzle;

pub const TRAITS: usize = 14;

/// Rating points for each of [`traits`]. The example `fit_puzzle_rating` finds them.
const WEIGHTS: [f64; TRAITS] =
    [644.0, 448.0, -266.0, -157.0, 30.0, 171.0, -58.0, 18.0, 275.0, 58.0, 96.0, 333.0, 60.0, -37.0];
const RANGE: (f64, f64) = (400.0, 2800.0);

pub(super) fn estimate(puzzle: &Puzzle) -> i32 {
    let rating: f64 = traits(puzzle).iter().zip(WEIGHTS).map(|(it, weight)| it * weight).sum();
    rating.clamp(RANGE.0, RANGE.1).round() as i32
}

/// What makes a solution easy or hard to see.
pub fn traits(puzzle: &Puzzle) -> [f64; TRAITS] {
    let (start, first) = (puzzle.start(), puzzle.solution()[0]);
    let flag = |holds: bool| f64::from(u8::from(holds));
    let moves_that = |holds: fn(&Position, Move) -> bool| {
        let count = puzzle.steps().filter(|(position, mv)| holds(position, *mv)).count();
        (count as f64).sqrt()
    };
    let forcing = start.legal_moves().iter().filter(|&&mv| !is_quiet(&start, mv)).count();
    let prize = |(position, mv): (Position, Move)| position.captured(mv).map_or(0, Role::points);
    [
        1.0,
        (puzzle.length() as f64).ln(),
        flag(puzzle.end().is_checkmate()),
        flag(gives_check(&start, first)),
        flag(start.captured(first).is_some()),
        flag(start.is_check()),
        flag(first.to() == puzzle.opponents_move().to()),
        flag(start.board().role_at(first.from()) == Some(Role::Pawn)),
        moves_that(is_quiet),
        moves_that(goes_back),
        moves_that(offers_material),
        (forcing as f64).ln_1p(),
        (start.board().occupied().count() as f64).ln(),
        f64::from(puzzle.steps().map(prize).max().unwrap_or(0)),
    ]
}

fn gives_check(position: &Position, mv: Move) -> bool {
    position.after_unchecked(mv).is_check()
}

fn is_quiet(position: &Position, mv: Move) -> bool {
    position.captured(mv).is_none() && !gives_check(position, mv)
}

fn goes_back(position: &Position, mv: Move) -> bool {
    let us = position.turn();
    mv.to().rank().relative_to(us) < mv.from().rank().relative_to(us)
}

/// The piece can be taken where it lands, and is worth more than what it took.
fn offers_material(position: &Position, mv: Move) -> bool {
    let worth = |role: Option<Role>| role.map_or(0, Role::points);
    let replies = position.after_unchecked(mv).legal_moves();
    worth(position.board().role_at(mv.from())) > worth(position.captured(mv))
        && replies.iter().any(|reply| reply.to() == mv.to())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queen_sacrifice_is_harder_than_a_mate_in_one() {
        let rating = |fen, moves| estimate(&Puzzle::parse(fen, moves).unwrap());
        let at_once = rating("7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1", "h8g8 a1a8");
        let smothered =
            rating("4r1k1/p4Npp/8/8/2Q5/8/6PP/7K b - - 0 1", "a7a6 f7h6 g8h8 c4g8 e8g8 h6f7");
        assert!(at_once < 1000 && smothered > at_once + 300, "{at_once} and {smothered}");
    }
}
