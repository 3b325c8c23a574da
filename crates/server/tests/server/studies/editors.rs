//! A property: whatever two editors do and however their connections fail, they end with the same tree, each edit
//! counts once, and nothing is gone but what its remover had before their eyes.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};
use tabiya_rules::{Position, Variant};

use super::{Study, draw, plain, play, request};
use crate::client::Socket;
use crate::site::Site;

const CASES: u64 = 8;
const STEPS: u32 = 80;

/// A move's path, with one word or arrow of its notes or with none.
type Fact = (String, String);

/// The path of each node.
fn paths(nodes: &[Value]) -> Vec<String> {
    let mut paths = Vec::<String>::new();
    for node in nodes {
        let before = node["parent"].as_u64().map_or("", |parent| &paths[parent as usize]);
        paths.push(format!("{before} {}", node["step"].as_str().unwrap()).trim().to_owned());
    }
    paths
}

fn facts(nodes: &[Value]) -> BTreeSet<Fact> {
    let mut facts = BTreeSet::new();
    for (path, node) in paths(nodes).into_iter().zip(nodes) {
        let words = node["notes"]["comment"].as_str().unwrap().split_whitespace();
        let shapes = node["notes"]["shapes"].as_array().unwrap().iter();
        let notes = words.chain(shapes.map(|shape| shape["to"].as_str().unwrap()));
        facts.extend(notes.chain([""]).map(|note| (path.clone(), note.to_owned())));
    }
    facts
}

#[derive(Clone)]
struct Edit {
    request: Value,
    adds: Option<Fact>,
    /// All that its sender saw in what it takes back.
    may_remove: BTreeSet<Fact>,
}

/// Does what the browser does: one edit at a time until it is answered, and a new look on hearing of others'.
struct Editor {
    study: Study,
    tab: &'static str,
    socket: Option<Socket>,
    revision: u64,
    /// The latest revision that the socket has told of.
    heard: u64,
    nodes: Vec<Value>,
    sent: u32,
    unanswered: Option<Edit>,
}

impl Editor {
    async fn open(study: Study, tab: &'static str) -> Self {
        let (socket, nodes, unanswered) = (None, Vec::new(), None);
        let mut editor =
            Self { study, tab, socket, revision: 0, heard: 0, nodes, sent: 0, unanswered };
        editor.listen().await;
        editor
    }

    fn take(&mut self, board: &Value) {
        self.nodes.truncate(board["knownNodes"].as_u64().unwrap() as usize);
        self.nodes.extend_from_slice(board["tree"]["nodes"].as_array().unwrap());
        self.revision = board["revision"].as_u64().unwrap();
    }

    async fn listen(&mut self) {
        if self.socket.is_none() {
            let mut socket = self.study.client.socket(&self.study.path("/socket")).await;
            socket.next_of("study").await;
            (self.socket, self.heard) = (Some(socket), u64::MAX);
        }
        let socket = self.socket.as_mut().unwrap();
        socket.send(&plain("ping")).await.unwrap();
        while let Some(news) = socket.next::<Value>().await.filter(|it| it["type"] != "pong") {
            self.heard = self.heard.max(news["revision"].as_u64().unwrap_or(0));
        }
        if self.heard > self.revision && self.unanswered.is_none() {
            let board = self.study.board(&self.study.id).await;
            self.take(&board);
            self.heard = self.revision;
        }
    }

    /// Few moves are chosen from, so that the two get in each other's way.
    fn invent(&mut self, rng: &mut Rng) -> Edit {
        self.sent += 1;
        let at = rng.usize(..self.nodes.len());
        let (node, path) = (&self.nodes[at], paths(&self.nodes).swap_remove(at));
        let mut may_remove = BTreeSet::new();
        let (edit, adds) = match rng.u8(..10) {
            0 => (plain("promote"), None),
            1 | 2 if at > 0 => {
                may_remove = facts(&self.nodes);
                may_remove.retain(|(other, _)| other.starts_with(&path));
                (plain("takeBack"), None)
            }
            3..6 => {
                let (old, word) = (&node["notes"]["comment"], format!("{}{}", self.tab, self.sent));
                let new =
                    json!({"comment": format!("{} {word}", old.as_str().unwrap()), "mark": ""});
                let old = json!({"comment": old, "mark": ""});
                (json!({"type": "annotate", "old": old, "new": new}), Some((path.clone(), word)))
            }
            6 => {
                let to = format!("{}5", rng.char('a'..='h'));
                (draw("a1", &to, "green", false), Some((path.clone(), to)))
            }
            _ => {
                let fen = node["position"]["fen"].as_str().unwrap();
                let position = Position::from_fen(fen, Variant::Standard).unwrap();
                let mv = rng.choice(Vec::from_iter(position.legal_moves().into_iter().take(2)));
                let uci = position.uci(mv.unwrap()).to_string();
                (play(&uci), Some((format!("{path} {uci}").trim().to_owned(), String::new())))
            }
        };
        Edit { request: request(self.tab, self.sent, self.revision, &path, edit), adds, may_remove }
    }
}

/// What the chapter must hold by now.
#[derive(Default)]
struct Ledger {
    revision: u64,
    made: BTreeSet<String>,
    owed: BTreeSet<Fact>,
}

impl Ledger {
    async fn deliver(&mut self, study: &Study, edit: &Edit) -> Value {
        let address = format!("/practice/boards/{}/edits", study.id);
        let answer = study.client.post(&address, edit.request.clone()).await.ok();
        let name = format!("{} {}", edit.request["tab"], edit.request["number"]);
        let revision = answer["board"]["revision"].as_u64().unwrap();
        if std::mem::replace(&mut self.revision, revision) < revision {
            assert!(self.made.insert(name.clone()), "{name} was made twice");
            self.owed.retain(|fact| !edit.may_remove.contains(fact));
            self.owed.extend(edit.adds.clone());
        }
        assert!(edit.adds.is_none() || self.made.contains(&name), "{name} is lost: {answer}");
        answer
    }

    async fn answer(&mut self, editor: &mut Editor) {
        if let Some(edit) = editor.unanswered.take() {
            let answer = self.deliver(&editor.study, &edit).await;
            editor.take(&answer["board"]);
        }
    }
}

#[tokio::test]
async fn two_editors_end_alike_across_dropped_connections_and_lose_nothing() {
    let site = Site::start().await;
    for seed in 0..CASES {
        let (mut rng, mut ledger) = (Rng::with_seed(seed), Ledger::default());
        let study = Study::new(&site.guest().await).await;
        study.share(json!({"type": "link"}), Some("edit")).await.ok();
        let guest = study.seen_by(&site.guest().await);
        let mut editors = [Editor::open(study.clone(), "a").await, Editor::open(guest, "b").await];
        let mut delayed = Vec::new();
        for _ in 0..STEPS {
            let editor = &mut editors[rng.usize(..2)];
            let edit = editor.unanswered.take().unwrap_or_else(|| editor.invent(&mut rng));
            editor.unanswered = Some(edit.clone());
            match rng.u8(..8) {
                // The request is held up, and its sender gives up on it.
                0 => delayed.push((editor.study.clone(), edit)),
                // The answer is lost.
                1 => _ = ledger.deliver(&editor.study, &edit).await,
                _ => ledger.answer(editor).await,
            }
            match rng.u8(..8) {
                0 => editor.socket = None,
                1 | 2 => editors[rng.usize(..2)].listen().await,
                3 if !delayed.is_empty() => {
                    let (sender, edit) = delayed.swap_remove(rng.usize(..delayed.len()));
                    ledger.deliver(&sender, &edit).await;
                }
                _ => {}
            }
        }
        for editor in &mut editors {
            ledger.answer(editor).await;
        }
        let stored = study.board(&study.id).await["tree"]["nodes"].take();
        for editor in &mut editors {
            editor.listen().await;
            assert_eq!(json!(editor.nodes), stored, "seed {seed}");
        }
        let held = facts(&editors[0].nodes);
        assert_eq!(ledger.owed.difference(&held).next(), None, "seed {seed}");
        assert!(ledger.owed.len() >= 5, "seed {seed} leaves too little to check");
    }
}
