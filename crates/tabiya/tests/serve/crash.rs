//! `kill -9`, again and again, while rated games start, go on and end.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tabiya_server::Location;
use tabiya_server::protocol::GameRequest;
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE, setup, with};
use crate::program::{Program, enrol};

const KILLS: usize = 60;
const PAIRS: usize = 12;
/// Short, so that many kills come near a result and its rating change.
const GAME: [&str; 8] = ["Nf3", "Nf6", "Ng1", "Ng8", "f3", "e5", "g4", "Qh4#"];

/// Two players, and what the server has promised them.
#[derive(Default)]
struct Pair {
    tokens: Vec<String>,
    game: Option<String>,
    acknowledged: usize,
    unanswered: Option<GameRequest>,
    finished: Vec<String>,
}

impl Pair {
    /// Plays one game to its end, unless the server dies first.
    async fn play(&mut self, visitor: &Client, acknowledgements: &Cell<usize>) -> Option<()> {
        let players = [0, 1].map(|side| visitor.with_token(&self.tokens[side]));
        if self.game.is_none() {
            self.game = Some(find_game(&players).await?);
        }
        let game = self.game.clone()?;
        let mut tabs = [players[0].try_sit(&game).await?, players[1].try_sit(&game).await?];
        let stored = tabs[0].game.moves.len();
        let possible =
            self.acknowledged..=self.acknowledged + usize::from(self.unanswered.is_some());
        assert!(possible.contains(&stored), "{stored} moves are stored, not {possible:?}");
        for (ply, text) in GAME.into_iter().enumerate().skip(self.acknowledged) {
            let new = || GameRequest::Move {
                id: fastrand::u32(..),
                ply: ply as u32,
                text: text.into(),
                think_ms: None,
            };
            let tab = &mut tabs[ply % 2];
            tab.try_ask(self.unanswered.get_or_insert_with(new)).await?.unwrap();
            assert_eq!(tab.sans(), GAME[..=ply].join(" "));
            (self.acknowledged, self.unanswered) = (ply + 1, None);
            acknowledgements.set(acknowledgements.get() + 1);
        }
        self.finished.extend(self.game.take());
        self.acknowledged = 0;
        Some(())
    }

    /// Each rating must be the start plus the change of each finished game, once.
    async fn check_ratings(&self, visitor: &Client, number: usize) {
        let mut ratings = [1500, 1500];
        for id in &self.finished {
            let game = visitor.with_token(&self.tokens[0]).get(&format!("/games/{id}")).await.ok();
            assert_eq!(game["state"]["number"], GAME.len() + 1);
            for (rating, color) in ratings.iter_mut().zip(["white", "black"]) {
                *rating += game["state"]["end"]["ratingChange"][color].as_i64().unwrap();
            }
        }
        let games = json!(self.finished.len());
        for (side, (color, result)) in
            [("white", "losses"), ("black", "wins")].into_iter().enumerate()
        {
            let profile = visitor.get(&format!("/users/player{}", 2 * number + side)).await.ok();
            let rating = &profile["ratings"][0];
            assert_eq!(
                [&rating["rating"], &rating["games"], &profile["results"][color][result]],
                [&json!(ratings[side]), &games, &games]
            );
        }
    }
}

/// Takes up a game or challenge whose answer was lost, or else makes one.
async fn find_game([white, black]: &[Client; 2]) -> Option<String> {
    let hello: Value = white.try_socket("/socket").await.ok()?.next().await?;
    if let Some(game) = hello["games"][0]["info"]["id"].as_str() {
        return Some(game.to_owned());
    }
    let challenge = json!({"setup": with(setup(Some("30+0")), "rated", true)});
    let id = match hello["challenges"][0]["id"].as_str() {
        Some(id) => id.to_owned(),
        None => white.try_send("POST", "/app/challenges", &challenge).await.ok()?.field("id"),
    };
    Some(
        black
            .try_send("POST", &format!("/app/challenges/{id}/accept"), &Value::Null)
            .await
            .ok()?
            .field("game"),
    )
}

#[tokio::test]
async fn no_kill_loses_or_doubles_a_move_or_a_rating_change() {
    let data = tempfile::tempdir().unwrap();
    let tokens = enrol(&Location::in_folder(data.path()), 2 * PAIRS).await;
    let mut pairs: Vec<_> = tokens
        .chunks(2)
        .map(|tokens| Pair { tokens: tokens.to_vec(), ..Pair::default() })
        .collect();
    let acknowledgements = Cell::new(0);
    for _ in 0..KILLS {
        let server = Program::serve(data.path());
        let visitor = server.visitor.clone();
        let fatal = acknowledgements.get() + fastrand::usize(10..80);
        let kill = async {
            while acknowledgements.get() < fatal {
                sleep(Duration::from_millis(1)).await;
            }
            drop(server);
        };
        let play = join_all(
            pairs
                .iter_mut()
                .map(async |pair| while pair.play(&visitor, &acknowledgements).await.is_some() {}),
        );
        timeout(PATIENCE, async { tokio::join!(kill, play) }).await.unwrap();
    }
    let server = Program::serve(data.path());
    for (number, pair) in pairs.iter_mut().enumerate() {
        pair.play(&server.visitor, &acknowledgements).await.unwrap();
        pair.check_ratings(&server.visitor, number).await;
    }
    println!(
        "{KILLS} kills, {} moves, {} rated games",
        acknowledgements.get(),
        acknowledgements.get() / GAME.len()
    );
}
