//! A tournament that is being run, as a fold of its events.
//!
//! `check` decides whether a new event may happen, and `fold` what it does. Stored events are folded
//! unchecked, so that a stricter rule never spoils an old tournament. `table` reads pairings and
//! standings off the state, and `duties` says what should happen without anybody asking.

mod check;
mod duties;
mod event;
mod fold;
mod refusal;
mod seating;
mod settings;
mod table;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use event::{Absence, Actor, Change, Decision, EntrantId, Event, PairingId, Score, Seating};
pub use refusal::Refusal;
pub use settings::{
    Admission, Format, MOST_MINUTES, MOST_ROUND_ROBIN_PLAYERS, MOST_SWISS_ROUNDS, NAME_CHARACTERS,
    Settings,
};

use crate::{Crosstable, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub settings: Settings,
    /// In the order of entry.
    pub entrants: Vec<Entrant>,
    pub kept_apart: Vec<Vec<EntrantId>>,
    /// Only the last may be unstarted, or lack results. An arena is one round that grows.
    pub rounds: Vec<RoundState>,
    pub finished_at: Option<i64>,
    /// The next round was found to have no legal pairing, and nothing has changed since.
    pub is_deadlocked: bool,
    /// How many events there are.
    pub events: u32,
    pub changed_at: i64,
    /// The organiser has stepped back in time, so nothing happens by itself until a round is started.
    is_held: bool,
    /// A round robin's order, which the first pairing fixes.
    draw: Vec<EntrantId>,
    /// Games on screens whose end has yet to be heard of.
    open_games: BTreeMap<String, PairingId>,
    last_pairing: PairingId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntrantId,
    /// The number of the event by which they entered.
    pub entered_by: u32,
    pub name: Option<String>,
    pub rating: Option<u16>,
    pub has_account: bool,
    /// The player has agreed to take part, so games may be started on their screen.
    pub has_joined: bool,
    pub withdrawn_by: Option<Actor>,
    /// By round, from 1.
    pub absences: BTreeMap<usize, Absence>,
    /// In an arena, when the next game may start at the earliest.
    pub rests_until: i64,
    /// How often the player has paused lately, and when last.
    pauses: (u32, i64),
    own_changes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundState {
    /// The top board first.
    pub pairings: Vec<Pairing>,
    pub byes: Vec<EntrantId>,
    pub started_at: Option<i64>,
    /// Since it was paired, something that pairing depends on has changed.
    pub is_outdated: bool,
    last_result_at: i64,
    /// What the Dutch system knew, and what it gave.
    basis: Option<Arc<(Crosstable, Round)>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    pub id: PairingId,
    /// White first, here and below.
    pub players: [EntrantId; 2],
    /// None is a wooden board.
    pub game: Option<String>,
    pub score: Option<Score>,
    pub reports: [Option<Score>; 2],
    /// Of a wooden board.
    pub moves: Option<Arc<str>>,
    pub plies: u32,
    pub berserk: [bool; 2],
}

impl Tournament {
    /// Checks the settings, and gives the first event too.
    pub fn create(settings: Settings, at: i64) -> Result<(Tournament, Event), Refusal> {
        settings.check()?;
        let tournament = Tournament::new(settings.clone(), at);
        Ok((tournament, Event { at, by: Actor::Organiser, change: Change::Created { settings } }))
    }

    /// None unless the first event is the creation.
    pub fn fold(events: impl IntoIterator<Item = Event>) -> Option<Tournament> {
        let mut events = events.into_iter();
        let Event { at, change: Change::Created { settings }, .. } = events.next()? else {
            return None;
        };
        let mut tournament = Tournament::new(settings, at);
        events.for_each(|event| tournament.apply(event));
        Some(tournament)
    }

    /// Applies a new event, or changes nothing.
    pub fn record(&mut self, event: Event) -> Result<(), Refusal> {
        self.check(&event)?;
        self.apply(event);
        Ok(())
    }

    fn new(settings: Settings, at: i64) -> Tournament {
        Tournament {
            settings,
            entrants: Vec::new(),
            kept_apart: Vec::new(),
            rounds: Vec::new(),
            finished_at: None,
            is_deadlocked: false,
            events: 1,
            changed_at: at,
            is_held: false,
            draw: Vec::new(),
            open_games: BTreeMap::new(),
            last_pairing: 0,
        }
    }

    pub fn entrant(&self, id: EntrantId) -> Option<&Entrant> {
        self.entrants.get(usize::from(id).checked_sub(1)?)
    }

    pub fn next_entrant(&self) -> EntrantId {
        self.entrants.len() as EntrantId + 1
    }

    /// With its round, from 1.
    pub fn pairing(&self, id: PairingId) -> Option<(usize, &Pairing)> {
        self.place_of(id).map(|(round, board)| (round + 1, &self.rounds[round].pairings[board]))
    }

    fn place_of(&self, id: PairingId) -> Option<(usize, usize)> {
        self.rounds.iter().enumerate().find_map(|(index, round)| {
            Some((index, round.pairings.binary_search_by_key(&id, |it| it.id).ok()?))
        })
    }

    /// The round that has been paired and not yet started.
    pub fn draft(&self) -> Option<&RoundState> {
        self.rounds.last().filter(|round| round.started_at.is_none())
    }

    pub fn rounds_started(&self) -> usize {
        self.rounds.len() - usize::from(self.draft().is_some())
    }

    /// Those that have every result.
    pub fn rounds_complete(&self) -> usize {
        self.rounds_started() - usize::from(self.results_missing() > 0)
    }

    pub fn results_missing(&self) -> usize {
        let latest = self.rounds[..self.rounds_started()].last();
        latest.map_or(0, |round| round.pairings.iter().filter(|it| it.score.is_none()).count())
    }

    pub fn rounds_planned(&self) -> usize {
        match self.settings.format {
            Format::Swiss { rounds } => rounds,
            Format::RoundRobin { double } => {
                let cycle = self.ranking().len().max(2).next_multiple_of(2) - 1;
                if double { 2 * cycle } else { cycle }
            }
            Format::Arena { .. } => 1,
        }
    }

    /// When an arena that has begun ends, or ended.
    pub fn ends_at(&self) -> Option<i64> {
        let Format::Arena { minutes, .. } = self.settings.format else { return None };
        self.finished_at.or(Some(self.rounds.first()?.started_at? + 60_000 * i64::from(minutes)))
    }

    /// Whether a player may still enter without the organiser.
    pub fn is_entry_open(&self) -> bool {
        self.finished_at.is_none()
            && match self.settings.format {
                Format::Swiss { rounds } => 2 * self.rounds_started() <= rounds,
                Format::RoundRobin { .. } => self.rounds.is_empty(),
                Format::Arena { .. } => true,
            }
    }
}

impl Entrant {
    /// For a round that counts from 1.
    pub fn is_present(&self, round: usize) -> bool {
        self.withdrawn_by.is_none() && !self.absences.contains_key(&round)
    }
}

impl RoundState {
    pub fn pairing_of(&self, player: EntrantId) -> Option<&Pairing> {
        self.pairings.iter().rfind(|pairing| pairing.players.contains(&player))
    }

    pub fn seats(&self, player: EntrantId) -> bool {
        self.byes.contains(&player) || self.pairing_of(player).is_some()
    }

    fn seated(&self) -> impl Iterator<Item = EntrantId> {
        self.pairings.iter().flat_map(|pairing| pairing.players).chain(self.byes.iter().copied())
    }
}
