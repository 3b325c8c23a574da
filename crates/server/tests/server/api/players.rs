//! Ratings over time, leaderboards, names and scores between two.

use chrono::{DateTime, Datelike};
use serde_json::json;

use super::program::{Program, assert_holds, programs};
use crate::site::Site;

#[tokio::test]
async fn results_show_in_histories_leaderboards_and_the_crosstable() {
    let site = Site::start().await;
    let [ann, bob, _] = programs(&site, ["Ann", "Bob", "Bobby"]).await;
    let won = ann.pair(&bob, "rated=true&clock=5").await;
    ann.play(&bob, &won, "f3 e5 g4 Qh4").await;
    let drawn = bob.pair(&ann, "").await;
    bob.play(&ann, &drawn, "e4 e5").await;
    for player in [&ann, &bob] {
        player.act(&drawn, "draw/yes").await.ok();
    }
    let anyone = Program::anonymous(&site);
    let user = ann.get("/api/user/bob").await.ok();
    assert_holds(&user["count"], json!({"me": 2, "import": 0, "bookmark": 0}));
    assert!(
        user["seenAt"].as_i64() > user["createdAt"].as_i64() && user["playTime"]["total"].is_u64()
    );
    let rating = user["perfs"]["blitz"]["rating"].as_i64().unwrap();

    let ended = anyone.wanting_json().get(&format!("/game/export/{won}")).await.ok();
    let day = DateTime::from_timestamp_millis(ended["lastMoveAt"].as_i64().unwrap()).unwrap();
    let history = anyone.get("/api/user/bob/rating-history").await.ok();
    assert_eq!(
        history[2],
        json!({"name": "Blitz", "points": [[day.year(), day.month0(), day.day(), rating]]})
    );
    assert_eq!(history[3], json!({"name": "Rapid", "points": []}));

    let leader = json!({"id": "bob", "username": "Bob", "perfs": {"blitz": {"rating": rating, "progress": rating - 1500}}});
    assert_holds(
        &anyone.get("/api/player").await.ok(),
        json!({"blitz": [leader, {"id": "ann"}], "rapid": []}),
    );
    assert_holds(&anyone.get("/api/player/top/1/blitz").await.ok(), json!({"users": [leader]}));
    anyone.get("/api/player/top/201/blitz").await.refused(400, "200");
    anyone.get("/api/player/top/5/atomic").await.refused(404, "blitz");

    let score = json!({"users": {"ann": 0.5, "bob": 1.5}, "nbGames": 2});
    assert_eq!(anyone.get("/api/crosstable/ANN/bob").await.ok(), score);
    assert_eq!(anyone.get("/api/crosstable/ann/bobby").await.ok()["nbGames"], 0);
    anyone.get("/api/crosstable/ann/nobody").await.refused(404, "no player");

    assert_eq!(anyone.get("/api/player/autocomplete?term=bo").await.ok(), json!(["Bob", "Bobby"]));
    assert_eq!(
        anyone.get("/api/player/autocomplete?term=A&object=True").await.ok(),
        json!({"result": [{"id": "ann", "name": "Ann", "online": false}]})
    );
}
