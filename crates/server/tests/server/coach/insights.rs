use serde_json::json;

use super::{import, missed_queen, pgn, until};
use crate::site::Site;

#[tokio::test]
async fn a_review_is_told_at_its_owners_level_and_to_nobody_else() {
    let site = Site::start().await;
    let owner = site.guest().await;
    let path = format!("/reviews/{}/level", missed_queen(&owner).await);
    for (query, rating) in [("", 1000), ("?rating=1700", 1700), ("?rating=9000", 2400)] {
        let level = owner.get(&format!("{path}{query}")).await.ok();
        let note = level["notes"].as_array().unwrap().last().unwrap();
        assert_eq!(
            json!([level["rating"], note["ply"], note["isMoment"]]),
            json!([rating, 7, true])
        );
        assert!(note["text"].as_str().unwrap().contains(&format!("rated {rating}")), "{note}");
    }
    site.guest().await.get(&path).await.refused(404, "no such review");
}

#[tokio::test]
async fn insights_wait_for_enough_games_and_then_name_the_habit() {
    let site = Site::start().await;
    let me = site.guest().await;
    let reviewed = async |opponents: &[&str], games: u32| {
        let file = String::from_iter(opponents.iter().map(|it| pgn("Me", it, "f3 e5 g4 Qh4#")));
        import(&me, &file, Some("Me")).await;
        until(&me, "/coach/insights", |it| it["games"] == games).await
    };
    let few = reviewed(&["A", "B", "C", "D"], 4).await;
    assert_eq!(json!([few["phases"], few["next"]]), json!([[], null]));
    let enough = reviewed(&["E"], 5).await;
    assert_eq!(
        json!([enough["phases"][0][0], enough["next"]["theme"]]),
        json!(["Opening", "mate"])
    );
    assert_eq!(json!([enough["openings"][0][1]["rate"], enough["findings"]]), json!([0.0, []]));
    assert_eq!(site.guest().await.get("/coach/insights").await.ok()["games"], 0);
}
