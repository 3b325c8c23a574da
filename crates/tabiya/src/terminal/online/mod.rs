//! A game on a Tabiya server, through its Board API.
//!
//! The board shows only what the server has said. A move is sent, and appears when it comes back.

mod actions;
mod client;
mod goal;
mod hearing;
mod link;
mod tls;
mod wire;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde::de::IgnoredAny;
use tabiya_rules::{ByColor, Color, Game, Move, Position, TimeControl};

pub use client::Client;
pub use goal::{Goal, Terms};

use super::local::Plan;
use super::saving::{Scoresheet, Shelf};
use super::table::{Action, Ending, News, Phase, Table};
use super::text::{game_title, printable, shell_word};
use crate::language::word;
use client::{Form, segment};
use goal::Wait;
use link::Link;
use wire::{Challenge, GameState, Person, Playing};

/// How long a script waits to see what a request has brought about.
const ECHO_TIME: Duration = Duration::from_secs(5);

pub struct OnlineTable {
    client: Client,
    link: Link,
    me: Person,
    lobby: Lobby,
    seated: Option<Seated>,
    game: Game,
    is_connected: bool,
    failure: Option<String>,
    unanswered: usize,
    /// When the last request was sent, until the game's stream has shown its effect.
    awaits_echo: Option<Instant>,
    sent_move: Option<SentMove>,
    shelf: Option<Shelf>,
    news: Vec<News>,
}

/// The time before the game.
struct Lobby {
    status: String,
    /// Whether the player must answer a challenge for a game to begin.
    needs_answer: bool,
    challenges: Vec<Challenge>,
    own_challenge: Option<String>,
}

struct Seated {
    id: String,
    color: Color,
    players: ByColor<Person>,
    control: Option<TimeControl>,
    is_rated: bool,
    state: GameState,
    heard_at: Instant,
    sheet: Scoresheet,
}

/// A move that the server has not yet shown.
struct SentMove {
    mv: Move,
    after_plies: usize,
    /// Set when it may have been lost on the way.
    send_again_at: Option<Instant>,
}

impl OnlineTable {
    pub fn connect(client: Client, goal: Goal, save: Option<&Path>) -> Result<OnlineTable> {
        let shelf = save.map(|file| Shelf::new(Some(file), None)).transpose()?;
        let me: Person = client.get("/api/account")?;
        let playing: Playing = client.get("/api/account/playing")?;
        let wait = goal.pursue(&client, &playing)?;
        let lobby = Lobby {
            status: wait.describe(),
            needs_answer: matches!(wait, Wait::Challenge { accepts: false, .. }),
            challenges: Vec::new(),
            own_challenge: match &wait {
                Wait::Answer { challenge, .. } => Some(challenge.clone()),
                _ => None,
            },
        };
        let old_games = playing.now_playing.into_iter().map(|game| game.game_id).collect();
        Ok(OnlineTable {
            link: Link::open(client.clone(), me.id.clone(), wait, old_games),
            client,
            me,
            lobby,
            seated: None,
            game: Game::new(Position::start()),
            is_connected: true,
            failure: None,
            unanswered: 0,
            awaits_echo: None,
            sent_move: None,
            shelf,
            news: Vec::new(),
        })
    }

    fn is_over(&self) -> bool {
        self.failure.is_some() || self.seated.as_ref().is_some_and(|seated| seated.state.is_over())
    }

    fn save(&mut self) -> Result<()> {
        match (&mut self.shelf, &mut self.seated) {
            (Some(shelf), Some(seated)) => shelf.write(&seated.sheet.write(&self.game)?),
            _ => Ok(()),
        }
    }
}

impl Table for OnlineTable {
    fn game(&self) -> &Game {
        &self.game
    }

    fn title(&self) -> String {
        let Some(seated) = &self.seated else { return self.client.url().into() };
        let kind = if seated.is_rated { tr!("terminal-rated") } else { tr!("terminal-casual") };
        format!("{} · {kind} · {}", game_title(&self.game, self.control()), self.client.url())
    }

    fn name(&self, color: Color) -> String {
        let unseated = || color.pick(word(&self.me.plain_name()), "…".into());
        self.seated.as_ref().map_or_else(unseated, |seated| seated.players[color].label())
    }

    fn controls(&self, color: Color) -> bool {
        self.seated.as_ref().is_some_and(|seated| seated.color == color)
    }

    fn control(&self) -> Option<&TimeControl> {
        self.seated.as_ref()?.control.as_ref()
    }

    fn time_left(&self, color: Color) -> Option<Duration> {
        let seated = self.seated.as_ref().filter(|seated| seated.control.is_some())?;
        Some(seated.state.time_left(color, seated.heard_at.elapsed()))
    }

    fn phase(&self) -> Phase {
        let unscored =
            |sentence: &str| Phase::Over(Ending { score: None, sentence: sentence.into() });
        match (&self.failure, self.game.outcome()) {
            (Some(failure), _) => unscored(failure),
            (None, Some(outcome)) => Phase::Over(outcome.into()),
            (None, None) if self.is_over() => unscored(&tr!("terminal-called-off")),
            (None, None) if !self.is_connected => Phase::Waiting(tr!("terminal-reconnecting")),
            (None, None) if self.seated.is_none() => Phase::Waiting(self.lobby.status.clone()),
            (None, None) => Phase::Playing,
        }
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.perform(action)
    }

    fn poll(&mut self) -> Vec<News> {
        while let Ok(message) = self.link.messages.try_recv() {
            self.hear(message);
        }
        self.send_lost_move_again();
        std::mem::take(&mut self.news)
    }

    fn is_busy(&self) -> bool {
        let awaits_game =
            self.seated.is_none() && (!self.lobby.needs_answer || self.lobby.challenges.is_empty());
        let awaits_echo = self.awaits_echo.is_some_and(|sent| sent.elapsed() < ECHO_TIME);
        let turn = self.game.position().turn();
        let awaits_computer =
            self.seated.as_ref().is_some_and(|seated| seated.players[turn].is_computer());
        let awaits_move = self.sent_move.is_some() || awaits_computer;
        self.unanswered > 0 || (!self.is_over() && (awaits_game || awaits_echo || awaits_move))
    }

    fn plan(&self) -> Option<Plan> {
        None
    }

    fn leave(&mut self) -> Result<Option<String>> {
        if let Some(failure) = &self.failure {
            bail!("{}", printable(failure));
        }
        self.save()?;
        let is_over = self.is_over();
        let Some(seated) = &mut self.seated else {
            if let Some(id) = &self.lobby.own_challenge {
                let path = format!("/api/challenge/{}/cancel", segment(id));
                self.client.post::<IgnoredAny>(&path, &Form::new())?;
            }
            return Ok(None);
        };
        if self.shelf.as_ref().is_some_and(Shelf::is_output) {
            return Ok(Some(seated.sheet.write(&self.game)?.to_string()));
        }
        let (url, id) = (shell_word(self.client.url()), segment(&seated.id));
        let command = format!("tabiya play --server {url} --join {id}");
        Ok((!is_over).then(|| tr!("terminal-to-return", command) + "\n"))
    }
}
