//! Puzzles.

use serde_json::json;

use super::program::{Program, assert_holds, lines_of, programs};
use crate::puzzles::{add, entry};
use crate::site::Site;

#[tokio::test]
async fn a_puzzle_is_found_by_id_day_theme_and_difficulty() {
    let site = Site::start().await;
    add(&site, &[entry("easy", 100), entry("fair", 600), entry("hard", 1200)]).await;
    let anyone = Program::anonymous(&site);
    assert_eq!(
        anyone.get("/api/puzzle/fair").await.ok()["puzzle"],
        json!({
            "id": "fair", "rating": 600, "themes": ["testing"], "initialPly": 1, "lastMove": "h8g8",
            "fen": "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 1 2", "solution": ["e2e8", "a8e8", "e1e8"],
        })
    );
    for (difficulty, id) in [("easiest", "easy"), ("", "fair"), ("hardest", "hard")] {
        let path = format!("/api/puzzle/next?angle=testing&difficulty={difficulty}");
        assert_eq!(anyone.get(&path).await.ok()["puzzle"]["id"], id);
    }
    anyone.get("/api/puzzle/next?angle=mix").await.ok();
    anyone.get("/api/puzzle/next?angle=nonsense").await.refused(404, "theme");
    anyone.get("/api/puzzle/none").await.refused(404, "no such puzzle");
    let daily = anyone.get("/api/puzzle/daily").await.ok();
    let path = format!("/api/puzzle/{}", daily["puzzle"]["id"].as_str().unwrap());
    assert_eq!(anyone.get(&path).await.ok(), daily);
}

#[tokio::test]
async fn activity_lists_only_your_own_tries_newest_first() {
    let site = Site::start().await;
    add(&site, &[entry("lost", 1500), entry("won", 1500)]).await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    ann.client.poke("/puzzles/lost/solution").await.ok();
    ann.client.post("/puzzles/won/move", json!({"moves": [], "text": "Re8"})).await.ok();
    ann.client.post("/puzzles/won/move", json!({"moves": ["e2e8"], "text": "Rxe8"})).await.ok();
    let tries = lines_of(ann.get("/api/puzzle/activity").await);
    let expected =
        json!([{"win": true, "puzzle": {"id": "won"}}, {"win": false, "puzzle": {"id": "lost"}}]);
    assert_holds(&json!(tries), expected);
    assert_eq!(lines_of(ann.get("/api/puzzle/activity?max=1").await), tries[..1]);
    let earlier = format!("/api/puzzle/activity?before={}", tries[0]["date"]);
    assert_eq!(lines_of(ann.get(&earlier).await), tries[1..]);
    assert!(lines_of(bob.get("/api/puzzle/activity").await).is_empty());
}
