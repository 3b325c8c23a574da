//! A game is a list of these, numbered from 1, and its state is a fold of them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Color, EndCause, GameId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// Who asked, and their id for the request, by which a resent one is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<(Color, u32)>,
    #[serde(flatten)]
    pub what: EventKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum EventKind {
    /// `ms` is the time that the mover was charged.
    Move {
        uci: String,
        ms: u64,
    },
    Offered {
        offer: Offer,
        by: Color,
    },
    /// By the one who offered, this is a withdrawal.
    Declined {
        offer: Offer,
        by: Color,
    },
    TakenBack {
        plies: u32,
    },
    /// `ms` is the time charged for the turn that was cut short.
    Ended {
        ms: u64,
        winner: Option<Color>,
        cause: EndCause,
    },
    Rematch {
        game: GameId,
    },
    Berserk {
        by: Color,
    },
    /// Nobody may move, and the clocks stand, `ms` into the turn.
    Paused {
        ms: u64,
    },
    Resumed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

impl From<EventKind> for Event {
    fn from(what: EventKind) -> Self {
        Self { request: None, what }
    }
}
