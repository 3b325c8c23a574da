//! The message of each error.

use tabiya_message::{Message, msg};

use crate::clock::MOST_PERIODS;
use crate::{
    FenError, GameError, IllegalMove, SanError, SetupError, SetupFault, TimeControlError, UciError,
};

impl GameError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Over(outcome) => msg!("rules-game-over", outcome),
            Self::Illegal(error) => error.message(),
            Self::OutOfTime => msg!("rules-out-of-time"),
            Self::NothingToClaim => msg!("rules-nothing-to-claim"),
            Self::TooFewMoves { asked, played } => msg!("rules-too-few-moves", asked, played),
        }
    }
}

impl IllegalMove {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        msg!("notation-illegal", written = format!("{:?}", self.0))
    }
}

impl SanError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Syntax(text) => msg!("notation-not-san", text),
            Self::Illegal(written) => msg!("notation-illegal", written),
            Self::Ambiguous(written) => msg!("notation-ambiguous", written),
        }
    }
}

impl UciError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Syntax(text) => msg!("notation-not-uci", text),
            Self::Illegal(uci) => msg!("notation-illegal", written = uci.to_string()),
        }
    }
}

impl SetupFault {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::NoKing(side) => msg!("position-no-king", side),
            Self::SeveralKings(side) => msg!("position-several-kings", side),
            Self::TooManyPieces(side) => msg!("position-too-many-pieces", side),
            Self::TooManyPawns(side) => msg!("position-too-many-pawns", side),
            Self::PawnOnBackRank(square) => msg!("position-pawn-on-back-rank", square),
            Self::KingsTouch => msg!("position-kings-touch"),
            Self::WaitingSideInCheck(side) => msg!("position-waiting-side-in-check", side),
            Self::TooManyCheckers(side) => msg!("position-too-many-checkers", side),
        }
    }
}

impl SetupError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        Message::sentences(self.faults().iter().map(SetupFault::message))
    }
}

impl FenError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("fen-empty"),
            Self::RankCount(count) => msg!("fen-rank-count", count),
            Self::RankLength { rank, text } => msg!("fen-rank-length", rank, text),
            Self::Piece(letter) => msg!("fen-piece", letter = format!("{letter:?}")),
            Self::Turn(text) => msg!("fen-turn", text),
            Self::Castling(text) => msg!("fen-castling", text),
            Self::EnPassant(text) => msg!("fen-en-passant", text),
            Self::Counter(text) => msg!("fen-counter", text),
            Self::Trailing(text) => msg!("fen-trailing", text),
            Self::Illegal(error) => error.message(),
        }
    }
}

impl TimeControlError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Syntax(text) => msg!("control-syntax", text),
            Self::NoTime => msg!("control-no-time"),
            Self::TooLong => msg!("control-too-long"),
            Self::PeriodCount => msg!("control-period-count", limit = MOST_PERIODS),
            Self::EndlessPeriod => msg!("control-endless-period"),
        }
    }
}
