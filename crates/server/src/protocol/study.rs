//! Studies: named sets of chapters, which can be shared. `chapter.rs` has what is in a chapter.

use serde::{Deserialize, Serialize};
use tabiya_store::ClassId;
use ts_rs::TS;

use super::{BoardSummary, GameRemark, Problem, RepertoireTerms, StudyRight};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StudyAbout {
    pub id: String,
    pub name: String,
    pub owner: String,
    /// The asker's.
    pub right: StudyRight,
    pub repertoire: Option<RepertoireTerms>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedStudy {
    pub about: StudyAbout,
    pub used_at: i64,
    pub chapters: u32,
    /// The asker's cards of it that have come back.
    pub due: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StudyView {
    pub about: StudyAbout,
    pub chapters: Vec<StudyChapter>,
    /// Only for those who may bring them back.
    pub removed: Vec<StudyChapter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StudyChapter {
    pub id: String,
    /// Empty if it goes by its number.
    pub name: String,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct StudyTerms {
    pub name: String,
    pub repertoire: Option<RepertoireTerms>,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct NewStudy {
    pub terms: StudyTerms,
    /// The first chapter's first moves, in UCI.
    #[serde(default)]
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct ChapterName {
    pub name: String,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ChaptersQuery {
    /// Such as `windows-1251`. Without it the server guesses.
    pub encoding: Option<String>,
    /// The user has seen how the letters are read.
    pub confirmed: Option<bool>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ChaptersImport {
    /// Words by which to tell a wrong encoding. If they are here, nothing was added.
    pub sample: Option<String>,
    pub added: Vec<StudyChapter>,
    pub failures: Vec<GameRemark>,
    pub warnings: Vec<GameRemark>,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct StudyExport {
    /// Without it, all.
    #[ts(optional)]
    pub chapter: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChapterVersion {
    pub revision: u32,
    pub changed_at: i64,
    /// Who changed it last, if the asker may know.
    pub author: Option<String>,
    pub summary: BoardSummary,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SharedWith {
    Person { name: String },
    Class { id: ClassId },
    Link,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct ShareChange {
    pub with: SharedWith,
    /// None ends it.
    pub right: Option<StudyRight>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StudySharing {
    pub url: String,
    /// The address works on this computer alone.
    pub local_only: bool,
    pub link: Option<StudyRight>,
    /// Each class that the owner teaches, and whoever else has a right.
    pub shares: Vec<StudyShare>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StudyShare {
    pub with: SharedWith,
    pub name: String,
    pub right: Option<StudyRight>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StudyRequest {
    /// Shows this place to everybody in the study, instead of whoever did so far.
    Present {
        chapter: String,
        path: String,
    },
    Stop,
    Ping,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StudyMessage {
    /// First, and after each change.
    Study {
        study: StudyView,
    },
    Edited {
        chapter: String,
        revision: u32,
    },
    Presenter {
        presenter: Option<Presenter>,
    },
    Refused {
        problem: Problem,
    },
    Pong,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Presenter {
    /// If the asker may know it.
    pub name: Option<String>,
    pub is_this_tab: bool,
    pub chapter: String,
    pub path: String,
}
