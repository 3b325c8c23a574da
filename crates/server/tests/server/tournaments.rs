use serde_json::{Value, json};
use tabiya_server::protocol::{Action, EndCause};
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE, Reply, with};
use crate::site::{Duel, FOOLS_MATE, PASSWORD, Site, credentials, ending};

pub fn swiss(admission: &str) -> Value {
    json!({"name": "Thursday", "format": {"type": "swiss", "rounds": 3}, "clock": "10+5", "rated": false,
        "chess960": false, "admission": admission, "onScreens": true, "halfPointByes": false, "tieBreaks": []})
}

/// A tournament, as one person reaches it.
struct Event {
    client: Client,
    path: String,
}

impl Event {
    async fn create(organiser: &Client, settings: Value, players: &str) -> Self {
        let id = organiser
            .post("/tournaments", json!({"settings": settings, "players": players}))
            .await
            .field("id");
        Self { client: organiser.clone(), path: format!("/tournaments/{id}") }
    }

    fn seen_by(&self, client: &Client) -> Self {
        Self { client: client.clone(), path: self.path.clone() }
    }

    async fn get(&self, part: &str) -> Reply {
        self.client.get(&format!("{}{part}", self.path)).await
    }

    async fn send(&self, method: &str, part: &str, body: Value) -> Reply {
        self.client.send(method, &format!("{}{part}", self.path), body).await
    }

    async fn join(&self) -> Reply {
        self.send("POST", "/join", json!({})).await
    }

    async fn decide(&self, decision: Value) -> Reply {
        self.send("POST", "/decisions", decision).await
    }

    async fn start(&self, round: usize) -> Value {
        self.send("POST", "/pair", json!({"waived": []})).await.ok();
        self.decide(json!({"type": "start", "round": round})).await.ok()
    }

    async fn until(&self, holds: impl Fn(&Value) -> bool) -> Value {
        let look = async {
            loop {
                match self.get("").await.ok() {
                    view if holds(&view) => return view,
                    _ => sleep(PATIENCE / 6000).await,
                }
            }
        };
        timeout(PATIENCE, look).await.unwrap()
    }
}

/// Waits until the game of a board has begun, and seats its players, who are listed in the order of entry.
async fn sit_down(board: &Value, players: &[&Client]) -> Duel {
    let [white, black] =
        [0, 1].map(|side| players[board["players"][side].as_u64().unwrap() as usize - 1]);
    let mut feed = white.socket("/socket").await;
    let mut news = feed.next_of("hello").await["games"][0].clone();
    while news["info"]["id"] != board["game"] {
        news = feed.next_of("gameStarted").await["game"].take();
    }
    Duel::at(board["game"].as_str().unwrap().into(), white, black).await
}

#[tokio::test]
async fn screens_and_wood_make_one_table_and_its_files() {
    let site = Site::start().await;
    let (ada, bob) = (site.account("Ada").await, site.account("Bob").await);
    let event =
        Event::create(&ada, swiss("invited"), "@ada 2000\r\n=Zoë, 1900\n\n@Bob 1800\nKim").await;
    event.join().await.ok();
    event.seen_by(&bob).join().await.ok();
    let boards = event.start(1).await["round"]["boards"].take();
    assert_eq!([&boards[0]["onScreens"], &boards[1]["onScreens"]], [true, false]);

    let mut duel = sit_down(&boards[0], &[&ada, &ada, &bob]).await;
    assert!(
        duel.white.act(Action::Abort).await.is_err()
            && duel.white.act(Action::Berserk).await.is_err()
    );
    duel.play(FOOLS_MATE).await;
    event.decide(json!({"type": "setScore", "pairing": 2, "score": "draw"})).await.ok();
    let moves = |text| event.send("PUT", "/boards/2/moves", json!({"text": text}));
    moves("1. e4 e5 2. Ke3").await.refused(400, "line 1, column 13");
    moves("e4 e5 Nf3").await.ok();
    event
        .seen_by(&bob)
        .send("PUT", "/boards/2/moves", json!({"text": "d4"}))
        .await
        .refused(403, "organiser");
    event.until(|view| view["roundsComplete"] == 1).await;

    let csv = event.get("/csv").await.body;
    assert!(
        csv.starts_with(
            "\u{feff}Rank,Name,Rating,Points,BH/C1,BH,SB,WIN\n1,Bob,1800,1,0,0,0,1\n2,'=Zoë,"
        ),
        "{csv}"
    );
    let pgn = event.get("/pgn").await.body;
    for part in ["[Round \"1.1\"]", "Qh4#", "[White \"Kim\"]", "1. e4 e5 2. Nf3 1/2-1/2"] {
        assert!(pgn.contains(part), "{pgn}");
    }
    let trf: tabiya_tournament::Trf = event.get("/trf").await.body.parse().unwrap();
    assert_eq!(trf.crosstable.rounds_paired(), 1);

    let site = Site::start_in(site.stop().await).await;
    assert_eq!(event.seen_by(&site.welcome_back(&bob)).get("/csv").await.body, csv);
}

#[tokio::test]
async fn only_those_involved_see_a_tournament_for_the_invited() {
    let site = Site::start().await;
    let (ada, bob, eve) =
        (site.account("Ada").await, site.account("Bob").await, site.account("Eve").await);
    let event = Event::create(&ada, swiss("invited"), "@Bob\nZoë Berg").await;
    event.start(1).await;
    let open = [
        "",
        "/rounds",
        "/players/1",
        "/boards/1/reasons",
        "/boards/1/pgn",
        "/live",
        "/trf",
        "/csv",
        "/pgn",
    ];
    for part in open {
        for stranger in [&*site, &eve] {
            event.seen_by(stranger).get(part).await.refused(404, "no such tournament");
        }
        event.seen_by(&bob).get(part).await.ok();
    }
    event.seen_by(&eve).join().await.refused(404, "no such tournament");
    assert_eq!(eve.get("/tournaments").await.ok(), json!([]));
    assert_eq!(bob.get("/tournaments").await.ok()[0]["isOwn"], true);
    let as_player = event.seen_by(&bob);
    for (method, part, body) in [
        ("GET", "/history", Value::Null),
        ("DELETE", "", Value::Null),
        ("POST", "/pair", json!({})),
        ("POST", "/players", json!({"text": "Kim"})),
        ("PUT", "/boards/1/place", json!({"onScreens": true})),
        ("POST", "/decisions", json!({"type": "setScore", "pairing": 1, "score": "draw"})),
    ] {
        as_player.send(method, part, body).await.refused(403, "Only the organiser");
    }
    event.seen_by(&site.admin().await).decide(json!({"type": "undo", "round": 1})).await.ok();
    let history = event.get("/history").await.ok();
    assert_eq!([&history[0]["author"], &history[1]["author"]], ["teacher", "Ada"]);
    event.send("DELETE", "", Value::Null).await.ok();
    event.get("").await.refused(404, "no such tournament");
}

#[tokio::test]
async fn a_faulty_list_enters_nobody_and_a_code_keeps_strangers_out() {
    let site = Site::start().await;
    let (ada, guest) = (site.account("Ada").await, site.guest().await);
    let new = json!({"settings": swiss("everyone"), "players": ""});
    guest.post("/tournaments", new).await.refused(403, "need an account");
    let event = Event::create(&ada, with(swiss("everyone"), "code", " Rook "), "Kim").await;
    for (text, status, words) in
        [("Lee\n@nobody", 404, "no account called nobody"), ("Lee\nkim", 409, "kim is in the list")]
    {
        event.send("POST", "/players", json!({"text": text})).await.refused(status, words);
    }
    let as_guest = event.seen_by(&guest);
    assert!(!as_guest.get("").await.body.contains("Rook"));
    as_guest.join().await.refused(403, "entry code");
    let enter = || as_guest.send("POST", "/join", json!({"code": "rook", "name": "Zoë"}));
    let (first, second) = tokio::join!(enter(), enter());
    assert_eq!([first.ok()["you"].take(), second.ok()["you"].take()], [2, 2]);
    assert_eq!(event.get("").await.ok()["players"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_game_is_called_off_when_its_round_is_undone_or_its_board_moves_to_wood() {
    let site = Site::start().await;
    let (ada, bob) = (site.account("Ada").await, site.guest().await);
    let event = Event::create(&ada, swiss("everyone"), "").await;
    event.join().await.ok();
    event.seen_by(&bob).join().await.ok();
    let undo = ("POST", "/decisions", json!({"type": "undo", "round": 1}));
    for (method, part, body) in [undo, ("PUT", "/boards/2/place", json!({"onScreens": false}))] {
        let mut duel = sit_down(&event.start(1).await["round"]["boards"][0], &[&ada, &bob]).await;
        duel.play("e4 e5 Nf3").await;
        event.send("DELETE", "", Value::Null).await.refused(409, "still going on");
        event.send(method, part, body).await.ok();
        duel.black.until(|game| ending(game) == Some((None, EndCause::Aborted))).await;
    }
    let report = json!({"type": "report", "pairing": 2, "score": "draw"});
    assert_eq!(event.decide(report.clone()).await.ok()["roundsComplete"], 0);
    assert_eq!(event.seen_by(&bob).decide(report).await.ok()["roundsComplete"], 1);
}

#[tokio::test]
async fn berserk_halves_the_clock_also_after_a_restart_and_earns_a_point() {
    let site = Site::start().await;
    let (ada, bob) = (site.account("Ada").await, site.account("Bob").await);
    let arena =
        with(swiss("everyone"), "format", json!({"type": "arena", "minutes": 30, "berserk": true}));
    let event = Event::create(&ada, with(arena, "startsAt", 0), "").await;
    event.join().await.ok();
    event.seen_by(&bob).join().await.ok();
    let board = event.until(|view| view["round"]["boards"][0].is_object()).await["round"]["boards"]
        [0]
    .take();
    let mut duel = sit_down(&board, &[&ada, &bob]).await;
    duel.play("Nf3").await;
    assert!(duel.white.act(Action::Berserk).await.is_err());
    duel.black.act(Action::Berserk).await.unwrap();
    assert!(duel.black.act(Action::Berserk).await.is_err());
    duel.play("e5 Ng5 a6 Nh3 a5 Ng1 a4 a3 h6").await;

    let site = Site::start_in(site.stop().await).await;
    let [white, black] = duel.clients.each_ref().map(|client| site.welcome_back(client));
    let mut duel = Duel::at(duel.id, &white, &black).await;
    let clock = duel.black.game.state.clock.unwrap();
    assert!((240_000..=300_000).contains(&clock.black_ms), "{clock:?}");
    duel.play("f3 h5 g4 Qh4#").await;
    let view = event.seen_by(&white).until(|view| view["arena"][0]["score"] != 0).await;
    assert_eq!(
        [&view["arena"][0]["score"], &view["arena"][0]["player"]],
        [&json!(3), &board["players"][1]]
    );
}

#[tokio::test]
async fn a_guests_place_passes_to_their_account_and_a_deleted_account_leaves_no_name() {
    let site = Site::start().await;
    let (ada, guest) = (site.account("Ada").await, site.guest().await);
    site.account("Zacharias").await;
    let event = Event::create(&ada, swiss("everyone"), "Kim").await;
    event.seen_by(&guest).join().await.ok();
    event.start(1).await;
    let account = guest.enter("/sign-in", with(credentials("Zacharias"), "takeAlong", true)).await;
    let view = event.seen_by(&account).join().await.ok();
    assert_eq!([&view["you"], &view["players"][1]["name"]], [&json!(2), &json!("Zacharias")]);
    account.post("/me/delete", json!({"password": PASSWORD})).await.ok();
    let view = event.join().await.ok();
    assert_eq!(
        [&view["players"][1]["name"], &view["players"][1]["isWithdrawn"]],
        [&json!("Deleted player"), &json!(true)]
    );
    assert!(!event.get("/history").await.body.contains("Zacharias"));
}
