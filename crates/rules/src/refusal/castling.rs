//! The conditions of castling, one by one.

use super::{PieceAt, Refusal};
use crate::position::CastlingPath;
use crate::{Bitboard, CastlingSide, File, Move, Position, Role, Square, Variant};

/// Which condition of castling does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CastlingFault {
    /// The king is not where it started.
    KingMoved,
    /// No rook is there to castle with. In standard chess it would stand on `home`.
    NoRook { home: Option<Square> },
    /// King and rook look ready, but one of them has moved before.
    RightLost { rook: Square },
    /// The king is in check.
    InCheck { checker: PieceAt },
    /// A piece stands where the king or the rook must pass.
    Blocked { blocker: PieceAt },
    /// The king would cross an attacked square.
    ThroughCheck { square: Square, attacker: PieceAt },
    /// The king would land on an attacked square.
    IntoCheck { square: Square, attacker: PieceAt },
}

impl CastlingFault {
    pub(super) fn squares(self) -> Bitboard {
        match self {
            CastlingFault::KingMoved => Bitboard::EMPTY,
            CastlingFault::NoRook { home } => home.into_iter().collect(),
            CastlingFault::RightLost { rook } => rook.into(),
            CastlingFault::InCheck { checker: piece }
            | CastlingFault::Blocked { blocker: piece } => piece.square.into(),
            CastlingFault::ThroughCheck { square, attacker }
            | CastlingFault::IntoCheck { square, attacker } => square.bitboard() | attacker.square,
        }
    }
}

impl Position {
    pub(crate) fn try_castling(&self, side: CastlingSide) -> Result<Move, Refusal> {
        let king = self.king(self.turn());
        let refuse = |fault| Refusal::Castling { side, king, fault };
        let rook =
            self.castling_rook(self.turn(), side).ok_or_else(|| refuse(self.lost_right(side)))?;
        match self.obstacle(side, king, rook) {
            Some(fault) => Err(refuse(fault)),
            None => Ok(Move::castle(king, rook)),
        }
    }

    /// The move that a text such as `Kg1` names: a step of the king, never castling.
    pub(crate) fn try_king_step(
        &self,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, Refusal> {
        let from = self.king(self.turn());
        match self.castling_move(CastlingSide::of(from, to)) {
            Some(mv) if mv.landing() == to && from.distance(to) > 1 => {
                Err(Refusal::CastlingAsStep(self.reading(mv)))
            }
            _ => self.try_step(from, to, promotion),
        }
    }

    /// The side on which a player who moves from `from` to `to` means to castle.
    pub(super) fn intended_castling(&self, from: Square, to: Square) -> Option<CastlingSide> {
        let (us, side) = (self.turn(), CastlingSide::of(from, to));
        let onto_rook = self.castling_rook(us, side).or(self.likely_rook(side)) == Some(to);
        let to_landing = to == side.king_to(from.rank()) && from.distance(to) > 1;
        (from == self.king(us) && self.king_looks_unmoved() && (onto_rook || to_landing))
            .then_some(side)
    }

    fn lost_right(&self, side: CastlingSide) -> CastlingFault {
        match self.likely_rook(side) {
            _ if !self.king_looks_unmoved() => CastlingFault::KingMoved,
            Some(rook) => CastlingFault::RightLost { rook },
            None => CastlingFault::NoRook { home: self.rook_home(side) },
        }
    }

    fn obstacle(&self, side: CastlingSide, king: Square, rook: Square) -> Option<CastlingFault> {
        let (board, path) = (self.board(), CastlingPath::new(king, rook));
        if let Some(checker) = board.nearest_piece(self.checkers(), king) {
            return Some(CastlingFault::InCheck { checker });
        }
        if let Some(blocker) = board.nearest_piece(path.clear, king) {
            return Some(CastlingFault::Blocked { blocker });
        }
        let others = board.occupied() ^ king ^ rook;
        let attacked = path.safe.into_iter().filter_map(|square| {
            let attackers = board.attackers(square, !self.turn(), others);
            Some((square, board.nearest_piece(attackers, square)?))
        });
        let (square, attacker) = attacked.min_by_key(|(square, _)| square.distance(king))?;
        Some(if square == side.king_to(king.rank()) {
            CastlingFault::IntoCheck { square, attacker }
        } else {
            CastlingFault::ThroughCheck { square, attacker }
        })
    }

    fn king_looks_unmoved(&self) -> bool {
        let king = self.king(self.turn());
        king.rank() == self.turn().back_rank()
            && (self.variant() == Variant::Chess960 || king.file() == File::E)
    }

    /// The rook that a player would expect to castle with, whatever the rights say.
    fn likely_rook(&self, side: CastlingSide) -> Option<Square> {
        let homes = self.rook_home(side).map_or(Bitboard::FULL, Bitboard::from);
        side.outermost(self.king(self.turn()), self.board().pieces(self.turn(), Role::Rook) & homes)
    }

    fn rook_home(&self, side: CastlingSide) -> Option<Square> {
        let file = if side == CastlingSide::King { File::H } else { File::A };
        (self.variant() == Variant::Standard).then(|| Square::new(file, self.turn().back_rank()))
    }
}
