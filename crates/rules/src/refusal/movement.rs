//! How each piece moves, which needs neither kings nor a turn.

use super::{PieceAt, Refusal};
use crate::{Bitboard, Board, Color, Rank, Role, Square, attacks};

impl Board {
    /// Whether `mover` has a piece on `from` that can go to `to` by its shape, along a clear line.
    ///
    /// Check, castling and en passant are left aside, so this suits a board without kings.
    pub fn check_movement(&self, mover: Color, from: Square, to: Square) -> Result<(), Refusal> {
        let found = self.piece_at(from).ok_or(Refusal::EmptySquare(from))?;
        let piece = PieceAt { role: found.role, square: from };
        if found.color != mover {
            return Err(Refusal::OpponentsPiece { piece, owner: found.color });
        }
        if from == to {
            return Err(Refusal::StaysPut(piece));
        }
        if let Some(own) = self.nearest_piece(self.by_color(mover) & to, to) {
            return Err(Refusal::OwnPiece(own));
        }
        if piece.role == Role::Pawn {
            self.check_pawn(mover, piece, to)
        } else if attacks::of(found, from, Bitboard::EMPTY).contains(to) {
            self.check_line(piece, to)
        } else {
            Err(Refusal::Shape { piece, to })
        }
    }

    fn check_line(&self, piece: PieceAt, to: Square) -> Result<(), Refusal> {
        let blocker = self.nearest_piece(attacks::between(piece.square, to), piece.square);
        blocker.map_or(Ok(()), |blocker| Err(Refusal::Blocked { piece, to, blocker }))
    }

    fn check_pawn(&self, mover: Color, pawn: PieceAt, to: Square) -> Result<(), Refusal> {
        let from = pawn.square;
        let [from_rank, to_rank] = [from, to].map(|square| square.rank().relative_to(mover));
        let ahead = to_rank as i8 - from_rank as i8;
        let aside = from.file().index().abs_diff(to.file().index());
        match (ahead, aside, self.nearest_piece(to.into(), to)) {
            (_, 0 | 1, _) if ahead < 0 => Err(Refusal::PawnBackwards { from, to }),
            (1, 1, Some(_)) => Ok(()),
            (1, 1, None) => Err(Refusal::PawnCapturesNothing { from, to }),
            (2, 0, _) if from_rank != Rank::Second => Err(Refusal::PawnDoubleStep { from, to }),
            (1 | 2, 0, occupant) => {
                self.check_line(pawn, to)?;
                occupant.map_or(Ok(()), |blocker| Err(Refusal::PawnCapturesAhead { from, blocker }))
            }
            _ => Err(Refusal::Shape { piece: pawn, to }),
        }
    }
}
