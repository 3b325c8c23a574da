//! What an explanation says, as data that any language can word.
//!
//! Reviews store it for good: add variants and defaulted fields, and rename none.

use serde::{Deserialize, Serialize};
use tabiya_rules::{Color, PieceAt, Role};

use super::Kind;
use super::material_gain::MaterialGain;
use crate::positional::Feature;
use crate::text::{word, words};

/// A sentence or two. It names sides by colour, so that it suits either player and a bystander.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Statement {
    /// No cause was proved, and best play goes on with `line`.
    Unproved {
        better: Moves,
        line: Moves,
    },
    /// The move ends the game by repetition, the fifty-move rule or lack of material.
    Draw {
        better: Moves,
    },
    /// The move itself stalemates.
    Stalemate {
        #[serde(with = "word")]
        stuck: Color,
        better: Moves,
    },
    /// `line` is only the first move unless it `is_whole`.
    StalemateLine {
        kind: Kind,
        line: Moves,
        is_whole: bool,
    },
    /// `line` is only the first move unless it `is_whole`.
    Mate {
        kind: Kind,
        moves: usize,
        is_back_rank: bool,
        line: Moves,
        is_whole: bool,
    },
    /// The move captures, and loses more than it takes.
    CostlyCapture {
        line: Moves,
        gain: MaterialGain,
    },
    PieceLeft {
        #[serde(with = "word")]
        piece: PieceAt,
        /// Whether the move put it there.
        has_moved: bool,
        danger: Danger,
        line: Moves,
        gain: MaterialGain,
    },
    RecaptureMissed {
        #[serde(with = "word")]
        piece: PieceAt,
        line: Moves,
    },
    UndefendedMissed {
        #[serde(with = "word")]
        piece: PieceAt,
        line: Moves,
        gain: MaterialGain,
    },
    ExchangeMissed {
        line: Moves,
        gain: MaterialGain,
    },
    Combination {
        kind: Kind,
        #[serde(with = "word")]
        winner: Color,
        line: Moves,
        /// The move that makes the tactic, if it is too far off for `line` to reach it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        later: Option<Moves>,
        tactic: Tactic,
        gain: MaterialGain,
    },
    /// After `line`, `then` follows if the other side plays `defence`, or else if it does nothing.
    Branch {
        kind: Kind,
        line: Moves,
        #[serde(with = "word")]
        winner: Color,
        /// What is won even against the best defence.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        gain: Option<MaterialGain>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        defence: Option<Moves>,
        then: Box<Statement>,
    },
    Perpetual {
        kind: Kind,
        line: Moves,
        #[serde(with = "word")]
        checker: Color,
    },
    /// One line leaves `side` with a flaw that the other does not.
    Positional {
        kind: Kind,
        feature: Feature,
        #[serde(with = "word")]
        side: Color,
        /// None if the move itself does it.
        line: Option<Moves>,
        better: Moves,
        #[serde(with = "words")]
        pieces: Vec<PieceAt>,
    },
    /// The move changes the result that the endgame tables give.
    Table {
        change: Change,
        /// The moves that keep the result, unless there are too many to name; and their number.
        holding: Vec<Moves>,
        count: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        why: Option<Box<Statement>>,
    },
    /// The first move of a line uses a rule of pawn endings.
    Rule {
        kind: Kind,
        rule: Rule,
        line: Moves,
        #[serde(with = "word")]
        pawn: PieceAt,
    },
    /// The English that an earlier version stored in place of data.
    #[serde(untagged)]
    Sentence(String),
}

/// Moves as PGN writes them: `Nc7+`, or `2. Rxd5 Rxd5 3. Rxd5`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(pub(super) String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    /// The pawn runs, with the enemy king outside its square.
    OutrunsKing,
    EntersSquare,
    KeySquare,
    Opposition,
}

/// Why a piece can be taken with gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Danger {
    Undefended,
    /// By a lesser piece.
    AttackedBy(#[serde(with = "word")] Role),
    Outnumbered,
}

/// What the move that makes a pattern does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tactic {
    Fork(#[serde(with = "words")] Vec<PieceAt>),
    DoubleAttack(#[serde(with = "words")] Vec<PieceAt>),
    MateThreat(Moves),
    /// The pinned piece, and the one behind it.
    Pin(Pair),
    /// It attacks a piece that was pinned before.
    AttackOnPinned(Pair),
    /// It neither makes the pin nor attacks the pinned piece.
    StandingPin(Pair),
    /// This piece is pinned to its king, and so cannot capture.
    PinnedGuard(#[serde(with = "word")] PieceAt),
    /// The piece in front, and the one behind it.
    Skewer(Pair),
    /// The piece whose line is opened, and its target.
    Discovery(Pair),
    DoubleCheck,
    Trap(#[serde(with = "word")] PieceAt),
    /// It takes a defender of this piece.
    CapturedDefender(#[serde(with = "word")] PieceAt),
    /// The defender, and what it guards.
    Deflection(Pair),
    Intermezzo(#[serde(with = "word")] PieceAt),
    Overload(#[serde(with = "word")] PieceAt),
    /// It attacks this man, which is then taken.
    Pressure(#[serde(with = "word")] PieceAt),
    PromotionThreat,
    Promotion,
    Nameless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair(#[serde(with = "word")] pub PieceAt, #[serde(with = "word")] pub PieceAt);
