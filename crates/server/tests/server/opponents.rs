//! The opponents that play like people: their ratings, openings, time, draws and resignations.

use serde_json::{Value, json};
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{Color, EndCause};

use crate::client::{Client, Reply, Tab, setup, with};
use crate::site::{Site, ending};

async fn request(player: &Client, rating: u16, setup: Value, options: Value) -> Reply {
    let computer = json!({"type": "rated", "rating": rating});
    player
        .post("/computer", json!({"computer": computer, "setup": setup, "options": options}))
        .await
}

async fn start(player: &Client, rating: u16, setup: Value, options: Value) -> Tab {
    player.sit(&request(player, rating, setup, options).await.field("game")).await
}

#[tokio::test]
async fn a_chosen_opening_is_on_the_board_also_after_a_restart_and_in_a_rematch() {
    let site = Site::start().await;
    let ada = site.account("Ada").await;
    request(&ada, 399, setup(None), json!({})).await.refused(400, "400 to 2400");
    let refused = request(&ada, 1350, setup(None), json!({"opening": "e4 e5 Nf6"})).await;
    refused.refused(400, "White's move 2");

    let options = json!({"opening": "1. e4 c5 2.Nf3"});
    let id = request(&ada, 1350, setup(Some("10+5")), options).await.field("game");
    ada.sit(&id).await.until(|game| game.moves.len() == 4).await;
    let site = Site::start_in(site.stop().await).await;
    let ada = site.welcome_back(&ada);
    let mut tab = ada.sit(&id).await;
    assert!(tab.sans().starts_with("e4 c5 Nf3 "));
    assert_eq!(tab.game.info.players.black.name, "Computer 1350");
    tab.act(Resign).await.unwrap();
    tab.act(OfferRematch).await.unwrap();
    assert_eq!(ada.sit(tab.game.state.rematch.unwrap().as_str()).await.sans(), "e4 c5 Nf3");
}

#[tokio::test]
async fn the_opponent_that_follows_a_player_rises_after_a_win_and_falls_after_a_loss() {
    let site = Site::start().await;
    let ada = site.guest().await;
    let following = async || ada.get("/computer").await.ok()["following"].clone();
    let mut tab = start(&ada, 1000, setup(None), json!({"opening": "e4 e5"})).await;
    tab.act(Resign).await.unwrap();
    assert_eq!(following().await, json!(null));

    let options = json!({"follows": true, "opening": "e4 f6 d4 g5"});
    let mut tab = start(&ada, 1000, setup(None), options).await;
    tab.play("Qh5").await.unwrap();
    assert_eq!(following().await, 1200);
    let mut tab =
        start(&ada, 1200, setup(None), json!({"follows": true, "opening": "e4 e5"})).await;
    tab.act(Resign).await.unwrap();
    tab.act(OfferRematch).await.unwrap();
    let rematch = ada.sit(tab.game.state.rematch.unwrap().as_str()).await;
    assert_eq!(rematch.game.info.players.white.name, "Computer 1040");
}

#[tokio::test]
async fn the_computer_takes_a_draw_when_it_is_lost_and_plays_on_when_it_is_not() {
    let site = Site::start().await;
    let ada = site.guest().await;
    let mut tab = start(&ada, 1500, setup(None), json!({"opening": "e4 e5"})).await;
    tab.act(OfferDraw).await.unwrap();
    tab.until(|game| game.state.declined.is_some()).await;
    assert_eq!(ending(&tab.game), None);

    let mut tab = start(&ada, 1500, setup(None), json!({"opening": "e4 e5 Nf3 Qh4 Nxh4 d6"})).await;
    tab.act(OfferDraw).await.unwrap();
    tab.until(|game| game.state.end.is_some()).await;
    assert_eq!(ending(&tab.game), Some((None, EndCause::Agreement)));
}

#[tokio::test]
async fn a_strong_opponent_resigns_a_lost_game() {
    let site = Site::start().await;
    let ada = site.guest().await;
    let options = json!({"opening": "e4 e5 Nf3 Qh4 Nxh4 Ba3 Nxa3 Nf6"});
    let mut tab = start(&ada, 2400, setup(None), options).await;
    // Each time it is asked, it may give up.
    while tab.game.state.end.is_none() {
        tab.play("d3").await.unwrap();
        tab.until(|game| game.moves.len() == 10 || game.state.end.is_some()).await;
        if tab.game.state.end.is_none() {
            tab.act(OfferTakeback).await.unwrap();
        }
    }
    assert_eq!(ending(&tab.game), Some((Some(Color::White), EndCause::Resignation)));
}

#[tokio::test]
async fn the_time_that_it_takes_comes_off_its_clock() {
    let site = Site::start().await;
    let ada = site.guest().await;
    let options = json!({"takesTime": true, "opening": "e4 e5 Nf3"});
    let mut tab = start(&ada, 1500, with(setup(None), "clock", "10+0"), options).await;
    tab.until(|game| game.moves.len() == 4).await;
    assert!(tab.game.state.clock.unwrap().black_ms <= 600_000 - 400);
}

#[tokio::test]
async fn the_practice_board_is_told_what_people_would_play() {
    let site = Site::start().await;
    let ada = site.guest().await;
    let fen = tabiya_rules::Position::start().fen();
    let line = json!({"fen": fen, "variant": "standard", "moves": ["e2e4", "d7d5"]});
    let ask =
        async |rating| ada.post("/practice/people", json!({"line": line, "rating": rating})).await;
    let first = ask(1500).await.ok()["likely"][0].clone();
    assert_eq!(first["played"]["san"], "exd5");
    assert!(first["probability"].as_f64() > Some(0.5));
    ask(9000).await.refused(400, "400 to 2400");
}
