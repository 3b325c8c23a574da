//! A game's stream and actions.

use serde_json::json;

use super::program::{Heard, Program, assert_holds, programs};
use crate::site::Site;

const RAPID: &str = "clock.limit=900&clock.increment=2";

#[tokio::test]
async fn a_game_is_streamed_from_its_first_move_to_mate() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["Ann", "Bob"]).await;
    let id = ann.pair(&bob, &format!("rated=true&{RAPID}")).await;
    let (mut lines, mut events) = (ann.follow(&id).await, bob.events().await);
    lines.expect(json!({
        "type": "gameFull", "id": id, "rated": true, "speed": "rapid", "initialFen": "startpos",
        "clock": {"initial": 900_000, "increment": 2000}, "timeControl": "15+2",
        "white": {"id": "ann", "name": "Ann", "rating": 1500}, "black": {"id": "bob"},
        "state": {"type": "gameState", "moves": "", "wtime": 900_000, "binc": 2000, "status": "started"},
    })).await;
    // Neither the opponent's arrival nor a second stream is a new state.
    let _others = (bob.follow(&id).await, ann.follow(&id).await);
    bob.act(&id, "move/e7e5").await.refused(400, "not your turn");
    ann.act(&id, "move/e2e5").await.refused(400, "pawn");
    ann.act(&id, "move/f2f3?ply=0").await.ok();
    bob.act(&id, "move/e5").await.ok();
    ann.act(&id, "move/g2g4?ply=0").await.refused(400, "moved on");
    ann.play(&bob, &id, "g2g4 d8h4").await;
    for moves in ["f2f3", "f2f3 e7e5", "f2f3 e7e5 g2g4"] {
        lines
            .expect(
                json!({"type": "gameState", "moves": moves, "status": "started", "winner": null}),
            )
            .await;
    }
    let end = json!({"moves": "f2f3 e7e5 g2g4 d8h4", "status": "mate", "winner": "black", "running": null});
    lines.expect(end.clone()).await;
    lines.ends().await;
    let finish = events
        .until(json!({"type": "gameFinish", "game": {"winner": "black", "isMyTurn": false}}))
        .await;
    assert!(finish["game"]["ratingDiff"].as_i64().unwrap() > 0);

    ann.act(&id, "move/a2a3").await.refused(400, "over");
    let mut afterwards = bob.follow(&id).await;
    afterwards.expect(json!({"state": end})).await;
    afterwards.ends().await;
}

#[tokio::test]
async fn castling_is_written_as_each_variant_expects() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    for (variant, sent, written) in
        [("fromPosition", "e1h1 e8c8", "e1g1 e8c8"), ("chess960", "e1h1 e8a8", "e1h1 e8a8")]
    {
        let id = ann.pair(&bob, &format!("variant={variant}&fen={fen}")).await;
        ann.play(&bob, &id, sent).await;
        let full = ann
            .follow(&id)
            .await
            .expect(json!({"variant": {"key": variant}, "state": {"moves": written}}))
            .await;
        assert!(full["initialFen"].as_str().unwrap().starts_with("r3k2r/8/8/8/8/8/8/R3K2R w "));
    }
}

#[tokio::test]
async fn the_increment_is_that_of_each_sides_period() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.pair(&bob, "clock=2/30%2B1,30%2B7").await;
    ann.play(&bob, &id, "e4 e5 Nf3").await;
    ann.follow(&id)
        .await
        .expect(json!({"state": {"winc": 7000, "binc": 1000, "running": "black"}}))
        .await;
}

#[tokio::test]
async fn draws_and_takebacks_need_consent() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.pair(&bob, "").await;
    ann.play(&bob, &id, "e4 e5 Nf3").await;
    let mut lines = bob.follow(&id).await;
    lines.expect(json!({"type": "gameFull"})).await;
    ann.act(&id, "abort").await.refused(400, "both sides have moved");
    ann.act(&id, "draw/maybe").await.refused(400, "yes or no");
    for (who, what, then) in [
        (&ann, "takeback/yes", json!({"wtakeback": true, "btakeback": false})),
        (&bob, "takeback/yes", json!({"wtakeback": false, "moves": "e2e4 e7e5"})),
        (&bob, "takeback/true", json!({"btakeback": true})),
        (&ann, "takeback/no", json!({"btakeback": false, "moves": "e2e4 e7e5"})),
        (&ann, "draw/yes", json!({"wdraw": true, "bdraw": false})),
        (&bob, "draw/no", json!({"wdraw": false, "status": "started"})),
        (&bob, "draw/yes", json!({"bdraw": true})),
        (&ann, "draw/yes", json!({"status": "draw", "winner": null})),
    ] {
        who.act(&id, what).await.ok();
        lines.expect(then).await;
    }
    lines.ends().await;
}

#[tokio::test]
async fn a_move_can_offer_and_accept_a_draw() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.pair(&bob, "").await;
    // Too early for an offer, but the moves count.
    ann.play(&bob, &id, "e4?offeringDraw=true e5?offeringDraw=false Nf3?offeringDraw=true").await;
    let mut lines = bob.follow(&id).await;
    lines.expect(json!({"state": {"moves": "e2e4 e7e5 g1f3", "wdraw": true}})).await;
    bob.act(&id, "move/Nc6?offeringDraw=true").await.ok();
    lines.expect(json!({"status": "draw"})).await;
}

#[tokio::test]
async fn a_refused_move_neither_offers_nor_accepts_a_draw() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.pair(&bob, "").await;
    ann.play(&bob, &id, "e4 e5").await;
    bob.act(&id, "move/d5?offeringDraw=true").await.refused(400, "not your turn");
    bob.act(&id, "draw/yes").await.ok();
    ann.act(&id, "move/d4?offeringDraw=true&ply=0").await.refused(400, "moved on");
    ann.act(&id, "move/d2d5?offeringDraw=true").await.refused(400, "pawn");
    let state = json!({"status": "started", "wdraw": false, "bdraw": true});
    ann.follow(&id).await.expect(json!({"state": state})).await;
}

#[tokio::test]
async fn yes_to_a_draw_claims_a_repetition() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    for player in [&ann, &bob] {
        player
            .client
            .send("PUT", "/me/preferences", json!({"autoClaim": false, "acceptChallenges": true}))
            .await
            .ok();
    }
    let id = ann.pair(&bob, "").await;
    ann.play(&bob, &id, &"Nf3 Nf6 Ng1 Ng8 ".repeat(2)).await;
    ann.act(&id, "draw/yes").await.ok();
    ann.follow(&id).await.expect(json!({"state": {"status": "draw"}})).await;
}

#[tokio::test]
async fn each_end_has_lichesss_name() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    for (terms, moves, last, end) in [
        ("", "e4", Some("abort"), json!({"status": "aborted", "winner": null})),
        ("", "e4 e5", Some("resign"), json!({"status": "resign", "winner": "white"})),
        ("fen=7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg6", None, json!({"status": "stalemate"})),
        (
            "clock.limit=1",
            "e4 e5",
            None,
            json!({"status": "outoftime", "winner": "black", "wtime": 0}),
        ),
    ] {
        let id = ann.pair(&bob, terms).await;
        let mut lines = ann.follow(&id).await;
        ann.play(&bob, &id, moves).await;
        if let Some(last) = last {
            bob.act(&id, last).await.ok();
        }
        lines.until(end).await;
        lines.ends().await;
    }
}

/// Takes the 13 seconds that a player who is a queen down may stay away.
#[tokio::test]
async fn a_game_can_be_claimed_from_an_opponent_whose_stream_has_closed() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let claim = async |what, winner| {
        let id = ann.pair(&bob, "clock.limit=420&fen=7k/8/8/8/8/8/8/KQ6 w - - 0 1").await;
        let (mut lines, bobs) = (ann.follow(&id).await, bob.follow(&id).await);
        ann.play(&bob, &id, "Qb2 Kg8 Qb3").await;
        ann.act(&id, what).await.refused(400, "has not left");
        drop(bobs);
        lines.until(json!({"type": "opponentGone", "gone": true})).await;
        let back = bob.follow(&id).await;
        lines
            .until(json!({"type": "opponentGone", "gone": false, "claimWinInSeconds": null}))
            .await;
        drop(back);
        lines.until(json!({"gone": true, "claimWinInSeconds": 0})).await;
        ann.act(&id, what).await.ok();
        lines.expect(json!({"status": "timeout", "winner": winner})).await;
    };
    tokio::join!(
        claim("claim-victory", Some("white")),
        claim("claim-victory/", Some("white")),
        claim("claim-draw", None)
    );
}

#[tokio::test]
async fn chat_reaches_the_opponent_and_a_bots_greeting_never_fails() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["Ann", "Bob"]).await;
    let id = ann.pair(&bob, "").await;
    let (board, bot) = (format!("/api/board/game/{id}/chat"), format!("/api/bot/game/{id}/chat"));
    let mut lines = bob.follow(&id).await;
    ann.post(&board, "room=spectator&text=Hello+all").await.refused(400, "Spectators");
    ann.post(&bot, "room=spectator&text=Hello+all").await.ok();
    ann.post(&bot, "room=player").await.refused(400, "text");
    ann.post(&bot, "room=player&text=Viel+Gl%C3%BCck").await.ok();
    lines
        .until(
            json!({"type": "chatLine", "room": "player", "username": "Ann", "text": "Viel Glück"}),
        )
        .await;
    assert_eq!(bob.get(&board).await.ok(), json!([{"user": "Ann", "text": "Viel Glück"}]));
}

#[tokio::test]
async fn streams_are_cut_by_a_restart_and_begin_again_with_everything() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.pair(&bob, RAPID).await;
    let (mut lines, _bobs) = (ann.follow(&id).await, bob.follow(&id).await);
    ann.play(&bob, &id, "e4").await;
    lines.until(json!({"moves": "e2e4"})).await;
    let site = Site::start_in(site.stop().await).await;
    assert_eq!(lines.skip_keep_alives().await, Heard::Cut);

    let bob = Program::with_token(&site, "bob", bob.token);
    let game = json!({"gameId": id, "isMyTurn": true, "lastMove": "e2e4", "hasMoved": false});
    bob.events().await.expect(json!({"type": "gameStart", "game": game})).await;
    assert_holds(&bob.get("/api/account/playing").await.ok(), json!({"nowPlaying": [game]}));
    bob.post(&format!("/api/bot/game/{id}/move/e7e5"), "").await.ok();
    let mut lines = bob.stream("GET", &format!("/api/bot/game/stream/{id}"), "").await;
    lines.expect(json!({"state": {"moves": "e2e4 e7e5"}})).await;
}
