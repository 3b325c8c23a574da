//! Cards, holes, and where a game left a repertoire.

use serde_json::{Value, json};
use tabiya_rules::Position;

use super::{Study, column, plain, play};
use crate::site::Site;

async fn repertoire(site: &Site, color: &str, pgn: &str) -> (Study, String) {
    let study = Study::marked(&site.guest().await, json!({"color": color, "rating": 1400})).await;
    let chapter = column(&study.import(pgn).await.ok()["added"], "id").remove(0);
    (study, chapter)
}

#[tokio::test]
async fn the_drill_asks_what_will_be_met_first_and_follows_the_study() {
    let site = Site::start().await;
    let pgn = "1. e4 { Open lines } h5 (1... e5 2. Nf3 (2. Bc4) (2. Ke2?)) 2. d4 *";
    let (study, chapter) = repertoire(&site, "white", pgn).await;
    let next = async || study.get("/cards").await.ok();
    let answer = async |text: Option<&str>| {
        let card = format!("/cards/{}", next().await["card"]["id"].as_str().unwrap());
        study.client.post(&study.path(&card), json!({"text": text})).await.ok()
    };
    assert_eq!(next().await["cards"]["due"], 3);
    assert!(answer(Some("e5")).await["refused"].is_object());
    assert_eq!(answer(Some("e4")).await["played"]["solution"]["comment"], "Open lines");
    assert_eq!(next().await["card"]["line"], "1. e4 e5");
    let wrong = answer(Some("Ke2")).await["played"].take();
    assert_eq!((&wrong["right"], &wrong["solution"]), (&json!(false), &Value::Null));
    assert_eq!(next().await["card"]["line"], "1. e4 h5");
    let right = answer(Some("d4")).await["played"].take();
    assert!(right["dueInMs"].as_i64() > wrong["dueInMs"].as_i64());
    assert_eq!(next().await["card"], Value::Null);

    study.edit(&chapter, "e2e4 h7h5 d2d4", plain("takeBack")).await.ok();
    study.edit(&chapter, "e2e4 h7h5", play("Nc3")).await.ok();
    assert_eq!(next().await["card"]["isNew"], true);
    assert_eq!(answer(None).await["played"]["solution"]["answer"]["san"], "Nc3");
    assert_eq!(study.client.get("/coach").await.ok()["cards"]["all"], 0);
}

#[tokio::test]
async fn a_hole_is_a_likely_reply_and_closes_with_an_answer() {
    let site = Site::start().await;
    let (study, chapter) = repertoire(&site, "black", "1. e4 c6 *").await;
    let holes = async || column(&study.get("/holes").await.ok(), "line");
    let mut likeliest = holes().await[..3].to_vec();
    likeliest.sort();
    assert_eq!(likeliest, ["1. d4", "1. e4 c6 2. Nf3", "1. e4 c6 2. d4"]);
    study.edit(&chapter, "d2d4", play("d5")).await.ok();
    assert!(!holes().await.contains(&"1. d4".to_owned()));
    Study::new(&study.client).await.get("/holes").await.refused(409, "not a repertoire");
}

#[tokio::test]
async fn after_a_game_it_is_told_who_left_and_where() {
    let site = Site::start().await;
    let (study, _) = repertoire(&site, "black", "1. e4 c6 2. d4 (2. Nc3 d5) d5 *").await;
    let departure = async |color: &str, moves: &str| {
        let moves = Vec::from_iter(moves.split(' '));
        let game = json!({"color": color, "fen": Position::start().fen(), "moves": moves});
        study.client.post("/repertoire/departure", game).await.ok()
    };
    for (moves, expected) in [
        ("e2e4 c7c6 d2d4 g7g6", json!(["you", "2… g6", ["d5"]])),
        ("e2e4 c7c6 g1f3 d7d5", json!(["opponent", "2. Nf3", ["d4", "Nc3"]])),
        ("d2d4 c7c6 e2e4 d7d5 e4e5", json!(["ended", "3. e5", []])),
        ("e2e4 c7c6", json!(["nobody", "", ["d4", "Nc3"]])),
    ] {
        let found = departure("black", moves).await;
        assert_eq!(json!([found["kind"], found["played"], found["expected"]]), expected);
    }
    assert_eq!(departure("white", "e2e4").await, Value::Null);
}
