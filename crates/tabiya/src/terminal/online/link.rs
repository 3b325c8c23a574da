//! The threads that talk to the server, so that the screen never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use serde::de::IgnoredAny;

use super::client::{Client, Failure, Form, Stream, segment};
use super::goal::Wait;
use super::wire::{AccountEvent, Challenge, GameEvent, GameRef};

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

    /// Opens the stream at `path` and reads it with `read`, again and again until that succeeds.
    fn persist<T>(
        &self,
        path: &str,
        read: impl Fn(&Stream) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut pause = FIRST_RETRY;
        loop {
            let stream = self.client.stream(path, None);
            let result = stream.next::<IgnoredAny>().and_then(|_| {
                pause = FIRST_RETRY;
                read(&stream)
            });
            if !matches!(result, Err(Failure::Unreachable(_))) {
                return result;
            }
            self.tell(Message::Connected(false));
            thread::sleep(pause);
            pause = (2 * pause).min(SLOWEST_RETRY);
        }
    }

    fn find_game(&self, wait: &Wait) -> Result<String, Failure> {
        if let Wait::Nothing { game } = wait {
            return Ok(game.clone());
        }
        self.persist("/api/stream/event", |events| {
            self.tell(Message::Connected(true));
            let _seek = self.seek(wait)?;
            loop {
                let Some(event) = events.next()? else { continue };
                if let Some(game) = self.consider(event, wait)? {
                    return Ok(game);
                }
            }
        })
    }

    /// A seek stands for as long as its stream is read, which is until the result is dropped.
    fn seek(&self, wait: &Wait) -> Result<Option<Sender<()>>, Failure> {
        let Wait::Pairing(form) = wait else { return Ok(None) };
        let stream = self.client.stream("/api/board/seek", Some(form.clone()));
        stream.next::<IgnoredAny>()?;
        let (wanted, still_wanted) = mpsc::channel();
        thread::spawn(move || {
            let is_wanted = || still_wanted.try_recv() == Err(mpsc::TryRecvError::Empty);
            while is_wanted() && stream.next::<IgnoredAny>().is_ok() {}
        });
        Ok(Some(wanted))
    }

    fn consider(&self, event: AccountEvent, wait: &Wait) -> Result<Option<String>, Failure> {
        match (event, wait) {
            (AccountEvent::GameStart { game }, _) if self.is_awaited(&game, wait) => {
                return Ok(Some(game.game_id));
            }
            (
                AccountEvent::ChallengeDeclined { challenge }
                | AccountEvent::ChallengeCanceled { challenge },
                Wait::Answer { challenge: ours, from },
            ) if challenge.id == *ours => {
                return Err(Failure::Refused(format!("{from} did not take up the challenge.")));
            }
            (AccountEvent::ChallengeCanceled { challenge }, _) => {
                self.tell(Message::Withdrawn(challenge.id))
            }
            (AccountEvent::Challenge { challenge }, Wait::Challenge { accepts, from })
                if challenge.challenger.id != self.me
                    && is_named(&challenge.challenger.id, from.as_deref()) =>
            {
                if *accepts {
                    self.accept(&challenge)?;
                } else {
                    self.tell(Message::Challenged(challenge));
                }
            }
            _ => {}
        }
        Ok(None)
    }

    /// A challenge that was withdrawn at the last moment is passed over.
    fn accept(&self, challenge: &Challenge) -> Result<(), Failure> {
        let path = format!("/api/challenge/{}/accept", segment(&challenge.id));
        match self.client.post::<IgnoredAny>(&path, &Form::new()) {
            Err(failure @ Failure::Unreachable(_)) => Err(failure),
            Ok(_) | Err(Failure::Refused(_)) => Ok(()),
        }
    }

    fn is_awaited(&self, game: &GameRef, wait: &Wait) -> bool {
        let name = match wait {
            Wait::Answer { from, .. } => Some(from.as_str()),
            Wait::Challenge { from, .. } => from.as_deref(),
            Wait::Nothing { .. } | Wait::Pairing(_) => None,
        };
        !self.old_games.contains(&game.game_id) && is_named(&game.opponent.id, name)
    }

    /// Passes the game's events on until it is over.
    fn follow(&self, game: &str) -> Result<(), Failure> {
        self.persist(&format!("/api/board/game/stream/{}", segment(game)), |events| {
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

/// An account's id is its name in small letters.
fn is_named(id: &str, name: Option<&str>) -> bool {
    name.is_none_or(|name| id.to_lowercase() == name.to_lowercase())
}
