//! Setting homework, doing it, its table, and the class's mistakes.

use serde_json::{Value, json};
use tabiya_server::protocol::Action;

use super::Classroom;
use crate::client::{Reply, setup};
use crate::site::Site;

const IN_2100: i64 = 4_102_444_800_000;
const MATE_IN_ONE: &str = "6k1/8/6K1/8/8/8/8/R7 w - - 0 1";
/// A chapter for Black with a second good move, a game without moves, and one that is no chess.
const CHAPTERS: &str = "[Orientation \"black\"]\n\n{Defend.} 1. e4 e5 {Central.} (1... c5!) (1... f6) 2. Nf3 Nc6 *\n\n\
    [Event \"Empty\"]\n\n*\n\n[Event \"Wrong\"]\n\n1. e5 *\n";

fn task(title: &str, kind: Value, positions: &Value) -> Value {
    let finds = positions.as_array().into_iter().flatten().map(|it| it["find"].clone());
    json!({"task": {"title": title, "kind": kind}, "positions": Value::from_iter(finds)})
}

fn positions(title: &str, positions: &Value) -> Value {
    task(title, json!({"type": "positions", "count": 0}), positions)
}

impl Classroom {
    async fn set(&self, title: &str, due_at: i64, tasks: &[Value]) -> Reply {
        let draft = json!({"heading": {"title": title, "dueAt": due_at}, "tasks": tasks});
        self.ask("POST", "/homework", draft).await
    }

    async fn read(&self, pgn: &str) -> Value {
        self.teacher.upload(&format!("/classes/{}/positions", self.id), pgn).await.ok()
    }

    /// A pupil's move in the first position of the first task.
    async fn try_move(&self, pupil: usize, homework: &str, step: u32, text: Option<&str>) -> Value {
        let path = format!("/classes/{}/homework/{homework}/tasks/0", self.id);
        self.pupils[pupil].post(&path, json!({"item": 0, "step": step, "text": text})).await.ok()
    }
}

#[tokio::test]
async fn a_chapter_is_found_move_by_move_and_the_teacher_sees_each_try_after_a_restart() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Bo", "Cy"]).await;
    let read = class.read(CHAPTERS).await;
    assert_eq!(read["positions"][0]["answer"], "1…\u{a0}e5 2.\u{a0}Nf3 Nc6");
    assert_eq!(read["faults"][0], "Game 2 was left out. There is no move to find.");
    assert!(read["faults"][1].as_str().unwrap().starts_with("Game 3 was left out."));
    let id =
        class.set("Openings", IN_2100, &[positions("1. e4", &read["positions"])]).await.field("id");

    let own =
        class.pupils[0].get(&format!("/classes/{}/homework/{id}/tasks/0", class.id)).await.ok();
    assert_eq!((&own["moves"], &own["comments"]), (&json!([]), &json!(["Defend."])));
    assert!(class.try_move(0, &id, 0, Some("e4")).await["refused"].is_object());
    for (step, text, right, after) in [(0, "f6", false, 0), (0, "f6", false, 0), (0, "c5", true, 1)]
    {
        let turn = class.try_move(0, &id, step, Some(text)).await["played"].take();
        assert_eq!((&turn["tried"][1], &turn["now"]["step"]), (&json!(right), &json!(after)));
    }
    // A second tab that is a move behind is only brought up to date.
    let stale = class.try_move(0, &id, 0, Some("a6")).await["played"].take();
    assert_eq!((&stale["tried"], &stale["now"]["moves"][1]["san"]), (&Value::Null, &json!("Nf3")));
    assert_eq!(
        class.try_move(0, &id, 1, Some("Nc6")).await["played"]["now"]["marks"],
        json!(["slipped"])
    );
    assert_eq!(class.try_move(1, &id, 0, None).await["played"]["now"]["marks"], json!(["shown"]));
    assert_eq!(
        class.try_move(1, &id, 0, Some("e5")).await["played"]["now"]["marks"],
        json!(["shown"])
    );

    let site = Site::start_in(site.stop().await).await;
    let class = class.at(&site);
    assert_eq!(class.see("/homework").await[0]["finished"], 2);
    let report = class.see(&format!("/homework/{id}/pupils/{}", class.names[0])).await;
    assert_eq!(report[0][0]["tries"], json!([["f6", false], ["c5", true], ["Nc6", true]]));

    let pupil = format!("/pupils/{}", class.names[0]);
    let kept = class.see(&format!("{pupil}/export")).await["records"].take();
    assert_eq!(kept["homework_work"][0]["slipped"], 1);
    assert_eq!(kept["homework_tries"].as_array().unwrap().len(), 3);
    class.ask("DELETE", &pupil, Value::Null).await.ok();
    assert_eq!(class.see("/homework").await[0]["finished"], 1);
}

#[tokio::test]
async fn lessons_and_games_fill_in_the_table_and_its_text_stays_text_in_a_spreadsheet() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Bo"]).await;
    let game = json!({"type": "game", "computer": {"type": "level", "level": 1}, "fen": MATE_IN_ONE, "mustWin": true});
    let lesson = task("Mates", json!({"type": "lesson", "stage": "checkmate"}), &Value::Null);
    let id =
        class.set("@Week 1", 1000, &[task("Win", game, &Value::Null), lesson]).await.field("id");
    let ada = &class.pupils[0];
    for text in ["Ra2", "Ra8"] {
        ada.post("/lessons/checkmate/1/move", json!({"moves": [], "text": text})).await.ok();
    }

    let start = format!("/classes/{}/homework/{id}/tasks/0/game", class.id);
    let (first, again) = tokio::join!(ada.poke(&start), ada.poke(&start));
    let first = first.field("game");
    assert_eq!(again.field("game"), first);
    ada.poke(&format!("/games/{first}/hint")).await.refused(403, "without the engine");
    ada.sit(&first).await.act(Action::Abort).await.unwrap();
    let second = ada.poke(&start).await.field("game");
    ada.sit(&second).await.play("Ra8").await.unwrap();

    let own = ada.get(&format!("/classes/{}/own-homework", class.id)).await.ok();
    assert_eq!(
        own[0]["progress"][0],
        json!({"finished": 1, "clean": 1, "of": 1, "late": true, "result": "win"})
    );
    let report = class.see(&format!("/homework/{id}/pupils/{}", class.names[0])).await;
    assert_eq!(
        json!([report[0][0]["game"], report[0][1]["game"]]),
        json!([[first, null], [second, "win"]])
    );
    assert_eq!(
        report[1][0],
        json!({"mark": "slipped", "tries": [["Ra2", false], ["Ra8#", true]], "game": null})
    );

    let csv = class.ask("GET", "/homework-csv", Value::Null).await.body;
    assert!(
        csv.starts_with(
            "\u{feff}Name,Username,\"'@Week 1: Win: done, of 1\",'@Week 1: Win: best result,"
        ),
        "{csv}"
    );
    assert!(csv.contains(&format!("\nAda,{},1,won,1,0,not done\n", class.names[0])), "{csv}");
    assert!(csv.contains(&format!("\nBo,{},0,,0,0,not done\n", class.names[1])), "{csv}");

    class
        .ask("PUT", &format!("/homework/{id}"), json!({"title": "Later", "dueAt": IN_2100}))
        .await
        .ok();
    assert!(!class.see(&format!("/homework/{id}")).await.to_string().contains(r#""late":true"#));
    class.ask("DELETE", &format!("/homework/{id}"), Value::Null).await.ok();
    ada.poke(&start).await.refused(404, "deleted");
}

#[tokio::test]
async fn puzzles_are_new_to_the_class_and_what_is_no_homework_is_refused() {
    let site = Site::start().await;
    let (class, other) = (site.class("Miller", &["Ada"]).await, site.class("Okoye", &["Bo"]).await);
    let first = class.see("/puzzles?theme=mateIn1&rating=800&count=8").await;
    let id = class.set("Mates", IN_2100, &[positions("Mates", &first)]).await.field("id");
    let second = class.see("/puzzles?theme=mateIn1&rating=800&count=8").await;
    assert_eq!(second.as_array().unwrap().len(), 8);
    for puzzle in second.as_array().unwrap() {
        assert!(puzzle["answer"].as_str().unwrap().ends_with('#'));
        assert!(!first.to_string().contains(puzzle["find"]["fen"].as_str().unwrap()));
    }

    class
        .ask("GET", "/puzzles?theme=juggling&rating=800&count=8", Value::Null)
        .await
        .refused(404, "theme");
    class.set("Nothing", IN_2100, &[]).await.refused(400, "at least one task");
    class.set(" ", IN_2100, &[positions("Mates", &first)]).await.refused(400, "title");
    class
        .set("Empty", IN_2100, &[positions("Mates", &json!([]))])
        .await
        .refused(400, "one position");
    let mut illegal = first;
    illegal[0]["find"]["line"][0]["uci"] = json!("a1a1");
    class.set("Illegal", IN_2100, &[positions("Mates", &illegal)]).await.refused(400, "");
    for (method, rest) in [("GET", ""), ("DELETE", ""), ("GET", "/sheet"), ("GET", "/tasks/0")] {
        other
            .ask(method, &format!("/homework/{id}{rest}"), Value::Null)
            .await
            .refused(404, "no such homework");
    }
    class.pupils[0]
        .get(&format!("/classes/{}/homework/{id}/sheet", class.id))
        .await
        .refused(403, "");
}

#[tokio::test]
async fn games_are_reviewed_unasked_and_their_mistakes_become_homework() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Bo", "Cy", "Di"]).await;
    class.pupils[0].send("PUT", "/me/preferences", json!({"autoReview": false})).await.ok();
    for board in class.pair(0, setup(None)).await.ok()["boards"].as_array().unwrap() {
        // Black offers the queen, and White does not take it.
        class.duel(board).await.play("e4 e5 Nf3 Nc6 g3 Qh4 d3").await;
    }
    class.ask("DELETE", "/lesson/round", Value::Null).await.ok();
    let ranking = class.until("/mistakes?days=7", |it| it["reviews"]["reviewed"] == 4).await;
    let kinds = ranking["kinds"].as_array().unwrap();
    assert!(kinds.is_sorted_by_key(|it| -it["cost"].as_i64().unwrap()));
    let missed = kinds.iter().find(|it| it["kind"]["missed"] == true).unwrap();
    assert_eq!([&missed["count"], &missed["pupils"]], [2, 2]);
    assert_eq!(class.see("/mistakes?days=0").await["kinds"], json!([]));

    let motif = missed["kind"]["motif"].as_str().unwrap();
    let found = class.see(&format!("/mistakes/positions?days=7&missed=true&motif={motif}")).await;
    assert_eq!((found.as_array().unwrap().len(), &found[0]["mistake"]), (1, &json!("d3")));
    let id = class.set("Ours", IN_2100, &[positions("Take it", &found)]).await.field("id");
    for (pupil, text) in [(0, "Nxh4"), (1, "gxh4")] {
        assert_eq!(
            class.try_move(pupil, &id, 0, Some(text)).await["played"]["now"]["marks"],
            json!(["clean"])
        );
    }
}
