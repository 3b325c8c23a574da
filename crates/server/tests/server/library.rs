//! Collections, their imports, the search and the explorer.

use serde_json::{Value, json};

use crate::client::{Client, PATIENCE, Reply, setup, with};
use crate::site::{Duel, FOOLS_MATE, PASSWORD, Site};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR+w+KQkq+-+0+1";
const EXPORT: &str = r#"[White "ann_1"] [Black "Réti"] [Date "2024.05.17"] [WhiteElo "1500"]
1. d4 {Quietly} d5 (1... f5) 2. c4 1-0

[White "Tal"] [Black "ann_1"] [Date "2024.06.01"]
1. e4 e6 2. d4 d5 1-0

[White "Tal"] [Black "ann_1"]
1. e4 e4 1-0

[White "Keres"] [Black "ann_1"] [Date "2025.01.02"]
1. d4 e6 2. e4 d5 3. e5 1-0

[White "Tal"] [Black "ann_1"] [Date "2024.06.01"]
1. e4 e6 2. d4 d5 1-0
"#;

fn offer(collection: &str, file: &[u8]) -> Value {
    json!({"collection": collection, "reference": false, "file": "a.pgn", "stamp": "1", "size": file.len()})
}

/// Sends the chunk that `import` waits for.
async fn send_chunk(client: &Client, import: &Value, file: &[u8]) -> Reply {
    let [start, chunk] = ["received", "chunk"].map(|name| import[name].as_u64().unwrap() as usize);
    let path = format!("/app/library/imports/{}/{start}", import["id"].as_str().unwrap());
    client.try_send_bytes("PUT", &path, &file[start..file.len().min(start + chunk)]).await.unwrap()
}

/// The overview, once no import is under way.
async fn settled(client: &Client) -> Value {
    let wait = async {
        loop {
            let overview = client.get("/library").await.ok();
            if overview["imports"].as_array().unwrap().iter().all(|it| it["state"] == "done") {
                return overview;
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.unwrap()
}

async fn add(client: &Client, offer: Value, file: &[u8]) -> Value {
    let import = client.post("/library/imports", offer).await.ok();
    send_chunk(client, &import, file).await.ok();
    settled(client).await
}

/// The first moves that the explorer knows, each with its games.
async fn first_moves(client: &Client, query: &str) -> String {
    let answer = client.get(&format!("/library/explorer?fen={START}&{query}")).await.ok();
    let told = answer["found"]["moves"].as_array().unwrap().iter().map(|it| {
        let games: u64 = ["white", "draws", "black"].iter().flat_map(|of| it[1][of].as_u64()).sum();
        format!("{} {games}", it[0]["san"].as_str().unwrap())
    });
    Vec::from_iter(told).join(", ")
}

/// Those who had White in the games that are found.
async fn whites(client: &Client, query: &str) -> String {
    let page = client.get(&format!("/library/games?{query}")).await.ok();
    let names =
        page["games"].as_array().unwrap().iter().flat_map(|it| it["names"]["white"].as_str());
    Vec::from_iter(names).join(" ")
}

async fn public(client: &Client, path: &str) -> Reply {
    client.try_send("GET", path, &Value::Null).await.unwrap()
}

#[tokio::test]
async fn an_export_joins_the_games_played_here_and_shows_the_worst_opening() {
    let site = Site::start().await;
    let (ann, bo) = (site.account("Ann").await, site.account("Bo").await);
    assert!(first_moves(&site, "source=masters").await.starts_with("e4 "));
    let overview = add(&ann, offer("Mine", EXPORT.as_bytes()), EXPORT.as_bytes()).await;
    let (import, collection) = (&overview["imports"][0], &overview["collections"][0]);
    assert_eq!(["added", "known", "failed"].map(|count| &import[count]), [3, 1, 1]);
    assert!(import["faults"][0][0] == 3 && import["faults"][0][1].as_str().unwrap().contains("8"));
    assert_eq!(collection["player"], "ann_1");
    Duel::between(&ann, &bo, setup(None)).await.play(FOOLS_MATE).await;

    assert_eq!(first_moves(&ann, "source=mine&color=white").await, "f3 1, d4 1");
    assert_eq!(first_moves(&ann, "source=mine&color=black").await, "d4 1, e4 1");
    assert_eq!(first_moves(&ann, "source=all&player=tal&color=white").await, "e4 1");
    assert_eq!(first_moves(&ann, "source=all&player=bo&color=black").await, "f3 1");
    let worst = &ann.get("/library/openings").await.ok()[0];
    assert_eq!(
        ["name", "color", "moves"].map(|it| &worst[it]),
        ["French Defense", "black", "e2e4 e7e6"]
    );

    for (query, expected) in [
        ("", "Ann Keres Tal ann_1"),
        ("player=reti", "ann_1"),
        ("since=2024-06&until=2024", "Tal"),
        ("result=0-1", "Ann"),
        ("lowest=1400&until=2025", "ann_1"),
        ("opening=french+defence", "Keres Tal"),
        ("fen=rnbqkbnr/ppp2ppp/4p3/3p4/3PP3/8/PPP2PPP/RNBQKBNR+w+KQkq+d6+0+3", "Keres Tal"),
        ("material=R+v+R", ""),
        ("source=mine&color=white", "Ann ann_1"),
    ] {
        assert_eq!(whites(&ann, query).await, expected, "{query}");
    }
    for (query, cause) in
        [("since=May", "no date"), ("material=T", "letters"), ("opening=zzz", "No opening")]
    {
        ann.get(&format!("/library/games?{query}")).await.refused(400, cause);
    }
    let file =
        ann.get(&format!("/library/collections/{}/pgn", collection["id"].as_str().unwrap())).await;
    assert!(file.body.contains("1. d4 { Quietly } 1... d5 (1... f5) 2. c4 1-0"), "{file:?}");
}

#[tokio::test]
async fn a_private_collection_is_its_owners_alone_and_goes_with_the_account() {
    let site = Site::start().await;
    let (ann, eve, admin) = (site.account("Ann").await, site.guest().await, site.admin().await);
    let overview = add(&ann, offer("Mine", EXPORT.as_bytes()), EXPORT.as_bytes()).await;
    let [id, import] =
        ["collections", "imports"].map(|list| overview[list][0]["id"].as_str().unwrap());
    let collection = format!("/library/collections/{id}");
    for other in [&eve, &admin] {
        assert_eq!(other.get("/library").await.ok()["collections"], json!([]));
        assert_eq!(
            whites(other, "player=ann_1").await + &first_moves(other, "source=all").await,
            ""
        );
        for (method, path, body) in [
            ("GET", format!("/library/games?source={id}"), Value::Null),
            ("GET", format!("/library/explorer?fen={START}&source={id}"), Value::Null),
            ("GET", format!("/library/games/{id}-0/pgn"), Value::Null),
            ("GET", format!("{collection}/pgn"), Value::Null),
            ("PUT", collection.clone(), json!({"name": "Ours", "player": ""})),
            ("DELETE", collection.clone(), Value::Null),
            ("DELETE", format!("/library/imports/{import}"), Value::Null),
        ] {
            assert_eq!(other.send(method, &path, body).await.status, 404, "{method} {path}");
        }
        assert_eq!(public(other, &format!("/master/pgn/{id}-0")).await.status, 404);
    }
    assert!(ann.get(&format!("/library/games/{id}-0/pgn")).await.body.contains("Quietly"));
    ann.post("/me/delete", json!({"password": PASSWORD})).await.ok();
    let folder = site.stop().await;
    for file in std::fs::read_dir(folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("ann_1"));
    }
}

#[tokio::test]
async fn reference_games_are_the_hosts_to_add_and_everybodys_to_explore() {
    let site = Site::start().await;
    let (ann, admin) = (site.account("Ann").await, site.admin().await);
    let reference = with(offer("Club", EXPORT.as_bytes()), "reference", true);
    ann.post("/library/imports", reference.clone()).await.refused(403, "admin");
    public(&site, "/masters?since=2020").await.refused(400, "cannot be filtered");
    let overview = add(&admin, reference, EXPORT.as_bytes()).await;
    let id = overview["collections"][0]["id"].as_str().unwrap();
    assert_eq!(first_moves(&site, &format!("source={id}")).await, "d4 2, e4 1");

    let answer = public(&site, "/masters?play=d2d4,e7e6,e2e4&until=2024").await.ok();
    assert_eq!((&answer["white"], &answer["moves"][0]["uci"]), (&json!(1), &json!("d7d5")));
    assert_eq!(answer["topGames"][0]["white"]["name"], "Tal");
    let of_player = public(&site, "/player?player=keres&color=white").await.ok();
    assert_eq!(of_player["recentGames"][0]["month"], "2025-01");

    let collection = format!("/library/collections/{id}");
    ann.send("DELETE", &collection, Value::Null).await.refused(403, "admin");
    admin.send("DELETE", &collection, Value::Null).await.ok();
    assert_eq!(whites(&site, "").await, "");
}

#[tokio::test]
async fn an_upload_goes_on_after_a_restart_and_is_read_in_the_chosen_encoding() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    let game =
        |number| format!("[Round \"{number}\"]\n\n1. e4 {{{}}} 1-0\n\n", "word ".repeat(2000));
    let file = [
        String::from_iter((0..60).map(game)).as_bytes(),
        b"[White \"\xf4\xc1\xcc\xd8\"]\n\n1. d4 0-1",
    ]
    .concat();
    let offer = with(offer("Large", &file), "encoding", "koi8-r");
    ann.post("/library/imports", with(offer.clone(), "size", 1 << 30))
        .await
        .refused(413, "room for 256 MB");
    let begun = ann.post("/library/imports", offer.clone()).await.ok();
    // The answer to the first is lost, so it is sent again.
    send_chunk(&ann, &begun, &file).await.ok();
    assert_eq!(send_chunk(&ann, &begun, &file).await.ok()["received"], begun["chunk"]);

    let site = Site::start_in(site.stop().await).await;
    let ann = site.welcome_back(&ann);
    let overview = add(&ann, offer, &file).await;
    assert_eq!(
        [&overview["imports"][0]["id"], &overview["imports"][0]["added"]],
        [&begun["id"], &json!(61)]
    );
    assert_eq!(whites(&ann, "result=0-1").await, "Таль");
}

#[tokio::test]
async fn the_explorer_helps_nobody_during_a_rated_game() {
    let site = Site::start().await;
    let (ann, bo) = (site.account("Ann").await, site.account("Bo").await);
    let _game = Duel::between(&ann, &bo, with(setup(Some("90+30")), "rated", true)).await;
    let answer = ann.get(&format!("/library/explorer?fen={START}&source=masters")).await.ok();
    assert!(answer["withheld"].is_string(), "{answer}");
    assert_eq!(ann.get(&format!("/library/games?fen={START}")).await.status, 403);
    public(&ann, "/lichess").await.refused(400, "rated game");
}

#[tokio::test]
async fn a_pupils_games_count_only_within_the_class() {
    let site = Site::start().await;
    let (class, stranger) =
        (site.class("Miller", &["Ida", "Jo", "Kai"]).await, site.account("Eve").await);
    let mut duel = Duel::between(&class.pupils[0], &class.pupils[1], setup(None)).await;
    duel.play(FOOLS_MATE).await;
    let name = &class.names[0];
    for (viewer, may_see) in
        [(&class.teacher, true), (&class.pupils[2], true), (&stranger, false), (&*site, false)]
    {
        let seen = [
            first_moves(viewer, "source=here").await == "f3 1",
            first_moves(viewer, &format!("source=all&player={name}")).await == "f3 1",
            viewer.get("/library/games").await.ok()["total"] == 1,
            viewer.get(&format!("/library/games/game-{}/pgn", duel.id)).await.status == 200,
            public(viewer, "/lichess?modes=casual").await.ok()["black"] == 1,
            public(viewer, &format!("/player?player={name}&color=white")).await.ok()["black"] == 1,
        ];
        assert_eq!(seen, [may_see; 6]);
    }
}
