//! The practice page's boards: edits from tabs that have not seen each other's, and the clocks.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, Reply, with};
use crate::postgres;
use crate::site::Site;

/// One page, with the board as it last saw it.
#[derive(Clone)]
struct Page {
    client: Client,
    board: Value,
    now: u64,
}

impl Page {
    async fn open(client: &Client, text: &str) -> Self {
        let board =
            client.upload("/practice/import", text).await.ok()["outcome"]["opened"][0].take();
        Self { client: client.clone(), board, now: 0 }
    }

    fn request(&self, path: &str, edit: Value) -> Value {
        json!({
            "tab": format!("{:x}", getrandom::u64().unwrap()), "number": 1, "revision": self.board["revision"],
            "unsaved": self.board["unsaved"], "path": path, "orientation": "white", "now": self.now, "edit": edit,
        })
    }

    fn address(&self) -> String {
        format!("/practice/boards/{}", self.board["id"].as_str().unwrap())
    }

    async fn send(&self, request: Value) -> Reply {
        self.client.post(&format!("{}/edits", self.address()), request).await
    }

    /// The reason for a refusal, or null.
    async fn edit_at(&mut self, path: &str, edit: Value) -> Value {
        let mut answer = self.send(self.request(path, edit)).await.ok();
        self.board = answer["board"].take();
        answer["refused"]["message"].take()
    }

    async fn edit(&mut self, edit: Value) -> Value {
        self.edit_at(self.board["shown"].clone().as_str().unwrap(), edit).await
    }

    async fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            assert_eq!(self.edit(play(text)).await, Value::Null);
        }
    }

    fn moves(&self) -> String {
        let (_, moves) = self.board["pgn"].as_str().unwrap().split_once("\n\n").unwrap();
        Vec::from_iter(moves.split_whitespace()).join(" ")
    }

    fn clocks(&self) -> [f64; 2] {
        ["white", "black"].map(|color| self.board["clocks"]["left"][color].as_f64().unwrap())
    }
}

fn play(text: &str) -> Value {
    json!({"type": "play", "text": text})
}

fn plain(name: &str) -> Value {
    json!({"type": name})
}

fn comment(old: &str, new: &str) -> Value {
    json!({"type": "annotate", "old": {"comment": old, "mark": ""}, "new": {"comment": new, "mark": ""}})
}

async fn timed(client: &Client, text: &str) -> Page {
    let mut page = Page::open(client, text).await;
    let terms = json!({"baseMs": 60_000, "incrementMs": 5000, "turnsBoard": false});
    page.edit(json!({"type": "setClocks", "terms": terms})).await;
    page
}

#[tokio::test]
async fn edits_that_race_all_count() {
    let folder = TempDir::new().unwrap();
    let sqlite = format!("sqlite:{}/tabiya.db", folder.path().display());
    for url in [sqlite].into_iter().chain(postgres::new_database()) {
        let site = Site::start_on(&url).await;
        let page = Page::open(&site.guest().await, "1. e4 *").await;
        let replies = ["e5", "c5", "e6", "c6", "d5", "d6", "e5"];
        let sent = join_all(replies.map(|text| page.send(page.request("e2e4", play(text))))).await;
        sent.into_iter().for_each(|reply| assert!(reply.ok()["refused"].is_null()));
        let look = format!("{}/look", page.address());
        page.client.send("PUT", &look, json!({"orientation": "black"})).await.ok();
        let board = page.client.get("/practice/board").await.ok();
        assert_eq!(board["tree"]["nodes"].as_array().unwrap().len(), 8);
        assert_eq!(board["orientation"], "black");
        site.stop().await;
    }
}

#[tokio::test]
async fn an_older_tab_adds_to_newer_work_and_removes_none() {
    let site = Site::start().await;
    let mut newer = Page::open(&site.guest().await, "1. e4 { Old [%clk 0:01:00] } e5 *").await;
    let older = newer.clone();
    newer.play("Nf3").await;
    newer.edit_at("e2e4", comment("Old", "Newer")).await;

    let mut tab = older.clone();
    assert!(tab.edit(plain("takeBack")).await.as_str().unwrap().contains("another tab"));
    assert_eq!(tab.moves(), newer.moves());
    let mut tab = older.clone();
    tab.edit_at("e2e4", comment("Old", "Older")).await;
    assert_eq!(tab.moves(), "1. e4 { Newer Older [%clk 0:01:00] } 1... e5 2. Nf3 *");

    tab.edit_at("e2e4", plain("takeBack")).await;
    assert_eq!(tab.moves(), "*");
    let mut late = older.clone();
    late.play("f4").await;
    assert_eq!(late.moves(), "1. e4 e5 2. f4 *");
    assert!(tab.edit(plain("undo")).await.is_string());
}

#[tokio::test]
async fn an_edit_that_arrives_twice_is_made_once() {
    let site = Site::start().await;
    let page = Page::open(&site.guest().await, "1. e4 (1. e4 c5) *").await;
    let request = page.request("e2e4", plain("takeBack"));
    for _ in 0..2 {
        let board = page.send(request.clone()).await.ok()["board"].take();
        assert_eq!(Page { board, ..page.clone() }.moves(), "1. e4 c5 *");
    }
}

#[tokio::test]
async fn a_result_survives_a_tried_move_and_comes_back_with_undo() {
    let site = Site::start().await;
    let mut page = Page::open(&site.guest().await, "[Termination \"Normal\"]\n\n1. e4 0-1").await;
    let imported = page.board["pgn"].clone();
    page.play("e5").await;
    assert_eq!(
        (page.moves().as_str(), &page.board["knownNodes"]),
        ("1. e4 (1. e4 e5) 0-1", &json!(2))
    );
    page.edit(plain("takeBack")).await;
    assert_eq!(page.board["pgn"], imported);
    page.edit(plain("takeBack")).await;
    page.edit(plain("undo")).await;
    assert_eq!(page.board["pgn"], imported);
}

#[tokio::test]
async fn a_takeback_takes_back_the_increments_but_not_the_time() {
    let site = Site::start().await;
    let mut page = timed(&site.guest().await, "1. e4 *").await;
    page.play("e5").await;
    page.now = 2000;
    page.play("Nf3 Nc6").await;
    assert_eq!(page.clocks(), [63_000.0, 65_000.0]);
    page.edit_at("e2e4 e7e5", play("Nf3")).await;
    assert_eq!(page.clocks(), [63_000.0, 65_000.0]);
    page.edit(plain("takeBack")).await;
    assert_eq!(page.clocks(), [58_000.0, 60_000.0]);
    assert_eq!(page.board["clocks"]["running"], "white");
}

#[tokio::test]
async fn a_flag_ends_the_game_where_it_stands() {
    let site = Site::start().await;
    let mut page = timed(&site.guest().await, "4k3/8/8/8/8/8/4r3/R3K3 w - - 0 1").await;
    page.play("Kxe2 Kd7").await;
    page.now = 59_999;
    page.edit_at("", plain("flag")).await;
    assert!(page.board["ended"].is_null());
    page.now = 60_000;
    page.edit_at("", plain("flag")).await;
    assert_eq!(page.moves(), "1. Kxe2 Kd7 1/2-1/2");
    assert!(page.edit_at("e1e2 e8d7", play("Ra7")).await.as_str().unwrap().contains("is over"));
    page.edit(plain("playOn")).await;
    page.play("Ra7").await;
    assert_eq!(page.moves(), "1. Kxe2 Kd7 2. Ra7+ *");
}

#[tokio::test]
async fn boards_are_their_owners_alone_and_a_visitor_holds_their_own() {
    let site = Site::start().await;
    let (ada, bo) = (site.guest().await, site.guest().await);
    let page = Page::open(&ada, "1. e4 *").await;
    assert_eq!(Page::open(&ada, "1. e4 *").await.board["id"], page.board["id"]);
    let other = Page { client: bo.clone(), ..page.clone() };
    other.send(other.request("", play("d4"))).await.refused(404, "deleted");
    bo.poke(&format!("{}/reopen", page.address())).await.refused(404, "deleted");
    bo.send("DELETE", &page.address(), Value::Null).await.ok();
    assert_eq!(bo.get("/practice/boards").await.ok(), json!([]));

    let mut visitor = Page::open(&site, "1. d4 *").await;
    visitor.play("d5").await;
    visitor.client = ada.clone();
    visitor.play("c4").await;
    assert!(visitor.board["unsaved"].is_null());
    let boards = ada.get("/practice/boards").await.ok();
    assert_eq!(
        [0, 1].map(|place| &boards[place]["summary"]["beginning"]),
        ["1. d4 d5 2. c4", "1. e4"]
    );
}

#[tokio::test]
async fn a_refused_edit_says_why_and_changes_nothing() {
    let site = Site::start().await;
    let mut page = Page::open(&site.guest().await, "1. e4 *").await;
    let clocks =
        json!({"type": "setClocks", "terms": {"baseMs": 0, "incrementMs": 0, "turnsBoard": false}});
    for (path, edit, cause) in [
        ("e2e5", play("e5"), "not a legal move"),
        ("e2e4", plain("claim"), "No draw"),
        ("e2e4", clocks, "180 minutes"),
    ] {
        assert!(page.edit_at(path, edit).await.as_str().unwrap().contains(cause), "{cause}");
    }
    page.send(page.request("e4", plain("open"))).await.refused(400, "in UCI");
    assert_eq!((page.moves().as_str(), &page.board["revision"]), ("1. e4 *", &json!(0)));
}

#[tokio::test]
async fn the_first_releases_board_is_imported_whole_and_once() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let work: Value = serde_json::from_str(include_str!("../fixtures/practice-1.json")).unwrap();
    for _ in 0..2 {
        let board = guest.post("/practice/released", work.clone()).await.ok();
        let page = Page { client: guest.clone(), board, now: 0 };
        assert_eq!(
            page.moves(),
            "1. e4 $1 { Best [%clk 0:01:00] } ({ Or } 1. d4 d5) 1... e5 2. Nf3 1-0"
        );
        assert_eq!(
            [&page.board["shown"], &page.board["ended"]["ending"]["score"]],
            ["e2e4 e7e5 g1f3", "1-0"]
        );
        assert_eq!(page.clocks(), [600_000.0, 0.0]);
    }
    assert_eq!(guest.get("/practice/boards").await.ok().as_array().unwrap().len(), 1);
    let empty = with(work["study"].clone(), "nodes", json!([]));
    guest.post("/practice/released", with(work, "study", empty)).await.refused(400, "a start");
}
