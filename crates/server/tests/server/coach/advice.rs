use serde_json::{Value, json};

use crate::client::{Client, Reply, setup, with};
use crate::site::{Duel, Site};

/// White's rook guards the back rank.
const FEN: &str = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

async fn ask(client: &Client, game: &str, ply: u32, text: &str) -> Reply {
    client.post(&format!("/games/{game}/advice"), json!({"ply": ply, "text": text})).await
}

async fn against_computer(client: &Client, fen: &str) -> String {
    let request =
        json!({"computer": {"type": "level", "level": 1}, "setup": with(setup(None), "fen", fen)});
    client.post("/computer", request).await.field("game")
}

#[tokio::test]
async fn the_coach_speaks_of_grave_faults_only_and_plays_nothing() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let game = against_computer(&guest, FEN).await;
    let advice = ask(&guest, &game, 0, "Rd7").await.ok();
    assert_eq!(advice["fault"]["refutation"][0]["san"], "Ra1+");
    assert!(advice["fault"]["text"].as_str().unwrap().contains("back-rank mate"), "{advice}");
    assert_eq!(ask(&guest, &game, 0, "h3").await.ok(), Value::Null);
    assert_eq!(ask(&guest, &game, 0, "Qh5").await.ok(), Value::Null);
    ask(&guest, &game, 2, "h3").await.refused(409, "no move to make");
    assert_eq!(guest.sit(&game).await.sans(), "");
}

#[tokio::test]
async fn the_coach_stops_a_piece_that_is_given_away_in_a_won_game() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let queen_up = "rnb1k2r/pppp1ppp/5n2/4p3/4P2N/N7/PPPP1PPP/R1BQKB1R w KQkq - 1 5";
    let game = against_computer(&guest, queen_up).await;
    let advice = ask(&guest, &game, 0, "Ba6").await.ok();
    assert_eq!(advice["played"]["san"], "Ba6");
    assert_eq!(advice["fault"]["judgement"], "mistake");
}

#[tokio::test]
async fn there_is_no_advice_against_people_or_during_a_rated_game() {
    let site = Site::start().await;
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    let casual = Duel::between(&ada, &bo, setup(None)).await;
    ask(&ada, &casual.id, 0, "e4").await.refused(403, "against the computer");
    let game = against_computer(&ada, FEN).await;
    ask(&bo, &game, 0, "Rd7").await.refused(403, "your own games");
    let _rated = Duel::between(&ada, &bo, with(setup(Some("90+30")), "rated", true)).await;
    ask(&ada, &game, 0, "Rd7").await.refused(403, "rated game");
}
