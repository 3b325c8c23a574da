//! Players who make random legal moves at a steady pace. Any refusal or lost socket ends the benchmark.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use futures_util::StreamExt;
use serde_json::{Value, json};
use tabiya_rules::{Game, Position};
use tabiya_server::protocol::{Action, GameRequest};
use tokio::time::{Instant, Interval, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Client, PATIENCE, Socket, setup, try_pair, with};

/// Only these are looked for in a message; parsing all of it would take the processor from the server.
const MOVE: &str = r#""moves":[{"#;
const ACK: &str = r#"{"type":"ack""#;
const SNAPSHOT: &str = r#"{"type":"snapshot""#;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    Arriving,
    Measuring,
    Leaving,
}

pub struct Crowd {
    pace: Duration,
    relay: bool,
    tally: Mutex<Tally>,
}

#[derive(Default)]
pub struct Tally {
    pub phase: Phase,
    pub seated: usize,
    pub latencies: Vec<Duration>,
    pub ended: usize,
    pub computer_moves: usize,
    pub reviews: usize,
}

impl Crowd {
    pub fn new(pace: Duration, relay: bool) -> Self {
        Self { pace, relay, tally: Mutex::default() }
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap()
    }

    fn is_leaving(&self) -> bool {
        self.tally().phase == Phase::Leaving
    }

    fn measure(&self, count: impl FnOnce(&mut Tally)) {
        let mut tally = self.tally();
        if tally.phase == Phase::Measuring {
            count(&mut tally);
        }
    }
}

/// Rated games of 40 to 120 half-moves, one after another. The first is cut short, so that ends are spread out.
pub async fn pair(crowd: Arc<Crowd>, players: [Client; 2]) {
    let mut sockets = sit(&crowd, &players).await;
    crowd.tally().seated += 1;
    let mut beat = interval_at(Instant::now() + crowd.pace.mul_f64(fastrand::f64()), crowd.pace);
    let mut plies = fastrand::usize(2..80);
    loop {
        play(&crowd, sockets, plies, &mut beat).await;
        if crowd.is_leaving() {
            return;
        }
        crowd.measure(|tally| tally.ended += 1);
        (sockets, plies) = (sit(&crowd, &players).await, fastrand::usize(40..=120));
    }
}

async fn sit(crowd: &Crowd, [white, black]: &[Client; 2]) -> [Socket; 2] {
    let game = match crowd.relay {
        true => fastrand::u64(..).to_string(),
        false => try_pair(white, black, with(setup(Some("10+5")), "rated", true)).await.unwrap(),
    };
    let path = format!("/games/{game}/socket");
    let mut sockets = [white.socket(&path).await, black.socket(&path).await];
    for socket in &mut sockets {
        hear(socket, SNAPSHOT).await;
    }
    sockets
}

async fn play(
    crowd: &Crowd,
    [mut mover, mut other]: [Socket; 2],
    plies: usize,
    beat: &mut Interval,
) {
    let mut game = Game::new(Position::start());
    while game.outcome().is_none() {
        beat.tick().await;
        let (id, ply) = (fastrand::u32(..), game.plies() as u32);
        let mv = fastrand::choice(game.position().legal_moves()).unwrap();
        if crowd.is_leaving() || game.plies() == plies {
            mover.send(&GameRequest::Act { id, ply, action: Action::Resign }).await.unwrap();
            return hear(&mut mover, ACK).await;
        }
        let sent = Instant::now();
        mover
            .send(&GameRequest::Move {
                id,
                ply,
                text: game.position().uci(mv).to_string(),
                think_ms: None,
            })
            .await
            .unwrap();
        hear(&mut other, MOVE).await;
        crowd.measure(|tally| tally.latencies.push(sent.elapsed()));
        hear(&mut mover, ACK).await;
        game.play(mv, Duration::ZERO).unwrap();
        std::mem::swap(&mut mover, &mut other);
    }
}

async fn hear(socket: &mut Socket, awaited: &str) {
    loop {
        if let Message::Text(text) =
            timeout(PATIENCE, socket.0.next()).await.unwrap().unwrap().unwrap()
        {
            assert!(!text.starts_with(r#"{"type":"refused""#), "{text}");
            if text.contains(awaited) {
                return;
            }
        }
    }
}

/// Answers at once, so that the computer always has a move to think about.
pub async fn against_computer(crowd: Arc<Crowd>, player: Client) {
    while !crowd.is_leaving() {
        let request = json!({"computer": {"type": "level", "level": 12}, "setup": setup(None)});
        let mut tab = player.sit(&player.post("/computer", request).await.field("game")).await;
        while let Some(mv) = fastrand::choice(&tab.game.state.legal).filter(|_| !crowd.is_leaving())
        {
            tab.ask(&tab.move_request(&mv.uci)).await.unwrap();
            tab.until(|game| game.state.end.is_some() || !game.state.legal.is_empty()).await;
            crowd.measure(|tally| tally.computer_moves += 1);
        }
    }
}

/// Imports a game of random moves, opens its review and waits for it, over and over.
pub async fn reviewer(crowd: Arc<Crowd>, player: Client) {
    while !crowd.is_leaving() {
        let mut game = Game::new(Position::start());
        while game.outcome().is_none() && game.plies() < 80 {
            let mv = fastrand::choice(game.position().legal_moves()).unwrap();
            game.play(mv, Duration::ZERO).unwrap();
        }
        let mut pgn = tabiya_pgn::Game::from(game.record());
        pgn.tags_mut().set("White", "Me");
        let answer = player.upload("/reviews/import?player=Me", pgn.to_string()).await;
        let imported = answer.ok()["imported"].take();
        let path = format!("/reviews/{}", imported["only"].as_str().unwrap());
        player.post(&format!("{path}/queue"), Value::Null).await.ok();
        while !crowd.is_leaving() && player.get(&path).await.ok()["status"]["type"] != "done" {
            sleep(Duration::from_millis(500)).await;
        }
        crowd.measure(|tally| tally.reviews += 1);
    }
}
