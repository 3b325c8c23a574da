//! The computer's opponents, and what people would play.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Computer, LegalMove, PracticeLine, Text};

/// The opponents to choose from.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ComputerMenu {
    pub opponents: Vec<ListedOpponent>,
    /// The ends of the scale on which any rating can be asked for.
    pub lowest: u16,
    pub highest: u16,
    /// The next rating of the opponent that follows the viewer's results, once they have played it.
    pub following: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ListedOpponent {
    pub computer: Computer,
    /// An estimate, if it plays like people.
    pub rating: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PeopleRequest {
    pub line: PracticeLine,
    pub rating: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PeopleAnswer {
    /// The likeliest first.
    Likely(Vec<LikelyMove>),
    /// Why the engine may not help now.
    Withheld(Text),
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LikelyMove {
    pub played: LegalMove,
    /// From 0 to 1.
    pub probability: f32,
}
