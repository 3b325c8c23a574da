//! Many games at once on loopback, against the real program and then against a bare WebSocket relay. Linux only.
//!
//! `cargo bench -p tabiya --bench load -- --help`

#![allow(clippy::unwrap_used)]

mod accounts;
#[allow(dead_code)]
#[path = "../../../server/tests/server/client.rs"]
mod client;
mod players;
#[allow(dead_code)]
#[path = "../../../store/tests/postgres/mod.rs"]
mod postgres;
#[allow(dead_code)]
#[path = "../../tests/serve/program.rs"]
mod program;
mod relay;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use serde_json::Value;
use tabiya_server::Location;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::accounts::enrol;
use crate::client::Client;
use crate::players::{Crowd, Phase};
use crate::program::{Program, TABIYA};

#[derive(Parser)]
struct Options {
    /// Games between people, each with two sockets
    #[arg(long, default_value_t = 8000)]
    games: usize,
    /// Moves a second over all of them
    #[arg(long, default_value_t = 5000)]
    rate: u32,
    #[arg(long, default_value_t = 300)]
    seconds: u64,
    /// Further games in which the computer thinks all the time, at its top level
    #[arg(long, default_value_t = 0)]
    computers: usize,
    /// Further players who have one game after another reviewed
    #[arg(long, default_value_t = 0)]
    reviewers: usize,
    /// Use this empty PostgreSQL database in place of SQLite; without a URL, one that `scripts/postgres run` provides
    #[arg(long, value_name = "URL")]
    postgres: Option<Option<String>>,
    /// How many servers share it; with more than one, opponents are always on different servers
    #[arg(long, default_value_t = 1, requires = "postgres", value_parser = clap::value_parser!(u8).range(1..))]
    servers: u8,
    /// Another build of `tabiya` to measure afterwards
    #[arg(long, value_name = "PROGRAM")]
    peer: Option<PathBuf>,
    /// Wait to see how much memory is given back after the last game
    #[arg(long)]
    linger: bool,
    /// Leave out the run against the relay
    #[arg(long)]
    no_relay: bool,
    #[arg(long, hide = true)]
    be_relay: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let options = Options::parse();
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile);
    let files = rustix::process::Rlimit { current: files.maximum, ..files };
    rustix::process::setrlimit(rustix::process::Resource::Nofile, files).unwrap();
    if options.be_relay {
        return relay::serve();
    }
    compare(&options);
}

/// One thread plays everybody, to leave the rest of the machine to the server.
#[tokio::main(flavor = "current_thread")]
async fn compare(options: &Options) {
    let own = measure(options, "Tabiya", Path::new(TABIYA)).await;
    let report = |other: &str, theirs: Duration| {
        println!(
            "Tabiya's 99th percentile is {:.2} times the {other}'s",
            own.div_duration_f64(theirs)
        );
    };
    if let Some(peer) = &options.peer {
        report("peer", measure(options, "Peer", peer).await);
    }
    if !options.no_relay {
        println!("Bare relay:");
        let relay =
            Program::spawn(Command::new(std::env::current_exe().unwrap()).arg("--be-relay"));
        report(
            "relay",
            run(options, &[relay], &vec![String::new(); 2 * options.games], true).await,
        );
    }
}

/// Starts `program` on a new database, and returns its 99th percentile.
async fn measure(options: &Options, name: &str, program: &Path) -> Duration {
    // Not the system's temporary folder, which may be in memory and make syncing free.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let url = match &options.postgres {
        None => format!("sqlite:{}", Location::in_folder(data.path())),
        Some(url) => url.clone().or_else(postgres::new_database).expect("there is no PostgreSQL"),
    };
    let accounts = 2 * options.games + options.computers + options.reviewers;
    let tokens = enrol(program, &url, accounts).await;
    let started = Instant::now();
    let arguments = ["serve", "--listen", "127.0.0.1:0", "--database", &url];
    let servers: Vec<_> = (0..options.servers)
        .map(|_| Program::spawn(Command::new(program).args(arguments)))
        .collect();
    for server in &servers {
        assert_eq!(
            server.visitor.try_send("GET", "/healthz", &Value::Null).await.unwrap().status,
            200
        );
    }
    println!(
        "{name}: ready in {:.0?}, idle in {} MB",
        started.elapsed(),
        megabytes(&servers, "VmRSS")
    );
    let own = run(options, &servers, &tokens, false).await;
    if options.linger {
        sleep(Duration::from_secs(21)).await;
        println!("  {} MB after the last game", megabytes(&servers, "VmRSS"));
    }
    own
}

/// Reports one run, and returns its 99th percentile.
async fn run(options: &Options, servers: &[Program], tokens: &[String], relay: bool) -> Duration {
    let crowd =
        Arc::new(Crowd::new(Duration::from_secs(options.games as u64) / options.rate, relay));
    let client = |player: usize| {
        let source = SocketAddr::from(([127, 0, 0, 2 + (player % 200) as u8], 0));
        Client {
            source: Some(source),
            ..servers[player % servers.len()].visitor.with_token(&tokens[player])
        }
    };
    let (mut tables, opened) = (JoinSet::new(), Instant::now());
    for game in 0..options.games {
        while game > crowd.tally().seated + 16 {
            sleep(Duration::from_millis(5)).await;
            tables.try_join_next().transpose().unwrap();
        }
        tables.spawn(players::pair(Arc::clone(&crowd), [client(2 * game), client(2 * game + 1)]));
    }
    println!("  everybody was seated in {:.0?}", opened.elapsed());
    let mut others = (2 * options.games..tokens.len()).filter(|_| !relay).map(client);
    for player in others.by_ref().take(options.computers) {
        tables.spawn(players::against_computer(Arc::clone(&crowd), player));
    }
    for player in others {
        tables.spawn(players::reviewer(Arc::clone(&crowd), player));
    }
    sleep(Duration::from_secs(5)).await;
    let before = [processor_seconds(servers), machine_seconds()];
    crowd.tally().phase = Phase::Measuring;
    sleep(Duration::from_secs(options.seconds)).await;
    crowd.tally().phase = Phase::Leaving;
    let after = [processor_seconds(servers), machine_seconds()];
    let [busy, machine] = [0, 1].map(|kind| (after[kind] - before[kind]) / options.seconds as f64);
    tables.join_all().await;

    let mut tally = crowd.tally();
    tally.latencies.sort();
    let moves = tally.latencies.len();
    let [median, p99, p999, worst] =
        [500, 990, 999, 1000].map(|share| tally.latencies[(moves - 1) * share / 1000]);
    println!(
        "  {} games, {} moves a second, {} games ended",
        options.games,
        moves as u64 / options.seconds,
        tally.ended
    );
    if tally.computer_moves > 0 {
        println!("  {} computer games made {} moves", options.computers, tally.computer_moves);
    }
    if options.reviewers > 0 {
        println!("  {} games were reviewed", tally.reviews);
    }
    println!(
        "  player to player: median {median:.1?}, 99% {p99:.1?}, 99.9% {p999:.1?}, worst {worst:.1?}"
    );
    println!(
        "  {busy:.2} cores, at most {} MB; {machine:.2} cores with the players and the database",
        megabytes(servers, "VmHWM")
    );
    p99
}

/// Of all the servers together.
fn megabytes(servers: &[Program], field: &str) -> u64 {
    let kibibytes = |server: &Program| {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    servers.iter().map(kibibytes).sum::<u64>() * 1024 / 1_000_000
}

/// User and system time.
fn processor_seconds(servers: &[Program]) -> f64 {
    servers
        .iter()
        .map(|server| seconds_in(&format!("/proc/{}/stat", server.child.id()), &[13, 14]))
        .sum()
}

/// Everything but idling and waiting.
fn machine_seconds() -> f64 {
    seconds_in("/proc/stat", &[1, 2, 3, 6, 7])
}

/// Adds up some of a file's fields, which the kernel gives in hundredths of a second.
fn seconds_in(file: &str, fields: &[usize]) -> f64 {
    let text = std::fs::read_to_string(file).unwrap();
    let words: Vec<_> = text.split_whitespace().collect();
    fields.iter().map(|&field| words[field].parse::<f64>().unwrap() / 100.0).sum()
}
