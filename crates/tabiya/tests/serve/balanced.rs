//! Players behind a load balancer, who try the other server when one fails them and send their request again.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use serde_json::{Value, json};
use tabiya_server::protocol::{Action, GameRequest, Problem, ProblemKind};
use tokio::time::{sleep, timeout};

use crate::client::{Client, Reply, Tab, setup, with};

const GIVE_UP: Duration = Duration::from_secs(1);
const PACE: Duration = Duration::from_millis(60);
/// Black mates with the last.
const MOVES: [&str; 8] = ["g1f3", "g8f6", "f3g1", "f6g8", "f2f3", "e7e5", "g2g4", "d8h4"];

pub struct Balancer {
    pub servers: RefCell<[Client; 2]>,
    /// How many have been acknowledged.
    pub moves: Cell<usize>,
    pub closing: Cell<bool>,
}

/// A game as the servers acknowledged it.
pub struct Finished {
    pub id: String,
    pub moves: &'static [&'static str],
    pub winner: &'static str,
}

struct Player<'a> {
    balancer: &'a Balancer,
    token: &'a str,
    server: usize,
    tab: Option<Tab>,
}

impl Balancer {
    pub async fn await_moves(&self, more: usize) {
        let goal = self.moves.get() + more;
        while self.moves.get() < goal {
            sleep(Duration::from_millis(5)).await;
        }
    }
}

/// Rated games, one after another, each begun with the players on different servers.
pub async fn play_on(balancer: &Balancer, tokens: [&str; 2]) -> Vec<Finished> {
    let mut finished = Vec::new();
    while !balancer.closing.get() {
        let first = fastrand::usize(..2);
        let player =
            |side: usize| Player { balancer, token: tokens[side], server: first ^ side, tab: None };
        let [mut white, mut black] = [0, 1].map(player);
        let challenge = json!({"setup": with(setup(Some("30+0")), "rated", true)});
        let id = white.post("/app/challenges", &challenge).await.field("id");
        // By the API, because the browser starts no game for a player who is busy with another.
        let accepted = black.post(&format!("/api/challenge/{id}/accept"), &Value::Null).await;
        assert!(accepted.status == 200 || accepted.body.contains("been accepted"), "{accepted:?}");

        let moves = &MOVES[..MOVES.len() - fastrand::usize(..2)];
        for (ply, &text) in moves.iter().enumerate() {
            let mover = if ply % 2 == 0 { &mut white } else { &mut black };
            let request = GameRequest::Move {
                id: fastrand::u32(..),
                ply: ply as u32,
                text: text.into(),
                think_ms: None,
            };
            mover.ask(&id, ply, &request).await.unwrap();
            balancer.moves.set(balancer.moves.get() + 1);
            sleep(PACE).await;
        }
        let mut winner = "black";
        if moves.len() < MOVES.len() {
            let resign = GameRequest::Act { id: fastrand::u32(..), ply: 0, action: Action::Resign };
            let answers = tokio::join!(
                white.ask(&id, moves.len(), &resign),
                black.ask(&id, moves.len(), &resign)
            );
            assert_ne!(answers.0.is_ok(), answers.1.is_ok(), "{answers:?}");
            winner = if answers.0.is_ok() { "black" } else { "white" };
        }
        finished.push(Finished { id, moves, winner });
    }
    finished
}

impl Player<'_> {
    fn client(&self) -> Client {
        self.balancer.servers.borrow()[self.server].with_token(self.token)
    }

    async fn switch(&mut self) {
        (self.server, self.tab) = (self.server ^ 1, None);
        sleep(PACE).await;
    }

    async fn post(&mut self, path: &str, body: &Value) -> Reply {
        loop {
            match timeout(GIVE_UP, self.client().try_send("POST", path, body)).await {
                Ok(Ok(reply)) if ![429, 503].contains(&reply.status) => return reply,
                _ => self.switch().await,
            }
        }
    }

    /// Sends `request` once the game shows `plies` moves, until a server gives a final answer.
    async fn ask(
        &mut self,
        game: &str,
        plies: usize,
        request: &GameRequest,
    ) -> Result<(), Problem> {
        loop {
            match timeout(GIVE_UP, self.try_ask(game, plies, request)).await {
                Ok(Some(Ok(()))) => return Ok(()),
                Ok(Some(Err(problem))) if problem.kind != ProblemKind::Unavailable => {
                    return Err(problem);
                }
                _ => self.switch().await,
            }
        }
    }

    async fn try_ask(
        &mut self,
        game: &str,
        plies: usize,
        request: &GameRequest,
    ) -> Option<Result<(), Problem>> {
        if self.tab.is_none() {
            self.tab = self.client().try_sit(game).await;
        }
        let tab = self.tab.as_mut()?;
        while tab.game.moves.len() < plies {
            tab.follow().await?;
        }
        tab.try_ask(request).await
    }
}
