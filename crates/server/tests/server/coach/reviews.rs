use serde_json::{Value, json};
use tabiya_server::protocol::Action;
use tabiya_store::{Access, GameId, Store};

use super::{MISSED_QUEEN, finished, import, missed_queen, pgn, until};
use crate::client::{Client, setup};
use crate::postgres;
use crate::site::{PASSWORD, Site, credentials};

#[tokio::test]
async fn a_finished_game_is_reviewed_for_whoever_asks() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    let ([white, black], path) = (duel.clients.clone(), format!("/games/{}/review", duel.id));
    duel.play(MISSED_QUEEN).await;
    white.poke(&path).await.refused(409, "once it is over");
    duel.white.act(Action::Resign).await.unwrap();

    let id = white.poke(&path).await.ok()["about"]["id"].as_str().unwrap().to_owned();
    let review = finished(&white, &id).await;
    assert_eq!(
        (&review["about"]["you"], &review["about"]["result"]),
        (&json!("white"), &json!("0-1"))
    );
    let report = &review["report"];
    assert_eq!(report["chances"].as_array().unwrap().len(), 8);
    assert!(report["chances"][6]["white"].as_f64().unwrap() > 85.0);
    assert_eq!(
        [&report["sides"]["white"]["blunders"], &report["sides"]["black"]["blunders"]],
        [1, 1]
    );
    let (allowed, missed) = (&report["moves"][5]["fault"], &report["moves"][6]["fault"]);
    assert_eq!([&allowed["missed"], &missed["missed"]], [false, true]);
    assert!(allowed["text"].as_str().unwrap().contains("xh4"), "{allowed}");
    assert!(allowed["refutation"][0]["san"].as_str().unwrap().ends_with("xh4"));
    assert!(missed["better"][0]["san"].as_str().unwrap().ends_with("xh4"));
    assert_eq!((&missed["lesson"]["id"], &report["cards"]), (&json!("capture"), &json!([6])));
    assert_eq!(white.poke(&path).await.ok(), review);
    let file = white.get(&format!("/reviews/{id}/pgn")).await.body.replace('\n', " ");
    assert!(file.contains("d3 $4") && file.contains("[%eval") && file.contains(&duel.id), "{file}");

    // The file that the game itself exports is the same game.
    let export = white.get(&format!("/games/{}/pgn", duel.id)).await.body;
    assert_eq!(import(&white, &export, Some("")).await["imported"]["known"], 1);

    for (other, side) in [(black, json!("black")), (site.guest().await, Value::Null)] {
        let theirs = other.poke(&path).await.ok();
        let theirs = finished(&other, theirs["about"]["id"].as_str().unwrap()).await;
        assert_eq!(theirs["about"]["you"], side);
        // Whether Black's blunder has few enough good answers for a card is up to the engine.
        let cards = &theirs["report"]["cards"];
        assert!(*cards == json!([]) || side == "black" && *cards == json!([5]), "{cards}");
        assert_eq!(theirs["report"]["moves"], report["moves"]);
    }
}

#[tokio::test]
async fn a_game_without_moves_has_no_review() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    duel.white.act(Action::Abort).await.unwrap();
    duel.clients[0].poke(&format!("/games/{}/review", duel.id)).await.refused(409, "no moves");
    duel.clients[0].poke("/games/missing1/review").await.refused(404, "no such game");
}

#[tokio::test]
async fn nobody_else_reaches_a_review_or_its_cards() {
    let site = Site::start().await;
    let (owner, other) = (site.guest().await, site.admin().await);
    let id = missed_queen(&owner).await;
    let owned = [
        ("GET", format!("/reviews/{id}")),
        ("DELETE", format!("/reviews/{id}")),
        ("POST", format!("/reviews/{id}/queue")),
        ("GET", format!("/reviews/{id}/pgn")),
        ("POST", format!("/drills/{id}/6")),
    ];
    for (method, path) in &owned {
        other.send(method, path, json!({})).await.refused(404, "You have no such");
    }
    let personal = [
        ("GET", "/coach"),
        ("GET", "/drills"),
        ("GET", "/reviews"),
        ("POST", "/reviews/import"),
        ("POST", "/reviews/backlog"),
        ("POST", "/games/missing1/review"),
        ("POST", "/games/missing1/advice"),
    ];
    for (method, path) in
        owned.iter().map(|(method, path)| (*method, path.as_str())).chain(personal)
    {
        site.send(method, path, json!({})).await.refused(401, "sign in");
    }
    assert_eq!(other.get("/reviews").await.ok()["reviews"], json!([]));
    assert_eq!(other.get("/drills").await.ok()["card"], Value::Null);
    assert_eq!(other.get("/coach").await.ok()["weaknesses"], json!([]));

    assert_eq!(owner.get("/drills").await.ok()["cards"]["due"], 1);
    owner.send("DELETE", &format!("/reviews/{id}"), Value::Null).await.ok();
    let left = owner.get("/coach").await.ok();
    assert_eq!((&left["cards"]["all"], &left["weaknesses"]), (&json!(0), &json!([])));
}

/// The id of a review that a server has taken up.
async fn begun(client: &Client) -> String {
    let answer = import(client, &pgn("Me", "You", MISSED_QUEEN), Some("Me")).await;
    let id = answer["imported"]["only"].as_str().unwrap();
    until(client, &format!("/reviews/{id}"), |review| review["status"]["type"] != "waiting").await;
    id.to_owned()
}

#[tokio::test]
async fn a_review_under_way_survives_a_restart() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let id = begun(&guest).await;
    let site = Site::start_in(site.stop().await).await;
    assert_eq!(finished(&site.welcome_back(&guest), &id).await["report"]["cards"], json!([6]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn another_server_takes_over_a_review_under_way() {
    let url = postgres::new_database().expect("PostgreSQL is running");
    let east = Site::start_on(&url).await;
    let guest = east.guest().await;
    let id = begun(&guest).await;
    let (west, _) = tokio::join!(Site::start_on(&url), east.stop());
    let guest = west.welcome_back(&guest);
    assert_eq!(finished(&guest, &id).await["report"]["cards"], json!([6]));
    assert_eq!(guest.get("/coach").await.ok()["weaknesses"][0]["count"], 1);
}

#[tokio::test]
async fn a_guest_keeps_everything_on_signing_up_until_the_account_is_deleted() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let id = missed_queen(&guest).await;
    let before = guest.get("/coach").await.ok();
    let ada = guest.enter("/sign-up", credentials("Ada")).await;
    assert_eq!(ada.get("/coach").await.ok(), before);

    ada.post("/me/delete", json!({"password": PASSWORD})).await.ok();
    let store = Store::open(&site.location, Access::Tool).await.unwrap();
    let id = GameId::parse(&id).unwrap();
    assert!(store.review(id).await.unwrap().is_none());
    assert!(store.card_plies(id).await.unwrap().is_empty());
}
