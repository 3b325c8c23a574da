//! Studies: their chapters, their earlier versions, and who may see them.

mod editors;
mod exchange;
mod repertoire;
mod sharing;

use serde_json::{Value, json};

use crate::client::{Client, Reply};
use crate::site::Site;

/// A study, as one person reaches it. Its first chapter has the same id.
#[derive(Clone)]
pub struct Study {
    pub client: Client,
    pub id: String,
}

impl Study {
    pub async fn new(client: &Client) -> Self {
        Self::marked(client, Value::Null).await
    }

    async fn marked(client: &Client, repertoire: Value) -> Self {
        let terms = json!({"name": "Plans", "repertoire": repertoire});
        let id = client.post("/studies", json!({"terms": terms})).await.ok();
        Self { client: client.clone(), id: id.as_str().unwrap().to_owned() }
    }

    fn seen_by(&self, client: &Client) -> Self {
        Self { client: client.clone(), id: self.id.clone() }
    }

    fn path(&self, rest: &str) -> String {
        format!("/studies/{}{rest}", self.id)
    }

    async fn get(&self, rest: &str) -> Reply {
        self.client.get(&self.path(rest)).await
    }

    async fn import(&self, pgn: impl AsRef<[u8]>) -> Reply {
        self.client.upload(&self.path("/import?confirmed=true"), pgn).await
    }

    async fn share(&self, with: Value, right: Option<&str>) -> Reply {
        self.client.send("PUT", &self.path("/sharing"), json!({"with": with, "right": right})).await
    }

    async fn board(&self, chapter: &str) -> Value {
        self.client.get(&format!("/practice/board?id={chapter}")).await.ok()
    }

    /// From a tab that is up to date.
    async fn edit(&self, chapter: &str, path: &str, edit: Value) -> Reply {
        let revision = self.board(chapter).await["revision"].as_u64().unwrap_or(0);
        let request = request(&format!("t{}", fastrand::u64(..)), 1, revision, path, edit);
        self.client.post(&format!("/practice/boards/{chapter}/edits"), request).await
    }

    async fn change(&self, chapter: &str, change: Value) -> Reply {
        self.client.send("PUT", &format!("/chapters/{chapter}"), change).await
    }

    async fn names(&self, list: &str) -> Vec<String> {
        column(&self.get("").await.ok()[list], "name")
    }

    /// The text after the last chapter's tags, on one line.
    async fn moves(&self) -> String {
        let pgn = self.get("/pgn").await.body;
        Vec::from_iter(pgn.rsplit_once("]\n\n").unwrap().1.split_whitespace()).join(" ")
    }
}

fn request(tab: &str, number: u32, revision: u64, path: &str, edit: Value) -> Value {
    json!({"tab": tab, "number": number, "revision": revision, "path": path, "orientation": "white", "now": 0, "edit": edit})
}

fn column(list: &Value, field: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it[field].as_str().unwrap().to_owned()).collect()
}

fn play(text: &str) -> Value {
    json!({"type": "play", "text": text})
}

fn draw(from: &str, to: &str, brush: &str, erase: bool) -> Value {
    json!({"type": "draw", "shape": {"from": from, "to": to, "brush": brush}, "erase": erase})
}

fn plain(name: &str) -> Value {
    json!({"type": name})
}

#[tokio::test]
async fn a_practice_board_becomes_a_study_by_being_named() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let opened = guest.upload("/practice/import", "1. e4 c5 *").await.ok();
    let id = opened["outcome"]["opened"][0]["id"].as_str().unwrap().to_owned();
    let study = Study { client: guest.clone(), id };
    study.get("").await.refused(404, "no such study");
    let name = async |name: &str| guest.send("PUT", &study.path(""), json!({"name": name})).await;
    name(" \n").await.refused(400, "a name");
    name(&"é".repeat(101)).await.refused(400, "100 characters");
    name(" My\0 Sicilian ").await.ok();
    assert_eq!(guest.get("/studies").await.ok()[0]["about"]["name"], "My Sicilian");
    assert_eq!(guest.get("/practice/boards").await.ok(), json!([]));
    assert_eq!(study.moves().await, "1. e4 c5 *");
    let board = format!("/practice/boards/{}", study.id);
    guest.send("DELETE", &board, Value::Null).await.refused(409, "become a study");
    guest.send("DELETE", &study.path(""), Value::Null).await.ok();
    assert_eq!(study.board(&study.id).await, Value::Null);
}

#[tokio::test]
async fn chapters_are_named_ordered_removed_and_brought_back() {
    let site = Site::start().await;
    let study = Study::new(&site.guest().await).await;
    study.change(&study.id, plain("remove")).await.refused(409, "at least one");
    let pgn = "[Event \"A\"]\n\n1. e4 *\n\n[White \"B\"]\n[Black \"b\"]\n\n1. d4 *\n\n1. c4 *";
    let ids = column(&study.import(pgn).await.ok()["added"], "id");
    assert_eq!(study.names("chapters").await, ["A", "B – b", ""]);
    study.change(&ids[2], json!({"type": "rename", "name": "C"})).await.ok();
    study.change(&ids[1], plain("remove")).await.ok();
    for _ in 0..2 {
        study.change(&ids[2], plain("moveUp")).await.ok();
        assert_eq!(study.names("chapters").await, ["C", "A"]);
    }
    assert_eq!(study.names("removed").await, ["B – b"]);
    assert!(!study.get("/pgn").await.body.contains("d4"));

    // Somebody was still at work on it.
    study.edit(&ids[1], "d2d4", play("d5")).await.ok();
    study.change(&ids[1], plain("erase")).await.refused(409, "back in the study");
    for change in ["remove", "bringBack", "remove", "erase"] {
        study.change(&ids[1], plain(change)).await.ok();
    }
    assert!(study.names("removed").await.is_empty());
    study.import("1. e4 *\n\n".repeat(499)).await.refused(413, "500 chapters");
    assert_eq!(study.names("chapters").await, ["C", "A"]);
}

#[tokio::test]
async fn what_an_edit_took_away_comes_back_as_a_version() {
    let site = Site::start().await;
    let ada = Study::new(&site.account("Ada").await).await;
    let bo = ada.seen_by(&site.account("Bo").await);
    ada.share(json!({"type": "link"}), Some("edit")).await.ok();
    let id = column(&ada.import("1. e4 { Best } e5 *").await.ok()["added"], "id").remove(0);
    for stroke in [
        draw("g1", "f3", "green", false),
        draw("d4", "d4", "blue", false),
        draw("g1", "f3", "red", false),
        draw("d4", "d4", "blue", true),
    ] {
        ada.edit(&id, "e2e4", stroke).await.ok();
    }
    let whole = "1. e4 { Best } { [%cal Rg1f3] } 1... e5 *";
    assert_eq!(ada.moves().await, whole);
    bo.edit(&id, "e2e4", plain("takeBack")).await.ok();
    bo.edit(&id, "", play("d4")).await.ok();

    let versions = async || ada.client.get(&format!("/chapters/{id}/versions")).await.ok();
    for (author, moves) in [("Ada", whole), ("Bo", "1. d4 *")] {
        let latest = versions().await[0].take();
        assert_eq!(latest["author"], author);
        ada.edit(&id, "", json!({"type": "restore", "revision": latest["revision"]})).await.ok();
        assert_eq!(ada.moves().await, moves);
    }
    let answer = ada.edit(&id, "", json!({"type": "restore", "revision": 99})).await.ok();
    assert_eq!(answer["refused"]["message"], "That version is no longer kept.");
}
