//! A server that is stopped and continued, or whose system clock jumps.

use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::TempDir;
use tokio::time::sleep;

use crate::client::setup;
use crate::cluster::{faked_time, open_game};
use crate::program::{Program, TABIYA};

#[tokio::test]
async fn a_pause_longer_than_a_player_has_left_costs_them_nothing() {
    // White has 6 s, and a flag waits another half.
    const PAUSE: Duration = Duration::from_secs(7);
    let data = TempDir::new().unwrap();
    let (server, began) = (Program::serve(data.path()), Instant::now());
    let (_, [mut white, mut black]) = open_game([&server.visitor; 2], "6s+0:30+0").await;
    kill_process(Pid::from_child(&server.child), Signal::STOP).unwrap();
    sleep(PAUSE).await;
    kill_process(Pid::from_child(&server.child), Signal::CONT).unwrap();

    // The browser's clock has run down meanwhile, so it is put right unasked.
    black.until(|game| game.state.end.is_some() || game.state.clock.unwrap().delay_ms > 0).await;
    white.play("Nf3").await.unwrap();
    let charged = Duration::from_millis(6000 - white.game.moves[2].clock_ms.unwrap());
    assert!(charged + PAUSE <= began.elapsed(), "charged {charged:?}");
}

/// The server's own clock is off by whatever the file `skew` in its folder says at that moment.
fn serve_with_skew(data: &TempDir) -> Program {
    let mut command = Command::new(TABIYA);
    command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(data.path().join("data"));
    command.env("FAKETIME_TIMESTAMP_FILE", data.path().join("skew")).env("FAKETIME_NO_CACHE", "1");
    Program::spawn(faked_time(&mut command))
}

fn set_skew(data: &TempDir, skew: &str) {
    std::fs::write(data.path().join("next"), skew).unwrap();
    std::fs::rename(data.path().join("next"), data.path().join("skew")).unwrap();
}

#[tokio::test]
async fn a_jump_of_the_system_clock_either_way_costs_no_time_and_deletes_nothing() {
    let data = TempDir::new().unwrap();
    set_skew(&data, "-3650d");
    let (server, began) = (serve_with_skew(&data), Instant::now());
    let guest = server.visitor.enter("/guest", json!(null)).await;
    let invitation = guest.post("/challenges", json!({"setup": setup(None)})).await.field("id");
    let (_, [mut white, mut black]) = open_game([&server.visitor; 2], "30+0").await;

    // To the server this is also what a sleep looks like, after which the players need time to reconnect.
    set_skew(&data, "+3650d");
    black.until(|game| game.state.clock.unwrap().delay_ms > 0).await;
    white.play("Nf3").await.unwrap();
    set_skew(&data, "+0");
    black.until(|game| game.moves.len() == 3).await;
    black.play("Nc6").await.unwrap();
    for played in &black.game.moves {
        assert!(Duration::from_millis(1_800_000 - played.clock_ms.unwrap()) <= began.elapsed());
    }

    // What has expired is deleted at each start.
    drop(server);
    set_skew(&data, "+3650d");
    let server = serve_with_skew(&data);
    open_game([&server.visitor; 2], "30+0").await;
    let guest = crate::client::Client { address: server.visitor.address, ..guest };
    assert_eq!(
        guest.socket("/socket").await.next_of("hello").await["challenges"][0]["id"],
        invitation
    );
}
