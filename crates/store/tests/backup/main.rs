//! Backups, restores and transfers, between SQLite and PostgreSQL in every direction.

#![allow(clippy::unwrap_used)]

mod place;
#[path = "../postgres/mod.rs"]
mod postgres;

use std::collections::BTreeSet;
use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sqlx::{AssertSqlSafe, Executor};
use tabiya_store::backup::{self, BackupError, Contents};
use tabiya_store::{Access, Error, Store};

use self::place::Place;

#[track_caller]
fn assert_refused(result: Result<Contents, BackupError>, words: &str) {
    let said = result.unwrap_err().to_string();
    assert!(said.contains(words), "{said}");
}

#[tokio::test]
async fn every_value_arrives_in_every_direction() {
    for source in Place::each() {
        let source = source.filled().await;
        let file = source.backup().await;
        let contents = backup::check(file.file()).await.unwrap();
        assert_eq!((contents.rows("events"), contents.left_out.len()), (450, 0));
        assert!(contents.tables().all(|table| !table.starts_with("live_")));
        for (restored, moved) in Place::each().zip(Place::each()) {
            assert_eq!(backup::restore(file.file(), &restored.location).await.unwrap(), contents);
            assert_eq!(
                backup::transfer(&source.location, &moved.location).await.unwrap(),
                contents
            );
            for copy in [restored, moved] {
                copy.assert_filled().await;
                Store::open(&copy.location, Access::Tool).await.unwrap().close().await;
            }
        }
    }
}

#[tokio::test]
async fn a_backup_is_of_one_moment() {
    for source in Place::each() {
        let (source, done) = (source.filled().await, AtomicBool::new(false));
        let write = async {
            let mut connection = source.connect().await;
            for id in (100..).take_while(|_| !done.load(Relaxed)) {
                let both = format!(
                    "BEGIN; INSERT INTO events VALUES ('game0002', {id}, '');
                    INSERT INTO user_values VALUES (2, '{id}', ''); COMMIT"
                );
                connection.execute(AssertSqlSafe(both)).await.unwrap();
            }
        };
        let back_up = async {
            let mut seen = BTreeSet::new();
            while seen.len() < 3 {
                let file = Place::sqlite();
                let contents = backup::back_up(&source.location, file.file()).await.unwrap();
                assert_eq!(contents.rows("events") - 450, contents.rows("user_values") - 1);
                seen.insert(contents.rows("events"));
            }
            done.store(true, Relaxed);
        };
        tokio::join!(write, back_up);
    }
}

#[tokio::test]
async fn nothing_is_overwritten() {
    let source = Place::sqlite().filled().await;
    let file = source.backup().await;
    assert_refused(backup::back_up(&source.location, file.file()).await, "never overwritten");
    for target in Place::each() {
        let target = target.filled().await;
        target.run("INSERT INTO events VALUES ('game0002', 1, '')").await;
        assert_refused(backup::restore(file.file(), &target.location).await, "never overwritten");
        assert_refused(
            backup::transfer(&source.location, &target.location).await,
            "never overwritten",
        );
        assert_refused(
            backup::transfer(&target.location, &target.location).await,
            "never overwritten",
        );
        assert_eq!(target.count("events").await, 451);
    }
    let emptied = Place::sqlite();
    fs::write(emptied.folder.path().join("tabiya.db-wal"), "of the database that was moved away")
        .unwrap();
    assert_refused(
        backup::restore(file.file(), &emptied.location).await,
        "tabiya.db-wal already exists",
    );
}

#[tokio::test]
async fn a_database_in_use_is_not_transferred() {
    for source in Place::each() {
        let (server, target) =
            (Store::open(&source.location, Access::Server).await.unwrap(), Place::sqlite());
        server.settings().await.unwrap();
        assert_refused(
            backup::transfer(&source.location, &target.location).await,
            "stop its servers",
        );
        server.close().await;
        backup::transfer(&source.location, &target.location).await.unwrap();
    }
}

#[tokio::test]
async fn a_transferred_database_is_refused_until_that_is_undone() {
    for source in Place::each() {
        let (source, target) = (source.filled().await, Place::sqlite());
        backup::transfer(&source.location, &target.location).await.unwrap();
        for access in [Access::Server, Access::Tool] {
            let said = Store::open(&source.location, access).await.err().unwrap().to_string();
            assert!(said.contains(target.file().to_str().unwrap()) && said.contains("--undo"));
        }
        Store::open(&source.backup().await.location, Access::Tool).await.unwrap().close().await;
        backup::undo_transfer(&source.location).await.unwrap();
        Store::open(&source.location, Access::Server).await.unwrap().close().await;
        source.assert_filled().await;
        assert!(matches!(
            backup::undo_transfer(&source.location).await,
            Err(BackupError::NotMoved(_))
        ));
    }
}

#[tokio::test]
async fn a_changed_backup_is_refused_with_what_has_changed() {
    let (whole, targets) =
        (Place::sqlite().filled().await.backup().await, Vec::from_iter(Place::each()));
    for (change, words) in [
        ("DELETE FROM events WHERE number = 7", "\"events\" has 449 rows instead of 450"),
        (
            "UPDATE users SET password_hash = '' WHERE admin = 1",
            "\"users\" does not match its checksum",
        ),
        ("UPDATE ratings SET volatility = 1", "\"ratings\" does not match"),
        ("UPDATE tabiya_migrations SET name = 'gamez' WHERE name = 'games'", "is damaged"),
        ("ALTER TABLE chat RENAME line TO lime", "\"chat\" does not match"),
        ("DROP TABLE bots", "\"bots\" is missing"),
        ("DELETE FROM tabiya_backup WHERE name = 'events'", "\"events\" has no checksum"),
        ("DROP TABLE tabiya_backup", "is not a backup"),
    ] {
        let file = Place::sqlite();
        fs::copy(whole.file(), file.file()).unwrap();
        file.run(change).await;
        assert_refused(backup::check(file.file()).await, words);
        for target in &targets {
            assert_refused(backup::restore(file.file(), &target.location).await, words);
            target.assert_empty().await;
        }
    }
}

#[tokio::test]
async fn a_backup_with_broken_bytes_is_refused_or_still_gives_everything() {
    let file = Place::sqlite().filled().await.backup().await;
    let (bytes, contents) =
        (fs::read(file.file()).unwrap(), backup::check(file.file()).await.unwrap());
    let restore = async |bytes: &[u8]| {
        fs::write(file.file(), bytes).unwrap();
        let target = Place::sqlite();
        let restored = backup::restore(file.file(), &target.location).await;
        if restored.is_err() {
            target.assert_empty().await;
        }
        restored
    };
    for other in [
        &bytes[..0],
        &bytes[..100],
        &bytes[..bytes.len() / 2],
        &bytes[..bytes.len() - 1],
        b"1. e4 e5",
    ] {
        assert_refused(restore(other).await, "is not a backup");
    }
    let used: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at] != 0).collect();
    let mut refused = 0;
    for &at in used.iter().step_by(used.len() / 60) {
        let mut broken = bytes.clone();
        broken[at] ^= 0x11;
        match restore(&broken).await {
            Ok(restored) => assert_eq!(restored, contents, "byte {at}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused >= 30, "{refused}");
}

#[tokio::test]
async fn an_older_format_is_backed_up_as_it_is_and_restored_as_the_newest() {
    let old = Place::sqlite().filled().await;
    old.run("DROP TABLE bots; DELETE FROM tabiya_migrations WHERE name = 'bots'").await;
    let file = old.backup().await;
    for unchanged in [&old, &file] {
        assert_eq!(unchanged.count("sqlite_master WHERE name = 'bots'").await, 0);
    }
    for target in Place::each() {
        backup::restore(file.file(), &target.location).await.unwrap();
        target.assert_filled().await;
        assert_eq!(target.count("bots").await, 0);
    }
}

#[tokio::test]
async fn a_newer_format_is_refused() {
    let (newer, target) = (Place::sqlite().filled().await, Place::sqlite());
    let file = newer.backup().await;
    let only_migration =
        "DELETE FROM tabiya_migrations; INSERT INTO tabiya_migrations VALUES ('the_future', 1);";
    newer.run(only_migration).await;
    let entry = "UPDATE tabiya_backup SET count = 1, checksum = '218bf1ad85738b98490784b33ea0097d' WHERE name = 'tabiya_migrations'";
    file.run(&format!("{only_migration} {entry}")).await;
    for refused in [
        backup::back_up(&newer.location, target.file()).await,
        backup::transfer(&newer.location, &target.location).await,
        backup::restore(file.file(), &target.location).await,
    ] {
        assert!(matches!(refused, Err(BackupError::Store(Error::Newer(_)))), "{refused:?}");
    }
    target.assert_empty().await;
}

#[tokio::test]
async fn a_copy_that_fails_half_way_leaves_nothing() {
    let source = Place::sqlite().filled().await;
    source
        .run("PRAGMA foreign_keys = OFF; INSERT INTO user_values VALUES (3, 'of nobody', '')")
        .await;
    for target in Place::each() {
        assert_refused(backup::transfer(&source.location, &target.location).await, "`user_values`");
        target.assert_empty().await;
    }
}

#[tokio::test]
async fn what_others_have_added_is_named_and_left_out() {
    for source in Place::each() {
        let (source, file) = (source.filled().await, Place::sqlite());
        source.run("CREATE TABLE fees (paid DATE); ALTER TABLE users ADD COLUMN form TEXT").await;
        let mut contents = backup::back_up(&source.location, file.file()).await.unwrap();
        contents.left_out.sort();
        assert_eq!(contents.left_out, ["fees", "users.form"]);
        file.assert_filled().await;
    }
}
