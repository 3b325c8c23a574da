//! A class that has done a little of everything.

use std::collections::BTreeMap;

use futures_util::StreamExt;
use serde_json::{Value, json};
use tabiya_server::protocol::{Action, GameRequest};

use super::super::{Classroom, until};
use crate::client::{setup, with};
use crate::site::{Duel, Site};
use crate::tournaments::swiss;

/// Every name and text of the class holds one of these.
const WORDS: [&str; 4] = ["zebedee", "zinnia", "quill", "kestrel"];

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR+w+KQkq+-+0+1";

pub struct Scene {
    pub class: Classroom,
    /// The ids of its things, by kind.
    things: BTreeMap<&'static str, Vec<String>>,
    /// What a pupil has missed.
    motif: String,
}

impl Scene {
    pub async fn play(site: &Site) -> Self {
        let class = site.class("Miller", &["Zebedee Quill", "Zinnia Quill"]).await;
        let (teacher, [one, other]) = (&class.teacher, &class.pupils[..]) else { unreachable!() };
        class.ask("PUT", "", json!({"chat": true})).await.ok();
        for pupil in [one, other] {
            let mut socket = pupil.socket("/socket").await;
            socket.next_of("hello").await;
            // Reading answers the server's pings, so they stay present.
            tokio::spawn(socket.0.count());
        }
        let mut things = BTreeMap::<_, Vec<_>>::new();
        let mut keep = |kind, id: &str| things.entry(kind).or_default().push(id.to_owned());
        keep("class", &class.id);

        // The teacher is public, so their games must not lead to a pupil.
        let mut over = Duel::between(one, teacher, with(setup(Some("10+0")), "rated", true)).await;
        // The pupil overlooks a queen, so the class has a mistake to show.
        over.play("e4 e5 Nf3 Nc6 g3 Qh4 d3").await;
        over.white.act(Action::Resign).await.unwrap();
        keep("game", &over.id);
        for opponent in [other, teacher] {
            let mut running = Duel::between(one, opponent, setup(None)).await;
            running.play("e4 e5").await;
            running.white.ask(&GameRequest::Chat { id: 1, text: "kestrel".into() }).await.unwrap();
            keep("game", &running.id);
        }
        let alone = json!({"computer": {"type": "classic"}, "setup": setup(None)});
        keep("game", &one.post("/computer", alone).await.field("game"));
        keep(
            "review",
            one.poke(&format!("/games/{}/review", over.id)).await.ok()["about"]["id"]
                .as_str()
                .unwrap(),
        );

        for opponent in [None, Some(&class.names[1])] {
            let challenge = json!({"opponent": opponent, "setup": setup(None)});
            keep("challenge", &one.post("/challenges", challenge).await.field("id"));
        }
        keep("seek", one.post("/seeks", setup(None)).await.ok()["seek"]["id"].as_str().unwrap());

        one.upload("/practice/import", "1. e4 {kestrel} *").await.ok();
        keep("board", one.get("/practice/boards").await.ok()[0]["id"].as_str().unwrap());

        // Not even its link takes a pupil's study out of the class.
        let study = one.post("/studies", json!({"terms": {"name": "Kestrel", "repertoire": {"color": "white", "rating": 800}}, "moves": ["e2e4"]})).await.ok();
        let link = json!({"with": {"type": "link"}, "right": "edit"});
        one.send("PUT", &format!("/studies/{}/sharing", study.as_str().unwrap()), link).await.ok();
        for kind in ["study", "board"] {
            keep(kind, study.as_str().unwrap());
        }

        let offer = json!({"collection": "Kestrel", "reference": false, "file": "a.pgn", "stamp": "1", "size": 9});
        let import = one.post("/library/imports", offer).await.field("id");
        let chunk = format!("/app/library/imports/{import}/0");
        one.try_send_bytes("PUT", &chunk, b"1. e4 1-0").await.unwrap().ok();
        let library = until(one, "/library", |it| it["imports"][0]["state"] == "done").await;
        keep("import", &import);
        keep("collection", library["collections"][0]["id"].as_str().unwrap());

        let read =
            teacher.upload(&format!("/classes/{}/positions", class.id), "1. e4 *").await.ok();
        let task = json!({"task": {"title": "Kestrel", "kind": {"type": "positions", "count": 0}},
            "positions": [read["positions"][0]["find"]]});
        let homework = json!({"heading": {"title": "Kestrel", "dueAt": 4_102_444_800_000_i64}, "tasks": [task]});
        keep("homework", &class.ask("POST", "/homework", homework).await.field("id"));
        let question = json!({"fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "variant": "standard"});
        class.ask("POST", "/lesson/question", question).await.ok();
        keep("question", &one.get("/me/summons").await.field("question"));

        let on_wood = with(with(swiss("everyone"), "name", "Kestrel Cup"), "onScreens", false);
        let arena = with(
            swiss("everyone"),
            "format",
            json!({"type": "arena", "minutes": 30, "berserk": true}),
        );
        for (kind, settings) in [("swiss", on_wood), ("arena", arena)] {
            let new = json!({"settings": settings, "players": "", "class": class.id});
            keep(kind, &teacher.post("/tournaments", new).await.field("id"));
        }
        let event = format!("/tournaments/{}", things["swiss"][0]);
        teacher.post(&format!("{event}/pair"), json!({"waived": []})).await.ok();
        teacher
            .post(&format!("{event}/decisions"), json!({"type": "start", "round": 1}))
            .await
            .ok();
        teacher
            .send("PUT", &format!("{event}/boards/1/moves"), json!({"text": "1. e4"}))
            .await
            .ok();
        let review = format!("/reviews/{}", things["review"][0]);
        until(one, &review, |it| it["status"]["type"] == "done").await;
        let ranking = class.until("/mistakes?days=7", |it| it["reviews"]["reviewed"] == 1).await;
        let mut kinds = ranking["kinds"].as_array().unwrap().iter().map(|it| &it["kind"]);
        let motif =
            kinds.find(|it| it["missed"] == true).unwrap()["motif"].as_str().unwrap().into();
        Self { class, things, motif }
    }

    pub fn secrets_in(&self, text: &str) -> impl Iterator<Item = &str> {
        let (text, ids) = (text.to_lowercase(), self.things.values().flatten());
        let all = WORDS.into_iter().chain(self.class.names.iter().chain(ids).map(String::as_str));
        all.filter(move |secret| text.contains(&secret.to_lowercase()))
    }

    /// What to try for the `part` of `route` that comes after `before`.
    pub fn fillings(&self, route: &str, before: &str, part: &str) -> Vec<String> {
        let plain = |text: &str| vec![text.to_owned()];
        let kind = match (before.trim_matches('/').rsplit('/').next().unwrap(), part) {
            ("backups" | "uploaded-backups", _) => return plain("1"),
            (_, "name" | "username" | "opponent") => {
                return vec![self.class.names[0].clone(), "Miller".into()];
            }
            (_, "number" | "start" | "card" | "ply" | "board" | "player" | "nb") => {
                return plain("1");
            }
            (_, "task") => return plain("0"),
            (_, "move") => return plain("g1f3"),
            (_, "accept") => return plain("yes"),
            (_, "perfType") => return plain("rapid"),
            (_, "channel") => return vec!["best".into(), "computer".into()],
            ("lessons", _) => return plain("rook"),
            // These are everybody's, or each caller's own.
            ("puzzles" | "puzzle" | "puzzle-run" | "new", _) => return plain("abcd1234"),
            ("tokens" | "values" | "bulk-pairing", _) => return plain("abcd1234"),
            ("swiss", "file") => return plain(&format!("{}.trf", self.things["swiss"][0])),
            (_, "studyFile" | "chapterFile") => {
                return plain(&format!("{}.pgn", self.things["study"][0]));
            }
            _ if route.contains("/library/games/") || route.starts_with("/master/") => {
                return plain(&format!("game-{}", self.things["game"][0]));
            }
            ("imports", _) => "import",
            ("collections", _) => "collection",
            ("classes", _) => "class",
            ("games" | "game" | "export" | "stream", _) => "game",
            ("reviews" | "drills", _) => "review",
            ("challenges" | "challenge", _) => "challenge",
            ("studies" | "study" | "chapters", _) => "study",

            ("seeks", _) => "seek",
            ("boards", _) => "board",
            ("tournaments" | "swiss", _) => "swiss",
            ("tournament", _) => "arena",
            (folder, _) if self.things.contains_key(folder) => folder,
            (folder, _) => panic!(
                "{route} needs a pupil's thing: make one in `play`, and `keep({folder:?}, id)`"
            ),
        };
        self.things[kind].clone()
    }

    /// Those that search for a pupil, or that the route needs.
    pub fn queries(&self, route: &str, is_private: bool) -> Vec<String> {
        let (name, board) = (&self.class.names[0], &self.things["board"][0]);
        match route {
            "/app/library/explorer" | "/app/library/games" | "/lichess" | "/player" => {
                let searches = [
                    "source=here",
                    "source=all&player=Miller&color=black",
                    &format!("source=all&player={name}&color=white"),
                ];
                searches.map(|search| format!("fen={START}&{search}")).into()
            }
            _ if route.starts_with("/app/classes/") => {
                vec![format!(
                    "days=7&missed=true&motif={}&theme=fork&rating=800&count=1",
                    self.motif
                )]
            }
            "/api/games/user/{username}" => vec![format!("vs={name}&ongoing=true")],
            _ if is_private => Vec::new(),
            _ => vec![format!(
                "prefix=z&term=z&opponent=z&ids={name},Miller&withGameIds=true&id={board}"
            )],
        }
    }

    /// One that gets as far as the route's rule. A string is sent as it is.
    pub fn body(&self, route: &str) -> Value {
        let name = &self.class.names[0];
        match route.rsplit('/').next().unwrap() {
            "users" if route.starts_with("/api") => json!(format!("{name},Miller")),
            "_ids" => json!(self.things["game"].join(",")),
            "challenges" => json!({"opponent": name, "setup": setup(None)}),
            "tournaments" => json!({"settings": swiss("everyone"), "players": format!("@{name}")}),
            "decisions" => json!({"type": "start", "round": 1}),
            "pair" => json!({"waived": []}),
            "place" => json!({"onScreens": true}),
            "side" => json!({"side": "white"}),
            "edits" | "unsaved" => {
                json!({"tab": "abcd1234", "number": 1, "revision": 0, "unsaved": null, "path": "",
                "orientation": "white", "now": 0, "edit": {"type": "open"}})
            }
            // A seek that is taken would wait for ever.
            "seek" => json!("time=never"),
            "sharing" => json!({"with": {"type": "person", "name": name}, "right": "read"}),
            "import-pgn" => json!("pgn=e4"),
            _ if route.starts_with("/app/chapters") => json!({"type": "remove"}),
            _ if route.contains("/collections/") => json!({"name": "Mine", "player": ""}),
            "advice" => json!({"ply": 0, "text": "e4"}),
            _ => json!({"text": "e4", "name": "Mine"}),
        }
    }

    /// What an outsider might have changed.
    pub async fn state(&self) -> Vec<Value> {
        let (pupil, mut state) = (&self.class.pupils[0], Vec::new());
        for (kind, folder) in [("class", "classes"), ("challenge", "challenges")] {
            for id in &self.things[kind] {
                state.push(pupil.get(&format!("/{folder}/{id}")).await.ok());
            }
        }
        for id in &self.things["game"] {
            state.push(pupil.get(&format!("/games/{id}")).await.ok()["state"]["number"].take());
        }
        state.push(
            pupil.get(&format!("/reviews/{}", self.things["review"][0])).await.ok()["about"].take(),
        );
        for path in [
            "/practice/boards",
            "/studies",
            "/library",
            &format!("/tournaments/{}/rounds", self.things["swiss"][0]),
        ] {
            state.push(pupil.get(path).await.ok());
        }
        state
    }
}
