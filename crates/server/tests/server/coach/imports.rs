use serde_json::{Value, json};

use super::{import, pgn};
use crate::site::Site;

#[tokio::test]
async fn an_export_is_imported_once_and_each_failure_is_explained() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let file = [
        format!("[Date \"2021.11.02\"]\n{}", pgn("Zoë", "Bo", "1. e4 {[%clk 0:03:00]}")),
        pgn("Zoë", "Cy", "1. e4 e5 2. Ke3"),
        format!("[Variant \"Crazyhouse\"]\n{}", pgn("Zoë", "Di", "1. e4")),
        format!("[Date \"2021.11.04\"]\n{}", pgn("Ed", "ZOË", "1. d4")),
        pgn("Zoë", "Fay", ""),
        "[White \"Zoë\"]\n[Termination \"Unterminated\"]\n\n1. c4 *\n\n".to_owned(),
        pgn("Zoë", "Gil", &"Nf3 Nf6 Ng1 Ng8 ".repeat(151)),
    ]
    .concat();
    let report = import(&guest, &file, None).await["imported"].take();
    assert_eq!([&report["added"], &report["known"], &report["failed"]], [2, 0, 5]);
    let causes =
        [(2, "Ke3"), (3, "Crazyhouse"), (5, "no moves"), (6, "still being"), (7, "300 moves")];
    for (failure, (number, cause)) in report["failures"].as_array().unwrap().iter().zip(causes) {
        assert!(failure["number"] == number && failure.to_string().contains(cause), "{failure}");
    }
    let again = import(&guest, &file, None).await["imported"].take();
    assert_eq!([&again["added"], &again["known"]], [0, 2]);

    let listed = guest.get("/reviews").await.ok()["reviews"].take();
    let sides =
        [0, 1].map(|place| ["date", "you"].map(|field| listed[place]["about"][field].clone()));
    assert_eq!(sides, [["2021-11-04", "black"], ["2021-11-02", "white"]]);
    guest.upload("/reviews/import", " ").await.refused(400, "no game");
}

#[tokio::test]
async fn the_server_asks_who_the_player_is_unless_it_can_tell() {
    let site = Site::start().await;
    let file = pgn("Ada", "Bo", "1. e4") + &pgn("Bo", "Ada", "1. d4");
    let guest = site.guest().await;
    assert_eq!(import(&guest, &file, None).await["whichPlayer"][0], json!([["Ada", 2], ["Bo", 2]]));
    assert_eq!(
        import(&guest, "1. e4", None).await["whichPlayer"][0],
        json!([["White", 1], ["Black", 1]])
    );
    assert_eq!(guest.get("/coach").await.ok()["reviews"]["all"], 0);
    assert_eq!(import(&guest, &file, Some("")).await["imported"]["player"], Value::Null);
    assert_eq!(guest.get("/reviews").await.ok()["reviews"][0]["about"]["you"], Value::Null);
}

#[tokio::test]
async fn an_opponent_with_my_name_is_not_taken_for_me() {
    let site = Site::start().await;
    let ada = site.account("Ada").await;
    let against_ada = pgn("Knight77", "ada", "1. e4");
    for file in [against_ada.clone(), against_ada + &pgn("Bo", "Knight77", "1. d4")] {
        assert_eq!(import(&ada, &file, None).await["whichPlayer"][0][0][0], "Knight77");
    }
    let own = pgn("Bo", "Ada", "1. e4") + &pgn("Ada", "Cy", "1. d4") + &pgn("Ada", "ADA", "1. c4");
    assert_eq!(import(&ada, &own, None).await["imported"]["player"], "Ada");
}

#[tokio::test]
async fn a_long_list_comes_in_pages() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let file: String =
        (0..15).map(|number| pgn("Me", &format!("Player {number}"), "1. e4")).collect();
    import(&guest, &file, None).await;
    let first = guest.get("/reviews").await.ok();
    let second =
        guest.get(&format!("/reviews?cursor={}", first["next"].as_str().unwrap())).await.ok();
    let reviews =
        [&first, &second].into_iter().flat_map(|page| page["reviews"].as_array().unwrap());
    let opponents: Vec<_> =
        reviews.map(|review| review["about"]["players"]["black"].clone()).collect();
    assert_eq!(opponents, Vec::from_iter((0..15).map(|number| format!("Player {number}"))));
    assert_eq!(second["next"], Value::Null);
    guest.get("/reviews?cursor=nonsense").await.refused(400, "cursor");
}
