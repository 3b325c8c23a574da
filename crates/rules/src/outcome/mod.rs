//! How a game ends.

mod material;
mod reach;
mod search;
mod siege;
#[cfg(test)]
mod soundness;

use std::fmt;

use crate::{Color, Position};

/// The result of a finished game. `Display` gives it as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Color>,
    /// What ended the game.
    pub cause: Cause,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The loser's king cannot escape check.
    Checkmate,
    /// The side to move is not in check and has no move.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// Neither side can mate by any legal moves, whatever its pieces.
    DeadPosition,
    /// Each side made 75 moves without a capture or a pawn move.
    SeventyFiveMoves,
    /// A position stood five times.
    Fivefold,
    /// Claimed after 50 moves each without a capture or a pawn move.
    FiftyMoves,
    /// Claimed when a position stood three times.
    Threefold,
    /// The players agreed to a draw.
    Agreement,
    /// A player gave up. It is a draw if the other side could not have mated.
    Resignation,
    /// A flag fell. It is a draw if the other side could not have mated.
    Timeout,
    /// A player left. It is a draw if the other side could not have mated, or asked for no more.
    Abandonment,
}

impl Cause {
    /// Every cause.
    pub const ALL: &[Cause] = &[
        Cause::Checkmate,
        Cause::Stalemate,
        Cause::InsufficientMaterial,
        Cause::DeadPosition,
        Cause::SeventyFiveMoves,
        Cause::Fivefold,
        Cause::FiftyMoves,
        Cause::Threefold,
        Cause::Agreement,
        Cause::Resignation,
        Cause::Timeout,
        Cause::Abandonment,
    ];

    /// One word that never changes, for scripts and storage.
    pub fn code(self) -> &'static str {
        match self {
            Cause::Checkmate => "checkmate",
            Cause::Stalemate => "stalemate",
            Cause::InsufficientMaterial => "insufficient",
            Cause::DeadPosition => "dead",
            Cause::SeventyFiveMoves => "seventyfive",
            Cause::Fivefold => "fivefold",
            Cause::FiftyMoves => "fifty",
            Cause::Threefold => "threefold",
            Cause::Agreement => "agreement",
            Cause::Resignation => "resignation",
            Cause::Timeout => "timeout",
            Cause::Abandonment => "abandonment",
        }
    }

    /// The reverse of [`Cause::code`].
    pub fn from_code(code: &str) -> Option<Cause> {
        Cause::ALL.iter().copied().find(|cause| cause.code() == code)
    }
}

impl Outcome {
    /// A win for `winner`.
    pub fn win(winner: Color, cause: Cause) -> Outcome {
        Outcome { winner: Some(winner), cause }
    }

    /// A draw.
    pub fn draw(cause: Cause) -> Outcome {
        Outcome { winner: None, cause }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn score(self) -> &'static str {
        self.winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = match (self.cause, self.winner.is_some()) {
            (Cause::Checkmate, _) => " by checkmate",
            (Cause::Stalemate, _) => " by stalemate",
            (Cause::InsufficientMaterial, _) => ": neither side has enough pieces to checkmate",
            (Cause::DeadPosition, _) => ": neither side can checkmate any more",
            (Cause::SeventyFiveMoves, _) => " after 75 moves without a capture or a pawn move",
            (Cause::Fivefold, _) => ": the same position stood five times",
            (Cause::FiftyMoves, _) => " after 50 moves without a capture or a pawn move",
            (Cause::Threefold, _) => ": the same position stood three times",
            (Cause::Agreement, _) => " by agreement",
            (Cause::Resignation, true) => " by resignation",
            (Cause::Resignation, false) => ": one side resigned, but the other could not checkmate",
            (Cause::Timeout, true) => " on time",
            (Cause::Timeout, false) => ": time ran out, but the other side could not checkmate",
            (Cause::Abandonment, true) => ": the opponent left the game",
            (Cause::Abandonment, false) => ": a player left the game",
        };
        match self.winner {
            Some(winner) => write!(f, "{winner} wins{how}."),
            None => write!(f, "Draw{how}."),
        }
    }
}

impl Position {
    /// How the game ends here, leaving aside repetitions, which need a [`Record`](crate::Record).
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_checkmate() {
            return Some(Outcome::win(!self.turn(), Cause::Checkmate));
        }
        let cause = if self.is_stalemate() {
            Cause::Stalemate
        } else if self.is_insufficient_material() {
            Cause::InsufficientMaterial
        } else if !self.can_mate(Color::White) && !self.can_mate(Color::Black) {
            Cause::DeadPosition
        } else if self.halfmove_clock() >= 150 {
            Cause::SeventyFiveMoves
        } else {
            return None;
        };
        Some(Outcome::draw(cause))
    }
}
