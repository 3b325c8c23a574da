//! What the pages ask and are told. Players go by their ids, and `players` has the names.

use serde::{Deserialize, Serialize};
use tabiya_store::{ClassId, TournamentId};
use tabiya_tournament::{
    Absence, ArenaGame, ArenaLine, Breach, EntrantId, Event, Format, PairingId, Points, Rule,
    Score, Settings, Term, TieBreak,
};
use ts_rs::TS;

use crate::protocol::PositionView;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TournamentStage")]
pub enum Stage {
    Upcoming,
    Running,
    Finished,
}

/// It is stored for lists, so no name in it may change.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TournamentSummary {
    pub name: String,
    pub format: Format,
    pub clock: Option<String>,
    pub stage: Stage,
    pub players: usize,
    /// When play began, or is to begin.
    pub starts_at: Option<i64>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedTournament {
    pub id: TournamentId,
    pub summary: TournamentSummary,
    pub is_own: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TournamentView {
    pub id: TournamentId,
    /// Of the last event.
    pub number: u32,
    /// The server's time, by which the clocks in the room run.
    pub now: i64,
    /// Only the organiser gets the code.
    pub settings: Settings,
    pub needs_code: bool,
    pub stage: Stage,
    pub organiser: Option<String>,
    pub is_organiser: bool,
    pub you: Option<EntrantId>,
    pub is_entry_open: bool,
    /// In the order of entry.
    pub players: Vec<EntrantView>,
    /// Empty but for the organiser.
    pub kept_apart: Vec<Vec<EntrantId>>,
    pub rounds_planned: usize,
    /// Those that the standings are after.
    pub rounds_complete: usize,
    /// The latest. Of an arena, the games that are going on and the last that have ended.
    pub round: Option<RoundView>,
    pub is_deadlocked: bool,
    /// When the next round begins by itself, or an arena ends.
    pub due_at: Option<i64>,
    pub tie_breaks: Vec<TieBreak>,
    pub standings: Vec<StandingView>,
    /// Only the leaders and the viewer have a sheet, of their last games.
    pub arena: Vec<ArenaLine>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EntrantView {
    pub id: EntrantId,
    pub name: String,
    pub rating: Option<u16>,
    /// None for whoever left before playing.
    pub start_number: Option<usize>,
    pub has_account: bool,
    pub has_joined: bool,
    pub is_withdrawn: bool,
    pub absences: Vec<(usize, Absence)>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    pub number: usize,
    pub started_at: Option<i64>,
    pub boards: Vec<PairingView>,
    pub byes: Vec<EntrantId>,
    /// This and the next two are about a round that has not started.
    pub is_outdated: bool,
    pub unseated: Vec<EntrantId>,
    pub breaches: Vec<Breach>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PairingView {
    pub id: PairingId,
    pub round: usize,
    pub board: usize,
    pub players: [EntrantId; 2],
    pub on_screens: bool,
    /// Once the round has started.
    pub game: Option<String>,
    pub score: Option<Score>,
    pub reports: [Option<Score>; 2],
    pub has_moves: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StandingView {
    pub player: EntrantId,
    pub rank: usize,
    pub points: Points,
    pub tie_breaks: Vec<Points>,
}

/// One player's tournament.
#[derive(Serialize, TS)]
pub struct PlayerCard {
    pub boards: Vec<PairingView>,
    /// The rounds with a bye.
    pub byes: Vec<usize>,
    /// For each tie-break.
    pub terms: Vec<Vec<Term>>,
    pub sheet: Vec<ArenaGame>,
}

#[derive(Serialize, TS)]
pub struct LiveBoard {
    pub pairing: PairingId,
    pub position: PositionView,
}

#[derive(Serialize, TS)]
pub struct RecordedEvent {
    pub number: u32,
    pub event: Event,
    /// Who acted as the organiser, unless that account is gone.
    pub author: Option<String>,
    /// The board that it is about, unless its round has been undone.
    pub board: Option<PairingView>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TournamentLink {
    pub url: String,
    pub qr_svg: String,
    pub local_only: bool,
}

#[derive(Deserialize, TS)]
pub struct NewTournament {
    pub settings: Settings,
    /// One a line: a name, `@account` or both, and perhaps a rating.
    pub players: String,
    /// Keeps it within a class, and enters the pupils who are present.
    #[ts(optional)]
    pub class: Option<ClassId>,
}

#[derive(Deserialize, TS)]
pub struct TypedText {
    pub text: String,
}

#[derive(Deserialize, TS)]
pub struct JoinRequest {
    /// Shown in place of the user's name.
    pub name: Option<String>,
    pub code: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct PairRequest {
    /// None leaves the round empty, to be paired by hand.
    pub waived: Option<Vec<Rule>>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    pub on_screens: bool,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct TournamentQuery {
    /// The answer is null while this is the number of the last event.
    pub known: Option<u32>,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct HistoryQuery {
    pub before: Option<u32>,
}
