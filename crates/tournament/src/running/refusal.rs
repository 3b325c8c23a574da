use crate::PairingError;

/// Why a change cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAllowed,
    BadName,
    NameTaken(String),
    RoundCount,
    Duration,
    TooManyTieBreaks,
    ArenaNeedsClock,
    ArenaNeedsAccount,
    /// The format, or what the games are played by, cannot change once play has begun.
    SettingsFixed,
    /// This format has no such thing.
    WrongFormat,
    Finished,
    NotFinished,
    Full(usize),
    EntryClosed,
    /// The organiser withdrew the player, so only the organiser brings them back.
    Removed,
    TooManyChanges,
    NoSuchPlayer,
    NoSuchPairing,
    NoSuchRound,
    AlreadyPaired,
    NoHalfPoint,
    GroupTooSmall,
    /// There is no round that has been paired and not yet started.
    NoDraft,
    NotPresent,
    /// So many players who are there have neither a board nor a bye.
    Unseated(usize),
    NoBoards,
    NotStarted,
    ResultsMissing(usize),
    HasResult,
    /// Only a wooden board of the latest round can be without a result again.
    NeedsResult,
    NeedsScreens,
    NotOnWood,
    Pairing(PairingError),
}

pub(super) fn ensure(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}
