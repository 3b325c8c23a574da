use serde_json::json;
use tabiya_rules::Position;

use crate::client::{Client, Reply, setup, with};
use crate::site::{Duel, Site};

const SCHOLAR: [&str; 5] = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5"];

async fn ask(client: &Client, moves: &[&str], text: Option<&str>) -> Reply {
    let line = json!({"fen": Position::start().fen(), "variant": "standard", "moves": moves});
    client.post("/coach/questions", json!({"line": line, "text": text})).await
}

#[tokio::test]
async fn anybody_may_ask_for_the_threat_and_why_not_a_move() {
    let site = Site::start().await;
    let threat = &ask(&site, &SCHOLAR, None).await.ok()["played"];
    assert_eq!(threat["text"], "The threat is checkmate with Qxf7#.");
    assert_eq!(threat["line"][0]["san"], "Qxf7#");
    let blunder = &ask(&site, &SCHOLAR, Some("nf6")).await.ok()["played"];
    assert_eq!(blunder["text"], "Nf6 is a blunder. This allows checkmate with Qxf7#.");
    assert_eq!(ask(&site, &SCHOLAR, Some("g6")).await.ok()["played"]["judgement"], json!(null));
    assert!(ask(&site, &SCHOLAR, Some("f6")).await.ok()["refused"].is_object());

    for (moves, text) in [
        (&[][..], "finds no direct threat"),
        (&["e2e4", "f7f6", "d1h5"], "Black is in check"),
        (&["f2f3", "e7e5", "g2g4", "d8h4"], "The game is over"),
    ] {
        let answer = ask(&site, moves, None).await.ok();
        assert!(answer["played"]["text"].as_str().unwrap().contains(text), "{answer}");
    }
}

#[tokio::test]
async fn no_question_is_answered_in_or_about_a_rated_game() {
    let site = Site::start().await;
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    let mut duel = Duel::between(&ada, &bo, with(setup(Some("90+30")), "rated", true)).await;
    ask(&ada, &SCHOLAR, None).await.refused(403, "rated game");
    let moves = "a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 f2f3 f7f6 g2g3 g7g6";
    duel.play("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6").await;
    let moves = Vec::from_iter(moves.split(' '));
    ask(&site, &moves, None).await.refused(403, "rated game");
    ask(&site, &moves[..13], Some("g6")).await.refused(403, "rated game");
}
