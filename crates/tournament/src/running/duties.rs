//! Pairing, and what is due without anybody asking. Both can take long.

use super::refusal::ensure;
use super::{Change, Decision, Pairing, Refusal, Seating, Tournament};
use crate::{Board, PairingError, Rule, System, arena};

/// Gives the id for a game on the screens.
type NewGame<'a> = &'a mut dyn FnMut() -> Option<String>;

impl Tournament {
    /// The next round, or the news that it has no legal pairing.
    pub fn pair(&self, waived: &[Rule], new_game: NewGame<'_>) -> Result<Change, Refusal> {
        self.ensure_may_pair()?;
        let round = match self.crosstable().pair_waiving(waived) {
            Err(PairingError::Impossible { .. }) => return Ok(Change::Deadlocked),
            round => round.map_err(Refusal::Pairing)?,
        };
        let seat = |Board { white, black }| {
            let on_screens = self.settings.on_screens && self.have_screens([white, black]);
            Seating { white, black, game: on_screens.then(&mut *new_game).flatten() }
        };
        let boards = round.boards.into_iter().map(seat).collect();
        Ok(Change::Paired { boards, bye: round.bye, waived: waived.to_vec() })
    }

    /// The next round of a Swiss with nobody seated yet.
    pub fn pair_by_hand(&self) -> Result<Change, Refusal> {
        ensure(self.settings.system() == Some(System::Swiss), Refusal::WrongFormat)?;
        Ok(Change::Paired { boards: Vec::new(), bye: None, waived: Vec::new() })
    }

    /// When [`Self::duties`] will next give something, unless an event comes first.
    pub fn due_at(&self) -> Option<i64> {
        if self.finished_at.is_some() || self.is_held || self.draft().is_some() {
            return None;
        }
        let Some(latest) = self.rounds.last() else {
            let present = self.entrants.iter().filter(|it| it.is_present(1)).count();
            let can_begin = self.settings.is_arena() || present > 1 && !self.is_deadlocked;
            return self.settings.starts_at.filter(|_| can_begin);
        };
        if let Some(end) = self.ends_at() {
            let mut rests: Vec<i64> = arena::idle(self).iter().map(|it| it.rests_until).collect();
            rests.sort_unstable();
            return Some(rests.get(1).map_or(end, |&second| second.min(end)));
        }
        let pause = match self.rounds.len() < self.rounds_planned() {
            true => self.settings.pause_seconds.filter(|_| !self.is_deadlocked)?,
            false => 0,
        };
        (self.results_missing() == 0).then(|| latest.last_result_at + 1000 * i64::from(pause))
    }

    /// What the server should record at `now`.
    pub fn duties(&self, now: i64, new_game: NewGame<'_>) -> Vec<Change> {
        if self.due_at().is_none_or(|due| now < due) {
            return Vec::new();
        }
        let start = Decision::Start { round: self.rounds.len() + 1 }.into();
        match self.ends_at() {
            Some(end) if now >= end => vec![Decision::Finish.into()],
            Some(_) => {
                let seat = |Board { white, black }| {
                    Some(Seating { white, black, game: Some(new_game()?) })
                };
                let boards: Vec<Seating> =
                    arena::pair(self, now).into_iter().filter_map(seat).collect();
                let has_games = !boards.is_empty();
                Vec::from_iter(has_games.then_some(Change::Paired {
                    boards,
                    bye: None,
                    waived: Vec::new(),
                }))
            }
            None if self.settings.is_arena() => vec![start],
            None => match self.pair(&[], new_game) {
                Ok(Change::Deadlocked) => vec![Change::Deadlocked, Decision::Finish.into()],
                Ok(paired) => vec![paired, start],
                Err(_) => vec![Decision::Finish.into()],
            },
        }
    }

    /// Whether this game's end has yet to be recorded.
    pub fn awaits(&self, game: &str) -> bool {
        self.open_games.contains_key(game)
    }

    /// Each game whose end has yet to be recorded. With its pairing, it should be going on; without,
    /// it was undone, overruled or moved to wood, and should be called off.
    pub fn open_games(&self) -> impl Iterator<Item = (&str, Option<&Pairing>)> {
        self.open_games.iter().map(|(game, &id)| {
            let pairing = self.pairing(id).map(|(_, pairing)| pairing);
            (
                game.as_str(),
                pairing.filter(|it| it.score.is_none() && it.game.as_ref() == Some(game)),
            )
        })
    }
}
