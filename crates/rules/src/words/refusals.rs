//! Refusals in a beginner's words.

use tabiya_message::{Message, msg};

use crate::{CastlingFault, CastlingSide, FalseMark, PieceAt, Reading, Refusal, Square};

impl Refusal {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match *self {
            Self::NotAMove(ref text) => match text.as_str() {
                "" => msg!("refusal-empty"),
                "--" | "0000" | "Z0" => msg!("refusal-pass"),
                _ => msg!("refusal-not-a-move", text),
            },
            Self::Ambiguous(ref readings) => ambiguous(readings),
            Self::FalseMark { reading: Reading { mv, san }, mark } => {
                msg!("refusal-false-mark", from = mv.from(), to = mv.landing(), mark, san)
            }
            Self::EmptySquare(square) => msg!("refusal-empty-square", square),
            Self::OpponentsPiece { piece, owner } => msg!("refusal-opponents-piece", piece, owner),
            Self::NoSuchPiece { role, file, rank, to } => match (file, rank) {
                (Some(file), Some(rank)) => {
                    let piece = PieceAt { role, square: Square::new(file, rank) };
                    msg!("refusal-no-such-piece", piece, to)
                }
                (Some(file), None) => msg!("refusal-none-on-file", piece = role, file, to),
                (None, Some(rank)) => msg!("refusal-none-on-rank", piece = role, rank, to),
                (None, None) => msg!("refusal-no-such-piece", piece = role, to),
            },
            Self::NoneReaches { role, pieces, to } => {
                msg!("refusal-none-reaches", piece = role, squares = Message::and(pieces), to)
            }
            Self::StaysPut(piece) => msg!("refusal-stays-put", piece),
            Self::OwnPiece(own) => msg!("refusal-own-piece", piece = own.role, square = own.square),
            Self::Shape { piece, to } => msg!("refusal-shape", piece, to),
            Self::Blocked { piece, to, blocker } => msg!("refusal-blocked", piece, to, blocker),
            Self::PawnBackwards { from, to } => msg!("refusal-pawn-backwards", from, to),
            Self::PawnDoubleStep { from, to } => msg!("refusal-pawn-double-step", from, to),
            Self::PawnCapturesAhead { from, blocker } => {
                msg!("refusal-pawn-captures-ahead", from, blocker)
            }
            Self::PawnCapturesNothing { from, to } => {
                msg!("refusal-pawn-captures-nothing", from, to)
            }
            Self::EnPassantExpired { from, to, victim } => {
                msg!("refusal-en-passant-expired", from, to, victim)
            }
            Self::CannotPromote { piece, to } => msg!("refusal-cannot-promote", piece, to),
            Self::PromotionRole { role, to } => msg!("refusal-promotion-role", piece = role, to),
            Self::Pinned { piece, pinner, .. } => msg!("refusal-pinned", piece, pinner),
            Self::InCheck { king, checker } => msg!("refusal-in-check", king, checker),
            Self::DoubleCheck { king, checkers: [first, second] } => {
                msg!("refusal-double-check", king, first, second)
            }
            Self::IntoCheck { to, attacker } => msg!("refusal-into-check", to, attacker),
            Self::Protected { victim, protector } => msg!("refusal-protected", victim, protector),
            Self::EnPassantExposesKing { from, victim, king, attacker } => {
                msg!("refusal-en-passant-exposes-king", from, victim, king, attacker)
            }
            Self::Castling { side, king, fault } => castling(side, king, fault),
            Self::CastlingAsStep(Reading { mv, san }) => {
                msg!("refusal-castling-as-step", from = mv.from(), to = mv.landing(), san)
            }
        }
    }
}

fn ambiguous(readings: &[Reading]) -> Message {
    match readings {
        [first, rest @ ..] if rest.iter().all(|other| other.mv.from() == first.mv.from()) => {
            let choices = Message::or(readings.iter().map(|it| it.san));
            msg!("refusal-must-promote", to = first.mv.to(), choices)
        }
        _ => {
            let choice = |it: &Reading| msg!("refusal-choice", san = it.san, from = it.mv.from());
            msg!("refusal-ambiguous", choices = Message::or(readings.iter().map(choice)))
        }
    }
}

fn castling(side: CastlingSide, king: Square, fault: CastlingFault) -> Message {
    let side = if side == CastlingSide::King { "king" } else { "queen" };
    match fault {
        CastlingFault::KingMoved => msg!("castling-king-moved", side, king),
        CastlingFault::NoRook { home: Some(home) } => msg!("castling-rook-gone", side, home),
        CastlingFault::NoRook { home: None } => msg!("castling-no-rook", side, king),
        CastlingFault::RightLost { rook } => msg!("castling-right-lost", side, king, rook),
        CastlingFault::InCheck { checker } => msg!("castling-in-check", side, king, checker),
        CastlingFault::Blocked { blocker } => msg!("castling-blocked", side, blocker),
        CastlingFault::ThroughCheck { square, attacker } => {
            msg!("castling-through-check", side, square, attacker)
        }
        CastlingFault::IntoCheck { square, attacker } => {
            msg!("castling-into-check", side, square, attacker)
        }
    }
}

impl FalseMark {
    pub(super) fn message(self) -> Message {
        match self {
            Self::Capture => msg!("false-capture"),
            Self::EnPassant => msg!("false-en-passant"),
            Self::Check => msg!("false-check"),
            Self::Mate => msg!("false-mate"),
        }
    }
}
