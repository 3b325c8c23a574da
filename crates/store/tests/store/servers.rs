//! The news that servers leave for each other.

use std::sync::Arc;

use tabiya_store::{EventKind, Follower, GameId};
use tokio::sync::Notify;

use crate::place::shared_place;

async fn lines(follower: &mut Follower) -> Vec<String> {
    let batches = follower.read().await.unwrap();
    batches.iter().flat_map(|batch| batch.lines().map(String::from)).collect()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn news_arrives_once_and_in_order_and_only_with_its_commit() {
    let place = shared_place().expect("PostgreSQL is running");
    let ([one, other], reader) = (place.open_two().await, place.open().await);
    let tell = async |store: &tabiya_store::Store, line: &str| {
        store.tell_servers(line.into());
        store.flush_news().await.unwrap();
    };
    tell(&one, "too early").await;
    // Nobody listens for the bell: reading alone must be enough.
    let mut follower = reader.follow_servers(Arc::new(Notify::new())).await.unwrap().unwrap();
    for (store, line) in [(&one, "a"), (&other, "b"), (&reader, "own"), (&one, "c")] {
        tell(store, line).await;
    }
    assert_eq!(lines(&mut follower).await, ["a", "b", "c"]);

    let game = GameId::parse("game0001").unwrap();
    let events = [EventKind::TakenBack { plies: 1 }.into()];
    one.append(game, 1, &events, None, vec!["written".into()]).await.unwrap();
    other.append(game, 1, &events, None, vec!["refused".into()]).await.unwrap_err();
    assert_eq!(lines(&mut follower).await, ["written"]);
    assert!(lines(&mut follower).await.is_empty() && !follower.has_missed_news().await.unwrap());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn seeks_are_spent_all_or_none() {
    let place = shared_place().expect("PostgreSQL is running");
    let [one, other] = place.open_two().await;
    let [a, b, c] = ["seek000a", "seek000b", "seek000c"].map(|id| GameId::parse(id).unwrap());
    assert_eq!(one.spend_seeks(&[a, b]).await.unwrap(), []);
    assert_eq!(other.spend_seeks(&[c, b]).await.unwrap(), [b]);
    assert_eq!(other.spend_seeks(&[c]).await.unwrap(), []);
}
