//! What becomes of a game once it is imported.

use serde_json::{Value, json};

use super::{MISSED_QUEEN, finished, import, missed_queen, missed_queen_against, pgn};
use crate::client::{Client, setup, with};
use crate::site::{Duel, FOOLS_MATE, Site, credentials};

async fn cards(client: &Client) -> Value {
    client.get("/coach").await.ok()["cards"]["all"].take()
}

#[tokio::test]
async fn comments_and_clock_times_are_shown_and_exported_also_after_a_bare_import() {
    let site = Site::start().await;
    let guest = site.guest().await;
    import(&guest, &pgn("Me", "You", "1. e4 e5"), Some("Me")).await;
    let moves = "1. e4 { Quickly [%clk 0:02:58] } (1. d4) 1... e5+";
    let report = import(&guest, &pgn("Me", "You", moves), Some("Me")).await["imported"].take();
    assert_eq!([&report["known"], &report["warnings"][0]["number"]], [1, 1]);
    let id = report["only"].as_str().unwrap();
    let notes = finished(&guest, id).await["notes"][1].take();
    assert_eq!((&notes["comment"], &notes["clockMs"]), (&json!("Quickly"), &json!(178_000)));
    let exported = guest.get(&format!("/reviews/{id}/pgn")).await.body;
    assert!(
        exported.contains("Quickly [%clk 0:02:58]") && exported.contains("1. d4"),
        "{exported}"
    );
}

async fn only_export(client: &Client, text: &str) -> String {
    let id = import(client, text, Some("Me")).await["imported"]["only"].take();
    finished(client, id.as_str().unwrap()).await;
    client.get(&format!("/reviews/{}/pgn", id.as_str().unwrap())).await.body.replace('\n', " ")
}

#[tokio::test]
async fn two_annotated_copies_keep_both_their_notes_in_either_order_and_when_taken_along() {
    let site = Site::start().await;
    let mine = pgn("Me", "You", "1. e4 { Mine } (1. d4) e5");
    let export = pgn("Me", "You", "1. e4 { [%clk 0:02:58] } e5 { A longer remark [%clk 0:02:50] }");
    let has_all = |text: String| {
        for part in ["Mine", "1. d4", "0:02:58", "A longer remark"] {
            assert_eq!(text.matches(part).count(), 1, "{part} in {text}");
        }
    };
    for [first, second] in [[&mine, &export], [&export, &mine]] {
        let guest = site.guest().await;
        import(&guest, first, Some("Me")).await;
        has_all(only_export(&guest, second).await);
    }

    let (ada, guest) = (site.account("Ada").await, site.guest().await);
    only_export(&ada, &mine).await;
    only_export(&guest, &export).await;
    guest.enter("/sign-in", with(credentials("Ada"), "takeAlong", true)).await;
    has_all(only_export(&ada, &pgn("Me", "You", "1. e4 e5")).await);
}

#[tokio::test]
async fn a_game_played_here_gains_the_comments_of_its_imported_copy() {
    let site = Site::start().await;
    let (me, you) = (site.account("Me").await, site.account("You").await);
    let mut duel = Duel::between(&me, &you, setup(None)).await;
    duel.play(FOOLS_MATE).await;
    me.poke(&format!("/games/{}/review", duel.id)).await.ok();
    let copy = me.get(&format!("/games/{}/pgn", duel.id)).await.body;
    let exported = only_export(&me, &copy.replace("1. f3", "1. f3 { Never again }")).await;
    assert!(exported.contains("Never again"), "{exported}");
}

#[tokio::test]
async fn the_side_can_be_corrected_and_the_cards_follow_it() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let file = pgn("Me", "You", MISSED_QUEEN);
    let answer = import(&guest, &file, Some("")).await;
    let id = answer["imported"]["only"].as_str().unwrap();
    finished(&guest, id).await;
    let path = format!("/reviews/{id}/side");
    site.guest().await.send("PUT", &path, json!({"side": "black"})).await.refused(404, "no such");
    guest.send("PUT", &path, json!({"side": "white"})).await.ok();
    assert_eq!(finished(&guest, id).await["report"]["cards"], json!([6]));

    import(&guest, &file, Some("")).await;
    assert_eq!(cards(&guest).await, 1);
    guest.upload("/reviews/import?nobody=true&correction=true", &file).await.ok();
    assert_eq!(cards(&guest).await, 0);
    import(&guest, &file, Some("You")).await;
    assert_eq!(finished(&guest, id).await["about"]["you"], "black");
}

#[tokio::test]
async fn a_card_that_two_games_share_goes_only_with_the_second() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let first = missed_queen(&guest).await;
    let second = missed_queen_against(&guest, "Another").await;
    guest.send("DELETE", &format!("/reviews/{first}"), Value::Null).await.ok();
    assert_eq!(guest.get("/drills").await.ok()["card"]["about"]["id"], second);
    guest.send("DELETE", &format!("/reviews/{second}"), Value::Null).await.ok();
    assert_eq!(cards(&guest).await, 0);
}

#[tokio::test]
async fn of_a_large_file_the_whole_games_at_its_start_are_taken() {
    let site = Site::start().await;
    let moves = format!("1. e4 {{ {} }} e5", "word ".repeat(40_000));
    let file: String = (0..24).map(|number| pgn("Me", &format!("P{number}"), &moves)).collect();
    let report = import(&site.guest().await, &file, Some("Me")).await["imported"].take();
    assert_eq!(
        [&report["added"], &report["failed"], &report["cut"]],
        [&json!(20), &json!(0), &json!(true)]
    );
}
