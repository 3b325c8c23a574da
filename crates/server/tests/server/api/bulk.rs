//! Starting games between others.

use serde_json::{Value, json};

use super::program::{assert_holds, lines_of, programs};
use crate::site::Site;

const PAIRINGS: &str = "/api/bulk-pairing";

#[tokio::test]
async fn a_teacher_pairs_a_class() {
    let site = Site::start().await;
    let [teacher, ann, bob, cat, dan] =
        programs(&site, ["coach", "Ann", "Bob", "Cat", "Dan"]).await;
    let players = format!("players={}:{},{}:{}", ann.token, bob.token, cat.token, dan.token);
    for (form, words) in [
        (String::new(), "WHITE_TOKEN"),
        (format!("{players}x"), "Black's token in game 2"),
        (format!("{players},{}:{}", teacher.token, ann.token), "Ann is in the list twice"),
        (format!("{players}&pairAt=99999999999999"), "pairAt"),
        (format!("{players}&startClocksAt=1"), "startClocksAt"),
    ] {
        teacher.post(PAIRINGS, &form).await.refused(400, words);
    }
    assert_eq!(ann.get("/api/account/playing").await.ok()["nowPlaying"], json!([]));

    let mut events = dan.events().await;
    let form = format!("{players}&clock.limit=600&clock.increment=5&rated=true");
    let made = teacher.post(PAIRINGS, &form).await.ok();
    let games = json!([{"white": "ann", "black": "bob"}, {"white": "cat", "black": "dan"}]);
    assert_holds(
        &made,
        json!({"games": games, "clock": {"limit": 600, "increment": 5}, "rated": true}),
    );
    let game = made["games"][1]["id"].as_str().unwrap();
    events.expect(json!({"type": "gameStart", "game": {"id": game, "color": "black"}})).await;
    cat.play(&dan, game, "f3 e5 g4 Qh4").await;

    let path = format!("{PAIRINGS}/{}", made["id"].as_str().unwrap());
    assert_eq!(teacher.get(PAIRINGS).await.ok(), json!([made]));
    assert_eq!(teacher.get(&path).await.ok(), made);
    ann.get(&path).await.refused(404, "no such bulk pairing");
    let exported = lines_of(teacher.wanting_json().get(&format!("{path}/games")).await);
    assert_holds(&json!(exported), json!([{"status": "started"}, {"status": "mate"}]));
    teacher.post(&format!("{path}/start-clocks"), "").await.refused(400, "both sides have moved");
    teacher.client.try_send("DELETE", &path, &Value::Null).await.unwrap().ok();
    assert_eq!(teacher.get(PAIRINGS).await.ok(), json!([]));
}
