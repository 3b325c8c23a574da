//! Accounts, statuses and bots.

use serde_json::json;

use super::program::{Program, assert_holds, eventually, programs};
use crate::site::Site;

#[tokio::test]
async fn a_user_has_ratings_and_counts() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["Ann", "Bob"]).await;
    let id = ann.pair(&bob, "rated=true&clock.limit=300").await;
    ann.play(&bob, &id, "f3 e5 g4 Qh4").await;
    let account = bob.get("/api/account").await.ok();
    let rating = account["perfs"]["blitz"]["rating"].as_i64().unwrap();
    assert!(rating > 1500);
    assert_holds(
        &account,
        json!({
            "id": "bob", "username": "Bob", "title": null, "playing": null,
            "perfs": {"blitz": {"games": 1, "prog": rating - 1500, "prov": true}, "rapid": {"games": 0, "rating": 1500}},
            "count": {"all": 1, "rated": 1, "win": 1, "draw": 0, "loss": 0, "playing": 0},
        }),
    );
    let anyone = Program::anonymous(&site);
    assert_eq!(anyone.get("/api/user/BOB").await.ok(), account);
    anyone.get("/api/user/nobody").await.refused(404, "no player");
    let several = anyone.post("/api/users", "bob,nobody, ann").await.ok();
    assert_holds(&several, json!([account, {"id": "ann", "count": {"loss": 1}}]));
}

#[tokio::test]
async fn status_and_ongoing_games_follow_streams_and_turns() {
    let site = Site::start().await;
    let [ann, bob, _] = programs(&site, ["ann", "bob", "cat"]).await;
    let (waiting, urgent) = (bob.pair(&ann, "").await, ann.pair(&bob, "").await);
    let games = ann.get("/api/account/playing").await.ok();
    assert_holds(&games, json!({"nowPlaying": [{"gameId": urgent}, {"gameId": waiting}]}));
    assert_holds(
        &ann.get("/api/account/playing?nb=1").await.ok(),
        json!({"nowPlaying": [{"gameId": urgent}]}),
    );

    let (path, events) =
        ("/api/users/status?ids=ann,nobody,cat&withGameIds=True", ann.events().await);
    let statuses = json!([{"id": "ann", "online": true, "playingId": urgent}, {"online": false, "playing": false}]);
    assert_holds(&bob.get(path).await.ok(), statuses);
    drop(events);
    eventually(&bob, path, json!([{"online": false, "playing": true}, {}])).await;
    bob.get(&format!("/api/users/status?ids={}", "ann,".repeat(101))).await.refused(400, "100");
}

#[tokio::test]
async fn only_an_account_without_games_becomes_a_bot_and_is_shown_as_one() {
    let site = Site::start().await;
    let [ann, bot, sleeper] = programs(&site, ["ann", "Deep", "sleeper"]).await;
    let upgrade = "/api/bot/account/upgrade";
    bot.post(upgrade, "").await.ok();
    sleeper.post(upgrade, "").await.ok();
    let id = ann.pair(&bot, "").await;
    ann.post(upgrade, "").await.refused(400, "no game");
    bot.post(upgrade, "").await.ok();
    assert_holds(&bot.get("/api/account").await.ok(), json!({"title": "BOT"}));
    let (mut lines, _online) = (ann.follow(&id).await, bot.events().await);
    lines.expect(json!({"white": {"title": null}, "black": {"title": "BOT"}})).await;
    let mut online = ann.stream("GET", "/api/bot/online", "").await;
    online.expect(json!({"username": "Deep"})).await;
    online.ends().await;
}

#[tokio::test]
async fn a_token_can_be_tested() {
    let site = Site::start().await;
    let [ann] = programs(&site, ["Ann"]).await;
    let answer = Program::anonymous(&site)
        .post("/api/token/test", &format!("{},wrong", ann.token))
        .await
        .ok();
    assert_eq!(answer.get("wrong"), Some(&json!(null)));
    assert_eq!(answer[&ann.token]["userId"], "ann");
    assert!(
        answer[&ann.token]["scopes"].as_str().unwrap().split(',').any(|scope| scope == "bot:play")
    );
}
