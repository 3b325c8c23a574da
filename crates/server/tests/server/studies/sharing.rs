//! Rights, and following a board.

use serde_json::{Value, json};

use super::{Study, column, plain, play};
use crate::client::Socket;
use crate::site::Site;

fn person(name: &str) -> Value {
    json!({"type": "person", "name": name})
}

/// The statuses of reading it, its PGN, an edit, an import, its versions and its sharing.
async fn statuses(study: &Study) -> [u16; 6] {
    [
        study.get("").await.status,
        study.get("/pgn").await.status,
        study.edit(&study.id, "", play("e4")).await.status,
        study.import("1. d4 *").await.status,
        study.client.get(&format!("/chapters/{}/versions", study.id)).await.status,
        study.get("/sharing").await.status,
    ]
}

const NOTHING: [u16; 6] = [404; 6];
const READS: [u16; 6] = [200, 200, 403, 403, 403, 403];
const EDITS: [u16; 6] = [200, 200, 200, 200, 200, 403];

#[tokio::test]
async fn each_right_allows_so_much_and_no_more() {
    let site = Site::start().await;
    let ada = Study::new(&site.account("Ada").await).await;
    let (bo, visitor) = (ada.seen_by(&site.account("Bo").await), ada.seen_by(&site));
    assert_eq!(statuses(&ada).await, [200; 6]);
    for with in [person("bo"), json!({"type": "link"})] {
        for (right, expected) in
            [(Some("read"), READS), (Some("own"), EDITS), (Some("edit"), EDITS), (None, NOTHING)]
        {
            ada.share(with.clone(), right).await.ok();
            assert_eq!(statuses(&bo).await, expected, "{with} {right:?}");
            let is_open = right.is_some() && with["type"] == "link";
            assert_eq!(visitor.board(&ada.id).await.is_object(), is_open);
            assert_eq!(visitor.get("/pgn").await.status == 200, is_open);
        }
    }
    ada.share(person("Ada"), Some("read")).await.refused(400, "your own");
    assert_eq!(ada.share(person("Nobody"), Some("read")).await.status, 404);

    ada.share(person("Bo"), Some("edit")).await.ok();
    assert_eq!(column(&ada.get("/sharing").await.ok()["shares"], "name"), ["Bo"]);
    bo.share(json!({"type": "link"}), Some("read")).await.refused(403, "owner");
    bo.change(&ada.id, plain("erase")).await.refused(403, "owner");
    bo.client.send("DELETE", &bo.path(""), Value::Null).await.refused(403, "owner");
    assert_eq!(bo.client.get("/studies").await.ok()[0]["about"]["owner"], "Ada");
    bo.client.poke(&bo.path("/leave")).await.ok();
    assert_eq!(bo.client.get("/studies").await.ok(), json!([]));
}

#[tokio::test]
async fn a_class_shares_within_itself_and_no_link_leads_out_of_it() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Zoë Berg", "Kim Lee"]).await;
    let (all, link) = (json!({"type": "class", "id": class.id}), json!({"type": "link"}));
    let outsider = site.account("Eve").await;
    let lesson = Study::new(&class.teacher).await;
    assert_eq!(column(&lesson.get("/sharing").await.ok()["shares"], "name"), ["Kestrels"]);
    for (right, expected) in [(Some("edit"), EDITS), (None, NOTHING), (Some("read"), READS)] {
        lesson.share(all.clone(), right).await.ok();
        assert_eq!(statuses(&lesson.seen_by(&class.pupils[0])).await, expected);
        assert_eq!(statuses(&lesson.seen_by(&outsider)).await, NOTHING);
    }
    class.pupils[0].poke(&lesson.path("/leave")).await.refused(409, "your class");

    let own = Study::new(&class.pupils[0]).await;
    own.share(link.clone(), Some("edit")).await.ok();
    own.share(all, Some("read")).await.refused(403, "a teacher");
    own.share(person("Eve"), Some("read")).await.refused(403, "within their class");
    assert_eq!(statuses(&own.seen_by(&class.pupils[1])).await, EDITS);
    assert_eq!(statuses(&own.seen_by(&outsider)).await, NOTHING);
    assert_eq!(own.seen_by(&site).board(&own.id).await, Value::Null);

    let foreign = Study::new(&outsider).await;
    foreign.share(link, Some("edit")).await.ok();
    assert_eq!(foreign.share(person(&class.names[0]), Some("read")).await.status, 404);
    assert_eq!(statuses(&foreign.seen_by(&class.pupils[0])).await, READS);
}

async fn join(study: &Study) -> Socket {
    let mut socket = study.client.socket(&study.path("/socket")).await;
    socket.next_of("study").await;
    assert_eq!(socket.next_of("presenter").await["presenter"], Value::Null);
    socket
}

#[tokio::test]
async fn others_follow_a_board_for_as_long_as_they_may() {
    let site = Site::start().await;
    let ada = Study::new(&site.account("Ada").await).await;
    ada.share(json!({"type": "link"}), Some("read")).await.ok();
    let present = json!({"type": "present", "chapter": ada.id, "path": "e2e4"});
    let mut leader = join(&ada).await;
    leader.send(&present).await.unwrap();
    assert_eq!(leader.next_of("presenter").await["presenter"]["isThisTab"], true);

    let mut latecomer = join(&ada.seen_by(&site)).await;
    assert_eq!(
        latecomer.next_of("presenter").await["presenter"],
        json!({"name": "Ada", "isThisTab": false, "chapter": ada.id, "path": "e2e4"})
    );
    latecomer.send(&present).await.unwrap();
    assert_eq!(latecomer.next_of("refused").await["problem"]["kind"], "forbidden");
    ada.edit(&ada.id, "e2e4", play("c5")).await.ok();
    assert_eq!(latecomer.next_of("edited").await["revision"], 1);
    drop(leader);
    assert_eq!(latecomer.next_of("presenter").await["presenter"], Value::Null);
    ada.share(json!({"type": "link"}), None).await.ok();
    assert_eq!(latecomer.next_of("refused").await["problem"]["kind"], "notFound");
    latecomer.closes().await;
}
