//! What the released program stored, in each form that it stored it in. `fixtures/make.py` had it made, and noted
//! what that program answered. Today's answers must hold all of it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde_json::{Value, json};
use tabiya_server::protocol::Color;
use tabiya_store::{Access, GameId, Location, Store, backup};
use tempfile::TempDir;

use crate::site::{Duel, PASSWORD, Site};
use crate::{lessons, postgres};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/release-1");

#[tokio::test]
async fn a_sqlite_database_opens_whole() {
    let folder = TempDir::new().unwrap();
    check(&format!("sqlite:{}", unpack("tabiya.db", &folder).display())).await;
}

#[tokio::test]
async fn a_backup_restores_whole_to_sqlite() {
    let folder = TempDir::new().unwrap();
    restore_and_check(&format!("sqlite:{}/tabiya.db", folder.path().display())).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_database_opens_whole() {
    let (folder, url) = (TempDir::new().unwrap(), postgres::new_database().unwrap());
    postgres::psql(&url, &format!("\\include {}", unpack("postgres.sql", &folder).display()));
    check(&url).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_backup_restores_whole_to_postgres() {
    restore_and_check(&postgres::new_database().unwrap()).await;
}

fn unpack(name: &str, folder: &TempDir) -> PathBuf {
    let packed = File::open(Path::new(FIXTURES).join(format!("{name}.gz"))).unwrap();
    let file = folder.path().join(name);
    io::copy(&mut GzDecoder::new(packed), &mut File::create(&file).unwrap()).unwrap();
    file
}

async fn restore_and_check(url: &str) {
    let folder = TempDir::new().unwrap();
    backup::restore(&unpack("backup", &folder), &Location::from_url(url).unwrap()).await.unwrap();
    check(url).await;
}

async fn check(url: &str) {
    let notes = fs::read(Path::new(FIXTURES).join("server.json")).unwrap();
    let notes: Value = serde_json::from_slice(&notes).unwrap();
    check_the_challenge(url, text(&notes["challenge"])).await;

    let site = Site::start_on(url).await;
    let browser = |name: &str| site.with("cookie", text(&notes["people"][name]["cookie"]));
    let program = |name: &str| site.with_token(text(&notes["people"][name]["token"]));
    for note in notes["answers"].as_array().unwrap() {
        let (name, path) = (text(&note[0]), text(&note[1]));
        let asker = if path.starts_with("/app") { browser(name) } else { program(name) };
        let asker = asker.with("accept", "application/json");
        let today = asker.try_send("GET", path, &Value::Null).await.unwrap().ok();
        if path == "/app/puzzle-themes" {
            check_the_puzzles(&today, &note[2]);
        } else {
            assert_holds(&today, &note[2], path);
        }
    }

    let ada = site.enter("/sign-in", json!({"name": "Ada", "password": PASSWORD})).await;
    assert_eq!(lessons::scores(&ada).await, json!({"rook": [3, 0, 2], "fork": [1]}));
    assert_eq!(ada.get("/me/values").await.ok(), json!({"theme": "dark", "sound": false}));

    let mut running = Duel::at(text(&notes["running"]).to_owned(), &ada, &browser("Bo")).await;
    assert_eq!(running.black.game.state.draw_offer, Some(Color::White));
    running.play("Nc6").await;
    assert_eq!(running.white.sans(), "e4 e5 Nf3 Nc6");

    // Each sentence of a stored review has become a statement, which any language can word.
    let reviews = ada.get("/reviews").await.ok();
    let longest = format!("/reviews/{}", text(&reviews["reviews"][0]["about"]["id"]));
    let view = ada.with("accept-language", "en-XA").get(&longest).await.ok();
    let moves = view["report"]["moves"].as_array().unwrap();
    let sentences = Vec::from_iter(moves.iter().filter_map(|it| it["fault"]["text"].as_str()));
    assert!(sentences.len() == 3 && sentences.iter().all(|it| !it.is_ascii()), "{sentences:#?}");
    site.stop().await;
}

/// The collection has grown to today's, with none of the released puzzles twice.
fn check_the_puzzles(today: &Value, released: &Value) {
    assert_holds(&today["rating"], &released["rating"], "puzzle rating");
    assert_eq!(today["all"], tabiya_coach::puzzles::shipped().len());
    for theme in released["themes"].as_array().unwrap() {
        let grown = today["themes"].as_array().unwrap().iter().find(|it| it[0] == theme[0]);
        assert!(grown.is_some_and(|it| it[1].as_u64() >= theme[1].as_u64()), "{theme}");
    }
}

/// It has lapsed since, so a running server would drop it.
async fn check_the_challenge(url: &str, id: &str) {
    let store = Store::open(&Location::from_url(url).unwrap(), Access::Tool).await.unwrap();
    let challenge = store.challenge(GameId::parse(id).unwrap()).await.unwrap().unwrap();
    assert_eq!((challenge.setup.clock.as_deref(), challenge.setup.rated), (Some("3+2"), true));
    store.close().await;
}

/// Objects may have gained fields.
#[track_caller]
fn assert_holds(today: &Value, released: &Value, place: &str) {
    match (today, released) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, value) in fields {
                assert_holds(&today[name], value, &format!("{place} {name}"));
            }
        }
        (Value::Array(all), Value::Array(items)) if all.len() == items.len() => {
            for (index, item) in items.iter().enumerate() {
                assert_holds(&all[index], item, &format!("{place} {index}"));
            }
        }
        _ => assert_eq!(today, released, "{place}"),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
