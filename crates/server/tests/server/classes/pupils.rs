//! A pupil's account, from the list to its deletion.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tabiya_server::protocol::Action;

use super::{by_code, in_url, until};
use crate::client::{setup, with};
use crate::site::{Duel, FOOLS_MATE, PASSWORD, Site, credentials, name_of};

#[tokio::test]
async fn names_are_in_any_script_and_no_two_look_alike() {
    let site = Site::start().await;
    for name in ["Zoë", "李明", "محمد", "प्रिया", "BOB"] {
        assert_eq!(name_of(&site.account(name).await).await, name);
        assert_eq!(site.get(&in_url(&format!("/users/{name}"))).await.field("name"), name);
    }
    assert_eq!(name_of(&site.enter("/sign-in", credentials("ZOE\u{308}")).await).await, "Zoë");
    assert_eq!(site.get(&in_url("/users?prefix=李")).await.ok(), json!(["李明"]));
    for (name, status, cause) in [
        ("zoË", 409, "taken"),
        ("ВОВ", 409, "looks just like it"),
        ("Pаul", 400, "one alphabet"),
        ("Ｇuest-1", 400, "reserved"),
        ("Ann\u{202e}", 400, "2 to 20"),
        ("Ann🙂", 400, "2 to 20"),
    ] {
        site.post("/sign-up", credentials(name)).await.refused(status, cause);
    }
}

#[tokio::test]
async fn a_spreadsheet_becomes_cards_that_sign_in_at_once() {
    let site = Site::start().await;
    let (admin, teacher) = (site.admin().await, site.account("Miller").await);
    let create = async || teacher.post("/classes", json!({"name": " Class  5b "})).await;
    create().await.refused(403, "Only a teacher");
    admin.send("PUT", "/admin/users/miller/teacher", json!({"teacher": true})).await.ok();
    let class = format!("/classes/{}", create().await.field("id"));

    let file = b"Nachname;Vorname\r\nM\xfcller;J\xfcrgen\r\n=1+1;\r\nGro\xdf;J\xfcrgen\r\n";
    let list = teacher.upload(&format!("{class}/list"), file).await.ok();
    let names = [0, 1].map(|at| &list["pupils"][at]["name"]);
    assert_eq!(
        json!([names, list["remarks"][0]["line"]]),
        json!([["Jürgen Müller", "Jürgen Groß"], 3])
    );

    let cards = teacher.post(&format!("{class}/pupils"), json!({"names": names})).await.ok();
    let code = |at: usize| cards[at]["code"].as_str().unwrap();
    let sloppy = code(0).to_lowercase().replace('-', " ");
    let scanned = json!({"name": cards[1]["name"], "password": code(1)});
    let pupils = join_all([by_code(&sloppy), scanned].map(|it| site.enter("/sign-in", it))).await;
    for (at, pupil) in pupils.iter().enumerate() {
        assert_eq!(name_of(pupil).await, cards[at]["name"]);
    }
    site.post("/sign-in", by_code("333-333-333")).await.refused(401, "not the code");
    site.post("/sign-in", by_code(PASSWORD)).await.refused(401, "not the code");
}

#[tokio::test]
async fn a_teacher_sees_real_names_and_a_classmate_does_not() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Zoë Berg", "李明"]).await;
    assert!(class.names[0].starts_with("Zoë") && class.names[1].starts_with("李明"));
    let mut present = class.pupils[1].socket("/socket").await;
    present.next_of("hello").await;
    let pupil = |at: usize, real: Option<&str>| json!({"name": class.names[at], "realName": real, "present": at == 1, "rating": 800});
    let view = class.ask("GET", "", Value::Null).await.ok();
    assert_eq!(view["pupils"], json!([pupil(0, Some("Zoë Berg")), pupil(1, Some("李明"))]));
    let view = class.pupils[0].get(&format!("/classes/{}", class.id)).await.ok();
    assert_eq!(view["pupils"], json!([pupil(0, None), pupil(1, None)]));

    let path = format!("/pupils/{}", class.names[0]);
    class.ask("PUT", &path, json!({"realName": "Zoë Lund"})).await.ok();
    let session = class.teacher.get("/session").await.ok();
    assert_eq!(session["realNames"][&class.names[0]], "Zoë Lund");
    let session = class.pupils[1].get("/session").await.ok();
    assert_eq!((&session["realNames"], &session["user"]["class"]), (&json!({}), &json!(class.id)));
}

#[tokio::test]
async fn only_the_teacher_replaces_a_card_and_the_old_one_stops_working() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada"]).await;
    let (ada, code) = (&class.pupils[0], &class.codes[0]);
    ada.post("/me/delete", json!({"password": code})).await.refused(403, "Only a teacher");
    let own = format!("/classes/{}/cards", class.id);
    ada.post(&own, json!({"pupils": class.names})).await.refused(403, "Only a teacher");
    let reset = format!("/admin/users/{}/password", class.names[0]);
    assert_eq!(site.admin().await.post(&reset, json!({"password": PASSWORD})).await.status, 404);

    let mut open = ada.socket("/socket").await;
    open.next_of("hello").await;
    let cards = class.ask("POST", "/cards", json!({"pupils": class.names})).await.ok();
    open.closes().await;
    assert_eq!(name_of(ada).await, Value::Null);
    site.post("/sign-in", by_code(code)).await.refused(401, "not the code");
    let back = site.enter("/sign-in", by_code(cards[0]["code"].as_str().unwrap())).await;
    assert_eq!(name_of(&back).await, class.names[0]);
}

#[tokio::test]
async fn a_pupil_takes_nothing_along_that_outsiders_can_see() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada"]).await;
    let mut duel = site.duel(setup(None)).await;
    duel.play(FOOLS_MATE).await;
    let card = with(by_code(&class.codes[0]), "takeAlong", true);
    let ada = duel.clients[0].enter("/sign-in", card).await;
    let games = ada.get(&format!("/users/{}/games", class.names[0])).await.ok();
    assert_eq!(games["games"], json!([]));
    let seen = duel.clients[1].get(&format!("/games/{}", duel.id)).await.ok();
    assert!(!seen.to_string().contains(&class.names[0]), "{seen}");
}

#[tokio::test]
async fn all_that_is_kept_on_a_pupil_can_be_exported_and_deleted() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Zebedee Quill", "Ada"]).await;
    let rated = with(setup(Some("10+0")), "rated", true);
    let mut duel = Duel::between(&class.pupils[0], &class.pupils[1], rated).await;
    duel.play(FOOLS_MATE).await;
    class.pupils[0].send("PUT", "/me/values/theme", json!("dark")).await.ok();

    for (collection, pgn) in [("Club", "1. d4 {\"solid\"} 1-0"), ("Home", "1. c4 0-1")] {
        let offer = json!({"collection": collection, "reference": false, "file": "mine.pgn", "stamp": "1", "size": pgn.len()});
        let import = class.pupils[0].post("/library/imports", offer).await.field("id");
        let chunk = format!("/app/library/imports/{import}/0");
        class.pupils[0].try_send_bytes("PUT", &chunk, pgn.as_bytes()).await.unwrap().ok();
    }
    let is_read = |it: &Value| [0, 1].iter().all(|&at| it["imports"][at]["state"] == "done");
    until(&class.pupils[0], "/library", is_read).await;

    let path = format!("/pupils/{}", class.names[0]);
    let file = class.ask("GET", &format!("{path}/export"), Value::Null).await.ok();
    assert_eq!(file["name"], "Zebedee Quill");
    assert!(file["games"][0].as_str().unwrap().contains("Qh4#"), "{file}");
    let rating = file["records"]["ratings"][0]["rating"].as_f64().unwrap();
    assert!((500.0..800.0).contains(&rating), "a beginner who has lost is at {rating}");
    assert_eq!(file["records"]["user_values"][0]["json"], "\"dark\"");
    for (at, name, moves) in [(0, "Club", "\"solid\""), (1, "Home", "1. c4 0-1")] {
        assert_eq!(file["library"][at]["name"], name);
        assert!(file["library"][at]["games"].as_str().unwrap().contains(moves), "{file}");
    }
    assert_eq!(file["records"]["library_imports"][0]["file"], "mine.pgn");
    assert!(!file.to_string().contains("argon2"));

    class.ask("DELETE", &path, Value::Null).await.ok();
    site.post("/sign-in", by_code(&class.codes[0])).await.refused(401, "not the code");
    let kept = class.pupils[1].get(&format!("/games/{}/pgn", duel.id)).await;
    assert!(kept.body.contains("Qh4#") && !kept.body.contains("Zebedee"), "{kept:?}");
    class.ask("DELETE", &format!("/pupils/{}", class.names[1]), Value::Null).await.ok();
    let game = format!("/games/{}/pgn", duel.id);
    drop(duel);
    let site = Site::start_in(site.stop().await).await;
    assert_eq!(site.get(&game).await.status, 404);
    let folder = site.stop().await;
    for file in std::fs::read_dir(folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("zebedee"));
    }
}

#[tokio::test]
async fn a_deleted_pupils_games_stay_private_even_when_the_class_is_gone() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Zebedee", "Ada"]).await;
    let mut played = Duel::between(&class.pupils[0], &class.teacher, setup(None)).await;
    played.play(FOOLS_MATE).await;
    let mut aborted = Duel::between(&class.pupils[0], &class.teacher, setup(None)).await;
    aborted.white.act(Action::Abort).await.unwrap();
    let ids = [played, aborted].map(|duel| duel.id);

    class.ask("DELETE", &format!("/pupils/{}", class.names[0]), Value::Null).await.ok();
    assert_hidden(&site, &ids).await;
    class.pupils[1].get(&format!("/games/{}", ids[0])).await.ok();

    class.ask("PUT", "", json!({"archived": true})).await.ok();
    class.ask("DELETE", "", Value::Null).await.ok();
    let site = Site::start_in(site.stop().await).await;
    assert_hidden(&site, &ids).await;
    let own = site.welcome_back(&class.teacher).get("/users/Miller/games").await.ok();
    assert_eq!(own["games"][0]["info"]["id"], ids[0]);
}

async fn assert_hidden(site: &Site, games: &[String]) {
    let get = async |path: &str| site.try_send("GET", path, &Value::Null).await.unwrap();
    for id in games {
        for path in [
            "/app/games/ID",
            "/app/games/ID/pgn",
            "/app/library/games/game-ID/pgn",
            "/game/export/ID",
        ] {
            assert_eq!(get(&path.replace("ID", id)).await.status, 404, "{path}");
        }
        let mut socket = site.socket(&format!("/games/{id}/socket")).await;
        assert_eq!(socket.next::<Value>().await.unwrap()["problem"]["kind"], "notFound");
    }
    for path in [
        "/app/users/Miller/games",
        "/app/users/Miller/pgn",
        "/app/library/games?source=here",
        "/api/games/user/Miller",
    ] {
        let reply = get(path).await;
        assert!(reply.status == 200 && !reply.body.contains(&games[0]), "{path}: {reply:?}");
    }
}
