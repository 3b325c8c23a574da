//! A tournament is a list of these, numbered from 1. They are stored, so no name in them may change.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Settings;
use crate::{Rule, StartNumber};

/// Counts from 1 in the order of entry, and never changes.
pub type EntrantId = StartNumber;
/// Counts from 1 through the tournament. That of an undone pairing is not used again.
pub type PairingId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "TournamentEvent")]
pub struct Event {
    /// Milliseconds since 1970.
    pub at: i64,
    pub by: Actor,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TournamentActor")]
pub enum Actor {
    Organiser,
    Player(EntrantId),
    Server,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "TournamentChange")]
pub enum Change {
    Created {
        settings: Settings,
    },
    /// An account's name is not kept here, so that it goes with the account.
    Entered {
        name: Option<String>,
        rating: Option<u16>,
        has_account: bool,
    },
    /// The next round, in place of one that has not started; or more games of an arena.
    Paired {
        boards: Vec<Seating>,
        bye: Option<EntrantId>,
        waived: Vec<Rule>,
    },
    /// The next round has no legal pairing.
    Deadlocked,
    /// A board goes to the screens, as this game, or to wood.
    Placed {
        pairing: PairingId,
        game: Option<String>,
    },
    /// The moves of a wooden board, as PGN without tags or result.
    MovesAdded {
        pairing: PairingId,
        moves: String,
    },
    /// Without a score, it was called off.
    GameEnded {
        game: String,
        score: Option<Score>,
        plies: u32,
        berserk: [bool; 2],
        ended_at: i64,
    },
    Decided {
        decision: Decision,
    },
}

/// The changes that a person asks for just as they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "TournamentDecision")]
pub enum Decision {
    Revise {
        settings: Settings,
    },
    /// Takes up an invitation, or comes back.
    Join {
        player: EntrantId,
    },
    /// In an arena, a pause.
    Withdraw {
        player: EntrantId,
    },
    Rename {
        player: EntrantId,
        name: Option<String>,
        rating: Option<u16>,
    },
    /// Without an absence, the player is there after all.
    Excuse {
        player: EntrantId,
        round: usize,
        absence: Option<Absence>,
    },
    KeepApart {
        players: Vec<EntrantId>,
    },
    Reunite {
        players: Vec<EntrantId>,
    },
    /// Two players change places in the round that has not started.
    Swap {
        one: EntrantId,
        other: EntrantId,
    },
    /// Seats players who have no board. Without Black it is a bye.
    Match {
        white: EntrantId,
        black: Option<EntrantId>,
    },
    /// Takes away a player's board or bye.
    Unmatch {
        player: EntrantId,
    },
    Start {
        round: usize,
    },
    /// Takes back the last round, with its results.
    Undo {
        round: usize,
    },
    /// A player's word for a wooden board. It counts once the opponent says the same.
    Report {
        pairing: PairingId,
        score: Score,
    },
    SetScore {
        pairing: PairingId,
        score: Option<Score>,
    },
    Finish,
    Reopen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seating {
    pub white: EntrantId,
    pub black: EntrantId,
    /// The id that its game on the screens will have. Written before the game starts, it lets no
    /// crash and no second server start one twice.
    pub game: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardScore")]
pub enum Score {
    WhiteWins,
    Draw,
    BlackWins,
    WhiteByForfeit,
    BlackByForfeit,
    BothAbsent,
}

/// What a missed round is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Absence {
    Zero,
    Half,
    Full,
}

impl Score {
    /// Where White, Black or both did not come.
    pub fn by_absence(absent: [bool; 2]) -> Option<Score> {
        match absent {
            [true, true] => Some(Score::BothAbsent),
            [true, false] => Some(Score::BlackByForfeit),
            [false, true] => Some(Score::WhiteByForfeit),
            [false, false] => None,
        }
    }

    pub fn is_played(self) -> bool {
        matches!(self, Score::WhiteWins | Score::Draw | Score::BlackWins)
    }
}

impl From<Decision> for Change {
    fn from(decision: Decision) -> Change {
        Change::Decided { decision }
    }
}
