//! How a game ends.

mod material;
mod reach;
mod search;
mod siege;
#[cfg(test)]
mod soundness;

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
