//! Why a move cannot be played. The generator alone decides what is legal; this module only finds
//! the first thing wrong with a move, in the order in which a beginner learns the rules.

mod castling;
mod king_safety;
mod movement;

pub use castling::CastlingFault;

use crate::{Bitboard, Board, CastlingSide, Color, File, Move, Rank, Role, San, Square};

/// Why a move cannot be played. `Display` gives the reason in a beginner's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    /// The text, of which this is the start, is no move in any notation.
    NotAMove(String),
    /// Several legal moves fit, as when a promotion names no piece.
    Ambiguous(Vec<Reading>),
    /// The move is legal, but is not what the text says of it.
    FalseMark { reading: Reading, mark: FalseMark },

    /// Nothing stands on the origin.
    EmptySquare(Square),
    /// The piece belongs to `owner`, who is not to move.
    OpponentsPiece { piece: PieceAt, owner: Color },
    /// The mover has no such piece where the text looks for one.
    NoSuchPiece { role: Role, file: Option<File>, rank: Option<Rank>, to: Square },
    /// None of several pieces moves in a shape that leads to the target.
    NoneReaches { role: Role, pieces: Bitboard, to: Square },
    /// The origin is the target.
    StaysPut(PieceAt),
    /// The mover's own piece stands on the target.
    OwnPiece(PieceAt),
    /// The piece never moves that way.
    Shape { piece: PieceAt, to: Square },
    /// The line to the target is not clear.
    Blocked { piece: PieceAt, to: Square, blocker: PieceAt },

    /// A pawn tries to retreat.
    PawnBackwards { from: Square, to: Square },
    /// A pawn that has moved tries a double step.
    PawnDoubleStep { from: Square, to: Square },
    /// A pawn tries to capture straight ahead.
    PawnCapturesAhead { from: Square, blocker: PieceAt },
    /// A pawn steps diagonally onto an empty square.
    PawnCapturesNothing { from: Square, to: Square },
    /// The pawn on `victim` has not just made a double step.
    EnPassantExpired { from: Square, to: Square, victim: Square },
    /// The move is not a pawn's to the last rank.
    CannotPromote { piece: PieceAt, to: Square },
    /// A pawn cannot become a king or stay a pawn.
    PromotionRole { role: Role, to: Square },

    /// The piece shields its king.
    Pinned { piece: PieceAt, king: Square, pinner: PieceAt },
    /// The move does not answer a check.
    InCheck { king: Square, checker: PieceAt },
    /// Only the king can answer two checks.
    DoubleCheck { king: Square, checkers: [PieceAt; 2] },
    /// The king would be attacked on `to`.
    IntoCheck { to: Square, attacker: PieceAt },
    /// The king tries to take a piece that is protected.
    Protected { victim: PieceAt, protector: PieceAt },
    /// Taking en passant would open a line to the king.
    EnPassantExposesKing { from: Square, victim: Square, king: Square, attacker: PieceAt },
    /// A condition of castling does not hold.
    Castling { side: CastlingSide, king: Square, fault: CastlingFault },
    /// A legal castling is written as a step of the king, such as `Kg1`.
    CastlingAsStep(Reading),
}

/// A legal move that a text could mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The move.
    pub mv: Move,
    /// How to write it so that it means nothing else.
    pub san: San,
}

/// Something untrue that a text says of a legal move. `Display` gives it as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FalseMark {
    /// `x`
    Capture,
    /// `e.p.`
    EnPassant,
    /// `+`
    Check,
    /// `#`
    Mate,
}

/// A piece that a refusal speaks of. `Display` gives `knight on c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceAt {
    /// What it is.
    pub role: Role,
    /// Where it stands.
    pub square: Square,
}

impl Refusal {
    /// The legal moves to choose from, if the move was refused as ambiguous.
    pub fn readings(&self) -> &[Reading] {
        match self {
            Refusal::Ambiguous(readings) => readings,
            _ => &[],
        }
    }

    /// The squares to mark on a board beside the sentence.
    pub fn squares(&self) -> Bitboard {
        let all = |squares: &[Square]| squares.iter().copied().collect();
        match *self {
            Refusal::NotAMove(_) => Bitboard::EMPTY,
            Refusal::Ambiguous(ref readings) => {
                readings.iter().flat_map(|it| [it.mv.from(), it.mv.landing()]).collect()
            }
            Refusal::FalseMark { reading, .. } | Refusal::CastlingAsStep(reading) => {
                all(&[reading.mv.from(), reading.mv.landing()])
            }
            Refusal::EmptySquare(square)
            | Refusal::NoSuchPiece { to: square, .. }
            | Refusal::PromotionRole { to: square, .. } => square.into(),
            Refusal::OpponentsPiece { piece, .. }
            | Refusal::StaysPut(piece)
            | Refusal::OwnPiece(piece) => piece.square.into(),
            Refusal::NoneReaches { pieces, to, .. } => pieces | to,
            Refusal::Shape { piece, to }
            | Refusal::CannotPromote { piece, to }
            | Refusal::IntoCheck { to, attacker: piece } => all(&[piece.square, to]),
            Refusal::Blocked { piece, blocker, .. } => all(&[piece.square, blocker.square]),
            Refusal::PawnBackwards { from, to }
            | Refusal::PawnDoubleStep { from, to }
            | Refusal::PawnCapturesNothing { from, to } => all(&[from, to]),
            Refusal::PawnCapturesAhead { from, blocker } => all(&[from, blocker.square]),
            Refusal::EnPassantExpired { from, victim, .. } => all(&[from, victim]),
            Refusal::Pinned { piece, king, pinner } => all(&[piece.square, king, pinner.square]),
            Refusal::InCheck { king, checker } => all(&[king, checker.square]),
            Refusal::DoubleCheck { king, checkers: [a, b] } => all(&[king, a.square, b.square]),
            Refusal::Protected { victim, protector } => all(&[victim.square, protector.square]),
            Refusal::EnPassantExposesKing { from, victim, king, attacker } => {
                all(&[from, victim, king, attacker.square])
            }
            Refusal::Castling { king, fault, .. } => fault.squares() | king,
        }
    }

    /// How close the move came to being legal. Of the pieces that a text could mean, the player
    /// most likely meant the one that came closest.
    pub(crate) fn nearness(&self) -> u8 {
        match self {
            Refusal::NoSuchPiece { .. } => 0,
            Refusal::EmptySquare(_) | Refusal::StaysPut(_) | Refusal::PawnBackwards { .. } => 1,
            Refusal::OpponentsPiece { .. } | Refusal::Shape { .. } => 1,
            Refusal::NoneReaches { .. } => 1,
            Refusal::OwnPiece(_) | Refusal::PawnDoubleStep { .. } => 2,
            Refusal::Blocked { .. } | Refusal::PawnCapturesAhead { .. } => 3,
            Refusal::PawnCapturesNothing { .. } => 3,
            _ => 4,
        }
    }
}

impl std::error::Error for Refusal {}

impl Board {
    /// The pieces on `squares`, the nearest to `near` first.
    fn pieces_near(&self, squares: Bitboard, near: Square) -> impl Iterator<Item = PieceAt> {
        let mut pieces: Vec<_> = squares
            .into_iter()
            .filter_map(|square| Some(PieceAt { role: self.role_at(square)?, square }))
            .collect();
        pieces.sort_by_key(|piece| piece.square.distance(near));
        pieces.into_iter()
    }

    fn nearest_piece(&self, squares: Bitboard, near: Square) -> Option<PieceAt> {
        self.pieces_near(squares, near).next()
    }
}
