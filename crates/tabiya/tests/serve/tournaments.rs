//! A Swiss and an arena of scripted players run to the end, while their servers are killed again and again.
//!
//! With `TABIYA_TEST_CROWD=1` they have 200 and 500 players, and each sees ten kills.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashSet};
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tabiya_server::Location;
use tabiya_server::protocol::{Action, Color, GameRequest};
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE};
use crate::postgres;
use crate::program::{Program, TABIYA, enrol};

const MOVES: [&str; 4] = ["f3", "e5", "g4", "Qh4#"];
const GLANCE: Duration = Duration::from_millis(50);

struct Hall {
    url: String,
    servers: RefCell<Vec<Program>>,
    /// The first is the organiser's too.
    tokens: Vec<String>,
    /// As White saw them end.
    games_ended: Cell<usize>,
    is_over: Cell<bool>,
}

impl Hall {
    fn open_server(&self) {
        let arguments =
            ["serve", "--listen", "127.0.0.1:0", "--log-level", "warn", "--database", &self.url];
        let server = Program::spawn(Command::new(TABIYA).args(arguments));
        self.servers.borrow_mut().push(server);
    }

    fn client(&self, player: usize) -> Client {
        fastrand::choice(self.servers.borrow().iter())
            .unwrap()
            .visitor
            .with_token(&self.tokens[player])
    }

    /// Plays whatever comes, and returns the games that came.
    async fn attend(&self, player: usize) -> BTreeSet<String> {
        let mut games = BTreeSet::new();
        loop {
            let (client, was_over) = (self.client(player), self.is_over.get());
            match self.next_game(&client).await {
                Some(Some(game)) => {
                    games.insert(game.clone());
                    self.play(&client, &game).await;
                }
                Some(None) if was_over => return games,
                _ => sleep(GLANCE).await,
            }
        }
    }

    /// None if the server has died.
    async fn next_game(&self, client: &Client) -> Option<Option<String>> {
        let mut socket = client.try_socket("/socket").await.ok()?;
        let mut message: Value = socket.next().await?;
        assert!(message["games"][1].is_null(), "two games at once: {message}");
        loop {
            let game = message["games"][0]["info"]["id"]
                .as_str()
                .or(message["game"]["info"]["id"].as_str());
            if game.is_some() || self.is_over.get() {
                return Some(game.map(Into::into));
            }
            message = timeout(Duration::from_secs(1), socket.next())
                .await
                .unwrap_or(Some(Value::Null))?;
        }
    }

    /// By the game's id, Black mates, resigns or agrees to a draw.
    async fn play(&self, client: &Client, game: &str) -> Option<()> {
        let (mut tab, lot) = (client.try_sit(game).await?, game.as_bytes()[0] % 3);
        while tab.game.state.end.is_none() {
            let (id, ply, state) = (fastrand::u32(..), tab.game.moves.len(), &tab.game.state);
            let act = |action| GameRequest::Act { id, ply: ply as u32, action };
            let request = match ply {
                _ if state.can.contains(&Action::AcceptDraw) => act(Action::AcceptDraw),
                _ if state.legal.is_empty() || state.draw_offer.is_some() => {
                    tab.follow().await?;
                    continue;
                }
                3 if lot == 0 => act(Action::Resign),
                3 if lot == 1 => act(Action::OfferDraw),
                _ => tab.move_request(MOVES[ply]),
            };
            tab.try_ask(&request).await?.ok()?;
        }
        self.games_ended
            .set(self.games_ended.get() + usize::from(tab.game.you == Some(Color::White)));
        Some(())
    }

    async fn view(&self, path: &str) -> Value {
        self.client(0).get(path).await.ok()
    }

    /// Kills the oldest server about every so many games, so that kills fall among results, pairings and starts.
    async fn wreak(&self, path: &str, kills: usize, games_between: usize, ends_itself: bool) {
        for kill in 1..=kills {
            let fatal = kill * games_between - fastrand::usize(..games_between / 2);
            let progress = async {
                while self.games_ended.get() < fatal {
                    sleep(GLANCE / 10).await
                }
            };
            timeout(PATIENCE, progress).await.expect("no game ends");
            assert_ne!(self.view(path).await["stage"], "finished");
            drop(self.servers.borrow_mut().remove(0));
            self.open_server();
        }
        if !ends_itself {
            self.client(0).post(&format!("{path}/decisions"), json!({"type": "finish"})).await.ok();
        }
        let end = async {
            while self.view(path).await["stage"] != "finished" {
                sleep(10 * GLANCE).await
            }
        };
        timeout(5 * PATIENCE, end).await.expect("the tournament does not end");
        // Games that were paired at the last moment have yet to start.
        sleep(Duration::from_secs(2)).await;
        self.is_over.set(true);
    }

    /// Compares a player's tournament with the games that they played. Returns how many count.
    async fn audit(
        &self,
        path: &str,
        view: &Value,
        player: usize,
        played: &BTreeSet<String>,
    ) -> usize {
        let (client, entrant) =
            (self.client(player).with("accept", "application/json"), json!(player + 1));
        let card_path = format!("{path}/players/{entrant}");
        let boards = client.get(&card_path).await.ok()["boards"].as_array().unwrap().clone();
        let games =
            BTreeSet::from_iter(boards.iter().map(|it| it["game"].as_str().unwrap().to_owned()));
        assert!(games.len() == boards.len() && games.is_superset(played), "{played:?} {boards:?}");
        let results = client
            .get(&format!("/users/{}", view["players"][player]["name"].as_str().unwrap()))
            .await
            .ok()["results"]
            .take();
        let totals =
            ["white", "black"].iter().flat_map(|side| results[side].as_object().unwrap().values());
        assert_eq!(totals.map(|it| it.as_u64().unwrap()).sum::<u64>(), games.len() as u64);

        let (mut points, mut counted, mut met) = (0.0, 0, HashSet::new());
        for (place, board) in boards.iter().enumerate() {
            let export = format!("/game/export/{}", board["game"].as_str().unwrap());
            let game = client.try_send("GET", &export, &Value::Null).await.unwrap().ok();
            if view["dueAt"].as_i64().is_some_and(|end| game["lastMoveAt"].as_i64().unwrap() > end)
            {
                assert_eq!(board["score"], Value::Null);
                continue;
            }
            let stored = async {
                loop {
                    match client.get(&card_path).await.ok()["boards"][place]["score"].as_str() {
                        Some(score) => return score.to_owned(),
                        None => sleep(10 * GLANCE).await,
                    }
                }
            };
            let score = timeout(PATIENCE, stored).await.expect("a result is lost");
            let side = usize::from(board["players"][1] == entrant);
            let winner = game["winner"].as_str().unwrap_or("draw");
            assert!(score.starts_with(winner), "{score} for {game}");
            points +=
                if winner == "draw" { 0.5 } else { f64::from(winner == ["white", "black"][side]) };
            let is_new =
                score.ends_with("Forfeit") || met.insert(board["players"][1 - side].to_string());
            assert!(is_new || view["standings"] == json!([]), "a rematch in {boards:?}");
            counted += 1;
        }
        let card = client.get(&card_path).await.ok();
        match view["standings"].as_array().unwrap().iter().find(|line| line["player"] == entrant) {
            Some(line) => {
                assert_eq!(line["points"], points + card["byes"].as_array().unwrap().len() as f64)
            }
            None => assert_eq!(card["sheet"].as_array().unwrap().len(), counted),
        }
        counted
    }
}

async fn run(url: String, servers: usize) {
    let is_crowd = std::env::var_os("TABIYA_TEST_CROWD").is_some();
    let (kills, rounds, fields) = if is_crowd { (10, 9, [200, 500]) } else { (3, 4, [16, 12]) };
    let mut tokens = enrol(&Location::from_url(&url).unwrap(), fields[0] + fields[1]).await;
    let mut hall = Hall {
        url,
        tokens: Vec::new(),
        servers: RefCell::default(),
        games_ended: 0.into(),
        is_over: false.into(),
    };
    (0..servers).for_each(|_| hall.open_server());
    let swiss = json!({"type": "swiss", "rounds": rounds});
    let arena = json!({"type": "arena", "minutes": 3, "berserk": false});
    for (format, players) in [swiss, arena].into_iter().zip(fields) {
        hall.tokens = tokens.drain(..players).collect();
        let (began, is_arena) = (Instant::now(), format["type"] == "arena");
        let settings = json!({"name": "Thursday", "format": format, "clock": "30+0", "rated": true, "chess960": false,
            "admission": "everyone", "onScreens": true, "halfPointByes": false, "pauseSeconds": 0, "tieBreaks": []});
        let id = hall
            .client(0)
            .post("/tournaments", json!({"settings": settings, "players": ""}))
            .await
            .field("id");
        let path = format!("/tournaments/{id}");
        for player in 0..players {
            hall.client(player).post(&format!("{path}/join"), json!({})).await.ok();
        }
        if !is_arena {
            hall.client(0).post(&format!("{path}/pair"), json!({"waived": []})).await.ok();
        }
        hall.client(0)
            .post(&format!("{path}/decisions"), json!({"type": "start", "round": 1}))
            .await
            .ok();
        let games_between =
            if is_arena { players / 4 + 2 } else { players * (rounds - 2) / 2 / kills };
        let wreak = hall.wreak(&path, kills, games_between, is_crowd || !is_arena);
        let (played, ()) =
            tokio::join!(join_all((0..players).map(|player| hall.attend(player))), wreak);
        let (view, mut counted) = (hall.view(&path).await, 0);
        for (player, played) in played.iter().enumerate() {
            counted += hall.audit(&path, &view, player, played).await;
        }
        let no_shows =
            view["players"].as_array().unwrap().iter().filter(|it| it["isWithdrawn"] == true);
        println!(
            "{format}: {players} players, {kills} kills, {} games, {} no-shows, {:.0?}",
            counted / 2,
            no_shows.count(),
            began.elapsed()
        );
        hall.games_ended.set(0);
        hall.is_over.set(false);
    }
}

#[tokio::test]
async fn no_kill_pairs_a_game_twice_or_loses_or_doubles_a_result() {
    let data = tempfile::tempdir().unwrap();
    run(format!("sqlite:{}", data.path().join("tabiya.db").display()), 1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nor_does_a_second_server() {
    run(postgres::new_database().unwrap(), 2).await;
}
