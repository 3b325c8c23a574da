//! A puzzle on the board, and the judge of its answers.

use tabiya_i18n::{Message, msg};
use tabiya_rules::{Color, FenError, Move, Position};

/// Far beyond the longest puzzle that Lichess has.
const MOST_MOVES: usize = 100;

/// A position, the opponent's move in it, and the solution that follows.
#[derive(Clone, Debug)]
pub struct Puzzle {
    before: Position,
    /// Pairs of an opponent's move and the solver's answer; at least one.
    moves: Vec<Move>,
}

/// Why a position and its moves are no puzzle.
#[derive(Debug)]
pub enum PuzzleError {
    Fen(FenError),
    Move { number: usize, text: String },
    Unpaired(usize),
    TooLong,
}

impl PuzzleError {
    pub fn message(&self) -> Message {
        match self {
            Self::Fen(cause) => msg!("puzzle-bad-fen", cause = cause.message()),
            Self::Move { number, text } => msg!("puzzle-bad-move", number = *number, text),
            &Self::Unpaired(count) => msg!("puzzle-unpaired-moves", count),
            Self::TooLong => msg!("puzzle-too-long", most = MOST_MOVES),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    /// Right so far, and the opponent answers.
    Continue {
        reply: Move,
    },
    Solved,
}

impl Puzzle {
    /// `moves` are in UCI notation, with spaces between.
    pub fn parse(fen: &str, moves: &str) -> Result<Puzzle, PuzzleError> {
        let before: Position = fen.parse().map_err(PuzzleError::Fen)?;
        let (mut position, mut parsed) = (before, Vec::new());
        for (number, text) in (1..).zip(moves.split_whitespace()) {
            if number > MOST_MOVES {
                return Err(PuzzleError::TooLong);
            }
            let illegal = |_| PuzzleError::Move { number, text: text.chars().take(20).collect() };
            let mv = position.parse_uci(text).map_err(illegal)?;
            position.play_unchecked(mv);
            parsed.push(mv);
        }
        if parsed.is_empty() || !parsed.len().is_multiple_of(2) {
            return Err(PuzzleError::Unpaired(parsed.len()));
        }
        Ok(Puzzle { before, moves: parsed })
    }

    /// `moves` must be legal, and come in pairs.
    pub(super) fn new_unchecked(before: Position, moves: Vec<Move>) -> Puzzle {
        Puzzle { before, moves }
    }

    /// What [`Puzzle::parse`] reads.
    pub fn moves_text(&self) -> String {
        let variant = self.before.variant();
        Vec::from_iter(self.moves.iter().map(|&mv| variant.uci(mv).to_string())).join(" ")
    }

    /// Lichess's names for what the solution shows, in alphabetical order.
    pub fn themes(&self) -> Vec<&'static str> {
        super::themes::of(self)
    }

    /// How many moves the solver must find.
    pub fn length(&self) -> usize {
        self.moves.len() / 2
    }

    /// The position before the opponent's move.
    pub fn before(&self) -> &Position {
        &self.before
    }

    pub fn opponents_move(&self) -> Move {
        self.moves[0]
    }

    /// The position that the solver is shown.
    pub fn start(&self) -> Position {
        self.before.after_unchecked(self.opponents_move())
    }

    pub fn solver(&self) -> Color {
        !self.before.turn()
    }

    /// Both sides' moves from [`Puzzle::start`], the solver's first and last.
    pub fn solution(&self) -> &[Move] {
        &self.moves[1..]
    }

    /// Each position in which the solver is to move, with the right move.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        let (pairs, _) = self.moves.as_chunks::<2>();
        pairs.iter().scan(self.before, |position, &[theirs, ours]| {
            let asked = position.after_unchecked(theirs);
            *position = asked.after_unchecked(ours);
            Some((asked, ours))
        })
    }

    /// The position at the end of the solution.
    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.before, |position, &mv| position.after_unchecked(mv))
    }

    /// Judges `answer` as the solver's move after `step` right ones. Any checkmate is right.
    pub fn judge(&self, step: usize, answer: Move) -> Verdict {
        let Some((position, right)) = self.steps().nth(step) else { return Verdict::Wrong };
        if position.is_legal(answer) && position.after_unchecked(answer).is_checkmate() {
            return Verdict::Solved;
        }
        match self.moves.get(2 * step + 2) {
            _ if answer != right => Verdict::Wrong,
            Some(&reply) => Verdict::Continue { reply },
            None => Verdict::Solved,
        }
    }
}
