//! The tournament's refusals as the server's.

use tabiya_tournament::{MOST_MINUTES, MOST_SWISS_ROUNDS, NAME_CHARACTERS, Refusal};

use crate::protocol::Problem;

pub fn missing() -> Problem {
    problem!(NotFound, "tournament-missing")
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
            NotAllowed => problem!(Forbidden, "tournament-not-organiser"),
            Removed => problem!(Forbidden, "tournament-removed"),
            BadName => problem!(Invalid, "tournament-bad-name", limit = NAME_CHARACTERS),
            RoundCount => problem!(Invalid, "tournament-round-count", limit = MOST_SWISS_ROUNDS),
            Duration => problem!(Invalid, "tournament-duration", hours = MOST_MINUTES / 60),
            TooManyTieBreaks => problem!(Invalid, "tournament-too-many-tie-breaks"),
            ArenaNeedsClock => problem!(Invalid, "tournament-arena-needs-clock"),
            ArenaNeedsAccount => problem!(Invalid, "tournament-arena-needs-account"),
            GroupTooSmall => problem!(Invalid, "tournament-group-too-small"),
            NoSuchPlayer => problem!(NotFound, "tournament-no-such-player"),
            NoSuchPairing => problem!(NotFound, "tournament-no-such-board"),
            TooManyChanges => problem!(TooMany, "tournament-too-many-changes"),
            NameTaken(name) => problem!(Conflict, "tournament-name-taken", name),
            SettingsFixed => problem!(Conflict, "tournament-settings-fixed"),
            WrongFormat => problem!(Conflict, "tournament-wrong-format"),
            Finished => problem!(Conflict, "tournament-finished"),
            NotFinished => problem!(Conflict, "tournament-not-finished"),
            Full(limit) => problem!(Conflict, "tournament-full", limit),
            EntryClosed => problem!(Conflict, "tournament-entry-closed"),
            NoSuchRound => problem!(Conflict, "tournament-no-such-round"),
            AlreadyPaired => problem!(Conflict, "tournament-already-paired"),
            NoHalfPoint => problem!(Conflict, "tournament-no-half-point"),
            NoDraft => problem!(Conflict, "tournament-no-draft"),
            NotPresent => problem!(Conflict, "tournament-not-present"),
            Unseated(count) => problem!(Conflict, "tournament-unseated", count),
            NoBoards => problem!(Conflict, "tournament-no-boards"),
            NotStarted => problem!(Conflict, "tournament-not-started"),
            ResultsMissing(count) => problem!(Conflict, "tournament-results-missing", count),
            HasResult => problem!(Conflict, "tournament-has-result"),
            NeedsResult => problem!(Conflict, "tournament-needs-result"),
            NeedsScreens => problem!(Conflict, "tournament-needs-screens"),
            NotOnWood => problem!(Conflict, "tournament-not-on-wood"),
            Pairing(error) => problem!(Conflict, "tournament-cannot-pair", cause = error.message()),
        }
    }
}
