//! Adding events. Whoever does decides, records and commits in a loop, since another server may be quicker.

use tabiya_store::{
    self as store, ClassId, PendingResult, TournamentId, TournamentWrite, UserId, now,
};
use tabiya_tournament::{Actor, Admission, Change, Decision, Event, Settings, Tournament};
use tokio::sync::OwnedMutexGuard;

use super::newcomers::Newcomer;
use super::protocol::TournamentSummary;
use super::{Current, Tournaments};
use crate::Result;
use crate::platform::limits;

const TRIES: u32 = 20;

/// Events that have been checked, and what they lead to.
pub struct Batch {
    tournament: Tournament,
    write: TournamentWrite,
}

pub struct Edit<'a> {
    tournaments: &'a Tournaments,
    /// Without what has been recorded since the last commit.
    pub current: Current,
    pub batch: Batch,
    tries: u32,
    _pen: OwnedMutexGuard<()>,
}

impl Batch {
    pub fn creating(settings: Settings, organiser: UserId, class: Option<ClassId>) -> Result<Self> {
        let (tournament, event) = Tournament::create(settings, now())?;
        let (events, people) = (vec![json(&event)?], vec![(store::ORGANISER, organiser)]);
        let write = TournamentWrite {
            first: 1,
            events,
            people,
            class,
            author: Some(organiser),
            ..TournamentWrite::default()
        };
        Ok(Self { tournament, write })
    }

    fn after(tournament: &Tournament) -> Self {
        let write = TournamentWrite { first: tournament.events + 1, ..TournamentWrite::default() };
        Self { tournament: tournament.clone(), write }
    }

    pub fn record(&mut self, by: Actor, change: impl Into<Change>) -> Result<()> {
        if by != Actor::Server && self.tournament.events >= limits::EVENTS_A_TOURNAMENT {
            return Err(problem!(TooMany, "tournament-too-many-changes"));
        }
        let event = Event { at: now(), by, change: change.into() };
        let text = json(&event)?;
        self.tournament.record(event)?;
        self.write.events.push(text);
        Ok(())
    }

    pub fn record_as_organiser(&mut self, user: UserId, change: impl Into<Change>) -> Result<()> {
        self.write.author = Some(user);
        self.record(Actor::Organiser, change)
    }

    /// Without an `organiser`, the newcomer enters by their own wish.
    pub fn enter(&mut self, organiser: Option<UserId>, newcomer: &Newcomer) -> Result<()> {
        let (entrant, Newcomer { name, rating, user }) =
            (self.tournament.next_entrant(), newcomer.clone());
        // The record outlives an account, so it never holds a pupil's name.
        let name = name.filter(|_| user.as_ref().is_none_or(|user| user.class.is_none()));
        let entered = Change::Entered { name, rating, has_account: user.is_some() };
        self.write.people.extend(user.as_ref().map(|user| (entrant, user.id)));
        match organiser {
            Some(organiser) => self.record_as_organiser(organiser, entered),
            None => self.record(Actor::Player(entrant), entered),
        }
    }

    /// Enters a user who is known to be at a screen.
    pub fn seat(&mut self, organiser: UserId, newcomer: &Newcomer) -> Result<()> {
        let player = self.tournament.next_entrant();
        self.enter(Some(organiser), newcomer)?;
        self.record(Actor::Player(player), Decision::Join { player })
    }

    pub fn take_in(&mut self, result: PendingResult) {
        self.write.result = Some(result);
    }

    pub async fn write(
        &mut self,
        tournaments: &Tournaments,
        id: TournamentId,
    ) -> store::Result<()> {
        let (tournament, has_games) =
            (&self.tournament, self.tournament.open_games().next().is_some());
        let write = TournamentWrite {
            is_public: tournament.settings.admission == Admission::Everyone,
            is_finished: tournament.finished_at.is_some(),
            due_at: if has_games { Some(0) } else { tournament.due_at() },
            summary: serde_json::to_string(&TournamentSummary::of(tournament))?,
            ..std::mem::take(&mut self.write)
        };
        tournaments.store.write_tournament(id, write).await?;
        tournaments.desk(id).changed.notify_one();
        tournaments.bell.notify_one();
        Ok(())
    }
}

impl<'a> Edit<'a> {
    pub async fn begin(tournaments: &'a Tournaments, id: TournamentId) -> Result<Self> {
        let pen = tournaments.desk(id).pen.clone().lock_owned().await;
        let current = tournaments.current(id).await?;
        Ok(Self { tournaments, batch: Batch::after(&current), current, tries: 0, _pen: pen })
    }

    /// False if another server has written first. Either way `current` is then up to date.
    pub async fn commit(&mut self) -> Result<bool> {
        let has_events = !self.batch.write.events.is_empty();
        if !has_events && self.batch.write.result.is_none() {
            return Ok(true);
        }
        self.tries += 1;
        let is_written = match self.batch.write(self.tournaments, self.current.id).await {
            Err(store::Error::Conflict) if has_events && self.tries < TRIES => false,
            written => written.map(|()| true)?,
        };
        self.current = self.tournaments.current(self.current.id).await?;
        if !is_written {
            self.batch = Batch::after(&self.current);
        }
        Ok(is_written)
    }
}

/// Lets `decide` record events until they are written.
pub async fn change(
    tournaments: &Tournaments,
    id: TournamentId,
    decide: impl Fn(&Current, &mut Batch) -> Result<()>,
) -> Result<Current> {
    let mut edit = Edit::begin(tournaments, id).await?;
    loop {
        decide(&edit.current, &mut edit.batch)?;
        if edit.commit().await? {
            return Ok(edit.current);
        }
    }
}

fn json(event: &Event) -> store::Result<String> {
    Ok(serde_json::to_string(event)?)
}
