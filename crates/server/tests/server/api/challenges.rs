//! Finding a game.

use serde_json::json;

use super::program::{Heard, assert_holds, eventually, programs};
use crate::site::Site;

#[tokio::test]
async fn a_challenge_is_announced_listed_and_becomes_its_game() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["Ann", "Bob"]).await;
    let mut events = bob.events().await;
    let made =
        ann.post("/api/challenge/bob", "rated=true&clock.limit=300&clock.increment=3").await.ok();
    let id = made["id"].as_str().unwrap();
    assert_holds(
        &made,
        json!({
            "status": "created", "direction": "out", "rated": true, "speed": "blitz", "color": "random",
            "url": format!("http://{}/invite/{id}", site.address), "perf": {"name": "Blitz"},
            "challenger": {"id": "ann", "name": "Ann", "rating": 1500, "provisional": true},
            "destUser": {"id": "bob"}, "variant": {"key": "standard", "name": "Standard"},
            "timeControl": {"type": "clock", "limit": 300, "increment": 3, "show": "5+3"},
        }),
    );
    let announced = json!({"type": "challenge", "challenge": {"id": id, "direction": "in"}});
    events.expect(announced.clone()).await;
    bob.events().await.expect(announced).await;
    assert_holds(&bob.get("/api/challenge").await.ok(), json!({"in": [{"id": id}], "out": []}));
    assert_holds(&ann.get("/api/challenge").await.ok(), json!({"in": [], "out": [{"id": id}]}));

    bob.post(&format!("/api/challenge/{id}/accept"), "").await.ok();
    let started = json!({"type": "gameStart", "game": {
        "id": id, "gameId": id, "source": "friend", "status": {"id": 20, "name": "started"},
        "opponent": {"id": "ann", "username": "Ann"}, "secondsLeft": 300, "hasMoved": false, "lastMove": "",
    }});
    events.expect(started.clone()).await;
    bob.events().await.expect(started).await;
    bob.post(&format!("/api/challenge/{id}/accept"), "")
        .await
        .refused(400, "already been accepted");

    ann.post(&format!("/api/challenge/{id}/cancel"), "").await.ok();
    events
        .expect(json!({"type": "gameFinish", "game": {"id": id, "status": {"name": "aborted"}}}))
        .await;
    assert_eq!(events.hear().await, Heard::KeepAlive);
}

#[tokio::test]
async fn the_colour_that_a_challenge_foretells_is_the_one_played() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let mut seen = std::collections::HashSet::new();
    // Forty draws that all fall one way would take a fault, not luck.
    for round in 0..40 {
        let made = ann.post("/api/challenge/bob", "").await.ok();
        let (id, color) = (made["id"].as_str().unwrap(), made["finalColor"].as_str().unwrap());
        bob.post(&format!("/api/challenge/{id}/accept"), "").await.ok();
        ann.follow(id).await.expect(json!({color: {"id": "ann"}})).await;
        seen.insert(color.to_owned());
        if round >= 8 && seen.len() == 2 {
            return;
        }
    }
    panic!("the challenger was always {seen:?}");
}

#[tokio::test]
async fn the_opponents_token_cannot_abort_a_game_once_both_have_moved() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.post("/api/challenge/bob", "color=white").await.field("id");
    bob.post(&format!("/api/challenge/{id}/accept"), "").await.ok();
    for (player, mv) in [(&ann, "e2e4"), (&bob, "e7e5")] {
        player.post(&format!("/api/board/game/{id}/move/{mv}"), "").await.ok();
    }
    let cancel = format!("/api/challenge/{id}/cancel?opponentToken=anything");
    ann.post(&cancel, "").await.refused(400, "abort");
}

#[tokio::test]
async fn declining_and_cancelling_reach_the_other_side() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let (mut anns, mut bobs) = (ann.events().await, bob.events().await);
    let id = ann.challenge(&bob, "").await;
    bob.post(&format!("/api/challenge/{id}/decline"), "reason=later").await.ok();
    let declined = json!({"id": id, "status": "declined", "declineReasonKey": "later", "timeControl": {"type": "unlimited"}});
    anns.until(json!({"type": "challengeDeclined", "challenge": declined})).await;
    assert_holds(&ann.get(&format!("/api/challenge/{id}/show")).await.ok(), declined);

    let id = ann.challenge(&bob, "").await;
    ann.post(&format!("/api/challenge/{id}/cancel"), "").await.ok();
    bobs.until(json!({"type": "challengeCanceled", "challenge": {"id": id, "status": "canceled"}}))
        .await;
    bob.post(&format!("/api/challenge/{id}/accept"), "").await.refused(400, "cancelled");
}

#[tokio::test]
async fn a_challenge_that_is_kept_alive_reports_its_end_or_ends_with_its_stream() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let mut kept = ann.stream("POST", "/api/challenge/bob", "keepAliveStream=true").await;
    let id = kept.expect(json!({"status": "created"})).await["id"].take();
    bob.post(&format!("/api/challenge/{}/accept", id.as_str().unwrap()), "").await.ok();
    kept.expect(json!({"done": "accepted"})).await;
    kept.ends().await;

    let mut events = bob.events().await;
    drop(ann.stream("POST", "/api/challenge/bob", "keepAliveStream=true").await);
    events.until(json!({"type": "challengeCanceled"})).await;
}

#[tokio::test]
async fn an_open_challenge_is_played_by_its_maker_and_a_guest_in_a_browser() {
    let site = Site::start().await;
    let [ann] = programs(&site, ["ann"]).await;
    let id = ann.post("/api/challenge/open", "color=white").await.field("id");
    ann.post(&format!("/api/challenge/{id}/accept"), "").await.ok();
    let guest = site.guest().await;
    guest.poke(&format!("/challenges/{id}/accept")).await.ok();
    let (mut lines, mut tab) = (ann.follow(&id).await, guest.sit(&id).await);
    ann.act(&id, "move/e2e4").await.ok();
    tab.play("c5").await.unwrap();
    lines.until(json!({"moves": "e2e4 c7c5", "wtime": 2147483647})).await;
}

#[tokio::test]
async fn the_computer_answers_moves() {
    let site = Site::start().await;
    let [ann] = programs(&site, ["ann"]).await;
    let reply = ann.post("/api/challenge/ai", "level=1&color=white").await;
    assert_eq!(reply.status, 201);
    let game = reply.ok();
    assert_holds(
        &game,
        json!({"player": "white", "source": "ai", "turns": 0, "status": {"name": "started"}}),
    );
    let id = game["id"].as_str().unwrap();
    let mut lines = ann.follow(id).await;
    lines.expect(json!({"black": {"aiLevel": 1, "id": "computer"}, "clock": null})).await;
    ann.act(id, "move/d2d4").await.ok();
    lines.expect(json!({"moves": "d2d4"})).await;
    assert_eq!(
        lines.expect(json!({"type": "gameState"})).await["moves"].as_str().unwrap().len(),
        9
    );
    ann.post("/api/challenge/ai", "level=classic").await.ok();
    for form in ["", "level=0", "level=13", "level=strong"] {
        ann.post("/api/challenge/ai", form).await.refused(400, "1 to 12");
    }
}

#[tokio::test]
async fn a_seek_lasts_until_it_is_met_replaced_or_closed() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let mut events = ann.events().await;
    let mut replaced =
        ann.stream("POST", "/api/board/seek", "time=0.5&increment=1&ratingRange=").await;
    assert_holds(
        &ann.get("/app/lobby").await.ok(),
        json!({"seeks": [{"setup": {"clock": "30s+1"}}]}),
    );
    let closed = ann.stream("POST", "/api/board/seek", "time=10&increment=0").await;
    replaced.ends().await;
    assert_holds(
        &ann.get("/app/lobby").await.ok(),
        json!({"seeks": [{"setup": {"clock": "10+0"}}]}),
    );
    drop(closed);
    eventually(&ann, "/app/lobby", json!({"seeks": []})).await;

    let mut met = ann.stream("POST", "/api/board/seek", "time=15&increment=10&color=black").await;
    bob.stream("POST", "/api/board/seek", "clock=15%2B10").await.ends().await;
    met.ends().await;
    events
        .expect(json!({"type": "gameStart", "game": {"color": "black", "source": "lobby"}}))
        .await;
}

#[tokio::test]
async fn terms_come_as_a_form_as_json_or_in_the_query() {
    let site = Site::start().await;
    let [ann, _] = programs(&site, ["ann", "bob"]).await;
    for (query, body) in [
        ("", "rated=True&clock.limit=90&clock.increment=2&fen="),
        ("", r#"{"rated": true, "clock.limit": 90, "clock.increment": 2, "days": null}"#),
        ("", r#"{"rated": "true", "clock": {"limit": 90.0, "increment": 2}}"#),
        ("?rated=1&clock=1.5%2B2", ""),
    ] {
        let made = ann.post(&format!("/api/challenge/bob{query}"), body).await.ok();
        assert_holds(&made, json!({"rated": true, "timeControl": {"limit": 90, "increment": 2}}));
    }
}

#[tokio::test]
async fn terms_that_cannot_be_kept_are_refused_by_name() {
    let site = Site::start().await;
    let [ann, _] = programs(&site, ["ann", "bob"]).await;
    for (body, words) in [
        ("days=3", "days"),
        ("rules=noAbort", "rules"),
        ("variant=atomic", "atomic"),
        ("color=green", "green"),
        ("rated=perhaps", "rated"),
        ("clock.limit=soon", "clock.limit"),
        ("clock.increment=3", "clock.limit"),
        ("clock.limit=60&clock=5", "one way"),
        ("clock.limit=-5", "not a time control"),
        ("clock.limit=NaN", "not a time control"),
        ("clock.limit=1e300", "a year"),
        ("clock.limit=0&clock.increment=0", "some time"),
        ("rated=true", "needs a clock"),
        ("fen=8/8/8/8/8/8/8/8", "king"),
        ("{\"rated\": ", "JSON"),
    ] {
        ann.post("/api/challenge/bob", body).await.refused(400, words);
    }
    ann.post("/api/challenge/nobody", "").await.refused(404, "no player");
    ann.post("/api/challenge/ann", "").await.refused(400, "yourself");
    assert_holds(&ann.get("/api/challenge").await.ok(), json!({"out": []}));
}
