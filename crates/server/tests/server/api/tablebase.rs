//! The endgame tables.

use serde_json::json;

use super::program::{Program, assert_holds};
use crate::site::Site;

#[tokio::test]
async fn a_small_ending_has_its_result_and_moves_judged_for_the_opponent() {
    let site = Site::start().await;
    let anyone = Program::anonymous(&site);
    let ask = async |fen: &str| anyone.get(&format!("/standard?fen={fen}")).await;
    let answer = ask("6k1/8/6K1/8/8/8/8/R7_w_-_-_0_1").await.ok();
    assert_holds(&answer, json!({"category": "win", "dtm": 1, "checkmate": false}));
    let mate = json!({"uci": "a1a8", "san": "Ra8#", "category": "loss", "checkmate": true});
    assert_holds(&answer["moves"][0], mate);
    for (fen, category) in [
        ("4k3/4P3/4K3/8/8/8/8/8_b", "draw"),
        ("8/8/8/4k3/8/8/8/R3K3_b_-_-_95_80", "maybe-loss"),
        ("4k3/pp6/8/8/8/8/P7/4K3_w", "unknown"),
    ] {
        assert_eq!(ask(fen).await.ok()["category"], category);
    }
    ask("8/8/8/8/8/8/8/8_w").await.refused(400, "king");
}
