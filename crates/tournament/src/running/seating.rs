//! A round from its pairing, through the organiser's changes, to its start.

use std::collections::HashSet;
use std::sync::Arc;

use super::{EntrantId, Pairing, PairingId, RoundState, Score, Seating, Tournament};
use crate::{Board, Round, System};

impl Tournament {
    /// Those who are there for the round that has not started, and have neither a board nor a bye.
    pub fn unseated(&self) -> Vec<EntrantId> {
        let Some(draft) = self.draft() else { return Vec::new() };
        let seated: HashSet<EntrantId> = draft.seated().collect();
        let present = self.ranking().into_iter().filter(|it| it.is_present(self.rounds.len()));
        present.map(|it| it.id).filter(|id| !seated.contains(id)).collect()
    }

    pub(super) fn seat(&mut self, boards: Vec<Seating>, bye: Option<EntrantId>) {
        if let Some(system) = self.settings.system() {
            self.drop_draft();
            if system == System::RoundRobin {
                self.draw = self.ranking().iter().map(|it| it.id).collect();
            }
            let basis = (system == System::Swiss).then(|| {
                let boards = boards.iter().map(|it| Board { white: it.white, black: it.black });
                Arc::new((self.crosstable(), Round { boards: boards.collect(), bye }))
            });
            self.rounds.push(RoundState {
                byes: Vec::from_iter(bye),
                basis,
                ..RoundState::default()
            });
            self.is_deadlocked = false;
        }
        for Seating { white, black, game } in boards {
            self.add_board([white, black], game);
        }
    }

    fn add_board(&mut self, players: [EntrantId; 2], game: Option<String>) -> Option<()> {
        self.last_pairing += 1;
        let id = self.last_pairing;
        self.rounds.last_mut()?.pairings.push(Pairing { id, players, ..Pairing::default() });
        self.place(id, game)
    }

    pub(super) fn place(&mut self, id: PairingId, game: Option<String>) -> Option<()> {
        if self.pairing(id)?.0 <= self.rounds_started() {
            self.open_games.extend(game.clone().map(|game| (game, id)));
        }
        let pairing = self.pairing_mut(id)?;
        (pairing.game, pairing.reports) = (game, [None; 2]);
        Some(())
    }

    pub(super) fn seat_by_hand(
        &mut self,
        white: EntrantId,
        black: Option<EntrantId>,
    ) -> Option<()> {
        match black {
            Some(black) => self.add_board([white, black], None),
            None => self.draft_mut().map(|draft| draft.byes.push(white)),
        }
    }

    pub(super) fn swap(&mut self, one: EntrantId, other: EntrantId) -> Option<()> {
        let draft = self.draft_mut()?;
        for seat in draft.pairings.iter_mut().flat_map(|it| &mut it.players).chain(&mut draft.byes)
        {
            if [one, other].contains(seat) {
                *seat = if *seat == one { other } else { one };
            }
        }
        for player in [one, other] {
            let board =
                self.draft()?.pairing_of(player).filter(|it| !self.have_screens(it.players));
            if let Some(id) = board.map(|it| it.id) {
                self.place(id, None);
            }
        }
        Some(())
    }

    pub(super) fn unseat(&mut self, player: EntrantId) -> Option<()> {
        let draft = self.draft_mut()?;
        draft.pairings.retain(|it| !it.players.contains(&player));
        draft.byes.retain(|&it| it != player);
        Some(())
    }

    /// A round robin keeps its boards, and whoever is away at the start forfeits.
    pub(super) fn unseat_if_away(&mut self, player: EntrantId) {
        let is_away = self.entrant(player).is_some_and(|it| !it.is_present(self.rounds.len()));
        if is_away && self.settings.system() == Some(System::Swiss) {
            self.unseat(player);
        }
        self.unsettle();
    }

    pub(super) fn start(&mut self) -> Option<()> {
        if self.settings.is_arena() {
            self.rounds.push(RoundState::default());
        }
        let (number, mut round) = (self.rounds.len(), self.rounds.pop()?);
        for pairing in &mut round.pairings {
            let is_away = |player| !self.entrant(player).is_some_and(|it| it.is_present(number));
            pairing.score = Score::by_absence(pairing.players.map(is_away));
            pairing.game.take_if(|_| pairing.score.is_some());
            self.open_games.extend(pairing.game.clone().map(|game| (game, pairing.id)));
        }
        (round.started_at, round.last_result_at) = (Some(self.changed_at), self.changed_at);
        (round.is_outdated, self.is_held) = (false, false);
        self.rounds.push(round);
        Some(())
    }

    pub(super) fn drop_draft(&mut self) {
        self.rounds.truncate(self.rounds_started());
    }

    fn draft_mut(&mut self) -> Option<&mut RoundState> {
        self.rounds.last_mut().filter(|round| round.started_at.is_none())
    }
}
