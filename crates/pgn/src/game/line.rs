mod edit;
mod merge;

use tabiya_message::{Message, msg};
use tabiya_rules::{IllegalMove, Move, Position, Record};
use thiserror::Error;

pub use self::edit::Step;
use super::Notes;
use crate::limits;

static NO_NOTES: Notes = Notes::new();

/// A main line or a variation: a start position and legal half-moves from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    end: Position,
    plies: Vec<Ply>,
    intro: Notes,
}

/// A half-move, with what is said about it and what could have been played instead.
#[derive(Clone, Debug)]
pub struct Ply {
    mv: Option<Move>,
    // Most moves are bare, and this keeps them small.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default)]
struct Extras {
    notes: Notes,
    variations: Vec<Line>,
}

/// What a [`Line`] cannot do.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LineError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    HasPass,
    PassInCheck,
    MisplacedVariation,
    TooDeep,
}

impl LineError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Illegal(error) => error.message(),
            Self::HasPass => msg!("pgn-has-pass"),
            Self::PassInCheck => msg!("pgn-pass-in-check"),
            Self::MisplacedVariation => msg!("pgn-variation-misplaced"),
            Self::TooDeep => msg!("pgn-variation-too-deep", limit = limits::NESTING),
        }
    }
}

impl Ply {
    /// The move, or `None` for a pass (a null move).
    pub fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// The glyphs and comments after the move.
    pub fn notes(&self) -> &Notes {
        self.extras.as_ref().map_or(&NO_NOTES, |extras| &extras.notes)
    }

    /// The lines that start with another move in place of this one.
    pub fn variations(&self) -> &[Line] {
        self.extras.as_ref().map_or(&[], |extras| &extras.variations)
    }

    fn played_in(&self, position: &Position) -> Position {
        match self.mv {
            Some(mv) => position.after_unchecked(mv),
            None => position.after_pass().unwrap_or(*position),
        }
    }

    fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }
}

impl PartialEq for Ply {
    fn eq(&self, other: &Ply) -> bool {
        (self.mv, self.notes(), self.variations()) == (other.mv, other.notes(), other.variations())
    }
}

impl Eq for Ply {}

impl Line {
    /// No moves yet.
    pub fn new(start: Position) -> Line {
        Line { start, end: start, plies: Vec::new(), intro: Notes::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The half-moves.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// Every position from the start to the end: one more than there are half-moves.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut plies = self.plies.iter();
        std::iter::successors(Some(self.start), move |at| Some(plies.next()?.played_in(at)))
    }

    /// The moves alone. It fails if one is a pass.
    pub fn record(&self) -> Result<Record, LineError> {
        let mut record = Record::new(self.start);
        for ply in &self.plies {
            record.play(ply.mv.ok_or(LineError::HasPass)?)?;
        }
        Ok(record)
    }

    /// The comments before the first move.
    pub fn intro(&self) -> &Notes {
        &self.intro
    }

    /// The comments before the first move, to change. Glyphs are written after that move.
    pub fn intro_mut(&mut self) -> &mut Notes {
        &mut self.intro
    }

    /// The notes of the half-move at `index`, to change.
    pub fn notes_mut(&mut self, index: usize) -> Option<&mut Notes> {
        Some(&mut self.plies.get_mut(index)?.extras_mut().notes)
    }

    /// The notes of the last half-move, or the [`Line::intro`] while there is none.
    pub fn last_notes_mut(&mut self) -> &mut Notes {
        self.plies.last_mut().map_or(&mut self.intro, |ply| &mut ply.extras_mut().notes)
    }

    /// Adds `mv` at the end if it is legal.
    pub fn push(&mut self, mv: Move) -> Result<(), LineError> {
        self.end.play(mv)?;
        self.plies.push(Ply { mv: Some(mv), extras: None });
        Ok(())
    }

    /// Adds a pass (a null move) at the end.
    pub fn push_pass(&mut self) -> Result<(), LineError> {
        self.end = self.end.after_pass().ok_or(LineError::PassInCheck)?;
        self.plies.push(Ply { mv: None, extras: None });
        Ok(())
    }

    /// Keeps the first `plies` half-moves, and returns the rest, with their notes, as a line.
    pub fn split_off(&mut self, plies: usize) -> Line {
        let plies = plies.min(self.plies.len());
        let cut = self.positions().nth(plies).unwrap_or(self.end);
        let end = std::mem::replace(&mut self.end, cut);
        Line { end, plies: self.plies.split_off(plies), ..Line::new(cut) }
    }

    /// Adds a line that could have been played in place of the half-move at `index`.
    pub fn add_variation(&mut self, index: usize, variation: Line) -> Result<(), LineError> {
        let fits = index < self.plies.len() && self.positions().nth(index) == Some(variation.start);
        if !fits || variation.plies.is_empty() {
            return Err(LineError::MisplacedVariation);
        }
        if variation.nesting() >= limits::NESTING {
            return Err(LineError::TooDeep);
        }
        self.plies[index].extras_mut().variations.push(variation);
        Ok(())
    }

    fn nesting(&self) -> usize {
        let variations = self.plies.iter().flat_map(Ply::variations);
        variations.map(|variation| 1 + variation.nesting()).max().unwrap_or(0)
    }
}

/// For the reader, which has made the checks already.
impl Line {
    pub(crate) fn reserve(&mut self, plies: usize) {
        self.plies.reserve(plies);
    }

    #[inline]
    pub(crate) fn push_unchecked(&mut self, mv: Move) {
        self.end.play_unchecked(mv);
        self.plies.push(Ply { mv: Some(mv), extras: None });
    }

    /// Adds an alternative to the last half-move.
    pub(crate) fn push_variation_unchecked(&mut self, variation: Line) {
        if let Some(last) = self.plies.last_mut() {
            let variations = &mut last.extras_mut().variations;
            // Most moves have one at most, and a line is big.
            variations.reserve_exact(usize::from(variations.is_empty()));
            variations.push(variation);
        }
    }
}

impl From<&Record> for Line {
    fn from(record: &Record) -> Line {
        let plies = record.moves().iter().map(|&mv| Ply { mv: Some(mv), extras: None }).collect();
        Line { end: *record.position(), plies, ..Line::new(*record.start()) }
    }
}
