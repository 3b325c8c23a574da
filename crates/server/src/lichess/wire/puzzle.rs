//! Puzzles.

use serde::Serialize;
use tabiya_store::PuzzleRecord;
use utoipa::ToSchema;

use crate::Result;
use crate::features::puzzles;

#[derive(Serialize, ToSchema)]
pub struct PuzzleAndGame {
    game: PuzzleGame,
    puzzle: Puzzle,
}

#[derive(Serialize, ToSchema)]
struct PuzzleGame {
    /// Empty, because a puzzle is kept without its game. Start from the puzzle's `fen`.
    pgn: &'static str,
    /// Where the game can be seen, if that is known. Not on Lichess.
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    id: String,
    rating: i32,
    themes: Vec<String>,
    /// The half-moves of the game before `lastMove`.
    initial_ply: u32,
    /// With the solver to move.
    fen: String,
    /// The opponent's move that led to `fen`, in UCI.
    last_move: String,
    /// Both sides' moves in UCI, the solver's first.
    solution: Vec<String>,
}

impl PuzzleAndGame {
    pub fn of(record: PuzzleRecord) -> Result<Self> {
        let game = PuzzleGame { pgn: "", url: record.game_url.clone() };
        Ok(Self { game, puzzle: Puzzle::of(record)? })
    }
}

impl Puzzle {
    pub fn of(record: PuzzleRecord) -> Result<Self> {
        let puzzle = puzzles::parse(&record)?;
        let before = puzzle.before();
        let uci = |mv| before.variant().uci(mv).to_string();
        let whole_moves = before.move_number().saturating_sub(1);
        Ok(Self {
            id: record.id,
            rating: record.rating,
            themes: record.themes,
            initial_ply: whole_moves.saturating_mul(2) + before.turn().pick(0, 1),
            fen: puzzle.start().fen(),
            last_move: uci(puzzle.opponents_move()),
            solution: puzzle.solution().iter().copied().map(uci).collect(),
        })
    }
}
