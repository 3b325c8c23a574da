//! Two servers with wrong clocks on one PostgreSQL. One is killed, the other paused, and the database crashes.

use std::cell::{Cell, RefCell};
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tabiya_server::Location;
use tabiya_server::protocol::EndCause;
use tempfile::TempDir;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use crate::balanced::{Balancer, Finished, play_on};
use crate::client::{Client, PATIENCE, Tab, setup, try_pair};
use crate::postgres::{self, psql};
use crate::program::{Program, TABIYA, enrol};

const PLAYERS: usize = 4;
/// Each player is at four at once, so that both servers write the same ratings.
const TABLES: usize = 8;
/// Longer than it takes for a silent server to be written off.
const PAUSE: Duration = Duration::from_secs(7);
const SKEWS: [&str; 2] = ["+3h", "-5h"];

/// A PostgreSQL of the test's own, because the others' must not crash.
struct Database(TempDir);

impl Database {
    fn control(&self, verb: &str) -> Command {
        let mut command =
            Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres"));
        command.arg(verb).arg(self.0.path());
        command
    }

    async fn run(&self, verb: &str) -> String {
        let mut command = self.control(verb);
        let output = spawn_blocking(move || command.output()).await.unwrap().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned() + "/postgres"
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        drop(self.control("crash").status());
    }
}

/// Not through `faketime` itself, which would stand between us and the process that we signal.
pub fn faked_time(command: &mut Command) -> &mut Command {
    let library =
        Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
    let library = String::from_utf8(library.expect("faketime is not installed").stdout).unwrap();
    command.env("LD_PRELOAD", library.trim()).env("FAKETIME_DONT_FAKE_MONOTONIC", "1")
}

pub async fn serve(url: &str, skew: &str) -> Program {
    let mut command = Command::new(TABIYA);
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", url]);
    faked_time(&mut command).env("FAKETIME", skew);
    spawn_blocking(move || Program::spawn(&mut command)).await.unwrap()
}

/// A game of two new guests after 1. e4 e5, with White to move.
pub async fn open_game(servers: [&Client; 2], clock: &str) -> (String, [Tab; 2]) {
    let white = servers[0].enter("/guest", json!(null)).await;
    let black = servers[1].enter("/guest", json!(null)).await;
    let id = try_pair(&white, &black, setup(Some(clock))).await.unwrap();
    let (mut white, mut black) = (white.sit(&id).await, black.sit(&id).await);
    white.play("e4").await.unwrap();
    black.until(|game| game.moves.len() == 1).await;
    black.play("e5").await.unwrap();
    white.until(|game| game.moves.len() == 2).await;
    (id, [white, black])
}

async fn kill_one(doomed: Program, survivor: &Client) {
    let guest = doomed.visitor.enter("/guest", json!(null)).await;
    let mut computers = Vec::new();
    // Lots decide which server does a game's jobs, so it takes several for some to be the doomed one's.
    for _ in 0..6 {
        let request = json!({"computer": {"type": "level", "level": 12}, "setup": setup(None)});
        computers.push(guest.post("/computer", request).await.field("game"));
    }
    let flags = join_all((0..6).map(async |_| open_game([survivor; 2], "2s+0").await.0)).await;
    let mut tabs = join_all(computers.iter().map(|id| guest.sit(id))).await;
    join_all(tabs.iter_mut().map(async |tab| tab.play("e4").await.unwrap())).await;
    drop(doomed);
    let killed = Instant::now();
    for id in flags {
        let mut tab = survivor.sit(&id).await;
        tab.until(|game| game.state.end.is_some()).await;
        assert_eq!(
            (tab.game.state.end.unwrap().cause, tab.game.state.number),
            (EndCause::Timeout, 3)
        );
    }
    for id in computers {
        let mut tab = survivor.sit(&id).await;
        tab.until(|game| game.moves.len() > 1).await;
        assert_eq!(tab.game.state.number, 2);
    }
    println!("flags and computer moves were taken over in {:.1?}", killed.elapsed());
}

/// White has been to move since `turn_began`, and must not pay for `lost` of that.
async fn assert_not_charged([white, black]: &mut [Tab; 2], turn_began: Instant, lost: Duration) {
    while white.play("Nf3").await.is_err() {
        assert!(white.game.state.end.is_none());
    }
    black.until(|game| game.moves.len() == 3).await;
    let charged = Duration::from_millis(1_800_000 - black.game.moves[2].clock_ms.unwrap());
    assert!(charged + lost <= turn_began.elapsed(), "charged {charged:?}");
}

async fn pause_one(paused: &Program, other: &Client, balancer: &Balancer) {
    let began = Instant::now();
    let (_, mut tabs) = open_game([&paused.visitor, other], "30+0").await;
    kill_process(Pid::from_child(&paused.child), Signal::STOP).unwrap();
    sleep(PAUSE).await;
    tabs[1].until(|game| !game.state.present.white).await;
    balancer.await_moves(50).await;
    kill_process(Pid::from_child(&paused.child), Signal::CONT).unwrap();
    assert_not_charged(&mut tabs, began, PAUSE).await;
}

async fn crash(database: &Database, servers: [&Client; 2]) {
    let began = Instant::now();
    let (_, mut tabs) = open_game(servers, "30+0").await;
    database.run("crash").await;
    let crashed = Instant::now();
    for (tab, server) in tabs.iter_mut().zip(servers) {
        tab.until(|game| game.state.interruption.is_some()).await;
        assert_eq!(server.try_send("GET", "/healthz", &json!(null)).await.unwrap().status, 503);
    }
    assert!(
        tabs[0]
            .play("Nf3")
            .await
            .unwrap_err()
            .message
            .to_string()
            .contains("cannot reach its database")
    );
    let outage = crashed.elapsed();
    database.run("start").await;
    tabs[0].until(|game| game.state.interruption.is_none()).await;
    assert_not_charged(&mut tabs, began, outage).await;
}

/// Asks the database itself, and not a server.
fn check_stored(url: &str, games: &[Finished]) {
    let stored = psql(
        url,
        "SELECT id, string_agg(json::jsonb #>> '{move,uci}', ' ' ORDER BY number), COUNT(*), MAX(number),
            COUNT(json::jsonb -> 'ended'), summary::jsonb #>> '{end,winner}'
        FROM games JOIN events ON game_id = id WHERE terms::jsonb ->> 'rated' = 'true' GROUP BY id ORDER BY id",
    );
    let row = |Finished { id, moves, winner }: &Finished| {
        let events = moves.len() + 1;
        format!("{id}|{}|{events}|{events}|1|{winner}", moves.join(" "))
    };
    let mut expected: Vec<_> = games.iter().map(row).collect();
    expected.sort();
    assert_eq!(stored.lines().collect::<Vec<_>>(), expected);

    let ratings = "SELECT SUM(games), COUNT(*) FILTER (WHERE ROUND(rating) <> 1500 + (
        SELECT SUM((summary::jsonb #> '{end,ratingChange}' ->> CASE user_id WHEN white_id THEN 'white' ELSE 'black' END)::int)
        FROM games WHERE user_id IN (white_id, black_id))) FROM ratings";
    assert_eq!(psql(url, ratings), format!("{}|0", 2 * games.len()), "every change counts once");
    let skewed = "SELECT COUNT(*) FROM games WHERE ABS(created_at / 1000 - date_part('epoch', now())) > 3600";
    assert_eq!(psql(url, skewed), "0", "times are the database's");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_failure_of_a_server_or_the_database_loses_or_doubles_a_move_or_a_result() {
    let database = Database(TempDir::new().unwrap());
    let url = database.run("start").await;
    let (east, west) = tokio::join!(serve(&url, SKEWS[0]), serve(&url, SKEWS[1]));
    let tokens = enrol(&Location::from_url(&url).unwrap(), PLAYERS).await;
    let balancer = Balancer {
        servers: RefCell::new([east.visitor.clone(), west.visitor.clone()]),
        moves: Cell::new(0),
        closing: Cell::new(false),
    };
    let players = |table: usize| [table, table + 1].map(|seat| tokens[seat % PLAYERS].as_str());
    let tables = join_all((0..TABLES).map(|table| play_on(&balancer, players(table))));
    let failures = async {
        balancer.await_moves(100).await;
        kill_one(east, &west.visitor).await;
        let east = serve(&url, SKEWS[0]).await;
        balancer.servers.borrow_mut()[0] = east.visitor.clone();
        balancer.await_moves(100).await;
        pause_one(&west, &east.visitor, &balancer).await;
        balancer.await_moves(100).await;
        crash(&database, [&east.visitor, &west.visitor]).await;
        balancer.await_moves(100).await;
        balancer.closing.set(true);
        east
    };
    let (games, east) =
        timeout(2 * PATIENCE, async { tokio::join!(tables, failures) }).await.unwrap();
    let games: Vec<_> = games.into_iter().flatten().collect();
    check_stored(&url, &games);
    let both_know_every_result = async {
        for server in [&east, &west] {
            for path in (0..PLAYERS).map(|player| format!("/users/player{player}")) {
                while server.visitor.get(&path).await.ok()["playing"] != json!([]) {
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    timeout(PATIENCE, both_know_every_result).await.unwrap();
    println!("{} moves, {} rated games", balancer.moves.get(), games.len());
}

#[tokio::test]
#[ignore = "waits 70 s for the news to be deleted"]
async fn a_server_that_sleeps_through_the_news_starts_over_from_the_database() {
    let url = postgres::new_database().unwrap();
    let (awake, asleep) = tokio::join!(serve(&url, SKEWS[0]), serve(&url, SKEWS[1]));
    let (id, [mut white, _black]) = open_game([&awake.visitor; 2], "30+0").await;
    let mut spectator = asleep.visitor.sit(&id).await;
    kill_process(Pid::from_child(&asleep.child), Signal::STOP).unwrap();
    white.play("Nf3").await.unwrap();
    let _later = open_game([&awake.visitor; 2], "30+0").await;
    sleep(Duration::from_secs(70)).await;
    kill_process(Pid::from_child(&asleep.child), Signal::CONT).unwrap();
    spectator.socket.closes().await;
    let mut spectator = asleep.visitor.sit(&id).await;
    spectator.until(|game| game.moves.len() == 3).await;
    // Black has been thinking all along.
    spectator.until(|game| game.state.clock.unwrap().black_ms <= 1_731_000).await;
    assert_eq!(asleep.visitor.get("/lobby").await.ok()["gamesInPlay"], 2);
}
