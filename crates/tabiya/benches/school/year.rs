//! A year of a school: one game, its review and one piece of homework are made for real, and then copied.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tabiya_server::{Location, Operator};

use crate::Options;
use crate::client::{Client, setup};
use crate::program::Program;

const PASSWORD: &str = "correct horse";
const PLIES: usize = 60;

/// Returns the teacher, who has every class.
pub async fn fill(data: &Path, options: &Options) -> Client {
    let location = Location::in_folder(data);
    let operator = Operator::open(&location).await.unwrap();
    operator.add_user("teacher", Some(PASSWORD), false).await.unwrap();
    let (cards, _) = operator.add_class("Model", "teacher", "Ada\nBo").await.unwrap();
    operator.close().await;

    let server = Program::serve(data);
    let sign_in = |name: &str, password: &str| {
        server.visitor.enter("/sign-in", json!({"name": name, "password": password}))
    };
    let (teacher, mut pupils) = (sign_in("teacher", PASSWORD).await, Vec::new());
    for card in &cards {
        pupils.push(sign_in(&card.name, &card.code).await);
    }
    let class =
        format!("/classes/{}", teacher.get("/classes").await.ok()[0]["id"].as_str().unwrap());
    let round = json!({"after": 0, "pupils": [cards[0].name, cards[1].name], "setup": setup(None)});
    let lesson = teacher.post(&format!("{class}/lesson/round"), round).await.ok();
    play(&pupils, lesson["boards"][0]["info"]["id"].as_str().unwrap()).await;
    while teacher.get(&format!("{class}/mistakes?days=1")).await.ok()["reviews"]["reviewed"] != 2 {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    set_homework(&teacher, &class).await;
    drop(server);

    let Options { classes, pupils, weeks, games, .. } = options;
    let mut sql = include_str!("year.sql").to_owned();
    for (name, value) in
        [("CLASSES", classes), ("PUPILS", pupils), ("WEEKS", weeks), ("GAMES", games)]
    {
        sql = sql.replace(name, &value.to_string());
    }
    let mut database = AnyConnection::connect(&format!("sqlite:{location}")).await.unwrap();
    database.execute(AssertSqlSafe(sql)).await.unwrap();
    for table in ["users", "games", "reviews", "mistakes", "homework_work", "homework_tries"] {
        let count =
            sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        print!("{} {table}; ", count.fetch_one(&mut database).await.unwrap());
    }
    database.close().await.unwrap();
    println!("{} MB", std::fs::metadata(location.to_string()).unwrap().len() >> 20);
    teacher
}

/// At random, which gives more mistakes than any class makes.
async fn play(pupils: &[Client], game: &str) {
    let (mut tabs, mut random) =
        ([pupils[0].sit(game).await, pupils[1].sit(game).await], fastrand::Rng::with_seed(1));
    while tabs[0].game.state.end.is_none() {
        for tab in &mut tabs {
            tab.catch_up().await;
            match random.choice(&tab.game.state.legal).map(|mv| mv.uci) {
                Some(_) if tab.game.moves.len() == PLIES => {
                    tab.act(tabiya_server::protocol::Action::Resign).await.unwrap()
                }
                Some(uci) => tab.play(&uci).await.unwrap(),
                None => {}
            }
        }
    }
}

async fn set_homework(teacher: &Client, class: &str) {
    let puzzles = teacher.get(&format!("{class}/puzzles?rating=800&count=12")).await.ok();
    let finds = Value::from_iter(puzzles.as_array().unwrap().iter().map(|it| it["find"].clone()));
    let task =
        |kind, positions| json!({"task": {"title": "Task", "kind": kind}, "positions": positions});
    let tasks = [
        task(json!({"type": "positions", "count": 12}), finds),
        task(
            json!({"type": "game", "computer": {"type": "level", "level": 1}, "mustWin": false}),
            json!([]),
        ),
        task(json!({"type": "lesson", "stage": "fork"}), json!([])),
    ];
    let draft = json!({"heading": {"title": "Week", "dueAt": 0}, "tasks": tasks});
    teacher.post(&format!("{class}/homework"), draft).await.ok();
}
