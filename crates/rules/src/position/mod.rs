//! Legal positions and the moves that lead from one to the next.

mod castling;
mod generate;
mod id;
mod legality;
mod list;
mod moves;
mod perft;
mod play;
mod setup;
mod start;

pub(crate) use castling::CastlingPath;
pub use castling::CastlingSide;
pub use id::PositionId;
pub use list::{MoveList, Moves};
pub use moves::Move;
pub use play::IllegalMove;
pub use setup::{Setup, SetupError, SetupFault};

use crate::board::zobrist;
use crate::{Bitboard, Board, Color, Role, Square};

/// Which castling rights a position may have, and how castling is written in UCI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The king castles from the e-file with a rook in the corner.
    #[default]
    Standard,
    /// King and rooks may start anywhere on the back rank.
    Chess960,
}

/// A position in which play can go on by the rules. `Display` gives its FEN.
///
/// It comes from [`Position::start`], [`Position::chess960`], a FEN or a checked [`Setup`], and
/// changes only by moves. It is small enough to copy instead of taking moves back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Color,
    variant: Variant,
    castling_rooks: Bitboard,
    en_passant: Option<Square>,
    halfmove_clock: u32,
    move_number: u32,
    // Derived from the above, and renewed by every move.
    checkers: Bitboard,
    pinned: Bitboard,
    rights_hash: u64,
}

impl Position {
    /// Where the pieces stand.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Standard chess or Chess960.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The rooks, of both sides, that still have the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The square on which a pawn can capture en passant, only if that capture is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Half-moves since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the coming move, from 1.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::wrapping(self.board.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// The pieces of the side to move that alone shield their king from a slider.
    #[inline]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the side to move is not in check and has no move.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_legal_moves() == 0
    }

    /// A number that is equal for positions that count as repetitions of each other. Another
    /// version may give another, so do not store it.
    #[inline]
    pub fn key(&self) -> u64 {
        self.board.hash() ^ self.rights_hash ^ self.turn.pick(0, zobrist::BLACK_TO_MOVE)
    }

    /// The [key](Position::key) after `mv`, unless it promotes or changes the rights to castle or to
    /// take en passant. A search can so fetch what it will need, long before the move is made.
    ///
    /// ```
    /// let position: tabiya_rules::Position = "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1".parse()?;
    /// for mv in position.legal_moves() {
    ///     assert_eq!(position.likely_key_after(mv), position.after_unchecked(mv).key());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn likely_key_after(&self, mv: Move) -> u64 {
        let key_of = |color, role: Option<Role>, square| {
            role.map_or(0, |role| zobrist::piece(role.of(color), square))
        };
        let (mover, victim) = (self.board.role_at(mv.from()), self.board.role_at(mv.to()));
        let moved = key_of(self.turn, mover, mv.from()) ^ key_of(self.turn, mover, mv.to());
        self.key() ^ zobrist::BLACK_TO_MOVE ^ moved ^ key_of(!self.turn, victim, mv.to())
    }

    /// The kind of piece that `mv` takes.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        if mv.is_en_passant() {
            Some(Role::Pawn)
        } else if mv.castling_side().is_some() {
            None
        } else {
            self.board.role_at(mv.to())
        }
    }

    #[inline]
    fn set_castling_rooks(&mut self, rooks: Bitboard) {
        for changed in self.castling_rooks ^ rooks {
            self.rights_hash ^= zobrist::right(changed);
        }
        self.castling_rooks = rooks;
    }

    #[inline]
    fn set_en_passant(&mut self, target: Option<Square>) {
        if let Some(old) = std::mem::replace(&mut self.en_passant, target) {
            self.rights_hash ^= zobrist::right(old);
        }
        if let Some(new) = target {
            self.rights_hash ^= zobrist::right(new);
        }
    }
}
