//! Positions that belong to everybody, whichever game happens to stand in them.

use std::collections::HashSet;
use std::sync::LazyLock;

use tabiya_rules::{Board, Color, Position, Role, Square};

use crate::lessons::{self, Scene};
use crate::puzzles;

/// A line of moves on each row. `scripts/coach/openings.py` writes it.
const OPENINGS: &str = include_str!("openings.txt");
/// Twelve half-moves disturb no more squares of the start position than this, castling aside.
const EARLY_CHANGES: usize = 12;
/// Tables that anyone can look up hold every ending of so many men.
const TABLE_MEN: usize = 7;

static KNOWN: LazyLock<HashSet<(Board, Color)>> = LazyLock::new(|| {
    let positions = openings().chain(of_lessons()).chain(of_puzzles());
    positions.map(|position| (*position.board(), position.turn())).collect()
});

/// Whether it is near the start, opening theory, a textbook ending, or from a lesson or a shipped puzzle.
pub fn is_common(position: &Position) -> bool {
    let board = position.board();
    board.occupied().count() <= TABLE_MEN
        || changes(board) <= EARLY_CHANGES
        || KNOWN.contains(&(*board, position.turn()))
}

/// How many men of the start position are no longer on their squares. A king that has castled counts with its rook.
fn changes(board: &Board) -> usize {
    let has_castled = |color: Color| {
        let castled = [Square::C1, Square::G1].map(|square| square.relative_to(color));
        castled.iter().any(|&square| board.pieces(color, Role::King).contains(square))
    };
    let start = Position::start();
    let gone =
        start.board().iter().filter(|&(square, piece)| board.piece_at(square) != Some(piece));
    gone.count() - Color::ALL.into_iter().filter(|&color| has_castled(color)).count()
}

fn openings() -> impl Iterator<Item = Position> {
    OPENINGS.lines().flat_map(|line| {
        line.split(' ').scan(Position::start(), |position, san| {
            position.play_unchecked(position.parse_san(san).ok()?);
            Some(*position)
        })
    })
}

fn of_lessons() -> impl Iterator<Item = Position> {
    let stages = lessons::course().iter().flat_map(|chapter| &chapter.stages);
    let scenes = stages.flat_map(|stage| {
        let shown = stage.frames.iter().flat_map(|frame| [frame.before, frame.step.after]);
        shown.chain(stage.exercises.iter().map(|it| lessons::Attempt::new(it).scene()))
    });
    scenes.filter_map(|scene| if let Scene::Game(position) = scene { Some(position) } else { None })
}

fn of_puzzles() -> impl Iterator<Item = Position> {
    let puzzles = puzzles::shipped().into_iter().filter_map(|entry| entry.puzzle().ok());
    puzzles.flat_map(|puzzle| {
        let solution = puzzle.steps().map(|(position, _)| position);
        Vec::from_iter(solution.chain([*puzzle.before(), puzzle.end()]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(sans: &str) -> Position {
        let play = |it: Position, san| it.after_unchecked(it.parse_san(san).unwrap());
        sans.split_whitespace().fold(Position::start(), play)
    }

    #[test]
    fn early_positions_theory_and_textbook_endings_are_common() {
        for sans in [
            "",
            "a3 h6 h3 a6 Ra2 Rh7",
            "g3 g6 Bh3 Bh6 Nf3 Nf6 O-O O-O a4 a5 b3 b6",
            "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7",
            "Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 f3 Bg7 Be3 Nc6 Qd2 O-O Bc4 Bd7 O-O-O Rc8",
        ] {
            assert!(is_common(&after(sans)), "{sans}");
        }
        assert!(is_common(&"1K1k4/1P6/8/8/8/8/r7/2R5 w".parse().unwrap()));
    }

    #[test]
    fn lessons_and_puzzles_are_common() {
        let crowded = |position: &Position| position.board().occupied().count() > 10;
        let lesson = of_lessons().filter(crowded).find(|it| changes(it.board()) > EARLY_CHANGES);
        assert!(is_common(&lesson.unwrap()));
        assert!(puzzles::shipped().iter().all(|it| is_common(&it.puzzle().unwrap().start())));
    }

    #[test]
    fn a_middlegame_is_not() {
        let opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5";
        assert!(!is_common(&after(opera)));
    }

    #[test]
    fn every_opening_is_legal_to_its_end() {
        assert_eq!(openings().count(), OPENINGS.split_whitespace().count());
    }
}
