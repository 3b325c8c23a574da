//! Lost messages, cut sockets, several tabs and restarts.

use std::time::{Duration, Instant};

use serde_json::json;
use tabiya_server::protocol::{Action, Color, GameRequest};
use tokio::time::sleep;

use crate::client::setup;
use crate::site::{Duel, Site};

const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O \
    Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

#[tokio::test]
async fn a_move_whose_acknowledgement_is_lost_is_resent_and_applied_once() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(Some("30+0"))).await;
    let request = duel.white.move_request("Nf3");
    duel.white.socket.send(&request).await.unwrap();
    duel.black.until(|game| game.moves.len() == 1).await;
    duel.black.play("Nf6").await.unwrap();

    duel.white = duel.clients[0].sit(&duel.id).await;
    duel.white.ask(&request).await.unwrap();
    assert_eq!((duel.white.sans().as_str(), duel.white.game.state.number), ("Nf3 Nf6", 2));

    // Not even a takeback, which makes the ply right again, brings it back.
    duel.white.act(Action::OfferTakeback).await.unwrap();
    duel.black.act(Action::AcceptTakeback).await.unwrap();
    duel.white.ask(&request).await.unwrap();
    assert_eq!(duel.white.sans(), "");
}

#[tokio::test]
async fn cutting_both_sockets_at_every_ply_loses_nothing() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(Some("30+2"))).await;
    let mut steady = site.sit(&duel.id).await;
    for (ply, text) in OPERA.split_whitespace().enumerate() {
        let request = duel.mover().move_request(text);
        // Half of the moves never leave, and the others may or may not arrive.
        if ply % 4 < 2 {
            duel.mover().socket.send(&request).await.unwrap();
        }
        let Duel { id, clients, .. } = { duel };
        clients[ply % 2].sit(&id).await.ask(&request).await.unwrap();
        duel = Duel::at(id, &clients[0], &clients[1]).await;

        steady.catch_up().await;
        for game in [&duel.white.game, &duel.black.game] {
            assert_eq!(json!(game.moves), json!(steady.game.moves));
            let clock = game.state.clock.unwrap();
            assert_eq!(clock.running, steady.game.state.clock.unwrap().running);
            assert_eq!(Some([clock.white_ms, clock.black_ms][ply % 2]), game.moves[ply].clock_ms);
        }
    }
    assert_eq!(steady.sans(), OPERA);
}

#[tokio::test]
async fn of_two_tabs_that_move_at_once_one_wins_and_both_agree() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    let mut second = duel.clients[0].sit(&duel.id).await;
    let (e4, d4) = (duel.white.move_request("e4"), second.move_request("d4"));
    let (first_answer, second_answer) = tokio::join!(duel.white.ask(&e4), second.ask(&d4));
    assert_ne!(first_answer.is_ok(), second_answer.is_ok());
    let played = if first_answer.is_ok() { "e4" } else { "d4" };
    assert_eq!([duel.white.sans(), second.sans()], [played; 2]);

    duel.black.play("Nf6").await.unwrap();
    let stale = GameRequest::Move { id: 7, ply: 0, text: "c4".into(), think_ms: None };
    assert!(second.ask(&stale).await.unwrap_err().message.to_string().contains("moved on"));
}

#[tokio::test]
async fn after_a_restart_everything_goes_on_and_the_downtime_is_free() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(Some("30+0"))).await;
    duel.play("e4 e5 Nf3").await;
    duel.white.act(Action::OfferDraw).await.unwrap();
    let invitation =
        duel.clients[0].post("/challenges", json!({"setup": setup(None)})).await.field("id");
    let computer =
        json!({"computer": {"type": "level", "level": 12}, "setup": setup(Some("30+0"))});
    let against_computer = duel.clients[0].post("/computer", computer).await.field("game");
    duel.clients[0].sit(&against_computer).await.play("e4").await.unwrap();

    let folder = site.stop().await;
    duel.black.socket.closes().await;
    sleep(Duration::from_secs(2)).await;
    let restarted = Instant::now();
    let site = Site::start_in(folder).await;

    let [white, black] = duel.clients.map(|client| site.welcome_back(&client));
    let mut duel = Duel::at(duel.id, &white, &black).await;
    assert_eq!(duel.black.game.state.draw_offer, Some(Color::White));
    duel.play("Nc6").await;
    let charged = 1_800_000 - duel.black.game.moves[3].clock_ms.unwrap();
    assert!(u128::from(charged) <= restarted.elapsed().as_millis());
    white.sit(&against_computer).await.until(|game| game.moves.len() == 2).await;
    black.poke(&format!("/challenges/{invitation}/accept")).await.ok();
}
