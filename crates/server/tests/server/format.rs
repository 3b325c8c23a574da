//! Databases that earlier versions wrote must open for ever. Each released format leaves one in `tests/fixtures/`.

use serde_json::json;
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{Color, EndCause, GameRequest};
use tempfile::TempDir;

use crate::client::{setup, with};
use crate::site::{Duel, FOOLS_MATE, Site, credentials, ending};

#[tokio::test]
async fn the_first_format_still_opens() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("tabiya.db"), include_bytes!("../fixtures/format-1.db"))
        .unwrap();
    let site = Site::start_in(folder).await;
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
    duel.white.ask(&GameRequest::Chat { text: "Good game".into() }).await.unwrap();
    duel.white.act(OfferRematch).await.unwrap();
    duel.black.act(AcceptRematch).await.unwrap();
    let mut rematch = Duel::at(duel.black.game.state.rematch.unwrap().into(), &bo, &ada).await;
    rematch.play("e4 e5 Nf3").await;
    rematch.white.act(OfferDraw).await.unwrap();
    let computer = json!({"computer": {"type": "level", "level": 3}, "setup": with(setup(None), "variant", "chess960")});
    ada.post("/computer", computer).await.ok();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-new.db");
    std::fs::copy(site.stop().await.path().join("tabiya.db"), fixture).unwrap();
}
