//! What a challenge or a seek can ask for besides its game, and the fields that Lichess's clients require.

use serde_json::json;
use tabiya_store::now;

use super::program::{Program, assert_holds, eventually, programs};
use crate::site::Site;

async fn color_in(program: &Program, game: &str) -> String {
    let playing = program.get("/api/account/playing?nb=50").await.ok();
    let games = playing["nowPlaying"].as_array().unwrap();
    let game = games.iter().find(|it| it["gameId"] == game).unwrap();
    game["color"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn whoever_accepts_gets_the_colour_that_they_ask_for_or_is_refused() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    for color in ["white", "black"].repeat(6) {
        let made = ann.post("/api/challenge/open", "").await.ok();
        let (id, url) = (made["id"].as_str().unwrap(), made["url"].as_str().unwrap());
        assert_holds(&made, json!({"open": {}, "urlWhite": format!("{url}?color=white")}));
        bob.post(&format!("/api/challenge/{id}/accept?color={color}"), "").await.ok();
        assert_eq!(color_in(&bob, id).await, color);
        assert_ne!(ann.get(&format!("/api/challenge/{id}/show")).await.field("finalColor"), color);
    }
    let id = ann.post("/api/challenge/open", "").await.field("id");
    let accept = |color| format!("/api/challenge/{id}/accept?color={color}");
    ann.post(&accept("black"), "").await.ok();
    bob.post(&accept("black"), "").await.refused(400, "other player has Black");
    bob.post(&accept("green"), "").await.refused(400, "white or black");
    bob.post(&accept("white"), "").await.ok();
    assert_eq!(color_in(&ann, &id).await, "black");
}

#[tokio::test]
async fn an_open_challenge_keeps_its_name_its_players_and_its_deadline() {
    let site = Site::start().await;
    let [ann, bob, eve] = programs(&site, ["ann", "bob", "eve"]).await;
    let open = async |form: &str| ann.post("/api/challenge/open", form).await;
    let made = open("users=Bob,Ann&name=Final").await.ok();
    assert_holds(&made, json!({"name": "Final", "open": {"userIds": ["ann", "bob"]}}));
    let accept = format!("/api/challenge/{}/accept", made["id"].as_str().unwrap());
    eve.post(&accept, "").await.refused(404, "not sent to you");
    bob.post(&accept, "").await.ok();
    for (form, words) in [
        ("users=bob,eve", "you are one"),
        ("name=a%0Ab", "one line"),
        ("expiresAt=5", "24 hours"),
        (&format!("expiresAt={}", now() + 48 * 3_600_000), "24 hours"),
        ("ratingRange=1-2", "ratingRange"),
    ] {
        open(form).await.refused(400, words);
    }

    let later = now() + 3_600_000;
    let id = open(&format!("expiresAt={later}")).await.field("id");
    let show = format!("/api/challenge/{id}/show");
    assert_holds(&ann.get(&show).await.ok(), json!({"status": "created", "expiresAt": later}));
    let store =
        tabiya_store::Store::open(&site.location, tabiya_store::Access::Tool).await.unwrap();
    let due = tabiya_store::ChallengeDetails { expires_at: Some(now()), ..Default::default() };
    store.add_challenge_details(tabiya_store::GameId::parse(&id).unwrap(), due).await.unwrap();
    eventually(&ann, &show, json!({"status": "canceled"})).await;
}

#[tokio::test]
async fn the_reason_for_declining_reaches_the_challenger() {
    let site = Site::start().await;
    let [ann, bob, eve] = programs(&site, ["ann", "bob", "eve"]).await;
    let mut events = ann.events().await;
    for (form, key) in [("reason=tooFast", "toofast"), ("reason=whim", "generic"), ("", "generic")]
    {
        let id = ann.challenge(&bob, "").await;
        let decline = format!("/api/challenge/{id}/decline");
        eve.post(&decline, "reason=later").await.refused(404, "not sent to you");
        bob.post(&decline, form).await.ok();
        let event = events.until(json!({"type": "challengeDeclined"})).await;
        assert_holds(&event, json!({"challenge": {"id": id, "declineReasonKey": key}}));
    }
}

#[tokio::test]
async fn a_seek_is_taken_only_within_its_rating_range() {
    let site = Site::start().await;
    let [ann, bob, cat] = programs(&site, ["ann", "bob", "cat"]).await;
    let seek = async |who: &Program, range: &str| {
        who.stream("POST", "/api/board/seek", &format!("time=30&ratingRange={range}")).await
    };
    let _choosy = seek(&ann, "1800-2200").await;
    let mut modest = seek(&bob, "1400-1600").await;
    let seeks = site.get("/lobby").await.ok()["seeks"].take();
    assert_holds(&seeks, json!([{"player": {"name": "ann"}}, {"player": {"name": "bob"}}]));
    let take = |place: usize| format!("/seeks/{}/accept", seeks[place]["id"].as_str().unwrap());
    cat.client.poke(&take(0)).await.refused(403, "rated 1800 to 2200");
    site.guest().await.poke(&take(1)).await.refused(403, "rated 1400 to 1600");
    seek(&cat, "").await.ends().await;
    modest.ends().await;
    ann.post("/api/board/seek", "time=30&ratingRange=1600-1400").await.refused(400, "lower");

    let first = bob.follow(seeks[1]["id"].as_str().unwrap()).await.expect(json!({})).await;
    assert!(first["state"]["expiration"]["millisToMove"].is_u64(), "{first}");
    assert!(first["perf"]["icon"].is_string());
}

#[tokio::test]
async fn an_untimed_game_against_the_computer_has_every_required_field() {
    let site = Site::start().await;
    let [ann] = programs(&site, ["ann"]).await;
    ann.post("/api/challenge/ai", "level=1&color=white").await.ok();
    let game = json!({"secondsLeft": 2_147_483, "opponent": {"id": "computer", "ai": 1}});
    assert_holds(
        &ann.get("/api/account/playing").await.ok(),
        json!({"nbMyTurn": 1, "nowPlaying": [game]}),
    );
    assert_holds(&ann.get("/api/account/playing?nb=0").await.ok(), json!({"nbMyTurn": 1}));
    let exported = ann.wanting_json().get("/api/user/ann/current-game").await.ok();
    assert_holds(&exported["players"]["black"], json!({"user": null, "aiLevel": 1}));
}

#[tokio::test]
async fn a_bot_that_chats_too_quickly_is_not_refused() {
    let site = Site::start().await;
    let [ann, bot] = programs(&site, ["ann", "bot"]).await;
    let id = ann.pair(&bot, "").await;
    // The limit refills with time, so the Board route says when it has been reached.
    while bot.post(&format!("/api/board/game/{id}/chat"), "text=hello").await.status != 429 {}
    for _ in 0..15 {
        bot.post(&format!("/api/bot/game/{id}/chat"), "text=hello").await.ok();
    }
}
