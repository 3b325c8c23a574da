//! Standard algebraic notation, as PGN prescribes it: `Nbd2`, `exd8=Q+`, `O-O`.

use std::fmt::{self, Write};

use thiserror::Error;

use super::excerpt;
use crate::{Bitboard, CastlingSide, File, Move, Position, Rank, Role, Square};

/// A move in standard algebraic notation, apart from any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct San {
    /// What is played.
    pub mv: SanMove,
    /// The `+` or `#` after it.
    pub mark: Option<CheckMark>,
}

/// The part of a [`San`] before its check mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SanMove {
    /// Any move but castling.
    Piece {
        /// What moves.
        role: Role,
        /// The origin's file, where it is given.
        file: Option<File>,
        /// The origin's rank, where it is given.
        rank: Option<Rank>,
        /// Whether there is an `x`.
        capture: bool,
        /// The target.
        to: Square,
        /// What a pawn becomes.
        promotion: Option<Role>,
    },
    /// `O-O` or `O-O-O`.
    Castle(CastlingSide),
}

/// What a move does to the other king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CheckMark {
    /// `+`
    Check,
    /// `#`
    Mate,
}

/// Why a text is no legal move in standard algebraic notation.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SanError {
    Syntax(String),
    Illegal(San),
    Ambiguous(San),
}

impl San {
    /// Reads the standard spelling only.
    #[inline(always)]
    pub fn from_ascii(text: &[u8]) -> Option<San> {
        let (text, mark) = match text {
            [rest @ .., b'+'] => (rest, Some(CheckMark::Check)),
            [rest @ .., b'#'] => (rest, Some(CheckMark::Mate)),
            _ => (text, None),
        };
        let mv = match text {
            b"O-O" => SanMove::Castle(CastlingSide::King),
            b"O-O-O" => SanMove::Castle(CastlingSide::Queen),
            _ => piece_move(text)?,
        };
        Some(San { mv, mark })
    }
}

#[inline(always)]
fn piece_move(text: &[u8]) -> Option<SanMove> {
    let piece = |letter: u8| Role::from_letter(letter.into());
    let (role, text) = match text {
        [letter @ (b'N' | b'B' | b'R' | b'Q' | b'K'), rest @ ..] => (piece(*letter)?, rest),
        _ => (Role::Pawn, text),
    };
    let (promotion, text) = match text {
        [rest @ .., b'=', letter @ (b'N' | b'B' | b'R' | b'Q')] => (piece(*letter), rest),
        _ => (None, text),
    };
    let (text, &[to_file, to_rank]) = text.split_last_chunk()?;
    let to = Square::from_ascii(to_file, to_rank)?;
    let (capture, origin) = text.strip_suffix(b"x").map_or((false, text), |rest| (true, rest));
    let (file, rank) = match *origin {
        [] => (None, None),
        [rank @ b'1'..=b'8'] => (None, Rank::from_char(rank.into())),
        [file] => (Some(File::from_char(file.into())?), None),
        [file, rank] => (Some(File::from_char(file.into())?), Some(Rank::from_char(rank.into())?)),
        _ => return None,
    };
    // A pawn names its file exactly when it captures, and never its rank.
    let is_standard = role != Role::Pawn || (rank.is_none() && file.is_some() == capture);
    is_standard.then_some(SanMove::Piece { role, file, rank, capture, to, promotion })
}

impl Position {
    /// A legal move in standard algebraic notation, with the least origin that tells it apart.
    pub fn san(&self, mv: Move) -> San {
        San { mv: self.san_move(mv), mark: self.after_unchecked(mv).check_mark() }
    }

    /// The mark that the move which led here deserves.
    #[inline]
    pub fn check_mark(&self) -> Option<CheckMark> {
        self.is_check()
            .then(|| if self.is_checkmate() { CheckMark::Mate } else { CheckMark::Check })
    }

    /// Reads a legal move in standard algebraic notation, as [`Position::resolve_san`] does.
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        let san =
            San::from_ascii(text.as_bytes()).ok_or_else(|| SanError::Syntax(excerpt(text)))?;
        self.resolve_san(san)
    }

    /// The one legal move that `san` fits. An `x` must be true; the check mark is not looked at.
    #[inline]
    pub fn resolve_san(&self, san: San) -> Result<Move, SanError> {
        let found = match san.mv {
            SanMove::Castle(side) => self.castling_move(side),
            SanMove::Piece { role, file, rank, capture, to, promotion } => {
                let file = if role == Role::Pawn { file.or(Some(to.file())) } else { file };
                let origins = self.legal_origins(role, to)
                    & file.map_or(Bitboard::FULL, Bitboard::file)
                    & rank.map_or(Bitboard::FULL, Bitboard::rank);
                if origins.several() {
                    return Err(SanError::Ambiguous(san));
                }
                let mv =
                    origins.first().and_then(|from| self.complete_move(role, from, to, promotion));
                mv.filter(|&mv| !capture || self.captured(mv).is_some())
            }
        };
        found.ok_or(SanError::Illegal(san))
    }

    fn san_move(&self, mv: Move) -> SanMove {
        if let Some(side) = mv.castling_side() {
            return SanMove::Castle(side);
        }
        let (from, to, capture) = (mv.from(), mv.to(), self.captured(mv).is_some());
        let role = self.board().role_at(from).unwrap_or(Role::Pawn);
        let rivals = self.legal_origins(role, to) & !from.bitboard();
        let (needs_file, needs_rank) = match role {
            Role::Pawn => (capture, false),
            _ if (rivals & Bitboard::file(from.file())).is_empty() => (rivals.any(), false),
            _ => ((rivals & Bitboard::rank(from.rank())).any(), true),
        };
        let (file, rank) = (needs_file.then_some(from.file()), needs_rank.then_some(from.rank()));
        SanMove::Piece { role, file, rank, capture, to, promotion: mv.promotion() }
    }
}

impl fmt::Display for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = match self.mark {
            None => "",
            Some(CheckMark::Check) => "+",
            Some(CheckMark::Mate) => "#",
        };
        self.mv.fmt(f)?;
        f.write_str(mark)
    }
}

impl fmt::Display for SanMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            SanMove::Castle(CastlingSide::King) => f.write_str("O-O"),
            SanMove::Castle(CastlingSide::Queen) => f.write_str("O-O-O"),
            SanMove::Piece { role, file, rank, capture, to, promotion } => {
                let chars = [
                    (role != Role::Pawn).then_some(role.letter()),
                    file.map(File::char),
                    rank.map(Rank::char),
                    capture.then_some('x'),
                    Some(to.file().char()),
                    Some(to.rank().char()),
                    promotion.and(Some('=')),
                    promotion.map(Role::letter),
                ];
                chars.into_iter().flatten().try_for_each(|char| f.write_char(char))
            }
        }
    }
}
