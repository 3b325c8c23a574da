use serde_json::{Value, json};

use crate::client::Client;
use crate::site::Site;

/// Plays the first exercise of the rook, which takes one move from c2 to c7.
pub async fn solve_rook(learner: &Client, detour: &[&str]) -> Value {
    let line = json!({"moves": detour, "text": "Rc7"});
    learner.post("/lessons/rook/1/move", line).await.ok()["played"]["award"].take()
}

pub async fn scores(learner: &Client) -> Value {
    learner.get("/me/lessons").await.ok()["scores"].take()
}

#[tokio::test]
async fn an_exercise_is_solved_by_its_hints() {
    let site = Site::start().await;
    let stage = site.get("/lessons/fork").await.ok();
    assert_eq!(stage["next"]["id"], "pin");
    let mut moves = Vec::<Value>::new();
    for verdict in ["continue", "solved"] {
        let text =
            site.post("/lessons/fork/1/suggestion", json!({"moves": moves})).await.field("san");
        let answer = site.post("/lessons/fork/1/move", json!({"moves": moves, "text": text})).await;
        let turn = &answer.ok()["played"];
        assert_eq!(turn["verdict"], verdict);
        moves.extend([turn["step"]["uci"].clone(), turn["reply"]["uci"].clone()]);
    }
}

#[tokio::test]
async fn what_is_no_lesson_or_no_move_is_refused() {
    let site = Site::start().await;
    let play = async |path: &str, moves: &[&str], text: &str| {
        site.post(&format!("/lessons/{path}/move"), json!({"moves": moves, "text": text})).await
    };
    play("juggling/1", &[], "e4").await.refused(404, "no such lesson");
    play("rook/0", &[], "e4").await.refused(404, "no such exercise");
    play("rook/99", &[], "e4").await.refused(404, "no such exercise");
    play("rook/1", &["a1a2"], "e4").await.refused(400, "do not fit");
    assert_eq!(play("rook/5", &[], "Rd8").await.ok()["refused"]["squares"], json!(["d1", "d3"]));
}

#[tokio::test]
async fn the_server_awards_stars_and_the_best_result_stands() {
    let site = Site::start().await;
    let guest = site.guest().await;
    assert_eq!(solve_rook(&site, &[]).await, Value::Null);
    assert_eq!(solve_rook(&guest, &["c2c3"]).await, json!({"stars": 2, "helped": false}));
    assert_eq!(solve_rook(&guest, &[]).await["stars"], 3);
    assert_eq!(solve_rook(&guest, &["c2c3"]).await["stars"], 2);
    assert_eq!(scores(&guest).await, json!({"rook": [3]}));
    assert_eq!(scores(&site.guest().await).await, json!({}));
}

#[tokio::test]
async fn help_costs_a_star_at_the_next_solution_however_often_the_learner_restarts() {
    let site = Site::start().await;
    let guest = site.guest().await;
    assert!(site.get("/lessons/rook").await.ok()["exercises"][0].get("hint").is_none());
    for help in ["hint", "suggestion"] {
        guest.post(&format!("/lessons/rook/1/{help}"), json!({"moves": []})).await.ok();
        assert_eq!(solve_rook(&guest, &[]).await, json!({"stars": 2, "helped": true}));
    }
    assert_eq!(solve_rook(&guest, &[]).await["stars"], 3);

    for (text, verdict) in [("c4b5", "failed"), ("c4e6", "solved")] {
        let answer = guest.post("/lessons/protection/1/move", json!({"moves": [], "text": text}));
        assert_eq!(answer.await.ok()["played"]["verdict"], verdict);
    }
    assert_eq!(scores(&guest).await["protection"], json!([2]));
}

#[tokio::test]
async fn stars_from_a_browser_are_merged_as_far_as_they_fit_the_course() {
    let site = Site::start().await;
    let guest = site.guest().await;
    solve_rook(&guest, &[]).await;
    let kept = json!({"version": 1, "scores": {"rook": [1, 0, 2], "skewer": [9, 0, 0, 0, 3], "juggling": [3]}});
    guest.post("/me/lessons", kept).await.ok();
    assert_eq!(scores(&guest).await, json!({"rook": [3, 0, 2], "skewer": [3]}));
}
