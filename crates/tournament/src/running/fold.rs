//! What each event does.

use super::{
    Absence, Actor, Change, Decision, Entrant, EntrantId, Event, Pairing, PairingId, Score,
    Tournament,
};
use crate::System;

/// After this long without a pause, an arena forgets a player's earlier ones.
const PAUSES_LAPSE_MS: i64 = 20 * 60_000;
const USUAL_REST_SECONDS: u32 = 5;

impl Tournament {
    /// Takes in an event that has been [recorded](Self::record) before.
    pub fn apply(&mut self, Event { at, by, change }: Event) {
        (self.events, self.changed_at) = (self.events + 1, at);
        match change {
            Change::Created { .. } => {}
            Change::Entered { name, rating, has_account } => {
                let id = self.next_entrant();
                let has_joined = by == Actor::Player(id);
                self.enter(Entrant {
                    id,
                    name,
                    rating,
                    has_account,
                    has_joined,
                    entered_by: self.events,
                    ..Entrant::default()
                });
            }
            Change::Paired { boards, bye, .. } => self.seat(boards, bye),
            Change::Deadlocked => {
                self.drop_draft();
                self.is_deadlocked = true;
            }
            Change::Placed { pairing, game } => _ = self.place(pairing, game),
            Change::MovesAdded { pairing, moves } => {
                self.pairing_mut(pairing)
                    .into_iter()
                    .for_each(|it| it.moves = Some((*moves).into()));
            }
            Change::GameEnded { game, score, plies, berserk, ended_at } => {
                self.end_game(&game, score, plies, berserk, ended_at);
            }
            Change::Decided { decision } => _ = self.decide(by, decision),
        }
        if let Actor::Player(player) = by {
            self.entrant_mut(player).into_iter().for_each(|it| it.own_changes += 1);
        }
    }

    fn decide(&mut self, by: Actor, decision: Decision) -> Option<()> {
        let now = self.changed_at;
        match decision {
            Decision::Revise { settings } => {
                if std::mem::replace(&mut self.settings, settings).format != self.settings.format {
                    self.unsettle();
                }
            }
            Decision::Join { player } => {
                let entrant = self.entrant_mut(player)?;
                entrant.has_joined |= by == Actor::Player(player);
                entrant.withdrawn_by.take()?;
                self.unsettle();
            }
            Decision::Withdraw { player } => self.withdraw(player, by)?,
            Decision::Rename { player, name, rating } => {
                let entrant = self.entrant_mut(player)?;
                entrant.name = name;
                if std::mem::replace(&mut entrant.rating, rating) != rating {
                    self.unsettle();
                }
            }
            Decision::Excuse { player, round, absence } => {
                let absences = &mut self.entrant_mut(player)?.absences;
                absences.remove(&round);
                absences.extend(absence.map(|absence| (round, absence)));
                if round <= self.rounds_started() + 1 {
                    self.unseat_if_away(player);
                }
            }
            Decision::KeepApart { players } => {
                self.kept_apart.retain(|group| *group != players);
                self.kept_apart.push(players);
                self.unsettle();
            }
            Decision::Reunite { players } => {
                self.kept_apart.retain(|group| *group != players);
                self.unsettle();
            }
            Decision::Swap { one, other } => self.swap(one, other)?,
            Decision::Match { white, black } => self.seat_by_hand(white, black)?,
            Decision::Unmatch { player } => self.unseat(player)?,
            Decision::Start { .. } => self.start()?,
            Decision::Undo { .. } => {
                self.rounds.pop();
                self.draw.retain(|_| !self.rounds.is_empty());
                (self.finished_at, self.is_held, self.is_deadlocked) = (None, true, false);
            }
            Decision::Report { pairing: id, score } => {
                let pairing = self.pairing_mut(id)?;
                let side = pairing.players.iter().position(|&it| by == Actor::Player(it))?;
                pairing.reports[side] = Some(score);
                if pairing.reports == [Some(score); 2] {
                    self.set_score(id, Some(score));
                }
            }
            Decision::SetScore { pairing, score } => {
                self.pairing_mut(pairing)?.reports = [None; 2];
                self.set_score(pairing, score);
            }
            Decision::Finish => {
                self.finished_at = Some(self.ends_at().map_or(now, |end| end.min(now)));
                self.drop_draft();
                self.draw.retain(|_| !self.rounds.is_empty());
                let latest = self.rounds.last_mut().filter(|_| !self.settings.is_arena())?;
                for pairing in &mut latest.pairings {
                    pairing.score.get_or_insert(Score::BothAbsent);
                }
            }
            Decision::Reopen => (self.finished_at, self.is_held) = (None, true),
        }
        Some(())
    }

    fn enter(&mut self, mut entrant: Entrant) {
        let missed = self.rounds_started();
        if self.settings.half_point_byes
            && self.settings.system() == Some(System::Swiss)
            && missed > 0
        {
            entrant.absences.insert(missed, Absence::Half);
        }
        self.entrants.push(entrant);
        self.unsettle();
    }

    /// In an arena, each further pause makes the way back longer, so that nobody picks opponents by it.
    fn withdraw(&mut self, player: EntrantId, by: Actor) -> Option<()> {
        let (now, game_seconds) = (self.changed_at, self.settings.expected_time().as_secs() as i64);
        let is_pause = self.ends_at().is_some() && by == Actor::Player(player);
        let entrant = self.entrant_mut(player)?;
        if entrant.withdrawn_by.is_some() && by != Actor::Organiser {
            return None;
        }
        entrant.withdrawn_by = Some(by);
        if is_pause {
            let (count, last) = entrant.pauses;
            let earlier = if now - last < PAUSES_LAPSE_MS { count } else { 0 };
            entrant.pauses = (earlier + 1, now);
            entrant.rests_until =
                now + 1000 * (i64::from(earlier) * game_seconds / 15).clamp(10, 120);
        }
        self.unseat_if_away(player);
        Some(())
    }

    fn end_game(
        &mut self,
        game: &str,
        score: Option<Score>,
        plies: u32,
        berserk: [bool; 2],
        ended_at: i64,
    ) -> Option<()> {
        let id = self.open_games.remove(game)?;
        let is_late = self.ends_at().is_some_and(|end| ended_at > end);
        let was_in_time = score.is_some() && self.finished_at.is_some_and(|end| ended_at <= end);
        let pairing = self.pairing_mut(id).filter(|it| it.game.as_deref() == Some(game))?;
        (pairing.plies, pairing.berserk) = (plies, berserk);
        if score.is_none() && plies == 0 {
            pairing.game = None;
        }
        // The tournament was ended before this result had been heard of.
        pairing.score.take_if(|it| was_in_time && *it == Score::BothAbsent);
        if pairing.score.is_some() || is_late {
            return None;
        }
        let ([white, black], score) = (pairing.players, score.unwrap_or(Score::BothAbsent));
        self.set_score(id, Some(score));
        // Where no organiser looks round the room between games, whoever did not come is not paired again.
        if self.settings.is_arena() || self.settings.pause_seconds.is_some() {
            match score {
                Score::WhiteByForfeit => self.withdraw(black, Actor::Server),
                Score::BlackByForfeit => self.withdraw(white, Actor::Server),
                _ => None,
            };
        }
        Some(())
    }

    fn set_score(&mut self, id: PairingId, score: Option<Score>) -> Option<()> {
        let ((round, board), now) = (self.place_of(id)?, self.changed_at);
        self.rounds[round].last_result_at = now;
        let pairing = &mut self.rounds[round].pairings[board];
        let (players, was_open) = (pairing.players, pairing.score.is_none());
        pairing.score = score;
        let rest = 1000 * i64::from(self.settings.pause_seconds.unwrap_or(USUAL_REST_SECONDS));
        for player in players.into_iter().filter(|_| was_open) {
            let entrant = self.entrant_mut(player)?;
            entrant.rests_until = entrant.rests_until.max(now + rest);
        }
        self.unsettle();
        Some(())
    }

    /// Something has changed that the next pairing of a Swiss depends on.
    pub(super) fn unsettle(&mut self) {
        self.is_deadlocked = false;
        if let Some(round) = self.rounds.last_mut().filter(|it| it.basis.is_some()) {
            round.is_outdated = round.started_at.is_none();
        }
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Option<&mut Entrant> {
        self.entrants.get_mut(usize::from(id).checked_sub(1)?)
    }

    pub(super) fn pairing_mut(&mut self, id: PairingId) -> Option<&mut Pairing> {
        self.place_of(id).map(|(round, board)| &mut self.rounds[round].pairings[board])
    }
}
