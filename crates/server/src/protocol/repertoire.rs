//! A study that is marked for one colour: its cards, its holes, and where a game left it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CardTally, Color, LegalMove, PlayedMove, PositionView, StudyAbout};

#[derive(Clone, Debug, Serialize, TS)]
pub struct StudyPlace {
    pub study: String,
    pub chapter: String,
    pub path: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RepertoireDrill {
    pub about: StudyAbout,
    /// A card that has never been answered is due.
    pub cards: CardTally,
    pub card: Option<RepertoireQuestion>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RepertoireQuestion {
    pub id: String,
    pub place: StudyPlace,
    /// The last moves, with their numbers.
    pub line: String,
    pub position: PositionView,
    pub legal: Vec<LegalMove>,
    /// The share of games that get here.
    pub chance: f64,
    pub is_new: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RepertoireVerdict {
    pub right: bool,
    /// There after a right move and after giving up.
    pub solution: Option<RepertoireSolution>,
    pub due_in_ms: i64,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RepertoireSolution {
    /// The move that was found, or else the main one.
    pub answer: PlayedMove,
    pub comment: String,
    /// The repertoire's other moves, in SAN.
    pub others: Vec<String>,
}

/// A likely reply after which the repertoire has no move.
#[derive(Clone, Debug, Serialize, TS)]
pub struct RepertoireHole {
    /// Before the reply.
    pub place: StudyPlace,
    pub reply: PlayedMove,
    /// The last moves and the reply, with their numbers.
    pub line: String,
    pub chance: f64,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct OwnMoves {
    pub color: Color,
    pub fen: String,
    /// Both sides', in UCI.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RepertoireDeparture {
    pub about: StudyAbout,
    /// The game's last position that the repertoire knows.
    pub place: StudyPlace,
    pub kind: DepartureKind,
    /// The move that was played there, with its number.
    pub played: String,
    pub uci: Option<String>,
    /// What the repertoire has there, in SAN.
    pub expected: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DepartureKind {
    You,
    Opponent,
    /// The repertoire has no move there.
    Ended,
    /// The game ended there.
    Nobody,
}
