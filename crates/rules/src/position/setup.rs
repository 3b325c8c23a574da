//! From an unchecked description to a legal position.

use thiserror::Error;

use super::{CastlingSide, Position, Variant};
use crate::{Bitboard, Board, Color, File, Rank, Role, Square};

/// What a FEN or an editor says, not yet checked. `FromStr` and `Display` read and write FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where the pieces stand.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// The rooks that claim the right to castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed.
    pub en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the coming move.
    pub move_number: u32,
}

/// One reason why a [`Setup`] is not a legal position.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupFault {
    NoKing(Color),
    SeveralKings(Color),
    TooManyPieces(Color),
    TooManyPawns(Color),
    PawnOnBackRank(Square),
    KingsTouch,
    WaitingSideInCheck(Color),
    TooManyCheckers(Color),
}

/// Everything that is wrong with a [`Setup`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
pub struct SetupError(Vec<SetupFault>);

impl SetupError {
    /// At least one fault.
    pub fn faults(&self) -> &[SetupFault] {
        &self.0
    }
}

impl Setup {
    /// `board` with `turn` to play the first move, and no castling or en passant.
    pub fn new(board: Board, turn: Color) -> Setup {
        let castling_rooks = Bitboard::EMPTY;
        Setup { board, turn, castling_rooks, en_passant: None, halfmove_clock: 0, move_number: 1 }
    }

    /// Checks the setup. Castling rights and an en-passant square that cannot be real are dropped
    /// and not refused, because editors and other programs often leave them in.
    pub fn into_position(self, variant: Variant) -> Result<Position, SetupError> {
        let faults = self.faults();
        if faults.is_empty() {
            Ok(self.into_position_unchecked(variant))
        } else {
            Err(SetupError(faults))
        }
    }

    pub(super) fn into_position_unchecked(self, variant: Variant) -> Position {
        let mut position = Position {
            board: self.board,
            turn: self.turn,
            variant,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number.max(1),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            rights_hash: 0,
        };
        let [white, black] =
            Color::ALL.map(|color| self.real_castling_rooks(color, position.king(color), variant));
        position.set_castling_rooks(white | black);
        position.find_checks_and_pins(self.turn);
        if let Some(target) = self.en_passant.filter(|&target| self.pawn_could_have_passed(target))
        {
            position.offer_en_passant(target);
        }
        position
    }

    fn faults(&self) -> Vec<SetupFault> {
        let board = &self.board;
        let mut faults = Vec::new();
        for color in Color::ALL {
            let kings = board.pieces(color, Role::King);
            let attackers = match kings.first() {
                Some(king) => board.attackers(king, !color, board.occupied()),
                None => Bitboard::EMPTY,
            };
            let other_king = attackers & board.by_role(Role::King);
            let checkers = (attackers ^ other_king).count();
            let found = [
                (color == Color::White && other_king.any(), SetupFault::KingsTouch),
                (kings.is_empty(), SetupFault::NoKing(color)),
                (kings.several(), SetupFault::SeveralKings(color)),
                (board.by_color(color).count() > 16, SetupFault::TooManyPieces(color)),
                (board.pieces(color, Role::Pawn).count() > 8, SetupFault::TooManyPawns(color)),
                (color != self.turn && checkers > 0, SetupFault::WaitingSideInCheck(color)),
                (color == self.turn && checkers > 2, SetupFault::TooManyCheckers(color)),
            ];
            faults.extend(found.into_iter().filter_map(|(holds, fault)| holds.then_some(fault)));
        }
        let stranded = board.by_role(Role::Pawn) & Bitboard::BACK_RANKS;
        faults.extend(stranded.into_iter().map(SetupFault::PawnOnBackRank));
        faults
    }

    fn real_castling_rooks(&self, color: Color, king: Square, variant: Variant) -> Bitboard {
        let homes = match variant {
            _ if king.rank() != color.back_rank() => Bitboard::EMPTY,
            Variant::Chess960 => Bitboard::FULL,
            Variant::Standard if king.file() == File::E => {
                Bitboard::file(File::A) | Bitboard::file(File::H)
            }
            Variant::Standard => Bitboard::EMPTY,
        };
        let rooks = self.castling_rooks & self.board.pieces(color, Role::Rook) & homes;
        CastlingSide::ALL.into_iter().filter_map(|side| side.outermost(king, rooks)).collect()
    }

    fn pawn_could_have_passed(&self, target: Square) -> bool {
        let (mover, passed) = (!self.turn, target.bitboard());
        target.rank() == Rank::Third.relative_to(mover)
            && (passed.forward(mover) & self.board.pieces(mover, Role::Pawn)).any()
            && ((passed | passed.forward(!mover)) & self.board.occupied()).is_empty()
    }
}

impl Position {
    /// The position as plain data, to edit.
    pub fn setup(&self) -> Setup {
        Setup {
            board: self.board,
            turn: self.turn,
            castling_rooks: self.castling_rooks,
            en_passant: self.en_passant,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number,
        }
    }
}
