//! The wrong user, the wrong site, and too much of anything.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tabiya_server::protocol::{Action, ProblemKind};
use tabiya_server::{Call, Rule};

use crate::client::setup;
use crate::site::{Site, calls};

/// What a visitor may ask for. Every other route needs a player at least.
const FOR_ANYONE: &str = "session GET:setup guest sign-up sign-in sign-out socket lobby leaderboard \
    GET:challenges/* GET:computer games games/* games/*/pgn games/*/socket users users/* users/*/* \
    coach/questions library library/explorer library/games library/games/*/pgn \
    lessons lessons/* lessons/*/*/* puzzle-themes next-puzzle puzzles/* failed-puzzles GET:puzzle-run \
    GET:tournaments GET:tournaments/* tournaments/*/rounds tournaments/*/live tournaments/*/link tournaments/*/players/* \
    tournaments/*/trf tournaments/*/csv tournaments/*/pgn GET:tournaments/*/boards/*/* \
    practice/* practice/boards/*/edits practice/boards/*/reopen practice/boards/*/unsaved \
    GET:studies/* studies/*/pgn studies/*/socket";
/// Each route is held to the rule of its extractors, and these to their own whatever their handlers say.
const FOR_ACCOUNTS: &str =
    "POST:setup me/password me/delete me/sign-out-everywhere me/tokens me/tokens/*";
const FOR_ADMINS: &str = "admin/* admin/*/*/*";

/// The route's path with its parts filled.
pub fn path_of(call: &Call) -> String {
    let parts =
        call.path.split('/').map(|part| if part.starts_with('{') { "abcd1234" } else { part });
    Vec::from_iter(parts).join("/")
}

fn is_among(patterns: &str, method: &str, path: &str) -> bool {
    patterns.split(' ').any(|pattern| {
        let (only, pattern) = pattern.split_once(':').unwrap_or((method, pattern));
        let (wanted, parts) = (pattern.split('/'), path[1..].split('/'));
        only == method
            && wanted.clone().count() == parts.clone().count()
            && wanted.zip(parts).all(|(wanted, part)| wanted == "*" || wanted == part)
    })
}

#[tokio::test]
async fn every_route_refuses_those_whom_it_is_not_for() {
    let site = Site::start().await;
    let (guest, account) = (site.guest().await, site.account("Ada").await);
    let forger = site.with("cookie", "tabiya_session=tbs_00000000000000000000000000000000");
    assert!(calls().await.iter().filter(|call| call.rule > Some(Rule::Anyone)).count() >= 44);
    for call in calls().await {
        let (method, path) = (call.method, path_of(call));
        let listed = |patterns, rule| is_among(patterns, method, &path).then_some(rule);
        let rule =
            call.rule.max(listed(FOR_ACCOUNTS, Rule::Account).max(listed(FOR_ADMINS, Rule::Admin)));
        let is_open = rule == Some(Rule::Anyone);
        assert!(!is_open || is_among(FOR_ANYONE, method, &path), "{method} {path} is open to all");
        let mut wrong = Vec::new();
        if rule >= Some(Rule::Player) {
            wrong.extend([(&*site, 401), (&forger, 401)]);
        }
        wrong.extend((rule >= Some(Rule::Account)).then_some((&guest, 403)));
        wrong.extend((rule == Some(Rule::Admin)).then_some((&account, 403)));
        for (client, status) in wrong {
            assert_eq!(
                client.send(method, &path, Value::Null).await.status,
                status,
                "{method} {path}"
            );
        }
    }
}

#[tokio::test]
async fn only_its_players_act_in_a_game_and_only_its_owner_cancels_a_seek() {
    let site = Site::start().await;
    let (duel, stranger) = (site.duel(setup(None)).await, site.guest().await);
    for (client, kind) in [(&stranger, ProblemKind::Forbidden), (&*site, ProblemKind::Unauthorized)]
    {
        let mut tab = client.sit(&duel.id).await;
        assert!(tab.game.state.legal.is_empty() && tab.game.state.can.is_empty());
        assert_eq!(tab.play("e4").await.unwrap_err().kind, kind);
        assert_eq!(tab.act(Action::Abort).await.unwrap_err().kind, kind);
    }
    let owner = &duel.clients[0];
    let _present = owner.socket("/socket").await;
    let path = format!(
        "/seeks/{}",
        owner.post("/seeks", setup(None)).await.ok()["seek"]["id"].as_str().unwrap()
    );
    stranger.send("DELETE", &path, Value::Null).await.refused(403, "not your seek");
    owner.poke(&format!("{path}/accept")).await.refused(400, "your own");
    for _ in 0..2 {
        owner.send("DELETE", &path, Value::Null).await.ok();
    }
}

#[tokio::test]
async fn another_site_cannot_act_or_open_a_socket() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let foreign = [
        ("origin", "http://other.invalid"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
    ];
    for (header, value) in foreign {
        guest.with(header, value).post("/seeks", setup(None)).await.refused(403, "other sites");
        assert!(guest.with(header, value).try_socket("/socket").await.is_err());
    }
    let own = guest.with("origin", format!("http://{}", site.address));
    own.post("/seeks", setup(None)).await.ok();
    own.socket("/socket").await.next_of("hello").await;

    for path in ["/", "/healthz", "/app/session"] {
        let reply = site.try_send("GET", path, &Value::Null).await.unwrap();
        assert!(
            reply.status == 200
                && reply.header("content-security-policy").unwrap().contains("default-src 'self'")
        );
    }
    site.get("/nothing").await.refused(404, "no such route");
    site.get("/games/abcd1234").await.refused(404, "no such game");
}

#[tokio::test]
async fn a_socket_survives_nonsense_but_not_excess() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let mut socket = guest.socket("/socket").await;
    socket.send(&json!({"type": "dance"})).await.unwrap();
    assert_eq!(socket.next_of("refused").await["problem"]["kind"], "invalid");
    socket.send(&"x".repeat(3000)).await.unwrap();
    assert_eq!(socket.next_of("refused").await["problem"]["kind"], "tooLarge");
    socket.closes().await;

    let mut socket = guest.socket("/socket").await;
    socket.next_of("hello").await;
    let mut answers = Vec::<Value>::new();
    while answers.last().is_none_or(|answer| answer["type"] == "pong") {
        assert!(answers.len() < 20_000, "the rate of messages has no limit");
        socket.send(&json!({"type": "ping"})).await.unwrap();
        answers.push(socket.next().await.unwrap());
    }
    assert_eq!(answers.last().unwrap()["problem"]["kind"], "tooMany");
}

#[tokio::test]
async fn sockets_games_and_challenges_are_limited_for_each_user() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let _tabs = join_all((0..32).map(|_| guest.socket("/socket"))).await;
    assert_eq!(
        guest.socket("/socket").await.next_of("refused").await["problem"]["kind"],
        "tooMany"
    );
    site.guest().await.socket("/socket").await.next_of("hello").await;

    let invite = async || guest.post("/challenges", json!({"setup": setup(None)})).await;
    let play = async || {
        guest
            .post("/computer", json!({"computer": {"type": "classic"}, "setup": setup(None)}))
            .await
    };
    assert!(join_all((0..20).map(|_| invite())).await.iter().all(|reply| reply.status == 200));
    invite().await.refused(429, "20 open challenges");
    assert!(join_all((0..50).map(|_| play())).await.iter().all(|reply| reply.status == 200));
    play().await.refused(429, "50 unfinished games");
}
