//! A position with the line that a pupil must find in it.

use serde::{Deserialize, Serialize};
use tabiya_rules::{Color, Move, Position};
use ts_rs::TS;

use super::protocol::SolvedPosition;
use crate::Result;
use crate::games::setup::start_position;
use crate::platform::limits;
use crate::protocol::{PositionView, Problem, Square, Variant};

/// Stored as JSON for good: add fields with defaults, and rename none. Moves are in UCI.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FindTheMove {
    /// The pupil has the side to move.
    pub fen: String,
    pub variant: Variant,
    pub last_move: Option<(Square, Square)>,
    pub prompt: String,
    /// Both sides' moves.
    pub line: Vec<MoveToFind>,
    /// What was played in the game that it comes from.
    pub mistake: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct MoveToFind {
    pub uci: String,
    /// Moves that are right too. The line goes on as if `uci` had been played.
    pub also: Vec<String>,
    pub comment: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    Onward,
    Solved,
}

/// A [`FindTheMove`] whose line is legal, and not empty.
pub struct Checked {
    pub find: FindTheMove,
    /// Each move with the position before it.
    pub line: Vec<(Position, Move)>,
}

impl FindTheMove {
    /// `moves` must be legal from `start`. `before` is the position and the move that led there.
    pub fn of(start: &Position, before: Option<(&Position, Move)>, moves: &[Move]) -> Self {
        let plain = |&mv: &Move| MoveToFind {
            uci: start.variant().uci(mv).to_string(),
            also: Vec::new(),
            comment: String::new(),
        };
        Self {
            fen: start.fen(),
            variant: start.variant().into(),
            last_move: before.map(|(it, mv)| (Square(mv.from()), Square(it.uci(mv).to))),
            prompt: String::new(),
            line: moves.iter().map(plain).collect(),
            mistake: None,
        }
    }

    pub fn check(self) -> Result<Checked> {
        let limit = limits::HOMEWORK_MOVES;
        require!(!self.line.is_empty(), Invalid, "homework-no-move");
        require!(self.line.len() <= 2 * limit, Invalid, "homework-long-line", limit);
        let words = self.line.iter().map(|it| &it.comment).chain([&self.prompt]);
        let (length, limit) =
            (words.flat_map(|it| it.chars()).count(), limits::HOMEWORK_CHARACTERS);
        require!(length <= limit, Invalid, "homework-long-words", limit);
        let (mut position, mut line) = (start_position(self.variant, Some(&self.fen))?, Vec::new());
        for MoveToFind { uci, .. } in &self.line {
            let mv = position.parse_uci(uci)?;
            line.push((position, mv));
            position.play_unchecked(mv);
        }
        Ok(Checked { find: self, line })
    }
}

impl Checked {
    pub fn from_json(json: &str) -> Result<Self> {
        serde_json::from_str::<FindTheMove>(json).map_err(Problem::failed)?.check()
    }

    pub fn start(&self) -> PositionView {
        PositionView { last_move: self.find.last_move, ..PositionView::of(&self.line[0].0, None) }
    }

    /// Where the pupil is to move after finding `step` moves, unless that is all of them.
    pub fn position(&self, step: u32) -> Option<&Position> {
        self.line.get(2 * step as usize).map(|(position, _)| position)
    }

    /// `tried` must be legal at `step`. Any checkmate is right.
    pub fn judge(&self, step: u32, tried: Move) -> Verdict {
        let ply = 2 * step as usize;
        let (position, right) = self.line[ply];
        let mut also = self.find.line[ply].also.iter();
        if position.after_unchecked(tried).is_checkmate() {
            Verdict::Solved
        } else if tried != right && !also.any(|uci| position.parse_uci(uci).ok() == Some(tried)) {
            Verdict::Wrong
        } else if self.position(step + 1).is_some() {
            Verdict::Onward
        } else {
            Verdict::Solved
        }
    }

    pub fn solved(self) -> SolvedPosition {
        let numbered = |(ply, (before, mv)): (usize, &(Position, Move))| {
            let (number, san) = (before.move_number(), before.san(*mv));
            match before.turn() {
                Color::White => format!("{number}.\u{a0}{san}"),
                Color::Black if ply == 0 => format!("{number}…\u{a0}{san}"),
                Color::Black => san.to_string(),
            }
        };
        let start = &self.line[0].0;
        let san = |uci: &String| Some(start.san(start.parse_uci(uci).ok()?).to_string());
        SolvedPosition {
            position: self.start(),
            answer: Vec::from_iter(self.line.iter().enumerate().map(numbered)).join(" "),
            others: self.find.line[0].also.iter().filter_map(san).collect(),
            mistake: self.find.mistake.as_ref().and_then(san),
            find: self.find,
        }
    }
}
