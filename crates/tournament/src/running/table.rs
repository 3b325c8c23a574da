//! A running tournament as a crosstable, in which players go by their [`EntrantId`].

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use tabiya_rules::Color;

use super::{Absence, Entrant, EntrantId, Pairing, PairingId, RoundState, Score, Tournament};
use crate::{
    Board, Breach, Crosstable, Entry, KeptApart, Outcome, PairingReasons, Player, Standing, System,
};

const UNRATED: i32 = 1500;

impl Tournament {
    /// The players in the order of their start numbers. Those who left before they played have none.
    pub fn ranking(&self) -> Vec<&Entrant> {
        if !self.draw.is_empty() {
            return self.draw.iter().filter_map(|&id| self.entrant(id)).collect();
        }
        let seated: HashSet<EntrantId> = self.rounds.iter().flat_map(RoundState::seated).collect();
        let is_listed = |it: &&Entrant| it.withdrawn_by.is_none() || seated.contains(&it.id);
        let mut ranking: Vec<&Entrant> = self.entrants.iter().filter(is_listed).collect();
        ranking.sort_by_cached_key(|it| {
            (Reverse(it.rating), it.name.as_deref().map(str::to_lowercase))
        });
        ranking
    }

    /// The rounds that are complete, and who will miss the next.
    pub fn crosstable(&self) -> Crosstable {
        let (past, planned) = (self.rounds_complete(), self.rounds_planned());
        let system = self.settings.system().unwrap_or_default();
        let ranking = self.ranking();
        let mut players: Vec<Player> = ranking.iter().map(|it| Player::numbered(it.id)).collect();
        for (player, entrant) in players.iter_mut().zip(&ranking) {
            let has_next = past < planned && system == System::Swiss;
            let is_away = has_next && !entrant.is_present(past + 1);
            let absence =
                |round| entrant.absences.get(&round).map_or(Outcome::Loss, |it| it.outcome());
            let rounds = 1..=past + usize::from(is_away);
            player.entries = rounds.map(|round| Some(Entry::Absent(absence(round)))).collect();
        }
        let places: HashMap<EntrantId, usize> = ranking.iter().map(|it| it.id).zip(0..).collect();
        for (index, round) in self.rounds[..past].iter().enumerate() {
            // The rest in a round robin is worth nothing.
            let byes = round.byes.iter().filter(|_| system == System::Swiss);
            let games = round.pairings.iter().flat_map(Pairing::entries);
            for (id, entry) in games.chain(byes.map(|&id| (id, Entry::PairingBye))) {
                places.get(&id).into_iter().for_each(|&at| players[at].set_entry(index, entry));
            }
        }
        let apart =
            |group: &Vec<_>| KeptApart { players: group.clone(), rounds: past + 1..=planned };
        let kept_apart = self.kept_apart.iter().map(apart).collect();
        Crosstable { system, players, rounds: Some(planned), kept_apart, ..Crosstable::default() }
    }

    /// After the rounds that are complete, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let table = self.crosstable();
        let seeds: HashMap<EntrantId, usize> =
            table.players.iter().map(|it| it.number).zip(0..).collect();
        let mut lines = table.standings(self.settings.tie_breaks());
        lines.sort_by_key(|line| (line.rank, seeds[&line.player]));
        lines
    }

    pub fn rating_of(&self, player: EntrantId) -> i32 {
        self.entrant(player).and_then(|it| it.rating).map_or(UNRATED, i32::from)
    }

    /// As Lichess has it: the opponents' ratings, 500 higher for a win and lower for a loss, on
    /// average over the games that were played.
    pub fn performances(&self) -> HashMap<EntrantId, i32> {
        let mut totals = HashMap::<EntrantId, (i32, i32)>::new();
        for (player, entry) in
            self.rounds.iter().flat_map(|it| &it.pairings).flat_map(Pairing::entries)
        {
            if let Entry::Game { opponent, outcome, .. } = entry {
                let (sum, games) = totals.entry(player).or_default();
                *sum += self.rating_of(opponent) + [500, 0, -500][outcome as usize];
                *games += 1;
            }
        }
        totals.into_iter().map(|(player, (sum, games))| (player, sum / games)).collect()
    }

    /// From what was known when it was paired. None unless the Dutch system gave this board.
    pub fn explain(&self, pairing: PairingId) -> Option<PairingReasons> {
        let (round, pairing) = self.pairing(pairing)?;
        let (table, paired) = self.rounds[round - 1].basis.as_deref()?;
        table.explain(paired, pairing.board())
    }

    /// The absolute rules of a Swiss that the round which has not started would break.
    pub fn breaches(&self) -> Vec<Breach> {
        let Some(draft) = self.draft().filter(|it| it.basis.is_some()) else { return Vec::new() };
        let boards: Vec<Board> = draft.pairings.iter().map(Pairing::board).collect();
        self.crosstable().breaches(&boards, &draft.byes)
    }
}

impl Pairing {
    fn board(&self) -> Board {
        Board { white: self.players[0], black: self.players[1] }
    }

    /// Each player with their round, once there is a result.
    pub fn entries(&self) -> impl Iterator<Item = (EntrantId, Entry)> {
        Color::ALL.into_iter().filter_map(|color| {
            let [own, opponent] = [color, !color].map(|it| self.players[it.index()]);
            let game = |outcome| Entry::Game { opponent, color, outcome };
            let forfeit = |is_won| Entry::Forfeit { opponent: Some(opponent), is_won };
            let entry = match self.score? {
                Score::WhiteWins => game(color.pick(Outcome::Win, Outcome::Loss)),
                Score::Draw => game(Outcome::Draw),
                Score::BlackWins => game(color.pick(Outcome::Loss, Outcome::Win)),
                Score::WhiteByForfeit => forfeit(color == Color::White),
                Score::BlackByForfeit => forfeit(color == Color::Black),
                Score::BothAbsent => forfeit(false),
            };
            Some((own, entry))
        })
    }
}

impl Absence {
    fn outcome(self) -> Outcome {
        match self {
            Absence::Zero => Outcome::Loss,
            Absence::Half => Outcome::Draw,
            Absence::Full => Outcome::Win,
        }
    }
}
