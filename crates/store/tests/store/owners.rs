//! Whatever belongs to a user is taken along and deleted, and what the first release kept for one is still there.

use std::collections::BTreeSet;

use sqlx::AnyConnection;
use tabiya_store::{Access, Error, LessonStars, NewUser, Store, UserId, from_row, query};

use crate::place::{ADA, BO, Place, places};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../server/tests/fixtures/format-1.db");

/// A game outlives its players, for their opponents.
const OUTLIVE_THEIR_USER: [(&str, &str); 2] = [("games", "white_id"), ("games", "black_id")];

/// Taking along treats these one by one, and none is the only tie of a row to its owner.
const WITHOUT_FOREIGN_KEY: [(&str, &str); 3] =
    [("mistakes", "user_id"), ("player_games", "opponent_id"), ("review_queue", "user_id")];

async fn pairs(connection: &mut AnyConnection, sql: &'static str) -> BTreeSet<(String, String)> {
    sqlx::query_as(sql).fetch_all(connection).await.unwrap().into_iter().collect()
}

/// The columns that refer to `users`, or are named like one that does.
async fn user_columns(connection: &mut AnyConnection) -> BTreeSet<(String, String)> {
    let sql = r#"SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'
        AND (c.name IN ('white_id', 'black_id', 'opponent_id') OR c.name GLOB '*user_id' OR c.name GLOB 'owner*'
            OR c.name IN (SELECT "from" FROM pragma_foreign_key_list(t.name) WHERE "table" = 'users'))"#;
    pairs(connection, sql).await
}

async fn schema() -> (Place, AnyConnection) {
    let place = places().next().unwrap();
    place.open().await.close().await;
    let connection = place.connect().await;
    (place, connection)
}

/// Taking along and the export find a user's rows by the foreign keys.
#[tokio::test]
async fn every_column_that_names_a_user_has_a_foreign_key() {
    let (_place, mut connection) = schema().await;
    let sql = r#"SELECT t.name, k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k
        WHERE t.type = 'table' AND k."table" = 'users'"#;
    let keys = pairs(&mut connection, sql).await;
    for (table, column) in user_columns(&mut connection).await.difference(&keys) {
        let is_known = OUTLIVE_THEIR_USER
            .iter()
            .chain(&WITHOUT_FOREIGN_KEY)
            .any(|it| it.0 == table && it.1 == column);
        assert!(is_known, "{table}.{column} needs REFERENCES users (id) ON DELETE CASCADE");
    }
}

struct Pad {
    id: String,
    owner: UserId,
}

from_row!(Pad { id, owner: user_id });

#[tokio::test]
async fn a_new_table_is_exported_and_taken_along_without_being_named_anywhere() {
    for place in places() {
        let [store, _] = place.open_two().await;
        place
            .tamper(
                "CREATE TABLE pads (id TEXT PRIMARY KEY, user_id BIGINT REFERENCES users (id) ON DELETE CASCADE,
                    title TEXT, UNIQUE (user_id, title));
                CREATE TABLE pages (pad_id TEXT REFERENCES pads (id) ON DELETE CASCADE, words TEXT);
                CREATE TABLE likes (pad_id TEXT REFERENCES pads (id) ON DELETE CASCADE,
                    user_id BIGINT REFERENCES users (id) ON DELETE CASCADE);
                INSERT INTO pads VALUES ('a', 1, 'shared'), ('b', 1, 'own'), ('c', 2, 'shared');
                INSERT INTO pages VALUES ('b', 'by Ada'), ('c', 'by Bo');
                INSERT INTO likes VALUES ('a', 2)",
            )
            .await;
        let ada = store.dossier(ADA).await.unwrap();
        assert_eq!(Vec::from_iter(ada.keys()), ["pads", "pages", "users"]);
        assert_eq!(ada["pages"], [serde_json::json!({"pad_id": "b", "words": "by Ada"})]);

        store.finish_handover(ADA, BO).await.unwrap();
        let pads = query!("SELECT * FROM pads WHERE user_id = $1 ORDER BY id", BO);
        let pads: Vec<Pad> = pads.all(&store.readers).await.unwrap();
        assert_eq!(
            Vec::from_iter(pads.iter().map(|it| (&*it.id, it.owner))),
            [("b", BO), ("c", BO)]
        );
    }
}

#[tokio::test]
async fn a_nul_is_never_stored_and_never_found() {
    for place in places() {
        let [store, _] = place.open_two().await;
        assert!(matches!(store.add_token(ADA, "hash", Some("a\0b")).await, Err(Error::Nul)));
        assert_eq!(store.puzzle("\0").await.unwrap(), None);
    }
}

#[tokio::test]
async fn deleting_a_user_reaches_every_table_that_names_one() {
    let (_place, mut connection) = schema().await;
    let sql = r#"WITH RECURSIVE reached (name, parent) AS (SELECT 'users', '' UNION
        SELECT t.name, k."table" FROM reached, sqlite_master t, pragma_foreign_key_list(t.name) k
        WHERE t.type = 'table' AND k."table" = reached.name AND k.on_delete = 'CASCADE') SELECT * FROM reached"#;
    let reached = pairs(&mut connection, sql).await;
    for (table, column) in user_columns(&mut connection).await {
        assert!(
            reached.iter().any(|(name, _)| *name == table)
                || OUTLIVE_THEIR_USER.contains(&(&table, &column)),
            "{table}.{column} needs REFERENCES users (id) ON DELETE CASCADE"
        );
    }
}

/// The fixture's Ada has games, reviews, a card and a puzzle rating, and stands in for a guest.
#[tokio::test]
async fn a_handover_moves_all_that_a_user_has() {
    for place in places() {
        tabiya_store::backup::restore(FORMAT_1.as_ref(), &place.location).await.unwrap();
        let (store, heir) = (place.open().await, UserId(7));
        crate::place::add_user(&store, heir, "Heir").await;
        let ada = store.user_named("Ada").await.unwrap().unwrap().id;
        store.record_solution(ada, "rook", 1, |_| 2).await.unwrap();
        let holdings = async |user| {
            (
                store.belongings(user).await.unwrap(),
                store.results(user).await.unwrap(),
                store.puzzle_rating(user).await.unwrap(),
                store.mistake_totals(user).await.unwrap(),
            )
        };
        let before = holdings(ada).await;
        let had = before.0;
        assert!(![had.running_games, had.games, had.reviews, had.cards, had.puzzles].contains(&0));
        store.hand_over(ada, heir).await.unwrap();
        store.finish_handover(ada, heir).await.unwrap();
        assert_eq!(holdings(heir).await, before);
        assert_eq!(store.user(ada).await.unwrap(), None);
    }
}

#[tokio::test]
async fn the_first_releases_stars_and_preferences_are_migrated() {
    let place = places().next().unwrap();
    let tabiya_store::Location::Sqlite(path) = &place.location else { unreachable!() };
    std::fs::write(path, std::fs::read(FORMAT_1).unwrap()).unwrap();
    place
        .tamper(
            r#"INSERT INTO user_values SELECT id, 'lessons', '{"version":1,"scores":{"rook":[3,0,2],"pawn":[]}}'
                FROM users WHERE name = 'Ada';
            INSERT INTO user_values SELECT id, 'preferences', '{"board":"moss","sound":false}'
                FROM users WHERE name = 'Ada';
            INSERT INTO user_values SELECT id, 'lessons', '"nonsense"' FROM users WHERE name = 'Bo'"#,
        )
        .await;
    let store = Store::open(&place.location, Access::Server).await.unwrap();
    let ada = store.user_named("Ada").await.unwrap().unwrap().id;
    let stars = LessonStars::from([("rook".into(), vec![3, 0, 2])]);
    assert_eq!(store.lesson_stars(ada).await.unwrap(), stars);
    let values = query!("SELECT name, json FROM user_values WHERE user_id = $1", ada);
    let values = values.all::<(String, String)>(&store.readers).await.unwrap().into_iter();
    let values: BTreeSet<_> = values.map(|(name, json)| format!("{name}={json}")).collect();
    assert_eq!(Vec::from_iter(values), [r#"board="moss""#, "sound=false", r#"theme="dark""#]);
}

#[tokio::test]
async fn puzzles_failed_in_the_first_release_wait_for_review() {
    let place = places().next().unwrap();
    let tabiya_store::Location::Sqlite(path) = &place.location else { unreachable!() };
    std::fs::write(path, std::fs::read(FORMAT_1).unwrap()).unwrap();
    let sql =
        "INSERT INTO puzzle_attempts SELECT id, 'stored', 'failed', 1 FROM users WHERE name = 'Bo'";
    place.tamper(sql).await;
    let store = Store::open(&place.location, Access::Server).await.unwrap();
    for (name, expected) in [("Ada", (0, None)), ("Bo", (1, Some("stored".into())))] {
        let user = store.user_named(name).await.unwrap().unwrap().id;
        assert!(store.has_tried(user, "stored").await.unwrap());
        assert_eq!(store.puzzles_to_review(user).await.unwrap(), expected);
    }
}

#[tokio::test]
async fn the_first_releases_mistakes_get_the_time_of_their_review() {
    let place = places().next().unwrap();
    let tabiya_store::Location::Sqlite(path) = &place.location else { unreachable!() };
    std::fs::write(path, std::fs::read(FORMAT_1).unwrap()).unwrap();
    let store = Store::open(&place.location, Access::Server).await.unwrap();
    let sql = "SELECT mistakes.added_at AS own, reviews.added_at FROM mistakes JOIN reviews ON id = review_id";
    let times = query!(sql).all::<(i64, i64)>(&store.readers).await.unwrap();
    assert!(!times.is_empty() && times.iter().all(|(own, review)| own == review), "{times:?}");
}

#[tokio::test]
async fn a_handover_keeps_the_better_record_of_timed_runs() {
    for place in places() {
        let (store, guest, heir) = (place.open().await, UserId(6), UserId(7));
        for (user, name, results) in [(guest, "Guest", [true; 2]), (heir, "Heir", [true, false])] {
            crate::place::add_user(&store, user, name).await;
            store.start_puzzle_run(user, &["a", "b"], 1).await.unwrap();
            for solved in results {
                let run = store.puzzle_run(user).await.unwrap().unwrap();
                assert!(store.advance_puzzle_run(user, &run, solved).await.unwrap());
                assert!(!store.advance_puzzle_run(user, &run, solved).await.unwrap());
            }
        }
        store.finish_handover(guest, heir).await.unwrap();
        let run = store.puzzle_run(heir).await.unwrap().unwrap();
        assert_eq!((run.results, run.earlier_best), (vec![true, false], 2));
        assert_eq!(store.puzzles_to_review(heir).await.unwrap(), (0, None));
    }
}

#[tokio::test]
async fn of_two_administrators_who_remove_each_other_one_remains() {
    for place in places() {
        let [east, west] = place.open_two().await;
        for (id, name) in [(UserId(3), "Cy"), (UserId(4), "Di")] {
            let admin =
                NewUser { id, name, password_hash: Some("hash"), guest: false, admin: true };
            east.add_user(admin).await.unwrap();
        }
        let outcomes =
            tokio::join!(east.set_suspended(UserId(3), true), west.delete_user(UserId(4)));
        let (refused, done) = if outcomes.0.is_ok() { (outcomes.1, outcomes.0) } else { outcomes };
        assert!(done.is_ok() && matches!(refused, Err(Error::LastAdmin)));
    }
}

#[tokio::test]
async fn a_board_from_before_chapters_becomes_a_study_without_a_name() {
    let place = places().next().unwrap();
    let tabiya_store::Location::Sqlite(path) = &place.location else { unreachable!() };
    std::fs::write(path, std::fs::read(FORMAT_1).unwrap()).unwrap();
    place.tamper(include_str!("../../migrations/10_studies.sql")).await;
    place
        .tamper(
            "INSERT INTO tabiya_migrations VALUES ('studies', 0);
            INSERT INTO studies SELECT 'old', id, 3, 5, 9, 'e2e4', 'black', '{}', '[]', '1. e4 *'
                FROM users WHERE name = 'Ada'",
        )
        .await;
    let store = place.open().await;
    let ada = store.user_named("Ada").await.unwrap().unwrap().id;
    assert_eq!(store.boards(ada).await.unwrap()[0].used_at, 5);
    let board = store.chapter("old").await.unwrap().unwrap();
    assert_eq!((board.revision, board.orientation), (3, tabiya_store::Color::Black));
    assert_eq!([board.shown, board.session, board.pgn], ["e2e4", "[]", "1. e4 *"]);
}
