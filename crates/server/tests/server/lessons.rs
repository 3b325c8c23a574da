use serde_json::{Value, json};

use crate::site::Site;

#[tokio::test]
async fn an_exercise_is_solved_by_its_hints_with_nothing_stored() {
    let site = Site::start().await;
    let stage = site.get("/lessons/fork").await.ok();
    assert_eq!(stage["next"]["id"], "pin");
    let mut moves = Vec::<Value>::new();
    for verdict in ["continue", "solved"] {
        let text = site.post("/lessons/fork/1/hint", json!({"moves": moves})).await.field("san");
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
