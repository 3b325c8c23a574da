//! Games as PGN and as JSON.

use serde_json::{Value, json};

use super::program::{Program, assert_holds, programs};
use crate::site::Site;

fn wanting_json(site: &Site) -> Program {
    Program { client: site.with("accept", "application/x-ndjson"), ..Program::anonymous(site) }
}

fn ids(ndjson: &str) -> Vec<String> {
    let id = |line| serde_json::from_str::<Value>(line).unwrap()["id"].as_str().unwrap().to_owned();
    ndjson.lines().map(id).collect()
}

#[tokio::test]
async fn one_game_is_exported_with_what_was_asked_for() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["Ann", "Bob"]).await;
    ann.get("/api/user/ann/current-game").await.refused(404, "no game");
    let id = ann.pair(&bob, "rated=true&clock.limit=300&clock.increment=3").await;
    ann.play(&bob, &id, "f3 e5 g4 Qh4").await;
    let path = format!("/game/export/{id}");

    let reply = Program::anonymous(&site).get(&path).await;
    assert_eq!(reply.header("content-type"), Some("application/x-chess-pgn"));
    assert!(
        reply.body.contains("[White \"Ann\"]") && reply.body.contains("[%clk 0:05:00]"),
        "{reply:?}"
    );
    assert_eq!(ann.get("/api/user/bob/current-game").await.body, reply.body);
    assert_eq!(
        ann.get(&format!("{path}?tags=false&clocks=False")).await.body,
        "1. f3 e5 2. g4 Qh4# 0-1\n\n\n"
    );
    assert!(ann.get(&format!("{path}?moves=false")).await.body.ends_with("\"]\n\n0-1\n\n\n"));

    let game = wanting_json(&site).get(&format!("{path}?pgnInJson=true")).await.ok();
    assert_holds(
        &game,
        json!({
            "id": id, "rated": true, "variant": "standard", "speed": "blitz", "perf": "blitz", "status": "mate",
            "winner": "black", "moves": "f3 e5 g4 Qh4#", "pgn": reply.body, "initialFen": null,
            "players": {"white": {"user": {"id": "ann", "name": "Ann"}, "rating": 1500}},
            "clock": {"initial": 300, "increment": 3, "totalTime": 420},
        }),
    );
    assert_eq!((&game["clocks"][0], game["clocks"].as_array().unwrap().len()), (&json!(30_000), 4));
    assert!(game["players"]["white"]["ratingDiff"].as_i64().unwrap() < 0);
    ann.get("/game/export/missing1").await.refused(404, "no such game");
}

#[tokio::test]
async fn a_users_games_are_filtered() {
    let site = Site::start().await;
    let [ann, bob, cat] = programs(&site, ["ann", "bob", "cat"]).await;
    let mut games = Vec::new();
    for (white, black, terms) in
        [(&ann, &bob, "rated=true&clock=5"), (&cat, &ann, "clock=10"), (&ann, &cat, "")]
    {
        let id = white.pair(black, terms).await;
        white.play(black, &id, "f3 e5 g4 Qh4").await;
        games.push(id);
    }
    games.push(ann.pair(&bob, "variant=chess960").await);
    let reader = wanting_json(&site);
    let second = reader.get(&format!("/game/export/{}", games[1])).await.ok()["createdAt"].take();
    for (query, expected) in [
        ("", &[2, 1, 0][..]),
        ("max=2", &[2, 1]),
        ("vs=Bob", &[0]),
        ("vs=nobody&ongoing=true", &[]),
        ("rated=false&color=white", &[2]),
        ("perfType=blitz,rapid", &[1, 0]),
        (&format!("since={second}"), &[2, 1]),
        (&format!("until={second}&max=1"), &[1]),
        ("ongoing=true&vs=bob", &[3, 0]),
        ("ongoing=true&color=black", &[1]),
        ("ongoing=true&finished=false&perfType=chess960", &[3]),
    ] {
        let reply = reader.get(&format!("/api/games/user/ann?{query}")).await;
        let expected: Vec<_> = expected.iter().map(|&game: &usize| games[game].clone()).collect();
        assert_eq!((reply.status, ids(&reply.body)), (200, expected), "{query}");
    }
    reader.get("/api/games/user/ann?sort=dateAsc").await.refused(400, "dateDesc");
    reader.get("/api/games/user/ann?max=-1").await.refused(400, "max");

    let chosen = reader
        .post("/api/games/export/_ids", &format!("{},missing1,?,{}", games[3], games[0]))
        .await;
    assert_eq!(ids(&chosen.body), [games[3].clone(), games[0].clone()]);
    let pgn = ann.get("/api/games/user/ann").await.body;
    assert_eq!(pgn.matches("1. f3 e5 2. g4 Qh4# 0-1\n\n\n").count(), 3, "{pgn}");
}
