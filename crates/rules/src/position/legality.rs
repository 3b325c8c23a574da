//! Questions about one move or one square, answered without generating every move.

use super::{Move, Position};
use crate::{Bitboard, Color, Rank, Role, Square, attacks};

impl Position {
    /// Whether `mv` is legal here. It may come from anywhere.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        match mv.castling_side() {
            Some(side) => self.castling_move(side) == Some(mv),
            None => self.find_move(mv.from(), mv.to(), mv.promotion()) == Some(mv),
        }
    }

    /// The legal move, other than castling, with these squares and this promotion.
    #[inline]
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        let role = self.board.role_at(from)?;
        if !self.legal_origins(role, to).contains(from) {
            return None;
        }
        self.complete_move(role, from, to, promotion)
    }

    /// The squares from which a `role` of the side to move can legally go to `to`, castling aside.
    #[inline]
    pub fn legal_origins(&self, role: Role, to: Square) -> Bitboard {
        let us = self.turn;
        let (pieces, king) = (self.board.pieces(us, role), self.king(us));
        if self.board.by_color(us).contains(to) {
            return Bitboard::EMPTY;
        }
        let origins = match role {
            Role::Pawn if self.en_passant == Some(to) => return self.en_passant_capturers(to),
            Role::Pawn => self.pawn_origins(to) & pieces,
            Role::King => {
                let safe = self.safe_for_king(us, attacks::king(king) & to, Bitboard::EMPTY);
                return if safe.any() { pieces } else { Bitboard::EMPTY };
            }
            _ => attacks::of(role.of(us), to, self.board.occupied()) & pieces,
        };
        if self.checkers.several() || !self.answers_to_check(king).contains(to) {
            Bitboard::EMPTY
        } else if (origins & self.pinned).any() {
            origins & (!self.pinned | attacks::line(king, to))
        } else {
            origins
        }
    }

    /// Gives a move from one of the [`Position::legal_origins`] its kind, if the promotion fits.
    #[inline]
    pub(crate) fn complete_move(
        &self,
        role: Role,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Option<Move> {
        let is_pawn = role == Role::Pawn;
        match (is_pawn && Bitboard::BACK_RANKS.contains(to), promotion) {
            (false, None) if is_pawn && self.en_passant == Some(to) => {
                Some(Move::en_passant(from, to))
            }
            (false, None) => Some(Move::plain(from, to)),
            (true, Some(role)) if Role::PROMOTIONS.contains(&role) => {
                Some(Move::promoting(from, to, role))
            }
            _ => None,
        }
    }

    /// Where a piece other than the king may go, given at most one checker.
    #[inline]
    pub(super) fn answers_to_check(&self, king: Square) -> Bitboard {
        self.checkers.first().map_or(Bitboard::FULL, |at| attacks::between(king, at) | at)
    }

    /// Those of `squares` on which the king would be safe once it and `leaving` have left theirs.
    #[inline(always)]
    pub(super) fn safe_for_king(
        &self,
        us: Color,
        squares: Bitboard,
        leaving: Bitboard,
    ) -> Bitboard {
        let board = &self.board;
        let theirs = board.by_color(!us);
        let occupied = board.occupied() ^ board.pieces(us, Role::King) ^ leaving;
        let (diagonal, straight) =
            (board.diagonal_sliders() & theirs, board.straight_sliders() & theirs);
        let knights = board.by_role(Role::Knight) & theirs;
        let guarded =
            attacks::pawns(!us, board.by_role(Role::Pawn) & theirs) | attacks::king(self.king(!us));
        // Few sliders even point at the king's surroundings, so the look-ups are mostly saved.
        let is_attacked = |at: Square| {
            (attacks::knight(at) & knights).any()
                || (attacks::diagonal_rays(at) & diagonal).any()
                    && (attacks::bishop(at, occupied) & diagonal).any()
                || (attacks::straight_rays(at) & straight).any()
                    && (attacks::rook(at, occupied) & straight).any()
        };
        (squares & !guarded).into_iter().filter(|&at| !is_attacked(at)).collect()
    }

    /// The pawns that may legally capture en passant on `to`.
    ///
    /// Two pawns leave the rank at once, which pins do not cover, so the capture is played out.
    pub(super) fn en_passant_capturers(&self, to: Square) -> Bitboard {
        let us = self.turn;
        let victim = to.bitboard().forward(!us);
        let leaves_king_safe = |&from: &Square| {
            let occupied = self.board.occupied() ^ from ^ victim | to;
            (self.board.attackers(self.king(us), !us, occupied) & !victim).is_empty()
        };
        let neighbours = attacks::pawn(!us, to) & self.board.pieces(us, Role::Pawn);
        neighbours.into_iter().filter(leaves_king_safe).collect()
    }

    /// Where a pawn would have to stand to reach `to`.
    #[inline]
    fn pawn_origins(&self, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn, self.board.occupied());
        if occupied.contains(to) {
            return attacks::pawn(!us, to);
        }
        let behind = to.bitboard().forward(!us);
        let third_rank = Bitboard::rank(Rank::Third.relative_to(us));
        behind | (behind & third_rank & !occupied).forward(!us)
    }
}
