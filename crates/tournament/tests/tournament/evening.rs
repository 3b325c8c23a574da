//! A tournament with its record and a time of day, for tests to run.

use std::ops::Deref;

use tabiya_tournament::{
    Actor, Admission, Change, Decision, EntrantId, Event, Format, Refusal, Rule, Score, Settings,
    Tournament,
};

pub struct Evening {
    tournament: Tournament,
    pub record: Vec<Event>,
    pub now: i64,
    games: usize,
}

impl Deref for Evening {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

/// Open to all, on wooden boards.
pub fn settings(format: Format) -> Settings {
    let (admission, clock) = (Admission::Everyone, Some("3+0".into()));
    Settings { admission, clock, on_screens: false, ..Settings::new("Thursday", format) }
}

impl Evening {
    /// The players enter themselves, the strongest first.
    pub fn new(settings: Settings, players: u16) -> Evening {
        let (tournament, created) = Tournament::create(settings, 0).unwrap();
        let mut evening = Evening { tournament, record: vec![created], now: 0, games: 0 };
        (0..players).for_each(|place| evening.enter(2500 - 2 * place).unwrap());
        evening
    }

    pub fn swiss(players: u16, rounds: usize) -> Evening {
        Evening::new(settings(Format::Swiss { rounds }), players)
    }

    pub fn enter(&mut self, rating: u16) -> Result<(), Refusal> {
        let entered = Change::Entered { name: None, rating: Some(rating), has_account: true };
        self.by(Actor::Player(self.next_entrant()), entered)
    }

    pub fn by(&mut self, by: Actor, change: impl Into<Change>) -> Result<(), Refusal> {
        let event = Event { at: self.now, by, change: change.into() };
        self.tournament.record(event.clone()).map(|()| self.record.push(event))
    }

    pub fn decide(&mut self, change: impl Into<Change>) -> Result<(), Refusal> {
        self.by(Actor::Organiser, change)
    }

    pub fn pair(&mut self, waived: &[Rule]) -> Result<(), Refusal> {
        let paired = self.tournament.pair(waived, &mut new_games(&mut self.games))?;
        self.decide(paired)
    }

    pub fn start(&mut self) -> Result<(), Refusal> {
        self.decide(Decision::Start { round: self.rounds.len() })
    }

    /// Lets time pass, and the server do what is then due.
    pub fn wait(&mut self, seconds: i64) {
        self.now += 1000 * seconds;
        let duties = self.tournament.duties(self.now, &mut new_games(&mut self.games));
        duties.into_iter().for_each(|change| self.by(Actor::Server, change).unwrap());
    }

    /// Gives every open board a result.
    pub fn score(&mut self, mut score: impl FnMut([EntrantId; 2]) -> Score) {
        for board in self.rounds.last().unwrap().pairings.clone() {
            let score = Some(board.score.unwrap_or_else(|| score(board.players)));
            self.decide(Decision::SetScore { pairing: board.id, score }).unwrap();
        }
    }

    pub fn play_round(&mut self, score: impl FnMut([EntrantId; 2]) -> Score) {
        self.pair(&[]).and_then(|()| self.start()).unwrap();
        self.score(score);
    }

    /// Ends the latest game of `player` on the screens.
    pub fn end_game(&mut self, player: EntrantId, score: Score, plies: u32, berserk: [bool; 2]) {
        let game = self.rounds.last().unwrap().pairing_of(player).unwrap().game.clone().unwrap();
        let ended =
            Change::GameEnded { game, score: Some(score), plies, berserk, ended_at: self.now };
        self.by(Actor::Server, ended).unwrap();
    }

    /// Of the latest round.
    pub fn boards(&self) -> Vec<[EntrantId; 2]> {
        self.rounds.last().unwrap().pairings.iter().map(|it| it.players).collect()
    }

    pub fn points(&self, player: EntrantId) -> f64 {
        self.standings().iter().find(|line| line.player == player).unwrap().points.into()
    }
}

fn new_games(count: &mut usize) -> impl FnMut() -> Option<String> {
    move || {
        *count += 1;
        Some(format!("game{count}"))
    }
}

pub fn favourite([white, black]: [EntrantId; 2]) -> Score {
    if white < black { Score::WhiteWins } else { Score::BlackWins }
}
