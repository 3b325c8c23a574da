//! `tabiya` alone: the browser, the first administrator, and a second start.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, PATIENCE, Reply};
use crate::outages::Host;
use crate::program::{Program, TABIYA};

/// Its browser only notes the link.
fn alone(data: &Path) -> Command {
    let mut command = Command::new(TABIYA);
    command.env_clear().env("TABIYA_DATA", data).env("TABIYA_LISTEN", "127.0.0.1:0");
    command.env("BROWSER", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/serve/browser.sh"));
    command
}

pub async fn until<T>(mut find: impl AsyncFnMut() -> Option<T>) -> T {
    let looking = async {
        loop {
            match find().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, looking).await.unwrap()
}

/// The path at which the browser was opened on this server.
async fn opened(data: &Path, server: &Program) -> String {
    let file = data.join("opened");
    let link = until(async || fs::read_to_string(&file).ok().filter(|it| it.ends_with('\n'))).await;
    fs::remove_file(file).unwrap();
    link.trim().strip_prefix(&format!("http://{}", server.visitor.address)).unwrap().to_owned()
}

async fn follow(client: &Client, path: &str) -> Reply {
    client.try_send("GET", path, &Value::Null).await.unwrap()
}

/// A new account, in the browser that got `reply`.
async fn sign_up(visitor: &Client, name: &str, reply: &Reply) -> Client {
    let session =
        visitor.post("/sign-up", json!({"name": name, "password": "correct horse"})).await;
    let cookies = [&session, reply].map(|it| it.header("set-cookie")?.split(';').next());
    visitor.with("cookie", Vec::from_iter(cookies.into_iter().flatten()).join("; "))
}

/// Starts the program on a new folder, and takes up its offer.
pub async fn set_up(data: &Path, variables: &[(&str, &str)], name: &str) -> (Program, Client) {
    let server = Program::spawn(alone(data).envs(variables.iter().copied()));
    let entered = follow(&server.visitor, &opened(data, &server).await).await;
    let admin = sign_up(&server.visitor, name, &entered).await;
    admin.poke("/setup").await.ok();
    (server, admin)
}

#[tokio::test]
async fn only_whoever_started_it_becomes_the_administrator_and_need_not_at_once() {
    let data = tempdir().unwrap();
    let data = data.path();
    let mut server = Program::spawn(&mut alone(data));
    let earlier = follow(&server.visitor, &opened(data, &server).await).await;
    assert_eq!(earlier.header("location"), Some("/"));
    let mut socket = server.visitor.enter("/guest", Value::Null).await.socket("/socket").await;
    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    socket.closes().await;
    assert!(server.child.wait().unwrap().success());
    assert!(!data.join("tabiya.db-wal").exists(), "the database is whole in one file");

    let server = Program::spawn(&mut alone(data));
    let (visitor, link) = (&server.visitor, opened(data, &server).await);
    assert_eq!(
        fs::metadata(data.join("tabiya.db.running")).unwrap().permissions().mode() & 0o77,
        0
    );
    let entered = follow(visitor, &link).await;
    // All of them come from loopback, as everybody does behind a proxy.
    let wrong = [follow(visitor, &link).await, follow(visitor, "/start/guess").await, earlier];
    for (name, reply) in ["Again", "Guess", "Earlier"].iter().zip(&wrong) {
        let stranger = sign_up(visitor, name, reply).await;
        assert_eq!(stranger.get("/setup").await.ok(), false);
        stranger.poke("/setup").await.refused(403, "whoever started");
    }

    assert!(alone(data).output().unwrap().status.success());
    let second = follow(visitor, &opened(data, &server).await).await;
    let (owner, late) =
        (sign_up(visitor, "Ada", &second).await, sign_up(visitor, "Bo", &entered).await);
    assert_eq!(late.get("/setup").await.ok(), true);
    owner.poke("/setup").await.ok();
    owner.get("/admin/users").await.ok();
    late.poke("/setup").await.refused(403, "no administrator");

    drop(server);
    let server = Program::spawn(&mut alone(data));
    assert_eq!(opened(data, &server).await, "");
}

#[tokio::test]
#[ignore = "needs root, to make network namespaces"]
async fn on_another_host_whose_usual_port_is_taken_it_takes_the_next() {
    let (host, data) = (Host::new("crowded"), tempdir().unwrap());
    host.enter();
    let _other = std::net::TcpListener::bind("127.0.0.1:8064").unwrap();
    let server = Program::spawn(alone(data.path()).env_remove("TABIYA_LISTEN"));
    assert_eq!(server.visitor.address.port(), 8065);
    assert!(opened(data.path(), &server).await.starts_with("/start/"));
}
