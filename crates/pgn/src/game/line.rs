use tabiya_rules::{IllegalMove, Move, Position, Record};
use thiserror::Error;

/// A main line or a variation: a start position and legal half-moves from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    end: Position,
    plies: Vec<Ply>,
}

/// A half-move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    mv: Option<Move>,
}

/// What a [`Line`] cannot do.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LineError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the moves include a pass, which the rules of chess do not allow")]
    HasPass,
}

impl Ply {
    /// The move, or `None` for a pass (a null move).
    pub fn mv(&self) -> Option<Move> {
        self.mv
    }
}

impl Line {
    /// No moves yet.
    pub fn new(start: Position) -> Line {
        Line { start, end: start, plies: Vec::new() }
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

    /// Adds `mv` at the end if it is legal.
    pub fn push(&mut self, mv: Move) -> Result<&mut Ply, LineError> {
        self.end.play(mv)?;
        Ok(self.plies.push_mut(Ply { mv: Some(mv) }))
    }

    /// The moves alone. It fails if one is a pass.
    pub fn record(&self) -> Result<Record, LineError> {
        let mut record = Record::new(self.start);
        for ply in &self.plies {
            record.play(ply.mv.ok_or(LineError::HasPass)?)?;
        }
        Ok(record)
    }
}
