//! What the coach makes of a player's games: imports, weaknesses, drills and advice.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    FaultView, GameId, LegalMove, LessonLink, PlayedMove, PositionView, ReviewAbout, ReviewTally,
    Text,
};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct CoachOverview {
    pub cards: CardTally,
    pub reviews: ReviewTally,
    /// The costliest first.
    pub weaknesses: Vec<Weakness>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardTally {
    pub all: u32,
    pub due: u32,
    /// The time until the first of the others is due.
    pub next_in_ms: Option<i64>,
}

/// One kind of mistake, over all of a player's reviewed games.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Weakness {
    /// The motif's name as a puzzle theme. None where no cause was proved.
    pub theme: Option<String>,
    pub title: Option<Text>,
    /// Whether it was the player's to play, and not the opponent's.
    pub missed: bool,
    pub count: u32,
    /// In points of winning chances.
    pub cost: u32,
    pub lesson: Option<LessonLink>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct GamesImport {
    /// These games have just been imported for the wrong player.
    pub correction: Option<bool>,
    /// The importer played none of these games.
    pub nobody: Option<bool>,
    /// The importer's name in these games. Without it the server works it out, or asks.
    pub player: Option<String>,
    /// Such as `windows-1251`. Without it the server guesses.
    pub encoding: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ImportAnswer {
    /// Nothing was added. These are the commonest names, each with its number of games, and words by which to tell a
    /// wrong encoding unless the file leaves no doubt.
    WhichPlayer(Vec<(String, u32)>, Option<String>),
    Imported(ImportReport),
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    /// Whose mistakes become cards.
    pub player: Option<String>,
    /// Who else could have been meant.
    pub names: Vec<(String, u32)>,
    pub added: u32,
    /// Games that were there already.
    pub known: u32,
    /// Games left out because the file or the player has too many.
    pub without_room: u32,
    /// Whether the file is too large to be read to its end.
    pub cut: bool,
    pub failed: u32,
    /// The first of those that failed.
    pub failures: Vec<GameRemark>,
    /// The first things that the reader found odd in the games that it could read.
    pub warnings: Vec<GameRemark>,
    /// The review to open, if the file held one game.
    pub only: Option<GameId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GameRemark {
    /// Its place in the file, from 1.
    pub number: u32,
    pub reason: Text,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct DrillQuery {
    /// A review whose cards come before the others.
    #[ts(optional)]
    pub first: Option<GameId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Drills {
    pub cards: CardTally,
    /// None when no card is due.
    pub card: Option<DrillCard>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DrillCard {
    pub about: ReviewAbout,
    /// How many half-moves came before the mistake.
    pub ply: u32,
    pub position: PositionView,
    pub legal: Vec<LegalMove>,
    pub is_new: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct DrillMove {
    /// UCI or typed text. None gives up.
    pub text: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DrillVerdict {
    pub right: bool,
    /// Whether it is the same move as in the game.
    pub repeated: bool,
    /// What is wrong with the move, where that does not give the answer away.
    pub reason: Option<Text>,
    /// There after a right move and after giving up.
    pub solution: Option<DrillSolution>,
    /// The time until the card comes back.
    pub due_in_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct DrillSolution {
    /// The move that was found, or else the best.
    pub answer: PlayedMove,
    /// The other right moves, in SAN.
    pub others: Vec<String>,
    /// The move of the game, in SAN.
    pub played: String,
    pub fault: Option<FaultView>,
}

/// A move that the player is about to make against the computer.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct AdviceRequest {
    pub ply: u32,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Advice {
    pub played: PlayedMove,
    pub fault: FaultView,
}
