//! Moves and actions.

use serde_json::json;
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{Color, EndCause, GameRequest, ProblemKind};

use crate::client::{setup, with};
use crate::site::{Duel, FOOLS_MATE, Site, ending};

const TWICE_THERE_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";

#[tokio::test]
async fn two_guests_play_to_mate_before_a_spectator_and_then_a_rematch() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(Some("30+0"))).await;
    let mut spectator = site.sit(&duel.id).await;
    assert_eq!(site.get("/games").await.ok()[0]["info"]["id"], duel.id);
    duel.play(FOOLS_MATE).await;
    spectator.catch_up().await;
    for tab in [&duel.white, &duel.black, &spectator] {
        assert_eq!(
            (tab.sans().as_str(), ending(&tab.game)),
            (FOOLS_MATE, Some((Some(Color::Black), EndCause::Checkmate)))
        );
        assert_eq!(
            (tab.game.state.spectators, json!(tab.game.moves[3].position.check)),
            (1, json!("e1"))
        );
    }
    assert_eq!(duel.white.play("a3").await.unwrap_err().message, "The game is over.");

    duel.white.act(OfferRematch).await.unwrap();
    duel.black.catch_up().await;
    assert_eq!(duel.black.game.state.can, [AcceptRematch, DeclineRematch]);
    duel.black.act(AcceptRematch).await.unwrap();
    duel.white.until(|game| game.state.rematch.is_some() && game.state.can.is_empty()).await;
    let next = duel.clients[0].sit(duel.white.game.state.rematch.unwrap().as_str()).await.game;
    assert_eq!((next.you, next.info.clock.as_deref()), (Some(Color::Black), Some("30+0")));
}

#[tokio::test]
async fn an_illegal_move_gets_the_reason_and_the_squares() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    assert_eq!(duel.black.play("e5").await.unwrap_err().message, "It is not your turn.");
    duel.play("d4 e6 Nc3 Bb4").await;
    let refusal = duel.white.play("c3e4").await.unwrap_err();
    assert!(
        refusal.kind == ProblemKind::IllegalMove && refusal.message.to_string().contains("pinned"),
        "{refusal:?}"
    );
    assert!(json!(refusal.squares).as_array().unwrap().contains(&json!("b4")));
    assert_eq!(duel.white.play("\u{1b}[2J").await.unwrap_err().kind, ProblemKind::IllegalMove);
    duel.play("bd2").await;
}

#[tokio::test]
async fn legal_moves_say_what_changes_on_the_board() {
    let site = Site::start().await;
    let legal = |duel: &Duel, san: &str| {
        json!(duel.white.game.state.legal.iter().find(|mv| *mv.san == *san).unwrap())
    };
    let duel = site.duel(with(setup(None), "fen", "7k/1P6/8/3pP3/8/8/8/4K2N w - d6 0 1")).await;
    assert_eq!(legal(&duel, "exd6")["changes"], json!([["d5", null], ["e5", null], ["d6", "P"]]));
    assert_eq!(legal(&duel, "b8=N")["promotion"], "knight");
    assert_eq!(
        json!(duel.white.game.start.captured),
        json!({"white": ["knight", "pawn"], "black": []})
    );

    let duel = site.duel(with(setup(None), "fen", "k7/8/8/8/8/8/8/4K2R w K - 0 1")).await;
    let castle = legal(&duel, "O-O");
    assert_eq!((&castle["to"], &castle["alsoTo"]), (&json!("g1"), &json!("h1")));
    let duel = site
        .duel(with(
            with(setup(None), "variant", "chess960"),
            "fen",
            "k7/8/8/8/8/8/8/5KR1 w G - 0 1",
        ))
        .await;
    assert_eq!(legal(&duel, "O-O")["changes"], json!([["f1", "R"], ["g1", "K"]]));
}

#[tokio::test]
async fn a_game_is_aborted_only_until_both_have_moved() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    duel.play("e4").await;
    assert_eq!(duel.black.game.state.can, [Abort]);
    duel.black.act(Abort).await.unwrap();
    assert_eq!(ending(&duel.black.game), Some((None, EndCause::Aborted)));

    let mut duel = site.duel(setup(None)).await;
    duel.play("e4 e5").await;
    for action in [Abort, AcceptDraw, AcceptTakeback, ClaimDraw, ClaimWin, CallDraw, OfferRematch] {
        assert_eq!(
            duel.black.act(action).await.unwrap_err().kind,
            ProblemKind::Conflict,
            "{action:?}"
        );
    }
    duel.black.act(Resign).await.unwrap();
    assert_eq!(ending(&duel.black.game), Some((Some(Color::White), EndCause::Resignation)));
}

#[tokio::test]
async fn a_draw_offer_stands_until_the_opponent_moves_and_is_not_repeated_at_once() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    duel.play("e4 e5").await;
    duel.white.act(OfferDraw).await.unwrap();
    assert!(duel.white.act(AcceptDraw).await.is_err(), "nobody accepts their own offer");
    duel.play("Nf3").await;
    assert_eq!(duel.black.game.state.draw_offer, Some(Color::White));
    duel.play("Nc6").await;
    assert_eq!(duel.black.game.state.draw_offer, None);
    assert!(duel.white.act(OfferDraw).await.unwrap_err().message.to_string().contains("ten moves"));
    duel.black.act(OfferDraw).await.unwrap();
    duel.white.act(OfferDraw).await.unwrap();
    assert_eq!(ending(&duel.white.game), Some((None, EndCause::Agreement)));
}

#[tokio::test]
async fn repetition_is_claimed_automatically_unless_both_turn_that_off() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    duel.play(TWICE_THERE_AND_BACK).await;
    assert_eq!(ending(&duel.white.game), Some((None, EndCause::Threefold)));

    for client in &duel.clients {
        client
            .send("PUT", "/me/preferences", json!({"autoClaim": false, "acceptChallenges": true}))
            .await
            .ok();
    }
    let mut duel = Duel::between(&duel.clients[0], &duel.clients[1], setup(None)).await;
    duel.play(TWICE_THERE_AND_BACK).await;
    assert!(duel.white.game.state.can.contains(&ClaimDraw));
    duel.white.act(ClaimDraw).await.unwrap();
    assert_eq!(ending(&duel.white.game), Some((None, EndCause::Threefold)));
}

#[tokio::test]
async fn a_refused_takeback_cannot_be_asked_again_at_once() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    duel.play("e4 e5").await;
    duel.black.act(OfferTakeback).await.unwrap();
    duel.white.act(DeclineTakeback).await.unwrap();
    assert_eq!(duel.black.act(OfferTakeback).await.unwrap_err().kind, ProblemKind::TooMany);
    assert_eq!(duel.black.sans(), "e4 e5");
}

#[tokio::test]
async fn chat_is_plain_text_for_the_players_alone() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    let mut spectator = site.guest().await.sit(&duel.id).await;
    let say = |text: &str| GameRequest::Chat { id: fastrand::u32(..), text: text.into() };
    duel.white.ask(&say("<b>hi</b>\u{1b}[2J\n")).await.unwrap();
    assert!(duel.white.ask(&say(&"x".repeat(201))).await.is_err());
    assert_eq!(spectator.ask(&say("psst")).await.unwrap_err().kind, ProblemKind::Forbidden);
    duel.black.catch_up().await;
    for game in [duel.black.game, duel.clients[1].sit(&duel.id).await.game] {
        assert_eq!(
            game.chat.unwrap().iter().map(|line| &line.text).collect::<Vec<_>>(),
            ["<b>hi</b> [2J"]
        );
    }
    assert!(spectator.game.chat.is_none());
}

#[tokio::test]
async fn the_computer_answers_hints_takes_back_and_plays_again() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let start = async |computer, setup| {
        guest.post("/computer", json!({"computer": computer, "setup": setup})).await
    };
    start(json!({"type": "level", "level": 13}), setup(None)).await.refused(400, "1 to 12");
    for computer in [json!({"type": "level", "level": 1}), json!({"type": "classic"})] {
        let id =
            start(computer, with(setup(Some("30+0")), "variant", "chess960")).await.field("game");
        let mut tab = guest.sit(&id).await;
        let hint = guest.poke(&format!("/games/{id}/hint")).await.field("uci");
        tab.play(&hint).await.unwrap();
        tab.until(|game| game.moves.len() == 2).await;
        tab.act(OfferTakeback).await.unwrap();
        assert_eq!(tab.sans(), "");
        tab.act(Abort).await.unwrap();
        tab.act(OfferRematch).await.unwrap();
        guest
            .sit(tab.game.state.rematch.unwrap().as_str())
            .await
            .until(|game| game.moves.len() == 1)
            .await;
    }
}

#[tokio::test]
async fn a_crowd_of_spectators_does_not_flood_the_players() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    let _crowd = futures_util::future::join_all((0..150).map(|_| site.sit(&duel.id))).await;
    duel.white.play("e4").await.unwrap();
    let mut messages = 0;
    while duel.black.game.moves.is_empty() {
        duel.black.follow().await.unwrap();
        messages += 1;
    }
    assert_eq!(duel.black.game.state.spectators, 150);
    assert!(messages < 20, "{messages} messages");
}
