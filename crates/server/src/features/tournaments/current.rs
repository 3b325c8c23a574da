//! A tournament as it stands. Memory only spares folding it again: each look asks the database what is new.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use tabiya_store::{
    self as store, ClassId, GameSetup, ORGANISER, Person, TournamentId, UserId, Variant,
};
use tabiya_tournament::{ArenaLine, EntrantId, Event, Settings, Standing, Tournament};
use tokio::sync::Notify;

use super::{Tournaments, refusals};
use crate::platform::{Party, Work};
use crate::protocol::language;
use crate::{Result, lock};

/// Names change and accounts go without an event.
const PEOPLE_LIFE: Duration = Duration::from_secs(2);
const IDLE_LIFE: Duration = Duration::from_secs(60);
/// More events than this are not folded on the async runtime.
const FEW_EVENTS: usize = 200;

/// What this server keeps about one tournament.
#[derive(Default)]
pub(super) struct Desk {
    latest: Mutex<Option<Current>>,
    /// Held from reading to writing, so that this server's changes do not race each other.
    pub pen: Arc<tokio::sync::Mutex<()>>,
    pub changed: Notify,
}

#[derive(Clone)]
pub struct Current {
    pub id: TournamentId,
    /// Only its members see it and play in it, and all its `teachers` run it.
    pub class: Option<ClassId>,
    pub(super) teachers: Vec<UserId>,
    folded: Arc<Folded>,
    people: Arc<HashMap<EntrantId, Person>>,
    people_read: Instant,
}

struct Folded {
    tournament: Tournament,
    standings: OnceLock<Vec<Standing>>,
    arena_standings: OnceLock<Vec<ArenaLine>>,
}

impl Tournaments {
    pub(super) fn desk(&self, id: TournamentId) -> Arc<Desk> {
        Arc::clone(lock(&self.desks).entry(id).or_default())
    }

    /// Whoever may see it.
    pub(super) async fn current(&self, id: TournamentId) -> Result<Current> {
        self.read(id, PEOPLE_LIFE).await
    }

    /// As [`Self::current`], for a decision that depends on who the entrants are just now.
    pub(super) async fn with_fresh_people(&self, id: TournamentId) -> Result<Current> {
        self.read(id, Duration::ZERO).await
    }

    async fn read(&self, id: TournamentId, people_life: Duration) -> Result<Current> {
        let desk = self.desk(id);
        let known = lock(&desk.latest).clone();
        let new =
            self.store.tournament_events(id, known.as_ref().map_or(0, |it| it.events)).await?;
        let new = new.ok_or_else(refusals::missing)?;
        let folded = match known.as_ref().map(|it| Arc::clone(&it.folded)) {
            Some(folded) if new.is_empty() => folded,
            before if new.len() <= FEW_EVENTS => fold(before, &new)?,
            before => {
                self.scheduler.run(Work::ShortJob, NOBODY, move |_| fold(before, &new)).await??
            }
        };
        let has_all = |it: &Current| it.entrants.len() == folded.tournament.entrants.len();
        let current = match known.filter(|it| has_all(it) && it.people_read.elapsed() < people_life)
        {
            Some(known) => Current { folded, ..known },
            None => {
                let (people_read, people) =
                    (Instant::now(), self.store.tournament_people(id).await?);
                let class = self.store.tournament_class(id).await?;
                Current {
                    id,
                    class,
                    teachers: Vec::new(),
                    folded,
                    people: Arc::new(people),
                    people_read,
                }
            }
        };
        let teachers = current.class.map_or(Vec::new(), |class| self.roster.teachers(class));
        let current = Current { teachers, ..current };
        let mut latest = lock(&desk.latest);
        if latest.as_ref().is_none_or(|latest| latest.events <= current.events) {
            *latest = Some(current.clone());
        }
        Ok(current)
    }

    /// Forgets those that nobody has looked at for a while.
    pub fn prune(&self) {
        let is_recent = |desk: &Desk| {
            lock(&desk.latest).as_ref().is_some_and(|it| it.people_read.elapsed() < IDLE_LIFE)
        };
        lock(&self.desks).retain(|_, desk| Arc::strong_count(desk) > 1 || is_recent(desk));
    }
}

/// Whose share of the machine work counts against that no one user has asked for.
const NOBODY: Party = Party::Address(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED));

fn fold(before: Option<Arc<Folded>>, new: &[String]) -> Result<Arc<Folded>> {
    let events: Result<Vec<Event>, _> = new.iter().map(|json| serde_json::from_str(json)).collect();
    let events = events.map_err(store::Error::from)?;
    let tournament = match before {
        None => Tournament::fold(events).ok_or_else(refusals::missing)?,
        Some(before) => {
            let mut tournament = before.tournament.clone();
            events.into_iter().for_each(|event| tournament.apply(event));
            tournament
        }
    };
    Ok(Arc::new(Folded {
        tournament,
        standings: OnceLock::new(),
        arena_standings: OnceLock::new(),
    }))
}

impl Deref for Current {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.folded.tournament
    }
}

impl Current {
    /// With real names, if the viewer teaches its class.
    pub(super) fn named_for(mut self, tournaments: &Tournaments, viewer: Option<UserId>) -> Self {
        if viewer.is_some_and(|viewer| self.teachers.contains(&viewer)) {
            for person in Arc::make_mut(&mut self.people).values_mut() {
                if let Some(name) = tournaments.roster.real_name(viewer, person.id) {
                    person.name = name;
                }
            }
        }
        self
    }

    /// None if that account has been deleted.
    pub fn organiser(&self) -> Option<&Person> {
        self.people.get(&ORGANISER)
    }

    pub fn person(&self, entrant: EntrantId) -> Option<&Person> {
        self.people.get(&entrant).filter(|_| entrant != ORGANISER)
    }

    pub fn entrant_of(&self, user: UserId) -> Option<EntrantId> {
        let mut entrants = self.people.iter().filter(|&(&entrant, _)| entrant != ORGANISER);
        entrants.find(|(_, person)| person.id == user).map(|(&entrant, _)| entrant)
    }

    pub fn name(&self, entrant: EntrantId) -> String {
        let typed = self.entrant(entrant).and_then(|it| it.name.clone());
        let name = typed.or_else(|| self.person(entrant).map(|person| person.name.clone()));
        name.unwrap_or_else(|| language().word(&msg!("player-deleted")))
    }

    /// Empty in an arena.
    pub fn table(&self) -> &[Standing] {
        let lines = || if self.settings.is_arena() { Vec::new() } else { self.standings() };
        self.folded.standings.get_or_init(lines)
    }

    /// Empty unless it is an arena.
    pub fn arena_table(&self) -> &[ArenaLine] {
        let lines = || if self.settings.is_arena() { self.arena_standings() } else { Vec::new() };
        self.folded.arena_standings.get_or_init(lines)
    }

    /// Runs a long `job`, such as pairing, in the organiser's turn.
    pub(super) async fn work_out<T: Send + 'static>(
        &self,
        tournaments: &Tournaments,
        job: impl FnOnce(&Current) -> T + Send + 'static,
    ) -> Result<T> {
        let (party, current) = (self.organiser().map_or(NOBODY, |it| it.id.into()), self.clone());
        tournaments.scheduler.run(Work::ShortJob, party, move |_| job(&current)).await
    }
}

/// Of each game on the screens, from White's side.
pub(super) fn game_setup(settings: &Settings) -> GameSetup {
    GameSetup {
        clock: settings.clock.clone(),
        rated: settings.rated,
        color: Some(store::Color::White),
        variant: if settings.chess960 { Variant::Chess960 } else { Variant::Standard },
        fen: None,
    }
}
