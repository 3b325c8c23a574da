//! The threads that talk to the server, so that the screen never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::IgnoredAny;

use super::client::{Client, Failure, Form, Stream, segment};
use super::goal::Wait;
use super::wire::{AccountEvent, Challenge, ChallengeStatus, GameEvent, Person, Playing};

const EVENTS: &str = "/api/stream/event";
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);

pub enum Message {
    Challenged(Challenge),
    Withdrawn(String),
    Game(GameEvent),
    /// A stream has opened, or has been cut and is being opened again.
    Connected(bool),
    /// The answer to a request, with whether that was a move.
    Answer(Result<(), Failure>, bool),
    /// There will be no game, or no more of it.
    Failed(String),
}

pub struct Request {
    pub path: String,
    pub form: Form,
    pub is_move: bool,
}

pub struct Link {
    pub requests: Sender<Request>,
    pub messages: Receiver<Message>,
}

impl Link {
    /// `old_games` were in progress before, and so are not the game that is waited for.
    pub fn open(client: Client, me: String, wait: Wait, old_games: Vec<String>) -> Link {
        let ((outbox, messages), (requests, queue)) = (mpsc::channel(), mpsc::channel::<Request>());
        let listener = Listener { client: client.clone(), outbox: outbox.clone(), me, old_games };
        thread::spawn(move || {
            if let Err(failure) = listener.find_game(&wait).and_then(|game| listener.follow(&game))
            {
                listener.tell(Message::Failed(failure.to_string()));
            }
        });
        thread::spawn(move || {
            for Request { path, form, is_move } in queue {
                let answer = client.post::<IgnoredAny>(&path, &form).map(drop);
                outbox.send(Message::Answer(answer, is_move)).ok();
            }
        });
        Link { requests, messages }
    }
}

struct Listener {
    client: Client,
    outbox: Sender<Message>,
    me: String,
    old_games: Vec<String>,
}

impl Listener {
    fn tell(&self, message: Message) {
        self.outbox.send(message).ok();
    }

    /// Makes `attempt` again and again, for as long as the server is out of reach.
    fn persist<T>(&self, attempt: impl Fn() -> Result<T, Failure>) -> Result<T, Failure> {
        let mut pause = FIRST_RETRY;
        loop {
            let began = Instant::now();
            match attempt() {
                Err(Failure::Unreachable(_)) => self.tell(Message::Connected(false)),
                result => return result,
            }
            if began.elapsed() > SLOWEST_RETRY {
                pause = FIRST_RETRY;
            }
            thread::sleep(pause);
            pause = (2 * pause).min(SLOWEST_RETRY);
        }
    }

    fn find_game(&self, wait: &Wait) -> Result<String, Failure> {
        self.persist(|| match wait {
            Wait::Nothing { game } => Ok(game.clone()),
            Wait::Answer { challenge, from } => self.await_answer(challenge, from),
            Wait::Pairing(form) => self.seek(form),
            Wait::Challenge { accepts, from } => self.await_challenge(*accepts, from.as_deref()),
        })
    }

    fn open(&self, path: &str, form: Option<&Form>) -> Result<Stream, Failure> {
        let stream = self.client.stream(path, form.cloned())?;
        self.tell(Message::Connected(true));
        Ok(stream)
    }

    /// The challenge is looked at after every event, since its answer may have come while we were
    /// not listening. Its game has the same id.
    fn await_answer(&self, challenge: &str, from: &str) -> Result<String, Failure> {
        let events = self.open(EVENTS, None)?;
        let path = format!("/api/challenge/{}/show", segment(challenge));
        loop {
            match self.client.get::<ChallengeStatus>(&path)?.status.as_str() {
                "created" => drop(events.next::<IgnoredAny>()?),
                "accepted" => return Ok(challenge.to_owned()),
                _ => {
                    return Err(Failure::Refused(tr!("terminal-challenge-not-taken", name = from)));
                }
            }
        }
    }

    /// A seek stands while its stream is open, and the server closes that when a game begins.
    fn seek(&self, form: &Form) -> Result<String, Failure> {
        let new_game = || {
            let games = self.client.get::<Playing>("/api/account/playing")?.now_playing;
            Ok(games.into_iter().map(|game| game.game_id).find(|id| !self.old_games.contains(id)))
        };
        if let Some(game) = new_game()? {
            return Ok(game);
        }
        let seek = self.open("/api/board/seek", Some(form))?;
        while seek.next::<IgnoredAny>().is_ok() {}
        new_game()?.ok_or_else(Failure::cut)
    }

    fn await_challenge(&self, accepts: bool, from: Option<&str>) -> Result<String, Failure> {
        let events = self.open(EVENTS, None)?;
        let is_awaited = |person: &Person| {
            person.id != self.me && from.is_none_or(|name| person.id == name.to_lowercase())
        };
        loop {
            match events.next()? {
                Some(AccountEvent::GameStart { game })
                    if is_awaited(&game.opponent) && !self.old_games.contains(&game.game_id) =>
                {
                    return Ok(game.game_id);
                }
                Some(AccountEvent::Challenge { challenge })
                    if is_awaited(&challenge.challenger) =>
                {
                    if accepts {
                        self.accept(&challenge)?;
                    } else {
                        self.tell(Message::Challenged(challenge));
                    }
                }
                Some(AccountEvent::ChallengeCanceled { challenge }) => {
                    self.tell(Message::Withdrawn(challenge.id))
                }
                _ => {}
            }
        }
    }

    /// A challenge that was withdrawn at the last moment is passed over.
    fn accept(&self, challenge: &Challenge) -> Result<(), Failure> {
        let path = format!("/api/challenge/{}/accept", segment(&challenge.id));
        match self.client.post::<IgnoredAny>(&path, &Form::new()) {
            Err(failure @ Failure::Unreachable(_)) => Err(failure),
            Ok(_) | Err(Failure::Refused(_)) => Ok(()),
        }
    }

    /// Passes the game's events on until it is over.
    fn follow(&self, game: &str) -> Result<(), Failure> {
        let path = format!("/api/board/game/stream/{}", segment(game));
        let explain = |failure| match failure {
            Failure::Refused(cause) => Failure::Refused(tr!("terminal-cannot-join", game, cause)),
            unreachable => unreachable,
        };
        self.persist(|| {
            let events = self.client.stream(&path, None).map_err(explain)?;
            loop {
                let Some(event) = events.next::<GameEvent>()? else { continue };
                let is_over = match &event {
                    GameEvent::GameFull(full) => full.state.is_over(),
                    GameEvent::GameState(state) => state.is_over(),
                    GameEvent::ChatLine { .. } | GameEvent::OpponentGone { .. } => false,
                };
                self.tell(Message::Game(event));
                if is_over {
                    return Ok(());
                }
            }
        })
    }
}
