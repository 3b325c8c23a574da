//! Following the games of others.

use serde_json::json;

use super::program::{Program, assert_holds, lines_of, programs};
use crate::site::Site;

#[tokio::test]
async fn a_spectator_gets_each_position_three_half_moves_late_and_all_at_the_end() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let id = ann.pair(&bob, "clock=30").await;
    ann.play(&bob, &id, "e4 e5 Bc4 Nc6").await;
    let path = format!("/api/stream/game/{id}");
    let mut lines = Program::anonymous(&site).stream("GET", &path, "").await;
    let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let players = json!({"white": {"user": {"id": "ann"}}});
    lines.expect(json!({"id": id, "turns": 1, "fen": after_e4, "players": players})).await;
    lines.expect(json!({"lm": null, "wc": 1800, "bc": 1800})).await;
    lines.expect(json!({"lm": "e2e4", "fen": after_e4})).await;
    ann.stream("GET", &path, "").await.expect(json!({"turns": 4})).await;

    // Had the spectator been told of Nc6, it would come before d6.
    bob.act(&id, "takeback/yes").await.ok();
    ann.act(&id, "takeback/yes").await.ok();
    bob.play(&ann, &id, "d6 Qh5 Nf6 Qxf7").await;
    for played in ["e7e5", "f1c4", "d7d6", "d1h5", "g8f6", "h5f7"] {
        lines.expect(json!({"lm": played})).await;
    }
    lines.expect(json!({"turns": 7, "status": {"name": "mate"}, "winner": "white"})).await;
    lines.ends().await;
    ann.get("/api/stream/game/missing1").await.refused(404, "no such game");
}

#[tokio::test]
async fn a_channel_shows_its_best_game_and_then_the_next() {
    let site = Site::start().await;
    let [ann, bob] = programs(&site, ["ann", "bob"]).await;
    let anyone = Program::anonymous(&site);
    assert_eq!(anyone.get("/api/tv/channels").await.ok(), json!({}));
    let mut feed = anyone.stream("GET", "/api/tv/rapid/feed", "").await;
    let slow = ann.pair(&bob, "clock=30").await;
    let rapid = ann.pair(&bob, "clock=20").await;
    // A game that nobody has come to is not on show.
    let _seats = [ann.follow(&slow).await, ann.follow(&rapid).await];
    let channels = json!({"classical": {"gameId": slow}, "rapid": {"gameId": rapid, "user": {"id": "ann"}}, "blitz": null});
    assert_holds(&anyone.get("/api/tv/channels").await.ok(), channels);
    assert_eq!(lines_of(anyone.wanting_json().get("/api/tv/best").await).len(), 2);
    anyone.get("/api/tv/atomic").await.refused(404, "channels");

    let players = json!([{"color": "white", "seconds": 1200}, {"user": {"name": "bob"}}]);
    feed.expect(json!({"t": "featured", "d": {"id": rapid, "players": players}})).await;
    ann.play(&bob, &rapid, "e4 e5 Nf3").await;
    ann.act(&rapid, "takeback/yes").await.ok();
    bob.act(&rapid, "takeback/yes").await.ok();
    for played in ["e2e4", "e7e5", "g1f3", "e7e5"] {
        feed.expect(json!({"t": "fen", "d": {"lm": played}})).await;
    }
    ann.act(&rapid, "resign").await.ok();
    let next = bob.pair(&ann, "clock=20").await;
    let _seat = ann.follow(&next).await;
    feed.expect(json!({"t": "featured", "d": {"id": next}})).await;
}
