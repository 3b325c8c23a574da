use serde_json::{Value, json};
use tabiya_coach::puzzles::{Entry, shipped};
use tabiya_server::Operator;
use tabiya_store::{Access, Store, now};

use crate::client::{Client, Reply};
use crate::site::{Site, credentials};

/// After Kg8, White mates in two: Re8+ Rxe8 Rxe8#.
pub fn entry(id: &str, rating: i32) -> Entry {
    Entry {
        id: id.to_owned(),
        fen: "r6k/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1".to_owned(),
        moves: "h8g8 e2e8 a8e8 e1e8".to_owned(),
        rating,
        deviation: 80,
        themes: vec!["testing".to_owned()],
        game_url: None,
    }
}

pub async fn add(site: &Site, entries: &[Entry]) -> u64 {
    let operator = Operator::open(&site.location).await.unwrap();
    let added = operator.add_puzzles(entries).await.unwrap();
    operator.close().await;
    added
}

async fn play(client: &Client, id: &str, moves: &[&str], text: &str) -> Reply {
    client.post(&format!("/puzzles/{id}/move"), json!({"moves": moves, "text": text})).await
}

async fn rating(client: &Client) -> Value {
    client.get("/puzzle-themes").await.ok()["rating"].take()
}

#[tokio::test]
async fn a_new_server_has_puzzles_for_a_visitor_to_see() {
    let site = Site::start().await;
    assert_eq!(site.get("/puzzle-themes").await.ok()["all"], shipped().len());
    let first = site.get("/next-puzzle").await.field("id");
    let first = shipped().into_iter().find(|entry| entry.id == first).unwrap();
    assert!(first.rating < 750, "{first:?}");
    let id = site.get("/next-puzzle?theme=fork").await.field("id");
    for action in ["move", "hint", "solution"] {
        site.post(&format!("/puzzles/{id}/{action}"), json!({})).await.refused(401, "sign in");
    }
    let solution = site.guest().await.poke(&format!("/puzzles/{id}/solution")).await.ok();
    assert!(solution["facts"]["themes"].as_array().unwrap().contains(&json!("fork")));
    for path in
        ["/next-puzzle?theme=nonsense", "/next-puzzle?theme=%00", "/puzzles/none", "/puzzles/%00"]
    {
        site.get(path).await.refused(404, "puzzle");
    }
}

#[tokio::test]
async fn only_the_first_unaided_try_is_rated() {
    let site = Site::start().await;
    let entries = ["solved", "failed", "hinted"].map(|id| entry(id, 600));
    assert_eq!((add(&site, &entries[..1]).await, add(&site, &entries).await), (1, 2));
    let guest = site.guest().await;

    assert_eq!(play(&guest, "solved", &[], "Rd3").await.ok()["refused"]["kind"], "illegalMove");
    play(&guest, "solved", &["e2e7"], "Rxe8").await.refused(400, "not the beginning");
    let first = play(&guest, "solved", &[], "Re8").await.ok()["played"].take();
    assert_eq!(
        (&first["verdict"]["reply"]["san"], &first["rated"]),
        (&json!("Rxe8"), &Value::Null)
    );
    let last = play(&guest, "solved", &["e2e8"], "Rxe8").await.ok()["played"].take();
    // g = 0.9693, v = 4.258 and the new deviation is 1.677 in Glicko-2's units: 1.677² × 0.9693 / 2 × 173.72 = 237.
    assert_eq!(
        (&last["verdict"]["type"], &last["rated"]["change"]),
        (&json!("solved"), &json!(237))
    );

    let wrong = play(&guest, "failed", &[], "h3").await.ok()["played"].take();
    assert!(wrong["verdict"]["type"] == "wrong" && wrong["rated"]["change"].as_i64().unwrap() < 0);
    let settled = rating(&guest).await;
    assert_eq!(guest.post("/puzzles/hinted/hint", json!({"moves": []})).await.field("san"), "Re8+");
    for id in ["solved", "failed", "hinted"] {
        assert_eq!(guest.get(&format!("/puzzles/{id}")).await.ok()["tried"], true);
        assert_eq!(play(&guest, id, &["e2e8"], "Rxe8").await.ok()["played"]["rated"], Value::Null);
    }
    review_until_none_is_left(&guest).await;
    assert_eq!(rating(&guest).await, settled);
    let ada = guest.enter("/sign-up", credentials("Ada")).await;
    assert_eq!((rating(&ada).await, &settled["puzzles"]), (settled.clone(), &json!(2)));
    assert_eq!(rating(&site.guest().await).await["puzzles"], 0);
}

/// Solving them after the slip has not ended their review; solving them unaided does.
async fn review_until_none_is_left(solver: &Client) {
    for left in [2, 1] {
        let failed = solver.get("/failed-puzzles").await.ok();
        let id = failed["next"]["id"].as_str().unwrap();
        assert!(failed["left"] == left && id != "solved", "{failed}");
        let last = json!({"moves": ["e2e8"], "text": "Rxe8", "unaided": true});
        solver.post(&format!("/puzzles/{id}/move"), last).await.ok();
    }
    assert_eq!(solver.get("/failed-puzzles").await.ok(), json!({"left": 0, "next": null}));
}

async fn run_move(solver: &Client, id: &str, moves: &[&str], text: &str) -> Reply {
    solver.post(&format!("/puzzle-run/{id}/move"), json!({"moves": moves, "text": text})).await
}

#[tokio::test]
async fn a_run_ends_at_the_third_miss_or_on_time_and_keeps_its_record() {
    let site = Site::start().await;
    let ada = site.account("Ada").await;
    assert_eq!(ada.get("/puzzle-run").await.ok(), Value::Null);
    let ids = ["a", "b", "c", "d", "e"];
    add(&site, &ids.map(|id| entry(id, 1000))).await;
    let store = Store::open(&site.location, Access::Tool).await.unwrap();
    let user = store.user_named("Ada").await.unwrap().unwrap().id;
    store.start_puzzle_run(user, &ids, now()).await.unwrap();

    run_move(&ada, "b", &[], "Re8").await.refused(409, "past this puzzle");
    assert_eq!(run_move(&ada, "a", &[], "Rd3").await.ok()["refused"]["kind"], "illegalMove");
    assert_eq!(run_move(&ada, "a", &[], "Re8").await.ok()["played"]["run"], Value::Null);
    let solved = run_move(&ada, "a", &["e2e8"], "Rxe8").await.ok()["played"]["run"].take();
    assert_eq!((&solved["results"], &solved["puzzle"]["id"]), (&json!([["a", true]]), &json!("b")));
    run_move(&ada, "a", &["e2e8"], "Rxe8").await.refused(409, "past this puzzle");
    for id in ["b", "c", "d"] {
        run_move(&ada, id, &[], "h3").await.ok();
    }
    assert_eq!(ada.get("/puzzle-run").await.ok()["puzzle"], Value::Null);
    run_move(&ada, "e", &[], "Re8").await.refused(409, "past this puzzle");
    assert_eq!(rating(&ada).await["puzzles"], 0);

    store.start_puzzle_run(user, &ids, now() - 182_000).await.unwrap();
    run_move(&ada, "a", &[], "Re8").await.refused(409, "past this puzzle");
    let fresh = ada.poke("/puzzle-run").await.ok();
    assert_eq!((&fresh["earlierBest"], &fresh["results"]), (&json!(1), &json!([])));
    let ladder = store.puzzle_run(user).await.unwrap().unwrap().puzzles;
    let mut ratings = Vec::new();
    for id in &ladder {
        ratings.push(store.puzzle(id).await.unwrap().unwrap().rating);
    }
    assert!(ratings.len() >= 40 && ratings[0] < 600 && ratings.is_sorted(), "{ratings:?}");
}
