//! `tabiya backup`, `restore` and `transfer`, beside real servers. The store's tests try them on damaged files.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use futures_util::future::join_all;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::tempdir;

use crate::client::{setup, try_pair};
use crate::program::{Program, TABIYA};

/// Works in `folder`, on the data in its subfolder `data`.
fn tabiya(folder: &Path, data: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(TABIYA);
    command.current_dir(folder).args(arguments).args(["--data", data]).env("TMPDIR", folder);
    command.stderr(Stdio::piped());
    command
}

#[track_caller]
fn assert_says(command: &mut Command, status: i32, words: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(status) && said.lines().count() == 1 && said.contains(words),
        "{said}"
    );
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn a_game_goes_on_from_a_backup_that_was_taken_while_serving() {
    let folder = tempdir().unwrap();
    let (folder, run) =
        (folder.path(), |data, arguments: &[&str]| tabiya(folder.path(), data, arguments));
    let server = Program::serve(&folder.join("old"));
    let guests = join_all((0..2).map(|_| server.visitor.enter("/guest", Value::Null))).await;
    let game = try_pair(&guests[0], &guests[1], setup(Some("30+0"))).await.unwrap();
    guests[0].sit(&game).await.play("e4").await.unwrap();

    assert_says(&mut run("old", &["backup", "monday"]), 0, "Users: 2, games: 1");
    guests[1].sit(&game).await.play("e5").await.unwrap();
    assert_says(&mut run("old", &["backup", "monday"]), 1, "monday already exists");
    assert_says(&mut run("old", &["restore", "monday"]), 1, "already exists");
    assert_says(
        &mut run("old", &["transfer", "--to", "sqlite:moved/tabiya.db"]),
        1,
        "stop its servers first",
    );
    assert_says(&mut run("misspelt", &["backup", "tuesday"]), 1, "cannot open misspelt/tabiya.db");
    for folder in [["backup", "old"], ["backup", "new/"], ["restore", "old"]] {
        assert_says(&mut run("old", &folder), 1, "is a folder");
    }
    assert_says(&mut run("unused", &["restore", "--check", "monday"]), 0, "is whole");
    assert_says(&mut run("restored", &["restore", "monday"]), 0, "games: 1");
    let mut backup = run("old", &["backup", "-"]).stdout(Stdio::piped()).spawn().unwrap();
    assert_says(
        run("piped", &["restore", "-"]).stdin(backup.stdout.take().unwrap()),
        0,
        "games: 1",
    );
    assert!(backup.wait().unwrap().success());
    // Killed, so its last moves are still in SQLite's log.
    drop(server);
    assert_says(&mut run("old", &["transfer", "--to", "sqlite:moved/tabiya.db"]), 0, "games: 1");
    assert_eq!(names_in(folder), ["monday", "moved", "old", "piped", "restored"]);
    assert_says(&mut run("old", &["user", "add", "Ada"]), 1, "moved/tabiya.db; name that with");
    assert_says(&mut run("old", &["transfer", "--undo"]), 0, "can be used again");

    for (data, mover, next, all) in [
        ("restored", 1, "c5", "e4 c5"),
        ("piped", 0, "f4", "e4 e5 f4"),
        ("moved", 0, "d4", "e4 e5 d4"),
        ("old", 0, "c3", "e4 e5 c3"),
    ] {
        let server = Program::serve(&folder.join(data));
        let mut player = guests[mover].clone();
        player.address = server.visitor.address;
        let mut tab = player.sit(&game).await;
        tab.play(next).await.unwrap();
        tab.catch_up().await;
        assert_eq!(tab.sans(), all);
    }
}

#[test]
fn an_interrupt_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let mut restore =
        tabiya(folder.path(), "new", &["restore", "-"]).stdin(Stdio::piped()).spawn().unwrap();
    let _stalled = restore.stdin.take();
    while names_in(folder.path()).is_empty() {
        assert!(restore.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&restore), Signal::INT).unwrap();
    assert_eq!((restore.wait().unwrap().code(), names_in(folder.path())), (Some(1), vec![]));
}

/// A limit on the size of files stands in for the full disk.
#[test]
fn a_full_disk_leaves_no_backup() {
    let folder = tempdir().unwrap();
    assert_says(&mut tabiya(folder.path(), "data", &["user", "add", "Ada"]), 0, "Added");
    let script = r#"trap '' XFSZ; ulimit -f 100; exec "$0" backup monday --data data"#;
    assert_says(
        Command::new("sh").args(["-c", script, TABIYA]).current_dir(&folder),
        1,
        "cannot write",
    );
    assert_eq!(names_in(folder.path()), ["data"]);
}
