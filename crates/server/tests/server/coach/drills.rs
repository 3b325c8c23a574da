use serde_json::{Value, json};

use super::{MISSED_QUEEN, finished, import, missed_queen, pgn};
use crate::client::Client;
use crate::site::Site;

async fn answer(client: &Client, review: &str, text: Option<&str>) -> Value {
    client.post(&format!("/drills/{review}/6"), json!({"text": text})).await.ok()
}

fn days(verdict: &Value) -> f64 {
    (verdict["played"]["dueInMs"].as_f64().unwrap() / 86_400_000.0).ceil()
}

#[tokio::test]
async fn either_capture_of_the_queen_is_right() {
    let site = Site::start().await;
    for (tried, other) in [("Nxh4", "gxh4"), ("g3h4", "Nxh4")] {
        let guest = site.guest().await;
        let id = missed_queen(&guest).await;
        let card = guest.get("/drills").await.ok()["card"].take();
        assert_eq!((&card["ply"], &card["position"]["turn"]), (&json!(6), &json!("white")));

        let illegal = answer(&guest, &id, Some("Qxh4")).await;
        assert_eq!(illegal["refused"]["kind"], "illegalMove");
        let verdict = answer(&guest, &id, Some(tried)).await;
        let solution = &verdict["played"]["solution"];
        assert_eq!((&verdict["played"]["right"], days(&verdict)), (&json!(true), 3.0));
        assert_eq!((&solution["others"], &solution["played"]), (&json!([other]), &json!("d3")));
        let after = guest.get("/drills").await.ok();
        assert_eq!((&after["card"], &after["cards"]["all"]), (&Value::Null, &json!(1)));
    }
}

#[tokio::test]
async fn only_the_first_answer_counts() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let id = missed_queen(&guest).await;
    let wrong = answer(&guest, &id, Some("a3")).await;
    assert_eq!((&wrong["played"]["right"], days(&wrong)), (&json!(false), 1.0));
    assert!(!wrong.to_string().contains("xh4"), "{wrong}");
    assert_eq!(answer(&guest, &id, Some("d3")).await["played"]["repeated"], true);
    assert_eq!(answer(&guest, &id, None).await["played"]["solution"]["fault"]["missed"], true);
    let right = answer(&guest, &id, Some("Nxh4")).await;
    assert_eq!((&right["played"]["right"], days(&right)), (&json!(true), 1.0));
}

#[tokio::test]
async fn one_mistake_in_two_games_counts_twice_and_is_one_card() {
    let site = Site::start().await;
    let guest = site.guest().await;
    missed_queen(&guest).await;
    let again = import(&guest, &pgn("Me", "Another", MISSED_QUEEN), Some("Me")).await;
    finished(&guest, again["imported"]["only"].as_str().unwrap()).await;
    let overview = guest.get("/coach").await.ok();
    let worst = &overview["weaknesses"][0];
    assert_eq!((&worst["theme"], &worst["missed"]), (&json!("hangingPiece"), &json!(true)));
    assert_eq!([&worst["count"], &overview["cards"]["all"]], [2, 1]);
    guest.get(&format!("/lessons/{}", worst["lesson"]["id"].as_str().unwrap())).await.ok();
}

#[tokio::test]
async fn the_latest_game_is_drilled_first_unless_another_is_asked_for() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let earlier = missed_queen(&guest).await;
    let latest = import(&guest, &pgn("Me", "You", "e4 e5 Nf3 Qh4 d3"), Some("Me")).await;
    let latest = latest["imported"]["only"].as_str().unwrap();
    finished(&guest, latest).await;
    assert_eq!(guest.get("/drills").await.ok()["card"]["about"]["id"], latest);
    let asked = guest.get(&format!("/drills?first={earlier}")).await.ok();
    assert_eq!(asked["card"]["about"]["id"], earlier);
}
