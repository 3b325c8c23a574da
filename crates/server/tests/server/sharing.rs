//! One person's heavy work refuses nobody else's. The order in which jobs run is tested beside the scheduler.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::client::{Client, Reply, setup, with};
use crate::site::Site;

/// White is two pieces up, and Qh5 hangs the queen.
const AHEAD: &str = "rnb1k2r/pppp1ppp/5n2/4p3/4P2N/N7/PPPP1PPP/R1BQKB1R w KQkq - 1 5";

async fn analyse(client: &Client, fen: &str, effort: &str) -> Reply {
    let line = json!({"fen": fen, "variant": "standard", "moves": []});
    client.post("/practice/evaluation", json!({"line": line, "effort": effort})).await
}

async fn advice_on_qh5(pupil: Client) -> Value {
    let request = json!({"computer": {"type": "level", "level": 1}, "setup": with(setup(None), "fen", AHEAD)});
    let game = pupil.post("/computer", request).await.field("game");
    pupil.post(&format!("/games/{game}/advice"), json!({"ply": 0, "text": "Qh5"})).await.ok()
}

#[tokio::test]
async fn a_class_gets_right_advice_and_analysis_beside_a_flood_from_its_own_address() {
    let site = Site::start().await;
    let pupils = join_all((0..30).map(|_| site.guest())).await;
    let (flood, advices, analysis) = tokio::join!(
        join_all((0..48).map(|_| analyse(&site, AHEAD, "ponder"))),
        join_all(pupils.iter().cloned().map(advice_on_qh5)),
        analyse(&pupils[0], AHEAD, "look"),
    );
    for advice in advices {
        assert!(
            advice["fault"]["text"].as_str().is_some_and(|it| it.contains("queen")),
            "{advice}"
        );
    }
    for reply in flood.into_iter().chain([analysis]) {
        assert_eq!(reply.ok()["evaluated"]["lines"].as_array().unwrap().len(), 3);
    }
}

#[tokio::test]
async fn positions_with_many_queens_get_lines_and_advice() {
    let site = Site::start().await;
    let pupil = site.guest().await;
    for fen in [
        "rqqqkqqr/qqq5/8/8/8/8/QQQ5/RQQQKQQR w - - 0 1",
        "k7/pp1qqqq1/1qqqq2q/8/8/Q2QQQQ1/1QQQQ1PP/7K w - - 0 1",
        "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1",
    ] {
        let lines = analyse(&site, fen, "glance").await.ok()["evaluated"]["lines"].take();
        assert_eq!(lines.as_array().unwrap().len(), 3, "{fen}");
        assert_ne!(lines[0]["score"], "+0.00", "{fen}");
        let request =
            json!({"computer": {"type": "classic"}, "setup": with(setup(None), "fen", fen)});
        let game = pupil.post("/computer", request).await.field("game");
        let request = json!({"ply": 0, "text": "Qb5"});
        pupil.post(&format!("/games/{game}/advice"), request).await.ok();
    }
}
