//! A request that comes twice, from a double tap or after a lost answer, acts once.

use serde_json::json;
use tabiya_server::protocol::{Action, GameRequest};

use crate::client::{Tab, setup};
use crate::site::{Duel, Site};

/// Sends the action twice from the same view of the game, and checks that it made one event.
async fn act_twice(tab: &mut Tab, action: Action) {
    tab.catch_up().await;
    let (ply, before) = (tab.game.moves.len() as u32, tab.game.state.number);
    let request = || GameRequest::Act { id: fastrand::u32(..), ply, action };
    tab.ask(&request()).await.unwrap();
    let _ = tab.ask(&request()).await;
    assert_eq!(tab.game.state.number, before + 1, "{action:?}");
}

#[tokio::test]
async fn no_action_between_people_acts_twice() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    duel.play("e4 e5 Nf3 Nc6 Bb5").await;
    for (offer, answer) in
        [(Action::OfferTakeback, Action::AcceptTakeback), (Action::OfferDraw, Action::DeclineDraw)]
    {
        act_twice(&mut duel.white, offer).await;
        act_twice(&mut duel.black, answer).await;
    }
    act_twice(&mut duel.white, Action::Resign).await;
    act_twice(&mut duel.white, Action::OfferRematch).await;
    act_twice(&mut duel.black, Action::AcceptRematch).await;
    assert_eq!(duel.black.sans(), "e4 e5 Nf3 Nc6");
}

#[tokio::test]
async fn the_computer_gives_back_one_move_for_two_taps() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let request = json!({"computer": {"type": "level", "level": 1}, "setup": setup(None)});
    let mut tab = guest.sit(&guest.post("/computer", request).await.field("game")).await;
    for (text, plies) in [("a3", 2), ("h3", 4)] {
        tab.play(text).await.unwrap();
        tab.until(|game| game.moves.len() == plies).await;
    }
    act_twice(&mut tab, Action::OfferTakeback).await;
    assert_eq!(tab.game.moves.len(), 2);
}

#[tokio::test]
async fn a_chat_line_is_kept_once_however_often_it_is_resent() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    let hello = |id| GameRequest::Chat { id, text: "hello".into() };
    // More often than anyone may write.
    for _ in 0..12 {
        duel.white.ask(&hello(1)).await.unwrap();
    }
    let site = Site::start_in(site.stop().await).await;
    let [white, black] = duel.clients.map(|client| site.welcome_back(&client));
    let mut duel = Duel::at(duel.id, &white, &black).await;
    duel.white.ask(&hello(1)).await.unwrap();
    duel.white.ask(&hello(2)).await.unwrap();
    duel.black.ask(&hello(1)).await.unwrap();
    assert_eq!(duel.black.game.chat.unwrap().len(), 3);
}
