//! Starting, stopping, and what goes wrong with ports, folders and disks.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use rustix::process::Pid;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{setup, try_pair};
use crate::program::{Program, TABIYA};

pub fn run(data: &Path, arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(TABIYA);
    command.args(arguments).arg("--data").arg(data);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[track_caller]
fn assert_one_sentence(output: Output, words: &str) {
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(words),
        "{said}"
    );
}

#[test]
fn what_keeps_a_server_from_starting_gets_one_sentence() {
    let (data, other) = (tempdir().unwrap(), tempdir().unwrap());
    let first = Program::serve(data.path());
    let serve = |data: &Path, address: &str| run(data, &["serve", "--listen", address], "");
    assert_one_sentence(serve(other.path(), &first.visitor.address.to_string()), "already in use");
    assert_one_sentence(serve(data.path(), "127.0.0.1:0"), "another Tabiya server");
    assert_one_sentence(
        serve(&data.path().join("tabiya.db/inside"), "127.0.0.1:0"),
        "cannot write to",
    );
    assert_one_sentence(
        run(other.path(), &["user", "token", "ada", "--database", "postgres:chess"], ""),
        "postgres://USER",
    );
}

#[tokio::test]
async fn accounts_are_made_beside_a_running_server() {
    let data = tempdir().unwrap();
    let server = Program::serve(data.path());
    let user =
        |arguments: &[&str], input| run(data.path(), &[&["user"], arguments].concat(), input);
    assert!(
        user(&["add", "Ada", "--admin", "--password-stdin"], "correct horse\r\n").status.success()
    );
    assert_one_sentence(user(&["add", "ada"], ""), "taken");
    assert_one_sentence(user(&["token", "bo"], ""), "no account");
    let typo = data.path().join("typo");
    assert_one_sentence(run(&typo, &["user", "token", "ada"], ""), "no database");
    assert!(!typo.exists());

    let token = String::from_utf8(user(&["token", "ada"], "").stdout).unwrap();
    let program = server.visitor.with_token(token.strip_suffix('\n').unwrap());
    assert_eq!(program.get("/session").await.ok()["user"]["name"], "Ada");
    let admin =
        server.visitor.enter("/sign-in", json!({"name": "Ada", "password": "correct horse"})).await;
    admin.get("/admin/users").await.ok();
    assert_one_sentence(user(&["admin", "ada", "--remove"], ""), "only administrator");
    assert!(user(&["add", "Cy", "--admin", "--password-stdin"], "correct horse").status.success());
    assert!(user(&["admin", "ada", "--remove"], "").status.success());
    admin.get("/admin/users").await.refused(403, "administrator");

    let mut socket = admin.socket("/socket").await;
    socket.next_of("hello").await;
    assert!(user(&["password", "ada", "--password-stdin"], "another horse").status.success());
    socket.closes().await;
    program.get("/me/values").await.refused(401, "");
    server.visitor.enter("/sign-in", json!({"name": "Ada", "password": "another horse"})).await;
}

/// A limit on the size of the server's files stands in for the full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room() {
    use rustix::process::{Resource::Fsize, Rlimit, getrlimit, prlimit};
    let data = tempdir().unwrap();
    let script = r#"trap '' XFSZ; exec "$0" serve --listen 127.0.0.1:0 --data "$1""#;
    let server = Program::spawn(
        Command::new("sh").args(["-c", script, TABIYA]).arg(data.path()).stderr(Stdio::null()),
    );
    let (white, black) = (
        server.visitor.enter("/guest", Value::Null).await,
        server.visitor.enter("/guest", Value::Null).await,
    );
    let game = try_pair(&white, &black, setup(Some("30+0"))).await.unwrap();
    let (mut white, mut black) = (white.sit(&game).await, black.sit(&game).await);
    white.play("e4").await.unwrap();
    black.play("e5").await.unwrap();

    let (server_id, usual) = (Some(Pid::from_child(&server.child)), getrlimit(Fsize));
    prlimit(server_id, Fsize, Rlimit { current: Some(1), ..usual }).unwrap();
    assert!(white.play("Nf3").await.unwrap_err().message.to_string().contains("disk is full"));
    assert!(white.game.state.clock.unwrap().delay_ms > 0, "the clock stands still");
    black.catch_up().await;
    assert_eq!([white.sans(), black.sans()], ["e4 e5"; 2]);

    prlimit(server_id, Fsize, usual).unwrap();
    white.play("Bc4").await.unwrap();
    drop(server);
    assert_eq!(Program::serve(data.path()).visitor.sit(&game).await.sans(), "e4 e5 Bc4");
}
