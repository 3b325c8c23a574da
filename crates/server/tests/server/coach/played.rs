//! Reviews of games as they end.

use serde_json::json;
use tabiya_store::{Access, Error, Store};

use super::until;
use crate::client::setup;
use crate::site::{Duel, FOOLS_MATE, Site};

#[tokio::test]
async fn a_finished_game_is_reviewed_once_for_the_player_who_wants_that() {
    let site = Site::start().await;
    let (ada, bo) = (site.guest().await, site.guest().await);
    ada.send("PUT", "/me/preferences", json!({"autoReview": true})).await.ok();
    let mut duel = Duel::between(&ada, &bo, setup(None)).await;
    duel.play(FOOLS_MATE).await;
    let list = until(&ada, "/reviews", |list| list["reviews"][0]["status"]["type"] == "done").await;
    assert_eq!(
        [&list["reviews"][0]["about"]["game"], &list["reviews"][0]["about"]["you"]],
        [duel.id.as_str(), "white"]
    );
    assert_eq!(bo.get("/reviews").await.ok()["reviews"], json!([]));

    let store = Store::open(&site.location, Access::Tool).await.unwrap();
    let again = tabiya_store::PendingResult { consumer: "reviews", game: duel.white.game.info.id };
    assert!(matches!(store.add_played_reviews(again, &[], 1).await, Err(Error::Conflict)));
    store.close().await;
}
