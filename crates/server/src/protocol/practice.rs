//! The practice page. Anyone may ask; the boards themselves are in `chapter.rs`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LegalMove, PracticeBoard, Square, Text, Variant};

/// A start and the moves from it, because repetitions depend on the way to a position.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PracticeLine {
    pub fen: String,
    pub variant: Variant,
    /// In UCI; `0000` is a pass, as annotated games have them.
    pub moves: Vec<String>,
}

/// A move in any spelling, at the end of a line.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct LineMove {
    pub line: PracticeLine,
    pub text: String,
}

/// What the rules say at the end of a line.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Situation {
    /// None once the game is over.
    pub legal: Vec<LegalMove>,
    pub ending: Option<Ending>,
    /// The draw that a player may claim.
    pub claim: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ending {
    /// As PGN writes it, such as `1-0`.
    pub score: String,
    pub sentence: Text,
    /// The rules' code for it, by which a stored sentence is worded again.
    #[serde(default)]
    pub cause: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct SetupRequest {
    pub fen: String,
    pub variant: Variant,
}

/// What the rules make of the editor's board.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SetupReport {
    /// The FEN in full, unless it could not be read. It is a legal position if there are no faults.
    pub fen: Option<String>,
    pub faults: Vec<Text>,
    /// The pieces at fault.
    pub squares: Vec<Square>,
    /// The letters of `KQkq` that the kings' and rooks' places allow.
    pub castling: String,
    /// The squares on which a capture en passant could be allowed.
    pub en_passant: Vec<Square>,
}

/// Goes with a FEN, or with any number of games in PGN.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ImportQuery {
    /// Which game to open, from 0. Without it, a game is opened only if it is the only one.
    pub game: Option<usize>,
    /// Such as `windows-1251`. Without it the server guesses.
    pub encoding: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct BoardImport {
    pub outcome: Imported,
    /// Words by which to tell a wrong encoding, unless the file leaves no doubt.
    pub sample: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Imported {
    /// A board of its own, and what the reader found odd in the game.
    Opened(Box<PracticeBoard>, Vec<Text>),
    /// The games to choose from, and whether the text holds more than are listed.
    Listed(Vec<ListedGame>, bool),
    /// Why there is nothing to open.
    Failed(Text),
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ListedGame {
    /// The tags that tell games apart, and the main line's length in moves.
    Read(Vec<(String, String)>, usize),
    Failed(Text),
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct EvaluationRequest {
    pub line: PracticeLine,
    pub effort: Effort,
}

/// The app asks for each in turn, so that an answer comes at once and then improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Effort {
    Glance,
    Look,
    Ponder,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EvaluationAnswer {
    Evaluated(Evaluation),
    /// Why the engine may not help now.
    Withheld(Text),
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Evaluation {
    pub depth: u32,
    /// From the endgame tables, with a line for every move.
    pub exact: bool,
    /// Best first.
    pub lines: Vec<EngineLine>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EngineLine {
    /// From White's side: `+0.30` in pawns, or `#-2` for a mate.
    pub score: String,
    /// How much of the bar is White's, from 0 to 100.
    pub white_share: f64,
    pub first: LegalMove,
    /// The line with its move numbers.
    pub text: String,
}
