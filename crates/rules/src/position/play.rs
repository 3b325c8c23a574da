//! Making a move.

use thiserror::Error;

use super::{CastlingSide, Move, Position};
use crate::{Bitboard, Color, Role, Square, attacks};

/// A move that the position does not allow.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
pub struct IllegalMove(pub Move);

impl Position {
    /// Plays `mv` if it is legal.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.is_legal(mv) {
            return Err(IllegalMove(mv));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after `mv`, which must be legal; see [`Position::play_unchecked`].
    #[inline]
    #[must_use]
    pub fn after_unchecked(&self, mv: Move) -> Position {
        let mut next = *self;
        next.play_unchecked(mv);
        next
    }

    /// Plays a move that is known to be legal. Any other leaves a meaningless position.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) {
        match self.turn {
            Color::White => self.play_as(Color::White, mv),
            Color::Black => self.play_as(Color::Black, mv),
        }
    }

    /// The position after the side to move passes, as in analysis. It cannot pass out of check.
    #[inline]
    pub fn after_pass(&self) -> Option<Position> {
        (!self.is_check()).then(|| {
            let mut next = *self;
            next.halfmove_clock = next.halfmove_clock.saturating_add(1);
            next.hand_over(self.turn);
            next
        })
    }

    #[inline(always)]
    fn play_as(&mut self, us: Color, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let role = self.board.role_at(from).unwrap_or(Role::Pawn);
        self.halfmove_clock =
            if role == Role::Pawn { 0 } else { self.halfmove_clock.saturating_add(1) };

        self.board.remove(role.of(us), from);
        if let Some(side) = mv.castling_side() {
            self.land_castling(us, side, to);
        } else {
            let target = if mv.is_en_passant() { Square::new(to.file(), from.rank()) } else { to };
            if let Some(victim) = self.board.role_at(target) {
                self.board.remove(victim.of(!us), target);
                self.halfmove_clock = 0;
            }
            self.board.add(mv.promotion().unwrap_or(role).of(us), to);
        }

        let moved = if role == Role::King { Bitboard::rank(us.back_rank()) } else { from.into() };
        self.set_castling_rooks(self.castling_rooks & !(moved | to));
        self.hand_over(us);
        if role == Role::Pawn && from.index().abs_diff(to.index()) == 16 {
            self.offer_en_passant(Square::wrapping(from.index().midpoint(to.index())));
        }
    }

    #[inline]
    fn land_castling(&mut self, us: Color, side: CastlingSide, rook: Square) {
        self.board.remove(Role::Rook.of(us), rook);
        self.board.add(Role::King.of(us), side.king_to(rook.rank()));
        self.board.add(Role::Rook.of(us), side.rook_to(rook.rank()));
    }

    #[inline(always)]
    fn hand_over(&mut self, mover: Color) {
        self.move_number = self.move_number.saturating_add(mover.pick(0, 1));
        self.turn = !mover;
        self.set_en_passant(None);
        self.find_checks_and_pins(!mover);
    }

    /// Records `target` only if the capture is legal, so that repetitions are counted as FIDE does.
    #[inline]
    pub(super) fn offer_en_passant(&mut self, target: Square) {
        let neighbours =
            attacks::pawn(!self.turn, target) & self.board.pieces(self.turn, Role::Pawn);
        if neighbours.any() && self.en_passant_capturers(target).any() {
            self.set_en_passant(Some(target));
        }
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self, us: Color) {
        let (board, king) = (&self.board, self.king(us));
        let theirs = board.by_color(!us);
        let steppers = attacks::knight(king) & board.by_role(Role::Knight)
            | attacks::pawn(us, king) & board.by_role(Role::Pawn);
        let aimed = attacks::diagonal_rays(king) & board.diagonal_sliders()
            | attacks::straight_rays(king) & board.straight_sliders();

        let (mut checkers, mut shields) = (steppers & theirs, Bitboard::EMPTY);
        for slider in aimed & theirs {
            let blockers = attacks::between(king, slider) & board.occupied();
            if blockers.is_empty() {
                checkers |= slider;
            } else if !blockers.several() {
                shields |= blockers;
            }
        }
        self.checkers = checkers;
        self.pinned = shields & !theirs;
    }
}
