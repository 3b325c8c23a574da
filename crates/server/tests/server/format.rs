//! What earlier versions wrote must open for ever. Each released format leaves a backup in `tests/fixtures/`, which is
//! also a database.

use std::path::Path;

use serde_json::{Value, json};
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{Color, EndCause, GameRequest};
use tabiya_store::{
    Access, Location, Memory, MistakeId, PuzzleOutcome, Rating, ReviewId, Store, backup,
};
use tempfile::TempDir;

use crate::client::{Client, setup, with};
use crate::site::{Duel, FOOLS_MATE, Site, credentials, ending};
use crate::{coach, postgres, puzzles};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");

#[tokio::test]
async fn the_first_format_still_opens() {
    let folder = TempDir::new().unwrap();
    std::fs::copy(FORMAT_1, folder.path().join("tabiya.db")).unwrap();
    check_the_first_format(Site::start_in(folder).await).await;
}

#[tokio::test]
async fn the_first_formats_card_keeps_its_schedule_and_passes_to_a_game_that_shares_it() {
    let folder = TempDir::new().unwrap();
    let sqlite = format!("sqlite:{}/tabiya.db", folder.path().display());
    for url in [sqlite].into_iter().chain(postgres::new_database()) {
        let location = Location::from_url(&url).unwrap();
        backup::restore(FORMAT_1.as_ref(), &location).await.unwrap();
        let site = Site::start_on(&url).await;
        let ada = site.enter("/sign-in", credentials("Ada")).await;
        let later = coach::missed_queen_against(&ada, "Another").await;
        ada.send("DELETE", "/reviews/oCZdVmby", Value::Null).await.ok();

        let store = Store::open(&location, Access::Tool).await.unwrap();
        let user = store.user_named("Ada").await.unwrap().unwrap().id;
        let mistake = MistakeId { review: ReviewId::parse(&later).unwrap(), ply: 6 };
        let card = store.card(user, mistake).await.unwrap().unwrap();
        let released = Memory {
            due_at: 1_798_464_791_055,
            answered_at: 1_798_227_191_055,
            repetitions: 1,
            stability: 3.1262,
            difficulty: 5.314_577_829_570_867,
        };
        assert_eq!((card.memory, card.answers.join(" ").as_str()), (released, "f3h4 g3h4"));
        store.close().await;
        site.stop().await;
    }
}

#[tokio::test]
async fn the_first_format_still_restores() {
    let folder = TempDir::new().unwrap();
    let sqlite = format!("sqlite:{}/tabiya.db", folder.path().display());
    for url in [sqlite].into_iter().chain(postgres::new_database()) {
        backup::restore(FORMAT_1.as_ref(), &Location::from_url(&url).unwrap()).await.unwrap();
        check_the_first_format(Site::start_on(&url).await).await;
    }
}

async fn check_the_first_format(site: Site) {
    let ada = site.enter("/sign-in", credentials("Ada")).await;
    assert_eq!(ada.get("/me/values").await.ok(), json!({"theme": "dark"}));
    assert_eq!(site.get("/users/Ada").await.ok()["ratings"][0]["rating"], 1259);

    let past = site.get("/users/Ada/games").await.ok();
    let finished = ada.sit(past["games"][0]["info"]["id"].as_str().unwrap()).await;
    assert_eq!(
        (finished.sans().as_str(), ending(&finished.game)),
        (FOOLS_MATE, Some((Some(Color::Black), EndCause::Checkmate)))
    );
    assert_eq!(finished.game.chat.unwrap()[0].text, "Good game");
    let mut rematch = ada.sit(finished.game.state.rematch.unwrap().as_str()).await;
    assert_eq!(
        (rematch.sans().as_str(), rematch.game.state.draw_offer),
        ("e4 e5 Nf3", Some(Color::White))
    );
    rematch.play("Nc6").await.unwrap();
    assert_eq!(
        ada.socket("/socket").await.next_of("hello").await["games"][1]["info"]["variant"],
        "chess960"
    );
    check_the_coach(&ada).await;
    assert_eq!(
        site.try_send("GET", "/api/user/Deep", &Value::Null).await.unwrap().field("title"),
        "BOT"
    );
    site.stop().await;
}

async fn check_the_coach(ada: &Client) {
    let overview = ada.get("/coach").await.ok();
    assert_eq!([&overview["cards"]["all"], &overview["reviews"]["all"]], [1, 2]);
    assert!(!overview["weaknesses"].as_array().unwrap().is_empty());
    let reviews = ada.get("/reviews").await.ok();
    let earliest = reviews["reviews"][1]["about"]["id"].as_str().unwrap();
    let report = ada.get(&format!("/reviews/{earliest}")).await.ok()["report"].take();
    assert!(report["moves"][6]["fault"]["better"][0]["san"].as_str().unwrap().ends_with("xh4"));
    assert_eq!(report["cards"], json!([6]));
    assert_eq!(ada.get("/next-puzzle?theme=testing").await.field("id"), "stored");
    assert_eq!(ada.get("/puzzle-themes").await.ok()["rating"]["rating"], 1737);
}

#[tokio::test]
#[ignore = "writes tests/fixtures/format-new.db, to be kept when the format changes"]
async fn write_a_fixture() {
    let site = Site::start().await;
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    ada.send("PUT", "/me/values/theme", json!("dark")).await.ok();
    let mut duel = Duel::between(&ada, &bo, with(setup(Some("90+30")), "rated", true)).await;
    duel.play("f3 e6").await;
    duel.black.act(OfferTakeback).await.unwrap();
    duel.white.act(AcceptTakeback).await.unwrap();
    duel.play("e5 g4").await;
    duel.white.act(OfferDraw).await.unwrap();
    duel.black.act(DeclineDraw).await.unwrap();
    duel.play("Qh4").await;
    duel.white
        .ask(&GameRequest::Chat { id: fastrand::u32(..), text: "Good game".into() })
        .await
        .unwrap();
    duel.white.act(OfferRematch).await.unwrap();
    duel.black.act(AcceptRematch).await.unwrap();
    let mut rematch = Duel::at(duel.black.game.state.rematch.unwrap().into(), &bo, &ada).await;
    rematch.play("e4 e5 Nf3").await;
    rematch.white.act(OfferDraw).await.unwrap();
    let computer = json!({"computer": {"type": "level", "level": 3}, "setup": with(setup(None), "variant", "chess960")});
    ada.post("/computer", computer).await.ok();
    let bot = site
        .account("Deep")
        .await
        .post("/me/tokens", json!({"label": "Bot"}))
        .await
        .field("secret");
    site.with_token(&bot)
        .try_send("POST", "/api/bot/account/upgrade", &Value::Null)
        .await
        .unwrap()
        .ok();
    use_the_coach(&site, &ada).await;
    ada.upload("/practice/import", "1. e4 { Best } (1. d4) *").await.ok();
    let fixture = Path::new(FORMAT_1).with_file_name("format-new.db");
    let contents = backup::back_up(&site.location, &fixture).await.unwrap();
    let empty: Vec<_> = contents.tables().filter(|table| contents.rows(table) == 0).collect();
    assert!(empty.is_empty(), "the fixture should have rows in {empty:?}");
}

async fn use_the_coach(site: &Site, ada: &Client) {
    let review = coach::missed_queen(ada).await;
    ada.post(&format!("/drills/{review}/6"), json!({"text": "Nxh4"})).await.ok();
    // Through the server, a puzzle would bring all the shipped ones into the fixture.
    puzzles::add(site, &[puzzles::entry("stored", 1500)]).await;
    let store = Store::open(&site.location, Access::Tool).await.unwrap();
    let solver = store.user_named("Ada").await.unwrap().unwrap().id;
    let rate = |_| Rating { rating: 1737.0, games: 1, ..Rating::NEW };
    store.attempt_puzzle(solver, "stored", PuzzleOutcome::Solved, rate).await.unwrap();
    store.close().await;
    // Long enough to be still in the queue.
    let ruy_lopez = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6";
    coach::import(ada, &coach::pgn("Me", "You", ruy_lopez), Some("Me")).await;
}
