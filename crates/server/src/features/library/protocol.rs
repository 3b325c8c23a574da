//! What the library's page and the explorer ask and are told.

use serde::{Deserialize, Serialize};
use tabiya_library::{Counts, Opening};
use tabiya_store::{CollectionId, ImportId, ImportState};
use ts_rs::TS;

use crate::protocol::{ByColor, Color, LegalMove, Text, Variant};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LibraryOverview {
    pub collections: Vec<CollectionView>,
    pub imports: Vec<FileImport>,
    pub may_add_reference: bool,
}

#[derive(Serialize, TS)]
pub struct CollectionView {
    pub id: CollectionId,
    pub name: String,
    pub games: u32,
    /// Everybody sees it. Otherwise it is the viewer's own.
    pub reference: bool,
    /// The viewer's name in these games.
    pub player: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct CollectionChange {
    pub name: String,
    /// Empty if the owner played none of these games.
    pub player: String,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewFileImport {
    /// The name of the collection, which is made if need be.
    pub collection: String,
    pub reference: bool,
    pub file: String,
    /// With the same name, size and stamp, an upload that was broken off goes on.
    pub stamp: String,
    #[ts(type = "number")]
    pub size: u64,
    /// Otherwise it is guessed.
    pub encoding: Option<String>,
}

#[derive(Serialize, TS)]
pub struct FileImport {
    pub id: ImportId,
    pub file: String,
    pub state: ImportState,
    /// The bytes that have arrived, and the most that one request may add.
    #[ts(type = "number")]
    pub received: u64,
    pub chunk: u32,
    /// Of the upload, and then of the reading.
    pub percent: u32,
    pub added: u32,
    pub known: u32,
    pub failed: u32,
    /// The first of the games that failed, each with its number.
    pub faults: Vec<(u32, Text)>,
    /// What there is to say about the file as a whole.
    pub remark: Option<Text>,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct ExplorerQuery {
    pub fen: String,
    /// Otherwise the castling rights tell.
    pub variant: Option<Variant>,
    /// `masters`, `amateurs`, or as in a search.
    pub source: String,
    pub player: Option<String>,
    pub color: Option<Color>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ExplorerAnswer {
    /// As during a rated game.
    Withheld(Text),
    Found(ExplorerView),
}

#[derive(Serialize, TS)]
pub struct ExplorerView {
    pub total: Outcomes,
    pub moves: Vec<(LegalMove, Outcomes)>,
    pub games: Vec<LibraryGame>,
}

/// Of finished games.
#[derive(Serialize, TS)]
pub struct Outcomes {
    pub white: u32,
    pub draws: u32,
    pub black: u32,
    /// The players' mean.
    pub rating: Option<u32>,
}

/// The fields are as a person types them.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct LibrarySearch {
    /// `all`, `mine`, `here`, `reference`, or the id of a collection.
    pub source: Option<String>,
    pub player: Option<String>,
    pub opponent: Option<String>,
    pub color: Option<Color>,
    pub since: Option<String>,
    pub until: Option<String>,
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub result: Option<String>,
    pub lowest: Option<u16>,
    pub highest: Option<u16>,
    pub opening: Option<String>,
    pub fen: Option<String>,
    pub material: Option<String>,
    /// Otherwise the newest come first.
    pub strongest: Option<bool>,
    pub cursor: Option<u16>,
}

#[derive(Serialize, TS)]
pub struct LibraryPage {
    pub total: u32,
    pub outcomes: Outcomes,
    pub games: Vec<LibraryGame>,
    pub next: Option<String>,
}

#[derive(Serialize, TS)]
pub struct LibraryGame {
    /// `game-ID` for one played here, `review-ID` for one brought to the coach, or else its place in a collection.
    pub id: String,
    pub names: ByColor<String>,
    pub ratings: ByColor<Option<u16>>,
    pub result: String,
    /// As `2026-12-25`, as far as it is known.
    pub date: String,
    pub event: Option<String>,
    pub opening: Option<OpeningName>,
    pub moves: u32,
    /// The half-moves before the position or the material that was asked for.
    pub ply: u32,
}

#[derive(Serialize, TS)]
pub struct OpeningName {
    pub eco: String,
    pub name: String,
}

/// How one opening has gone for the viewer, with one colour.
#[derive(Serialize, TS)]
pub struct OwnOpening {
    pub name: String,
    pub color: Color,
    pub outcomes: Outcomes,
    /// The usual way into it: in UCI, and as it is shown.
    pub moves: String,
    pub notation: String,
}

impl From<Counts> for Outcomes {
    fn from(counts: Counts) -> Self {
        Self {
            white: counts.white,
            draws: counts.draws,
            black: counts.black,
            rating: counts.rating(),
        }
    }
}

impl From<Opening> for OpeningName {
    fn from(Opening { eco, name }: Opening) -> Self {
        Self { eco: eco.to_owned(), name: name.to_owned() }
    }
}
