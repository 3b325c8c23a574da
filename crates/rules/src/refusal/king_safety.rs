//! Trying a move from square to square, and what the mover's king has to say against it.

use super::{PieceAt, Refusal};
use crate::{Bitboard, Move, Position, Rank, Role, Square};

impl Position {
    /// The move of the piece on `from` to `to`, as when it is dragged, or why there is none.
    ///
    /// A king castles by going to its landing square or onto its rook. A promotion without a piece
    /// is [`Refusal::Ambiguous`].
    pub fn try_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, Refusal> {
        match self.intended_castling(from, to) {
            Some(side) if promotion.is_none() => self.try_castling(side),
            _ => self.try_step(from, to, promotion),
        }
    }

    /// As [`Position::try_move`], without castling.
    pub(super) fn try_step(
        &self,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, Refusal> {
        if let Some(mv) = self.find_move(from, to, promotion) {
            return Ok(mv);
        }
        let role = self.board().role_at(from).ok_or(Refusal::EmptySquare(from))?;
        let piece = PieceAt { role, square: from };
        if let Err(refusal) = self.board().check_movement(self.turn(), from, to) {
            self.check_en_passant(piece, to, refusal)?;
        } else {
            self.check_king(piece, to, to)?;
        }
        // Only the promotion can still be wrong.
        let promotions = Role::PROMOTIONS.map(|role| self.find_move(from, to, Some(role)));
        let readings: Vec<_> =
            promotions.into_iter().flatten().map(|mv| self.reading(mv)).collect();
        Err(match promotion {
            _ if readings.is_empty() => Refusal::CannotPromote { piece, to },
            Some(role) => Refusal::PromotionRole { role, to },
            None => Refusal::Ambiguous(readings),
        })
    }

    /// Passes `refusal` on, unless the move looks like en passant.
    fn check_en_passant(&self, pawn: PieceAt, to: Square, refusal: Refusal) -> Result<(), Refusal> {
        let (us, from) = (self.turn(), pawn.square);
        let victim = Square::new(to.file(), from.rank());
        if !matches!(refusal, Refusal::PawnCapturesNothing { .. })
            || from.rank() != Rank::Fifth.relative_to(us)
            || !self.board().pieces(!us, Role::Pawn).contains(victim)
        {
            return Err(refusal);
        }
        // A position forgets a double step that cannot be answered, so the king's reason comes first.
        self.check_king(pawn, to, victim)?;
        if self.en_passant() == Some(to) {
            Ok(())
        } else {
            Err(Refusal::EnPassantExpired { from, to, victim })
        }
    }

    /// Whether the king is safe once `piece` stands on `to` and whatever stood on `taken` is gone.
    fn check_king(&self, piece: PieceAt, to: Square, taken: Square) -> Result<(), Refusal> {
        let (board, us, from) = (self.board(), self.turn(), piece.square);
        let king = if piece.role == Role::King { to } else { self.king(us) };
        let occupied = board.occupied() & !(from.bitboard() | taken) | to;
        let attackers = board.attackers(king, !us, occupied) & !taken.bitboard();
        let among = |squares: Bitboard| board.nearest_piece(attackers & squares, king);
        let Some(attacker) = among(self.checkers()).or(among(Bitboard::FULL)) else {
            return Ok(());
        };

        let mut checkers = board.pieces_near(self.checkers(), king);
        Err(if piece.role == Role::King {
            match board.nearest_piece(to.into(), to) {
                Some(victim) => Refusal::Protected { victim, protector: attacker },
                None => Refusal::IntoCheck { to, attacker },
            }
        } else if let (Some(first), Some(second)) = (checkers.next(), checkers.next()) {
            Refusal::DoubleCheck { king, checkers: [first, second] }
        } else if self.checkers().contains(attacker.square) {
            Refusal::InCheck { king, checker: attacker }
        } else if self.pinned().contains(from) {
            Refusal::Pinned { piece, king, pinner: attacker }
        } else {
            Refusal::EnPassantExposesKing { from, victim: taken, king, attacker }
        })
    }
}
