//! Who may ask. The routes come from the server's own description, so a new one cannot be left out.

use std::sync::LazyLock;

use serde_json::{Value, json};
use tabiya_coach::puzzles::shipped;

use super::program::{Heard, Program, assert_holds, eventually, programs};
use crate::client::Reply;
use crate::site::Site;

/// Every other route must refuse a caller without a token.
const PUBLIC: [&str; 38] = [
    "/api/bot/online",
    "/api/crosstable/{username}/{opponent}",
    "/api/games/export/_ids",
    "/api/games/user/{username}",
    "/api/player",
    "/api/player/autocomplete",
    "/api/player/top/{nb}/{perfType}",
    "/api/puzzle/daily",
    "/api/puzzle/next",
    "/api/puzzle/{puzzle}",
    "/api/stream/game/{id}",
    "/api/study/by/{username}/export.pgn",
    "/api/study/{studyFile}",
    "/api/study/{studyId}/{chapterFile}",
    "/api/swiss/{id}",
    "/api/swiss/{id}/games",
    "/api/swiss/{id}/results",
    "/api/token/test",
    "/api/tournament",
    "/api/tournament/{id}",
    "/api/tournament/{id}/games",
    "/api/tournament/{id}/results",
    "/api/tv/channels",
    "/api/tv/feed",
    "/api/tv/{channel}",
    "/api/tv/{channel}/feed",
    "/api/user/{username}",
    "/api/user/{username}/current-game",
    "/api/user/{username}/rating-history",
    "/api/users",
    "/api/users/status",
    "/game/export/{id}",
    "/lichess",
    "/master/pgn/{game}",
    "/masters",
    "/player",
    "/standard",
    "/swiss/{file}",
];

struct Route {
    method: String,
    path: String,
    needs_token: bool,
}

impl Route {
    async fn all(site: &Site) -> Vec<Self> {
        let description = Program::anonymous(site).get("/api/openapi.json").await.ok();
        let mut routes = Vec::new();
        for (path, item) in description["paths"].as_object().unwrap() {
            routes.extend(item.as_object().unwrap().iter().map(|(method, operation)| Self {
                method: method.to_uppercase(),
                path: path.clone(),
                needs_token: operation["security"].is_array(),
            }));
        }
        routes
    }

    async fn ask(&self, program: &Program, id: &str) -> Reply {
        static PUZZLE: LazyLock<String> = LazyLock::new(|| shipped().remove(0).id);
        let filled = [
            ("{id}", id),
            ("{username}", "ann"),
            ("{move}", "g1f3"),
            ("{accept}", "yes"),
            ("{opponent}", "bob"),
            ("{nb}", "5"),
            ("{perfType}", "blitz"),
            ("{channel}", "best"),
            ("{puzzle}", &PUZZLE),
            ("{pairing}", id),
            ("{studyId}", id),
            ("{studyFile}", &format!("{id}.pgn")),
            ("{chapterFile}", &format!("{id}.pgn")),
            ("{game}", id),
            ("{teamId}", "any"),
            ("{file}", &format!("{id}.trf")),
        ];
        let path =
            filled.iter().fold(self.path.clone(), |path, (name, value)| path.replace(name, value));
        let body = if self.method == "POST" { json!({"text": "hello"}) } else { Value::Null };
        // Some of the streams never end.
        let is_endless = path.ends_with("/feed") || path.starts_with("/api/stream/game/");
        if is_endless && let Some(head) = program.head_of_success(&path).await {
            return Reply { status: 200, head, body: String::new() };
        }
        let path = format!("{path}?ids=ann&player=ann&color=white&term=a&fen=7k/8/8/8/8/8/8/K7_w");
        program.client.try_send(&self.method, &path, &body).await.unwrap()
    }
}

#[track_caller]
fn assert_refused(reply: &Reply, status: u16, path: &str) {
    let body: Value = serde_json::from_str(&reply.body).unwrap_or_default();
    let is_one_sentence = body["error"].is_string() && body.as_object().unwrap().len() == 1;
    assert!(reply.status == status && is_one_sentence, "{path}: {reply:?}");
}

#[tokio::test]
async fn every_route_needs_a_token_unless_it_is_public() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.pair(&bob, "").await;
    let swiss = ann.post("/api/swiss/new/any", "clock.limit=60&nbRounds=3").await.field("id");
    let arena = ann.post("/api/tournament", "clockTime=1&minutes=30").await.field("id");
    let study = ann.post("/api/study", "name=Open").await.field("id");
    let link = json!({"with": {"type": "link"}, "right": "read"});
    ann.client.send("PUT", &format!("/studies/{study}/sharing"), link).await.ok();
    let strangers =
        [Program::anonymous(&site), Program::with_token(&site, "", format!("{}x", ann.token))];
    let routes = Route::all(&site).await;
    assert_eq!(routes.len(), 91);
    for route in routes {
        let is_creation = route.method == "POST" && route.path == "/api/tournament";
        let is_public = PUBLIC.contains(&route.path.as_str()) && !is_creation;
        assert_eq!(route.needs_token, !is_public, "{}", route.path);
        let id = match &route.path {
            path if path.contains("/swiss/") => &swiss,
            path if path.contains("/tournament") => &arena,
            path if path.contains("/study") => &study,
            _ => &id,
        };
        for stranger in &strangers {
            let reply = route.ask(stranger, id).await;
            if route.needs_token {
                assert_refused(&reply, 401, &route.path);
            } else if route.path.starts_with("/master/") {
                assert_refused(&reply, 404, &route.path);
            } else {
                assert_eq!(reply.status, 200, "{}: {reply:?}", route.path);
            }
        }
    }
}

#[tokio::test]
async fn no_route_lets_an_outsider_into_a_game() {
    let site = Site::start().await;
    let [ann, bob, eve] = programs(&site, ["ann", "bob", "eve"]).await;
    let id = ann.pair(&bob, "").await;
    ann.play(&bob, &id, "e4 e5").await;
    let mut lines = ann.follow(&id).await;
    lines.expect(json!({"type": "gameFull"})).await;
    let mut routes = Route::all(&site).await;
    routes.retain(|route| route.needs_token && route.path.contains("/game/"));
    assert_eq!(routes.len(), 22);
    for route in routes {
        for (program, game) in [(&eve, id.as_str()), (&ann, "missing1"), (&ann, "short")] {
            assert_refused(&route.ask(program, game).await, 404, &route.path);
        }
    }
    ann.play(&bob, &id, "d4").await;
    lines.expect(json!({"moves": "e2e4 e7e5 d2d4", "status": "started", "wdraw": false})).await;
}

#[tokio::test]
async fn a_challenge_is_answered_only_by_the_right_side() {
    let site = Site::start().await;
    let [ann, bob, eve] = programs(&site, ["ann", "bob", "eve"]).await;
    let id = ann.challenge(&bob, "").await;
    let ask = async |who: &Program, what: &str| {
        who.post(&format!("/api/challenge/{id}/{what}"), "").await
    };
    let wrong = [
        (&eve, "accept"),
        (&eve, "decline"),
        (&eve, "cancel"),
        (&ann, "accept"),
        (&ann, "decline"),
        (&bob, "cancel"),
    ];
    for (who, what) in wrong {
        assert_refused(&ask(who, what).await, 404, what);
    }
    assert_holds(&eve.get("/api/challenge").await.ok(), json!({"in": [], "out": []}));
    ask(&bob, "accept").await.ok();
    assert_refused(&ask(&eve, "cancel").await, 404, "cancel");
    assert_holds(
        &ann.get("/api/account/playing").await.ok(),
        json!({"nowPlaying": [{"gameId": id}]}),
    );
}

#[tokio::test]
async fn requests_that_fit_no_route_get_the_same_kind_of_refusal() {
    let site = Site::start().await;
    let [ann] = programs(&site, ["ann"]).await;
    for path in ["/api/simul", "/api/board/game/abcdefgh/pause", "/api/user/ann/activity"] {
        assert_refused(&ann.get(path).await, 404, path);
    }
    assert_refused(&ann.post("/api/account", "").await, 405, "method");
    assert_refused(&ann.get("/api/bot/game/abcdefgh/resign").await, 405, "method");
    assert_refused(&ann.post("/api/challenge/open", &"x".repeat(33_000)).await, 413, "size");
    let from_elsewhere = Program { client: ann.client.with("sec-fetch-site", "cross-site"), ..ann };
    assert_eq!(from_elsewhere.post("/api/challenge/open", "").await.status, 403);
}

#[tokio::test]
async fn deleting_a_token_cuts_its_streams() {
    let site = Site::start().await;
    let owner = site.account("ann").await;
    let made = owner.post("/me/tokens", json!({"label": "my bot"})).await.ok();
    let ann = Program::with_token(&site, "ann", made["secret"].as_str().unwrap().to_owned());
    let mut events = ann.events().await;
    owner
        .send(
            "DELETE",
            &format!("/me/tokens/{}", made["token"]["id"].as_str().unwrap()),
            Value::Null,
        )
        .await
        .ok();
    assert_eq!(events.skip_keep_alives().await, Heard::Cut);
    assert_refused(&ann.get("/api/account").await, 401, "account");
}

#[tokio::test]
async fn streams_count_against_the_limit_on_connections() {
    let site = Site::start().await;
    let [ann] = programs(&site, ["ann"]).await;
    let mut open = Vec::new();
    for _ in 0..32 {
        open.push(ann.events().await);
    }
    assert_refused(&ann.get("/api/stream/event").await, 429, "stream");
    drop(open);
    eventually(&ann, "/api/users/status?ids=ann", json!([{"online": false}])).await;
    ann.events().await;
}
