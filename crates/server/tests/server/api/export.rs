//! Games as PGN and as JSON.

use serde_json::{Value, json};

use super::program::{Program, assert_holds, eventually, programs};
use crate::site::Site;

fn wanting_json(site: &Site) -> Program {
    Program::anonymous(site).wanting_json()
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
    assert!(reply.body.contains(&format!("[Site \"http://{}/game/{id}\"]", site.address)));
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
async fn periods_and_delays_are_written_in_pgns_notation() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    for (clock, tags) in [
        ("5", "[TimeControl \"300+0\"]"),
        ("40/90,30", "[TimeControl \"40/5400:1800\"]"),
        ("15d5", "[TimeControl \"900+0\"]\n[TimeDelay \"5\"]"),
    ] {
        let id = ann.pair(&bob, &format!("clock={clock}")).await;
        let pgn = ann.get(&format!("/game/export/{id}")).await.body;
        assert!(pgn.contains(tags), "{pgn}");
    }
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
        ("max=2&sort=dateAsc", &[0, 1]),
        ("sort=dateAsc&ongoing=true", &[0, 1, 2, 3]),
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
    reader.get("/api/games/user/ann?sort=best").await.refused(400, "dateDesc");
    reader.get("/api/games/user/ann?max=-1").await.refused(400, "max");

    let chosen = reader
        .post("/api/games/export/_ids", &format!("{},missing1,?,{}", games[3], games[0]))
        .await;
    assert_eq!(ids(&chosen.body), [games[3].clone(), games[0].clone()]);
    let pgn = ann.get("/api/games/user/ann").await.body;
    assert_eq!(pgn.matches("1. f3 e5 2. g4 Qh4# 0-1\n\n\n").count(), 3, "{pgn}");
}

#[tokio::test]
async fn paging_by_start_misses_no_game_that_overlaps_another() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let mut games = Vec::new();
    for _ in 0..3 {
        games.push(ann.pair(&bob, "").await);
        ann.play(&bob, games.last().unwrap(), "e4 e5").await;
    }
    for id in games.iter().rev() {
        ann.act(id, "resign").await.ok();
    }
    let mut until = i64::MAX;
    for id in games.iter().rev() {
        let path = format!("/api/games/user/ann?max=1&until={until}");
        let game = wanting_json(&site).get(&path).await.ok();
        assert_eq!(&game["id"], id);
        until = game["createdAt"].as_i64().unwrap() - 1;
    }
}

#[tokio::test]
async fn only_its_players_get_the_last_moves_of_a_running_game() {
    let site = Site::start().await;
    let [ann, bob, eve] = programs(&site, ["ann", "bob", "eve"]).await;
    let id = ann.pair(&bob, "clock=30").await;
    ann.play(&bob, &id, "e4 c5 Nf3 d6 d4").await;
    let sicilian = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    for path in [
        &format!("/game/export/{id}?"),
        "/api/user/ann/current-game?",
        "/api/games/user/ann?ongoing=true&",
        "/api/tv/best?",
    ] {
        let path = format!("{path}lastFen=true&clocks=true&opening=true");
        assert_eq!(bob.wanting_json().get(&path).await.ok()["moves"], "e4 c5 Nf3 d6 d4");
        for other in [&eve, &Program::anonymous(&site)] {
            let seen = json!({
                "moves": "e4 c5", "lastFen": sicilian, "lastMove": "c7c5", "clocks": [180_000, 180_000],
                "opening": {"eco": "B20", "name": "Sicilian Defense", "ply": 2},
            });
            assert_holds(&other.wanting_json().get(&path).await.ok(), seen);
            let pgn = other.get(&path).await.body;
            assert!(
                pgn.contains("... c5") && pgn.contains("[ECO \"B20\"]") && !pgn.contains(". Nf3"),
                "{pgn}"
            );
        }
    }
    bob.act(&id, "resign").await.ok();
    let over = eve.wanting_json().get(&format!("/game/export/{id}")).await.ok();
    assert_eq!(over["moves"], "e4 c5 Nf3 d6 d4");
}

#[tokio::test]
async fn a_reviewed_game_is_exported_with_its_analysis() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let [reviewed, plain] = [ann.pair(&bob, "").await, ann.pair(&bob, "").await];
    ann.play(&bob, &reviewed, "f3 e5 g4 Qh4").await;
    ann.play(&bob, &plain, "f4 e6 g4 Qh4").await;
    ann.client.poke(&format!("/games/{reviewed}/review")).await.ok();
    let (reader, path) = (wanting_json(&site), format!("/game/export/{reviewed}"));
    let blunder = json!({"mate": -1, "judgment": {"name": "Blunder"}});
    eventually(&reader, &path, json!({"analysis": [{}, {}, blunder]})).await;

    let game = reader.get(&format!("{path}?accuracy=true")).await.ok();
    let [white, black] = ["white", "black"].map(|side| &game["players"][side]["analysis"]);
    assert!(white["blunder"].as_u64() >= Some(1) && black["blunder"] == 0, "{game}");
    assert!(white["acpl"].as_u64() > Some(400) && black["acpl"].as_u64() < Some(100), "{game}");
    assert!(white["accuracy"].as_u64().unwrap() < black["accuracy"].as_u64().unwrap());
    assert!(game["analysis"][0]["eval"].is_i64() && game["analysis"][2]["variation"].is_string());
    assert_eq!(game["division"], json!({}));
    let bare = reader.get(&format!("{path}?evals=false&opening=false&division=false")).await.ok();
    assert_holds(
        &bare,
        json!({"analysis": null, "opening": null, "division": null, "lastFen": null}),
    );

    for (query, evals, comments) in
        [("", true, false), ("evals=0", false, false), ("literate=1", true, true)]
    {
        let pgn = ann.get(&format!("{path}?{query}")).await.body;
        assert_eq!((pgn.contains("#-1]"), pgn.contains("Blunder.")), (evals, comments), "{pgn}");
    }
    for (analysed, id) in [(true, reviewed), (false, plain)] {
        let found = reader.get(&format!("/api/games/user/bob?analysed={analysed}")).await;
        assert_eq!(ids(&found.body), [id]);
    }
}
