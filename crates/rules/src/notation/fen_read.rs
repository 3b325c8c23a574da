//! Reading FEN, with X-FEN and Shredder castling fields.

use std::str::FromStr;

use thiserror::Error;

use super::excerpt;
use crate::{
    Bitboard, Board, CastlingSide, Color, File, Piece, Position, Rank, Role, Setup, SetupError,
    Square, Variant,
};

/// Why a FEN gives no position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FenError {
    Empty,
    RankCount(usize),
    RankLength {
        rank: Rank,
        text: String,
    },
    Piece(char),
    Turn(String),
    Castling(String),
    EnPassant(String),
    Counter(String),
    Trailing(String),
    #[error(transparent)]
    Illegal(#[from] SetupError),
}

impl Position {
    /// Reads and checks a FEN. Fields after the board may be left out.
    pub fn from_fen(fen: &str, variant: Variant) -> Result<Position, FenError> {
        Ok(fen.parse::<Setup>()?.into_position(variant)?)
    }
}

impl FromStr for Position {
    type Err = FenError;

    /// Reads a FEN of standard chess.
    fn from_str(fen: &str) -> Result<Position, FenError> {
        Position::from_fen(fen, Variant::Standard)
    }
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Setup, FenError> {
        let mut fields = fen.trim_start_matches('\u{feff}').split_whitespace();
        let board: Board = fields.next().ok_or(FenError::Empty)?.parse()?;
        let setup = Setup {
            board,
            turn: fields.next().map_or(Ok(Color::White), turn)?,
            castling_rooks: castling_rooks(fields.next().unwrap_or("-"), &board)?,
            en_passant: fields.next().map_or(Ok(None), en_passant)?,
            halfmove_clock: fields.next().map_or(Ok(0), counter)?,
            move_number: fields.next().map_or(Ok(1), counter)?,
        };
        match fields.next() {
            Some(extra) => Err(FenError::Trailing(excerpt(extra))),
            None => Ok(setup),
        }
    }
}

impl FromStr for Board {
    type Err = FenError;

    /// Reads the first field of a FEN.
    fn from_str(field: &str) -> Result<Board, FenError> {
        let rank_count = field.split('/').count();
        if rank_count != 8 {
            return Err(FenError::RankCount(rank_count));
        }
        let mut board = Board::EMPTY;
        for (text, rank) in field.split('/').zip(Rank::ALL.into_iter().rev()) {
            fill_rank(&mut board, rank, text)?;
        }
        Ok(board)
    }
}

fn fill_rank(board: &mut Board, rank: Rank, text: &str) -> Result<(), FenError> {
    let wrong_length = || FenError::RankLength { rank, text: excerpt(text) };
    let (mut filled, mut after_digit) = (0, false);
    for char in text.chars() {
        match char {
            '0'..='9' if after_digit => return Err(wrong_length()),
            '1'..='8' => filled += char as usize - '0' as usize,
            _ => {
                let piece = Piece::from_letter(char).ok_or(FenError::Piece(char))?;
                let file = *File::ALL.get(filled).ok_or_else(wrong_length)?;
                board.add(piece, Square::new(file, rank));
                filled += 1;
            }
        }
        after_digit = char.is_ascii_digit();
    }
    if filled == 8 { Ok(()) } else { Err(wrong_length()) }
}

/// Word processors turn a lone hyphen into a dash.
fn is_dash(field: &str) -> bool {
    matches!(field, "-" | "\u{2010}" | "\u{2011}" | "\u{2013}" | "\u{2014}" | "\u{2212}")
}

fn turn(field: &str) -> Result<Color, FenError> {
    match field {
        "w" | "W" => Ok(Color::White),
        "b" | "B" => Ok(Color::Black),
        _ => Err(FenError::Turn(excerpt(field))),
    }
}

fn castling_rooks(field: &str, board: &Board) -> Result<Bitboard, FenError> {
    if is_dash(field) {
        return Ok(Bitboard::EMPTY);
    }
    let rook_named = |letter: char| {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let back_rank = Bitboard::rank(color.back_rank());
        let outermost = |side: CastlingSide| {
            let king = (board.pieces(color, Role::King) & back_rank).first()?;
            side.outermost(king, board.pieces(color, Role::Rook))
        };
        match letter.to_ascii_lowercase() {
            'k' => Ok(outermost(CastlingSide::King)),
            'q' => Ok(outermost(CastlingSide::Queen)),
            other => match File::from_char(other) {
                Some(file) => Ok(Some(Square::new(file, color.back_rank()))),
                None => Err(FenError::Castling(excerpt(field))),
            },
        }
    };
    field.chars().filter_map(|letter| rook_named(letter).transpose()).collect()
}

fn en_passant(field: &str) -> Result<Option<Square>, FenError> {
    if is_dash(field) {
        return Ok(None);
    }
    let square = Square::from_name(&field.to_ascii_lowercase());
    square.map(Some).ok_or_else(|| FenError::EnPassant(excerpt(field)))
}

fn counter(field: &str) -> Result<u32, FenError> {
    field.parse().map_err(|_| FenError::Counter(excerpt(field)))
}
