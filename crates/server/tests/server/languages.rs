//! Whose language the server speaks. The pseudo-language shows what has come through the catalogue.

use serde_json::{Value, json};

use crate::client::{Client, setup};
use crate::site::Site;

const PSEUDO: &str = "en-XA";

fn speaking(client: &Client) -> Client {
    client.with("accept-language", format!("tlh, {PSEUDO};q=0.9, en;q=0.8"))
}

/// Moves and squares have digits, and so are no words.
#[track_caller]
fn assert_translated(text: &Value) {
    let text = text.as_str().unwrap();
    let mut words = text.split(' ').filter(|word| !word.contains(|it: char| it.is_ascii_digit()));
    let is_english = words.any(|word| word.contains(|it: char| it.is_ascii_alphabetic()));
    assert!(!text.is_ascii() && !is_english, "{text}");
}

#[tokio::test]
async fn a_choice_beats_the_browser_and_programs_get_english() {
    let site = Site::start().await;
    let (english, accented) = ("Please sign in first.", "Þĺéášé šíĝñ íñ ƒíŕšţ.");
    site.get("/coach").await.refused(401, english);
    speaking(&site).get("/coach").await.refused(401, accented);
    speaking(&site).with("cookie", "é=é; lang=en").get("/coach").await.refused(401, english);
    speaking(&site).with("cookie", "lang=../x").get("/coach").await.refused(401, accented);
    site.with("cookie", format!("lang={PSEUDO}")).poke("/seeks").await.refused(401, accented);
    let reply = speaking(&site).try_send("GET", "/api/user/nobody", &Value::Null).await.unwrap();
    assert_eq!(reply.body, r#"{"error":"There is no player of that name."}"#);
}

#[tokio::test]
async fn each_socket_of_a_game_has_its_own_language() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let request = json!({"computer": {"type": "level", "level": 1}, "setup": setup(None)});
    let game = guest.post("/computer", request).await.field("game");
    let (mut plain, mut other) = (guest.sit(&game).await, speaking(&guest).sit(&game).await);
    assert_eq!(plain.game.info.players.black.name, "Computer level 1");
    assert_translated(&json!(other.game.info.players.black.name));
    assert_eq!(other.game.info.players.white.name, plain.game.info.players.white.name);
    assert!(plain.play("Ra3").await.unwrap_err().to_string().contains("blocked by the pawn on a2"));
    assert_translated(&json!(other.play("Ra3").await.unwrap_err().message));
}

#[tokio::test]
async fn all_the_words_of_the_lessons_come_from_the_catalogue() {
    let site = Site::start().await;
    let learner = speaking(&site);
    for chapter in learner.get("/lessons").await.ok().as_array().unwrap() {
        assert_translated(&chapter["title"]);
        for about in chapter["stages"].as_array().unwrap() {
            let id = about["id"].as_str().unwrap();
            let stage = learner.get(&format!("/lessons/{id}")).await.ok();
            let captions = stage["frames"].as_array().unwrap().iter().map(|it| &it["caption"]);
            let tasks = stage["exercises"].as_array().unwrap().iter().map(|it| &it["task"]);
            let own = [&about["title"], &about["summary"], &stage["remember"]];
            own.into_iter().chain(captions).chain(tasks).for_each(assert_translated);
        }
    }
    assert_translated(&learner.poke("/lessons/rook/1/hint").await.ok()["text"]);
    let answer = learner.post("/lessons/capture/3/move", json!({"moves": [], "text": "Rxa5"}));
    assert_translated(&answer.await.ok()["played"]["message"]);
}

#[tokio::test]
async fn a_files_faults_and_a_stored_ending_are_worded_for_the_reader() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let reader = speaking(&guest);
    for text in ["1. e4 e5 2. Ke3 *", "8/8/8/8/8/8/8/8 w - - 0 1"] {
        assert_translated(&reader.upload("/practice/import", text).await.ok()["outcome"]["failed"]);
    }
    let repeated = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *";
    let board =
        guest.upload("/practice/import", repeated).await.ok()["outcome"]["opened"][0].take();
    let claim = json!({
        "tab": "t", "number": 1, "revision": 0, "path": board["shown"], "orientation": "white", "now": 0,
        "edit": {"type": "claim"},
    });
    guest
        .post(&format!("/practice/boards/{}/edits", board["id"].as_str().unwrap()), claim)
        .await
        .ok();
    assert_translated(&reader.get("/practice/board").await.ok()["ended"]["ending"]["sentence"]);
}
