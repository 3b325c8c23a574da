//! Who may do what, and when.

use std::mem::discriminant;

use super::refusal::ensure;
use super::settings::check_name;
use super::{
    Absence, Actor, Admission, Change, Decision, Entrant, EntrantId, Event, Format,
    MOST_ROUND_ROBIN_PLAYERS, Pairing, PairingId, Refusal, RoundState, Settings, Tournament,
};
use crate::{MOST_PLAYERS, PairingError, System};

/// So that nobody can fill the record.
const CHANGES_A_PLAYER: u32 = 500;
const MOST_GROUPS: usize = 200;

type Verdict<T = ()> = Result<T, Refusal>;

impl Tournament {
    pub(super) fn check(&self, Event { by, change, .. }: &Event) -> Verdict {
        if let Actor::Player(player) = *by {
            self.check_own(player, change)?;
        }
        match change {
            Change::Created { .. } => Err(Refusal::NotAllowed),
            Change::Entered { name, has_account, .. } => self.check_entry(name, *has_account),
            Change::Paired { .. } if self.settings.is_arena() => {
                self.ensure_unfinished()?;
                ensure(!self.rounds.is_empty(), Refusal::NotStarted)
            }
            Change::Paired { .. } | Change::Deadlocked => self.ensure_may_pair(),
            Change::Placed { pairing, game } => {
                let (_, pairing) = self.existing(*pairing)?;
                ensure(!self.settings.is_arena(), Refusal::WrongFormat)?;
                ensure(pairing.score.is_none(), Refusal::HasResult)?;
                ensure(game.is_none() || self.have_screens(pairing.players), Refusal::NeedsScreens)
            }
            Change::MovesAdded { pairing, .. } => {
                ensure(self.started(*pairing)?.1.game.is_none(), Refusal::NotOnWood)
            }
            Change::GameEnded { game, .. } => ensure(self.awaits(game), Refusal::NoSuchPairing),
            Change::Decided { decision } => self.check_decision(decision),
        }
    }

    /// What a player may do, who is not the organiser.
    fn check_own(&self, own: EntrantId, change: &Change) -> Verdict {
        if let Change::Entered { .. } = change {
            ensure(self.settings.admission == Admission::Everyone, Refusal::NotAllowed)?;
            self.ensure_unfinished()?;
            return ensure(self.is_entry_open(), Refusal::EntryClosed);
        }
        let entrant = self.known(own)?;
        ensure(entrant.own_changes < CHANGES_A_PLAYER, Refusal::TooManyChanges)?;
        let plays = |id| ensure(self.existing(id)?.1.players.contains(&own), Refusal::NotAllowed);
        let decision = match change {
            Change::MovesAdded { pairing, .. } => return plays(*pairing),
            Change::Decided { decision } => decision,
            _ => return Err(Refusal::NotAllowed),
        };
        match *decision {
            Decision::Join { player } if player == own => {
                ensure(entrant.withdrawn_by != Some(Actor::Organiser), Refusal::Removed)
            }
            Decision::Withdraw { player } if player == own => Ok(()),
            Decision::Excuse { player, round, absence } if player == own => {
                ensure(round > self.rounds_started(), Refusal::NotAllowed)?;
                let is_first = entrant
                    .absences
                    .iter()
                    .all(|(&other, &it)| other == round || it == Absence::Zero);
                let may_halve =
                    self.settings.half_point_byes && is_first && round < self.rounds_planned();
                ensure(absence != Some(Absence::Full), Refusal::NotAllowed)?;
                ensure(absence != Some(Absence::Half) || may_halve, Refusal::NoHalfPoint)
            }
            Decision::Report { pairing, .. } => plays(pairing),
            _ => Err(Refusal::NotAllowed),
        }
    }

    fn check_entry(&self, name: &Option<String>, has_account: bool) -> Verdict {
        self.ensure_unfinished()?;
        self.check_player_name(self.next_entrant(), name, has_account)?;
        ensure(has_account || !self.settings.is_arena(), Refusal::ArenaNeedsAccount)?;
        ensure(self.entrants.len() < MOST_PLAYERS, Refusal::Full(MOST_PLAYERS))?;
        self.ensure_room_in_round_robin()
    }

    fn ensure_room_in_round_robin(&self) -> Verdict {
        if self.settings.system() != Some(System::RoundRobin) {
            return Ok(());
        }
        ensure(self.rounds.is_empty(), Refusal::EntryClosed)?;
        let most = MOST_ROUND_ROBIN_PLAYERS;
        ensure(self.ranking().len() < most, Refusal::Full(most))
    }

    fn check_player_name(
        &self,
        id: EntrantId,
        name: &Option<String>,
        has_account: bool,
    ) -> Verdict {
        let Some(name) = name else { return ensure(has_account, Refusal::BadName) };
        check_name(name)?;
        let is_same = |other: &String| lower(other).eq(lower(name));
        let is_namesake = |it: &Entrant| it.id != id && it.name.as_ref().is_some_and(is_same);
        ensure(!self.entrants.iter().any(is_namesake), Refusal::NameTaken(name.clone()))
    }

    fn check_decision(&self, decision: &Decision) -> Verdict {
        let is_swiss = ensure(self.settings.system() == Some(System::Swiss), Refusal::WrongFormat);
        let has_rounds = ensure(!self.settings.is_arena(), Refusal::WrongFormat);
        match *decision {
            Decision::Revise { ref settings } => self.check_revision(settings),
            Decision::Join { player } => {
                self.ensure_unfinished()?;
                let is_back =
                    self.known(player)?.withdrawn_by.is_some() && !self.draw.contains(&player);
                if is_back { self.ensure_room_in_round_robin() } else { Ok(()) }
            }
            Decision::Withdraw { player } => self.known(player).and(self.ensure_unfinished()),
            Decision::Rename { player, ref name, .. } => {
                self.check_player_name(player, name, self.known(player)?.has_account)
            }
            Decision::Excuse { player, round, absence } => {
                has_rounds.and(self.known(player))?;
                ensure((1..=self.rounds_planned()).contains(&round), Refusal::NoSuchRound)?;
                let past = self.rounds[..self.rounds_started()].get(round - 1);
                ensure(past.is_none_or(|it| !it.seats(player)), Refusal::AlreadyPaired)?;
                if absence.is_none_or(|it| it == Absence::Zero) { Ok(()) } else { is_swiss }
            }
            Decision::KeepApart { ref players } => {
                is_swiss?;
                ensure(self.kept_apart.len() < MOST_GROUPS, Refusal::TooManyChanges)?;
                players.iter().try_for_each(|&player| self.known(player).map(drop))?;
                ensure(players.iter().any(|&it| it != players[0]), Refusal::GroupTooSmall)
            }
            Decision::Reunite { .. } => is_swiss,
            Decision::Swap { one, other } => {
                let board = self.drafted()?.pairing_of(one);
                if board.is_some_and(|it| it.players.contains(&other)) {
                    return Ok(());
                }
                is_swiss.and(self.ensure_present(one)).and(self.ensure_present(other))
            }
            Decision::Match { white, black } => {
                let draft = is_swiss.and(self.drafted())?;
                ensure(black != Some(white), Refusal::AlreadyPaired)?;
                [white].into_iter().chain(black).try_for_each(|player| {
                    self.ensure_present(player)?;
                    ensure(!draft.seats(player), Refusal::AlreadyPaired)
                })
            }
            Decision::Unmatch { .. } => is_swiss.and(self.drafted()).map(drop),
            Decision::Start { .. } if self.settings.is_arena() => {
                self.ensure_unfinished().and(ensure(self.rounds.is_empty(), Refusal::NoDraft))
            }
            Decision::Start { round } => {
                let draft = self.drafted()?;
                ensure(round == self.rounds.len(), Refusal::NoSuchRound)?;
                let unseated = self.unseated().len();
                ensure(unseated == 0, Refusal::Unseated(unseated))?;
                ensure(!draft.pairings.is_empty(), Refusal::NoBoards)
            }
            Decision::Undo { round } => has_rounds
                .and(ensure(round > 0 && round == self.rounds.len(), Refusal::NoSuchRound)),
            Decision::Report { pairing, .. } => {
                let (_, pairing) = self.started(pairing)?;
                ensure(pairing.game.is_none(), Refusal::NotOnWood)?;
                ensure(pairing.score.is_none(), Refusal::HasResult)
            }
            Decision::SetScore { pairing, score } => {
                let (round, pairing) = self.started(pairing)?;
                let may_lack = round == self.rounds.len()
                    && pairing.game.is_none()
                    && self.finished_at.is_none();
                ensure(score.is_some() || may_lack && has_rounds.is_ok(), Refusal::NeedsResult)
            }
            Decision::Finish => self.ensure_unfinished(),
            Decision::Reopen => {
                has_rounds.and(ensure(self.finished_at.is_some(), Refusal::NotFinished))
            }
        }
    }

    fn check_revision(&self, new: &Settings) -> Verdict {
        new.check()?;
        let old = &self.settings;
        let is_same_kind = discriminant(&old.format) == discriminant(&new.format);
        ensure(is_same_kind && old.rated == new.rated, Refusal::SettingsFixed)?;
        let has_room = match new.format {
            Format::Swiss { rounds } => rounds >= self.rounds.len(),
            Format::RoundRobin { .. } => self.rounds.is_empty() || old.format == new.format,
            Format::Arena { .. } => true,
        };
        ensure(has_room, Refusal::SettingsFixed)
    }

    pub(super) fn ensure_may_pair(&self) -> Verdict {
        ensure(!self.settings.is_arena(), Refusal::WrongFormat)?;
        self.ensure_unfinished()?;
        let (missing, planned) = (self.results_missing(), self.rounds_planned());
        ensure(missing == 0, Refusal::ResultsMissing(missing))?;
        ensure(self.rounds_started() < planned, Refusal::Pairing(PairingError::Finished(planned)))
    }

    pub(super) fn have_screens(&self, players: [EntrantId; 2]) -> bool {
        players.iter().all(|&player| self.entrant(player).is_some_and(|it| it.has_joined))
    }

    fn ensure_unfinished(&self) -> Verdict {
        ensure(self.finished_at.is_none(), Refusal::Finished)
    }

    fn ensure_present(&self, player: EntrantId) -> Verdict {
        ensure(self.known(player)?.is_present(self.rounds.len()), Refusal::NotPresent)
    }

    fn known(&self, player: EntrantId) -> Verdict<&Entrant> {
        self.entrant(player).ok_or(Refusal::NoSuchPlayer)
    }

    fn drafted(&self) -> Verdict<&RoundState> {
        self.draft().ok_or(Refusal::NoDraft)
    }

    fn existing(&self, pairing: PairingId) -> Verdict<(usize, &Pairing)> {
        self.pairing(pairing).ok_or(Refusal::NoSuchPairing)
    }

    fn started(&self, pairing: PairingId) -> Verdict<(usize, &Pairing)> {
        let (round, pairing) = self.existing(pairing)?;
        ensure(round <= self.rounds_started(), Refusal::NotStarted).map(|()| (round, pairing))
    }
}

fn lower(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_lowercase)
}
