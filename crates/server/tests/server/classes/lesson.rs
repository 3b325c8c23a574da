//! A round of games, pausing it, and asking the class.

use std::time::Duration;

use serde_json::{Value, json};
use tabiya_server::protocol::{Action, Color, EndCause};
use tokio::time::{sleep, timeout};

use super::Classroom;
use crate::client::{Client, PATIENCE, Reply, setup, with};
use crate::postgres;
use crate::site::{Duel, FOOLS_MATE, Site, ending};

const ROOK_ENDING: &str = "4k3/8/8/8/8/8/4P3/R3K3 w Q - 0 1";

impl Classroom {
    pub async fn see(&self, path: &str) -> Value {
        self.ask("GET", path, Value::Null).await.ok()
    }

    pub async fn until(&self, path: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let poll = async {
            loop {
                match self.see(path).await {
                    answer if holds(&answer) => return answer,
                    _ => sleep(Duration::from_millis(50)).await,
                }
            }
        };
        timeout(PATIENCE, poll).await.unwrap()
    }

    /// Everybody, after the round with this number.
    pub async fn pair(&self, after: u32, setup: Value) -> Reply {
        let request = json!({"after": after, "pupils": self.names, "setup": setup});
        self.ask("POST", "/lesson/round", request).await
    }

    pub async fn duel(&self, board: &Value) -> Duel {
        let pupil = |color: &str| {
            let name = &board["info"]["players"][color]["name"];
            &self.pupils[self.names.iter().position(|it| name == it).unwrap()]
        };
        Duel::at(board["info"]["id"].as_str().unwrap().into(), pupil("white"), pupil("black")).await
    }

    /// The same people at another server, or at one that has been restarted.
    pub fn at(&self, site: &Site) -> Self {
        Self {
            id: self.id.clone(),
            teacher: site.welcome_back(&self.teacher),
            pupils: self.pupils.iter().map(|pupil| site.welcome_back(pupil)).collect(),
            names: self.names.clone(),
            codes: self.codes.clone(),
        }
    }
}

async fn summons(pupil: &Client) -> Value {
    pupil.get("/me/summons").await.ok()
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[tokio::test]
async fn two_clicks_at_once_seat_each_pupil_once_and_the_odd_one_against_the_computer() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Bo", "Cy", "Di", "Ed"]).await;
    let mut feed = class.pupils[0].socket("/socket").await;
    feed.next_of("hello").await;
    assert_eq!(class.see("/lesson").await["present"], json!([class.names[0]]));
    class.pair(0, with(setup(None), "fen", "8/8/8/8 w")).await.refused(400, "");

    let terms = with(setup(Some("90+30")), "fen", ROOK_ENDING);
    let (one, other) = tokio::join!(class.pair(0, terms.clone()), class.pair(0, terms));
    assert_eq!([&one.ok()["round"], &other.ok()["round"]], [1, 1]);
    feed.next_of("lesson").await;
    let lesson = class.see("/lesson").await;
    assert_eq!((count(&lesson["boards"]), count(&lesson["playing"])), (3, 5));
    assert_eq!(lesson["boards"][0]["fen"], ROOK_ENDING);
    assert!(lesson["boards"][2]["info"]["players"].to_string().contains(r#""type":"rated""#));
    for pupil in &class.pupils {
        let game = summons(pupil).await["game"].take();
        assert!(pupil.sit(game.as_str().unwrap()).await.game.you.is_some());
    }
    class.pair(1, setup(None)).await.refused(409, "all playing");

    // The two who have finished get a board beside those that go on.
    let mut duel = class.duel(&lesson["boards"][0]).await;
    duel.white.act(Action::Resign).await.unwrap();
    assert_eq!(class.see("/lesson").await["boards"][0]["end"]["winner"], "black");
    let next = class.pair(1, setup(None)).await.ok();
    assert_eq!(count(&next["boards"]), 3);
    assert_eq!(
        class.duel(&next["boards"][0]).await.white.game.info.players.white.name,
        duel.white.game.info.players.black.name
    );

    let ended = class.ask("DELETE", "/lesson/round", Value::Null).await.ok();
    assert_eq!((&ended["playing"], summons(&class.pupils[0]).await), (&json!([]), Value::Null));
}

#[tokio::test]
async fn a_pause_stops_moves_and_clocks_and_outlasts_a_restart() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Bo"]).await;
    let board =
        class.pair(0, with(setup(Some("90+0")), "rated", true)).await.ok()["boards"][0].take();
    let mut duel = class.duel(&board).await;
    duel.play("f3 e5").await;
    class
        .until("/lesson", |it| it["boards"][0]["clock"]["whiteMs"].as_u64() < Some(5_399_990))
        .await;
    class.ask("POST", "/lesson/pause", Value::Null).await.ok();
    duel.catch_up().await;
    let stood = duel.white.game.state.clock.unwrap();
    assert!(stood.running.is_none() && stood.white_ms < 5_399_990);
    assert!(
        duel.white.game.state.legal.is_empty() && duel.white.game.state.can == [Action::Resign]
    );
    assert!(duel.white.play("g4").await.unwrap_err().message.to_string().contains("paused"));

    let site = Site::start_in(site.stop().await).await;
    let class = class.at(&site);
    let mut duel = class.duel(&board).await;
    assert_eq!(duel.white.game.state.clock, Some(stood));
    assert_eq!(
        class.ask("POST", "/lesson/pause", Value::Null).await.ok()["boards"][0]["paused"],
        true
    );
    class.ask("DELETE", "/lesson/pause", Value::Null).await.ok();
    duel.play("g4 Qh4").await;
    assert_eq!(ending(&duel.white.game), Some((Some(Color::Black), EndCause::Checkmate)));
    assert!(duel.white.game.moves[2].clock_ms <= Some(stood.white_ms));
    assert_eq!(duel.white.sans(), FOOLS_MATE);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_teacher_at_one_server_sees_pairs_and_pauses_pupils_at_another() {
    let url = postgres::new_database().expect("PostgreSQL is running");
    let (east, west) = tokio::join!(Site::start_on(&url), Site::start_on(&url));
    let desk = east.class("Miller", &["Ada", "Bo"]).await;
    let room = desk.at(&west);
    let mut feed = room.pupils[0].socket("/socket").await;
    desk.until("/lesson", |lesson| lesson["present"] == json!([desk.names[0]])).await;
    let board = desk.pair(0, setup(Some("90+0"))).await.ok()["boards"][0].take();
    feed.next_of("lesson").await;
    let mut duel = room.duel(&board).await;
    duel.play("f3 e5").await;

    let seen = desk.ask("POST", "/lesson/pause", Value::Null).await.ok();
    duel.white.until(|game| game.state.interruption.is_some()).await;
    assert_eq!(json!(duel.white.game.state.clock), seen["boards"][0]["clock"]);
    assert!(duel.white.play("g4").await.is_err());
    desk.ask("DELETE", "/lesson/pause", Value::Null).await.ok();
    duel.white.until(|game| game.state.interruption.is_none()).await;
    duel.play("g4 Qh4").await;
    desk.until("/lesson", |lesson| lesson["boards"][0]["end"]["cause"] == "checkmate").await;
}

#[tokio::test]
async fn a_question_pauses_the_games_and_counts_answers_without_names() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Bo", "Cy", "Di"]).await;
    let stranger = site.class("Okoye", &["Ed"]).await.pupils.remove(0);
    class.pair(0, setup(Some("90+0"))).await.ok();
    let game = summons(&class.pupils[0]).await;
    let ask =
        |fen| class.ask("POST", "/lesson/question", json!({"fen": fen, "variant": "standard"}));
    ask("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1").await.refused(400, "Nobody has a move");
    assert_eq!(ask(ROOK_ENDING).await.ok()["boards"][1]["paused"], true);

    let path =
        format!("/me/question/{}", summons(&class.pupils[0]).await["question"].as_str().unwrap());
    for (pupil, text) in [(0, "e3"), (0, "O-O-O"), (1, "e1c1"), (2, "Ra8")] {
        assert!(
            class.pupils[pupil].post(&path, json!({"text": text})).await.ok()["played"].is_object()
        );
    }
    assert!(class.pupils[3].post(&path, json!({"text": "Rb2"})).await.ok()["refused"].is_object());
    stranger.post(&path, json!({"text": "e4"})).await.refused(404, "over");
    assert_eq!(class.pupils[0].get("/me/question").await.ok()["answer"]["san"], "O-O-O");

    let hidden = class.see("/lesson").await["question"].take();
    assert_eq!((&hidden["answered"], &hidden["answers"]), (&json!(3), &Value::Null));
    let shown = class.ask("PUT", "/lesson/question", json!(true)).await.ok()["question"].take();
    let answers =
        shown["answers"].as_array().unwrap().iter().map(|it| json!([it[0]["san"], it[1]]));
    assert_eq!(Value::from_iter(answers), json!([["O-O-O", 2], ["Ra8+", 1]]));
    assert!(class.names.iter().all(|name| !shown.to_string().contains(name)));

    assert!(class.ask("DELETE", "/lesson/pause", Value::Null).await.ok()["question"].is_null());
    assert_eq!(summons(&class.pupils[0]).await, game);
    class.pupils[3].post(&path, json!({"text": "e4"})).await.refused(404, "over");
}
