//! Moves as engines write them: `e2e4`, `e7e8q`.

use std::fmt::{self, Write};

use thiserror::Error;

use super::excerpt;
use crate::{CastlingSide, Move, Position, Role, Square, Variant};

/// A move in UCI notation, apart from any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Uci {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes. A castling king goes to its landing square, or in Chess960 to its rook.
    pub to: Square,
    /// What a pawn becomes.
    pub promotion: Option<Role>,
}

/// Why a text is no legal move in UCI notation.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum UciError {
    Syntax(String),
    Illegal(Uci),
}

impl Uci {
    /// Reads exactly two squares and perhaps a piece letter.
    #[inline]
    pub fn from_ascii(text: &[u8]) -> Option<Uci> {
        let (&[from_file, from_rank, to_file, to_rank], rest) = text.split_first_chunk()?;
        let promotion = match *rest {
            [] => None,
            [letter] => Some(Role::from_letter(letter.into())?),
            _ => return None,
        };
        let from = Square::from_ascii(from_file, from_rank)?;
        Some(Uci { from, to: Square::from_ascii(to_file, to_rank)?, promotion })
    }
}

impl fmt::Display for Uci {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from.fmt(f)?;
        self.to.fmt(f)?;
        self.promotion.map_or(Ok(()), |role| f.write_char(role.letter().to_ascii_lowercase()))
    }
}

impl Variant {
    /// `mv` in UCI notation, which needs no position.
    #[inline]
    pub fn uci(self, mv: Move) -> Uci {
        let to = if self == Variant::Chess960 { mv.to() } else { mv.landing() };
        Uci { from: mv.from(), to, promotion: mv.promotion() }
    }
}

impl Position {
    /// `mv` in UCI notation.
    #[inline]
    pub fn uci(&self, mv: Move) -> Uci {
        self.variant().uci(mv)
    }

    /// Reads a legal move in UCI notation.
    pub fn parse_uci(&self, text: &str) -> Result<Move, UciError> {
        let uci =
            Uci::from_ascii(text.as_bytes()).ok_or_else(|| UciError::Syntax(excerpt(text)))?;
        self.resolve_uci(uci).ok_or(UciError::Illegal(uci))
    }

    /// The legal move that `uci` names. King-takes-rook means castling in standard chess too.
    #[inline]
    pub fn resolve_uci(&self, uci: Uci) -> Option<Move> {
        self.find_move(uci.from, uci.to, uci.promotion).or_else(|| {
            let castle = self.castling_move(CastlingSide::of(uci.from, uci.to))?;
            (self.uci(castle) == uci || Variant::Chess960.uci(castle) == uci).then_some(castle)
        })
    }
}
