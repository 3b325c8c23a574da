//! How hard people will find a puzzle that nobody has tried yet: a weighted sum of what its moves
//! look like and of how unlikely the human-move model finds them.

use tabiya_engine::human::features::Features;
use tabiya_engine::human::policy::Neurons;
use tabiya_engine::human::{Model, Mover, Pace, Situation};
use tabiya_rules::{Move, Position, Record, Role};

use super::Puzzle;

pub const TRAITS: usize = 22;

/// Rating points for each of [`traits`], in a puzzle that wins material and in one that mates.
/// `cargo run --example puzzles fit` finds them.
#[rustfmt::skip]
const WEIGHTS: [[f64; TRAITS]; 2] = [
    [695.0, -58.0, -165.0, 16.0, 97.0, -28.0, 47.0, 138.0, 25.0, 4.0, 196.0, 71.0, -17.0,
        -25.0, -94.0, 618.0, -485.0, 126.0, -65.0, -6.0, 23.0, 8.0],
    [159.0, 16.0, -269.0, 34.0, 480.0, 50.0, 93.0, 119.0, 114.0, -42.0, 310.0, -108.0, -13.0,
        66.0, -153.0, 815.0, 130.0, 409.0, 37.0, -12.0, 9.0, -9.0],
];
const RANGE: (f64, f64) = (400.0, 2800.0);
/// The ratings through whose eyes the model looks.
const NOVICE: u16 = 900;
const EXPERT: u16 = 2100;
const LEAST_PROBABILITY: f64 = 0.001;

pub fn estimate(puzzle: &Puzzle) -> i32 {
    let weights = WEIGHTS[usize::from(puzzle.end().is_checkmate())];
    let rating: f64 = traits(puzzle).iter().zip(weights).map(|(it, weight)| it * weight).sum();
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

    let (novice, expert) = (sights(puzzle, NOVICE), sights(puzzle, EXPERT));
    let every_other = |sights: &[Sight], from| {
        Vec::from_iter(sights.iter().skip(from).step_by(2).map(|sight| sight.surprise))
    };
    let greatest = |surprises: Vec<f64>| surprises.into_iter().fold(0.0, f64::max);
    let in_all = |sights| every_other(sights, 1).iter().sum::<f64>();
    [
        1.0,
        (puzzle.length() as f64).ln(),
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
        novice[1].surprise,
        greatest(every_other(&novice, 1)),
        in_all(&novice).sqrt(),
        (-in_all(&novice)).exp(),
        (-novice[1].surprise).exp(),
        novice[1].entropy,
        in_all(&expert).sqrt(),
        greatest(every_other(&expert, 2)),
        expert[0].surprise,
    ]
}

/// What a person makes of a position before any calculation.
struct Sight {
    /// Minus the logarithm of the chance that they play the puzzle's move.
    surprise: f64,
    /// How many moves tempt them, as a logarithm.
    entropy: f64,
}

/// For each move of either side, from the one that sets the puzzle.
fn sights(puzzle: &Puzzle, rating: u16) -> Vec<Sight> {
    let (model, mut features, mut neurons) =
        (Model::embedded(), Features::default(), Neurons::default());
    let mut record = Record::new(*puzzle.before());
    let mut moves = [puzzle.opponents_move()].into_iter().chain(puzzle.solution().iter().copied());
    moves.all(|mv| record.play(mv).is_ok());
    let sight = |(situation, &right): (Situation, &Move)| {
        features.describe(&situation, Mover { rating, pace: Pace::Rapid });
        model.policy().apply(&features, &mut neurons);
        let position = situation.position;
        let (mut found, mut entropy) = (0.0, 0.0);
        for (seen, &probability) in features.moves.iter().zip(&neurons.probabilities) {
            let probability = f64::from(probability).max(f64::MIN_POSITIVE);
            let mates = position.after_unchecked(seen.mv).is_checkmate();
            if seen.mv == right || mates && position.turn() == puzzle.solver() {
                found += probability;
            }
            entropy -= probability * probability.ln();
        }
        Sight { surprise: -f64::clamp(found, LEAST_PROBABILITY, 1.0).ln(), entropy }
    };
    Situation::along(&record).zip(record.moves()).map(sight).collect()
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
