//! Connections that break in mid-game: to the database, and to a player on another host.

use std::fs::File;
use std::os::fd::AsFd;
use std::process::Command;

use rustix::thread::move_into_link_name_space;
use serde_json::json;
use tabiya_server::Location;
use tabiya_server::protocol::{Color, ProblemKind};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::task::spawn_blocking;

use crate::client::{Client, Tab, setup, try_pair};
use crate::cluster::{open_game, serve};
use crate::postgres::{self, psql};
use crate::program::{Program, TABIYA, enrol};

const DROP_CONNECTIONS: &str = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'";
const MOVES: &str = "Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
    O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_game_across_two_servers_goes_on_while_the_database_keeps_dropping_its_connections() {
    let url = postgres::new_database().expect("PostgreSQL is running");
    let (east, west) = tokio::join!(serve(&url, "+0"), serve(&url, "+0"));
    let (id, mut tabs) = open_game([&east.visitor, &west.visitor], "30+0").await;
    let mut refused = 0;
    for (ply, text) in (2..).zip(MOVES.split_whitespace()) {
        let url = url.clone();
        let mut dropping =
            (ply % 3 == 2).then(|| spawn_blocking(move || psql(&url, DROP_CONNECTIONS)));
        // At first between two moves, and later whenever it comes.
        let is_between_moves = ply < 15;
        if let Some(dropping) = dropping.take_if(|_| is_between_moves) {
            dropping.await.unwrap();
        }
        let tab = &mut tabs[ply % 2];
        tab.until(|game| game.moves.len() == ply).await;
        let request = tab.move_request(text);
        while let Err(problem) = tab.ask(&request).await {
            assert_eq!(problem.kind, ProblemKind::Unavailable, "{problem}");
            refused += u32::from(is_between_moves);
        }
    }
    // Only a connection that breaks in the instant of a commit may cost a second try.
    assert!(refused <= 1, "{refused} moves were refused");
    for tab in &mut tabs {
        tab.until(|game| game.state.end.is_some()).await;
        assert_eq!(tab.sans(), format!("e4 e5 {MOVES}"));
    }
    let stored = format!("SELECT COUNT(*), MAX(number) FROM events WHERE game_id = '{id}'");
    assert_eq!(psql(&url, &stored), "34|34");
}

/// A network namespace of the test's own, which reaches nothing but the other.
pub struct Host(pub String);

impl Host {
    pub fn new(role: &str) -> Self {
        let host = Self(format!("tabiya-{role}-{}", std::process::id()));
        ip(&format!("netns add {}", host.0));
        host.ip("link set lo up");
        host
    }

    pub fn ip(&self, arguments: &str) {
        ip(&format!("-n {} {arguments}", self.0));
    }

    /// The sockets and processes that this thread makes from now on are on this host.
    pub fn enter(&self) {
        let namespace = File::open(format!("/run/netns/{}", self.0)).unwrap();
        move_into_link_name_space(namespace.as_fd(), None).unwrap();
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        drop(Command::new("ip").args(["netns", "delete", &self.0]).status());
    }
}

fn ip(arguments: &str) {
    let status = Command::new("ip").args(arguments.split(' ')).status();
    assert!(status.expect("iproute2 is not installed").success(), "ip {arguments}");
}

/// Opens the game's stream as a program would, and never reads it.
async fn follow(client: &Client, token: &str, game: &str) -> TcpStream {
    let (address, path) = (client.address, format!("/api/board/game/stream/{game}"));
    let request =
        format!("GET {path} HTTP/1.1\r\nhost: {address}\r\nauthorization: Bearer {token}\r\n\r\n");
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    stream
}

#[tokio::test]
#[ignore = "needs root, to make network namespaces"]
async fn players_on_another_host_who_lose_the_link_are_missed_and_can_go_on() {
    let (school, home) = (Host::new("school"), Host::new("home"));
    school.ip(&format!("link add name cable type veth peer name cable netns {}", home.0));
    for (host, address) in [(&school, "10.64.0.1/24"), (&home, "10.64.0.2/24")] {
        host.ip(&format!("address add {address} dev cable"));
        host.ip("link set cable up");
    }
    let data = TempDir::new().unwrap();
    let tokens = enrol(&Location::in_folder(data.path()), 2).await;
    school.enter();
    let mut command = Command::new(TABIYA);
    let server = Program::spawn(
        command.args(["serve", "--listen", "10.64.0.1:0", "--data"]).arg(data.path()),
    );
    let [near, far] = [0, 1].map(|player| server.visitor.with_token(&tokens[player]));
    let sit_at_new_game = async || -> (String, Tab) {
        let id = try_pair(&near, &far, setup(Some("30+0"))).await.unwrap();
        let mut tab = near.sit(&id).await;
        tab.play("e4").await.unwrap();
        (id, tab)
    };
    let (in_browser, mut white) = sit_at_new_game().await;
    let (by_program, mut other_white) = sit_at_new_game().await;

    home.enter();
    let mut black = far.sit(&in_browser).await;
    let _stream = follow(&far, &tokens[1], &by_program).await;
    let path = format!("/api/board/game/{by_program}/move/e7e5");
    far.try_send("POST", &path, &json!(null)).await.unwrap().ok();
    other_white.until(|game| game.state.present.black && game.moves.len() == 2).await;

    // A move made in a short break arrives by itself.
    home.ip("link set cable down");
    black.socket.send(&black.move_request("e5")).await.unwrap();
    home.ip("link set cable up");
    black.until(|game| game.moves.len() == 2).await;
    white.play("Nf3").await.unwrap();
    black.until(|game| game.moves.len() == 3).await;

    // In a long one nothing tells the server, which must find out for itself.
    home.ip("link set cable down");
    let unanswered = black.move_request("Nc6");
    black.socket.send(&unanswered).await.unwrap();
    let is_missed = async |tab: &mut Tab| tab.until(|game| game.state.claim_in_ms.is_some()).await;
    tokio::join!(is_missed(&mut white), is_missed(&mut other_white));
    assert_eq!(white.game.state.clock.unwrap().running, Some(Color::Black));

    home.ip("link set cable up");
    let mut black = loop {
        // Until the server's address has been found again.
        if let Some(tab) = far.try_sit(&in_browser).await {
            break tab;
        }
    };
    black.ask(&unanswered).await.unwrap();
    white.until(|game| game.moves.len() == 4 && game.state.claim_in_ms.is_none()).await;
    assert_eq!((white.sans().as_str(), white.game.state.number), ("e4 e5 Nf3 Nc6", 4));
}
