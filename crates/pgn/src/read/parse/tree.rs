//! The game tree while it grows. It keeps its own stack, so nesting cannot overflow the real one.

use tabiya_message::msg;
use tabiya_rules::{Move, Position};

use crate::read::report::{ErrorKind, Fault};
use crate::{Line, limits};

pub(super) struct Tree {
    /// The line that the next move belongs to.
    pub line: Line,
    /// The position before `line`'s last move. Games without variations do not pay for it.
    before: Option<Position>,
    has_variations: bool,
    outer: Vec<Outer>,
    plies: usize,
    variations: usize,
}

/// A line that waits for a variation to close.
struct Outer {
    line: Line,
    bracket: usize,
}

impl Tree {
    pub fn new(line: Line, has_variations: bool) -> Tree {
        Tree { line, before: None, has_variations, outer: Vec::new(), plies: 0, variations: 0 }
    }

    /// Adds a legal move, which was written at `at`.
    #[inline(always)]
    pub fn play(&mut self, mv: Move, at: usize) -> Result<(), Fault> {
        self.count_ply(at)?;
        self.line.push_unchecked(mv);
        Ok(())
    }

    pub fn pass(&mut self, at: usize) -> Result<(), Fault> {
        self.count_ply(at)?;
        self.line.push_pass().map_err(|error| Fault::new(ErrorKind::Move, at, error.message()))
    }

    #[inline(always)]
    fn count_ply(&mut self, at: usize) -> Result<(), Fault> {
        if self.has_variations {
            self.before = Some(*self.line.end());
        }
        self.plies += 1;
        if self.plies > limits::PLIES {
            let reason = msg!("pgn-too-many-plies", limit = limits::PLIES);
            return Err(Fault::new(ErrorKind::Limit, at, reason));
        }
        Ok(())
    }

    pub fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    pub fn open_variation(&mut self, bracket: usize) -> Result<(), Fault> {
        self.variations += 1;
        if self.variations > limits::VARIATIONS {
            let reason = msg!("pgn-too-many-variations", limit = limits::VARIATIONS);
            return Err(Fault::new(ErrorKind::Limit, bracket, reason));
        }
        if self.outer.len() == limits::NESTING {
            let reason = msg!("pgn-nested-too-deep", limit = limits::NESTING);
            return Err(Fault::new(ErrorKind::Limit, bracket, reason));
        }
        let Some(start) = self.before.take() else {
            return Err(Fault::new(ErrorKind::Syntax, bracket, msg!("pgn-variation-without-move")));
        };
        let line = std::mem::replace(&mut self.line, Line::new(start));
        self.outer.push(Outer { line, bracket });
        Ok(())
    }

    pub fn close_variation(&mut self, bracket: usize) -> Result<(), Fault> {
        let Some(outer) = self.outer.pop() else {
            return Err(Fault::new(ErrorKind::Syntax, bracket, msg!("pgn-stray-bracket")));
        };
        let variation = std::mem::replace(&mut self.line, outer.line);
        self.before = Some(*variation.start());
        if variation.plies().is_empty() {
            self.line.last_notes_mut().append(variation.intro());
        } else {
            self.line.push_variation_unchecked(variation);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Line, Fault> {
        let Some(unclosed) = self.outer.last() else { return Ok(self.line) };
        Err(Fault::new(ErrorKind::Syntax, unclosed.bracket, msg!("pgn-variation-unclosed")))
    }
}
