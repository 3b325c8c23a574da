//! Writing FEN.

use std::fmt::{self, Write};

use crate::{Bitboard, Board, CastlingSide, Color, File, Position, Rank, Role, Setup, Square};

impl Position {
    /// The FEN. Castling is written as in X-FEN: `KQkq`, or a file letter for an inner rook.
    pub fn fen(&self) -> String {
        self.to_string()
    }

    /// The FEN with every castling right written as its rook's file, such as `HAha`.
    pub fn shredder_fen(&self) -> String {
        Fen { setup: &self.setup(), always_files: true }.to_string()
    }
}

struct Fen<'a> {
    setup: &'a Setup,
    always_files: bool,
}

impl Fen<'_> {
    fn castling_field(&self) -> String {
        let letters = Color::ALL.into_iter().flat_map(|color| {
            let squares = File::ALL.map(|file| Square::new(file, color.back_rank()));
            let rooks =
                squares.into_iter().rev().filter(|&at| self.setup.castling_rooks.contains(at));
            rooks.map(move |rook| self.castling_letter(color, rook))
        });
        Some(letters.collect::<String>()).filter(|field| !field.is_empty()).unwrap_or("-".into())
    }

    fn castling_letter(&self, color: Color, rook: Square) -> char {
        let board = &self.setup.board;
        let king = (board.pieces(color, Role::King) & Bitboard::rank(rook.rank())).first();
        let is_outermost = |side: CastlingSide| {
            king.and_then(|king| side.outermost(king, board.pieces(color, Role::Rook)))
                == Some(rook)
        };
        let letter = match CastlingSide::ALL.map(is_outermost) {
            [true, _] if !self.always_files => 'k',
            [_, true] if !self.always_files => 'q',
            _ => rook.file().char(),
        };
        color.pick(letter.to_ascii_uppercase(), letter)
    }
}

impl fmt::Display for Fen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { board, turn, en_passant, halfmove_clock, move_number, .. } = self.setup;
        write!(f, "{board} {} {} ", turn.pick('w', 'b'), self.castling_field())?;
        match en_passant {
            Some(square) => write!(f, "{square}")?,
            None => f.write_char('-')?,
        }
        write!(f, " {halfmove_clock} {move_number}")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::ALL.into_iter().rev() {
            let squares = File::ALL.map(|file| self.piece_at(Square::new(file, rank)));
            for run in squares.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => f.write_char(piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            if rank != Rank::First {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Fen { setup: self, always_files: false }.fmt(f)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
