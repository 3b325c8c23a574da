//! A class at one address plays the computer with coach mode on, while another client floods analysis.
//!
//! `cargo bench -p tabiya --bench class -- --help`

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../../../server/tests/server/client.rs"]
mod client;
mod people;
#[allow(dead_code)]
#[path = "../../tests/serve/program.rs"]
mod program;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use futures_util::future::join_all;
use tokio::time::{Instant, sleep, timeout_at};

use crate::people::{Requests, Tally};
use crate::program::{Program, TABIYA};

/// The flood is under way when the class arrives.
const HEAD_START: Duration = Duration::from_secs(1);

#[derive(Parser)]
pub struct Options {
    /// The program to measure
    #[arg(long, default_value = TABIYA)]
    program: PathBuf,
    /// Another build to measure after it
    #[arg(long)]
    peer: Option<PathBuf>,
    #[arg(long, default_value_t = 30)]
    pupils: usize,
    /// The seconds that a pupil thinks, on average
    #[arg(long, default_value_t = 3.0)]
    think: f64,
    /// The computer's level
    #[arg(long, default_value_t = 3)]
    level: u8,
    /// Analysis requests that the flooder keeps open, from the class's own address
    #[arg(long, default_value_t = 48)]
    flood: usize,
    /// The flooder makes a guest for each of them, and is not anonymous
    #[arg(long)]
    guests: bool,
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Fails if the program refuses a pupil anything.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    let (own, refused) = measure(&options.program, &options).await;
    if let Some(peer) = &options.peer
        && let (Some(own), (Some(theirs), _)) = (own, measure(peer, &options).await)
    {
        let ratio = own.div_duration_f64(theirs);
        println!("The 95th percentile of answered advice is {ratio:.2} times the peer's");
    }
    ExitCode::from(u8::from(refused > 0))
}

/// Reports one run, and returns the 95th percentile of its advice and how many requests of pupils were refused.
async fn measure(program: &Path, options: &Options) -> (Option<Duration>, usize) {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Program::serve_with(program, data.path());
    let (visitor, tally) = (&server.visitor, Tally::default());
    let end = Instant::now() + HEAD_START + Duration::from_secs(options.seconds);
    let flood = (0..options.flood).map(|_| people::flooder(visitor, options, &tally));
    let class = async {
        sleep(HEAD_START).await;
        let pupil = |seed| people::pupil(visitor, options, seed as u64, end, &tally);
        join_all((0..options.pupils).map(pupil)).await
    };
    let _ = tokio::join!(timeout_at(end, join_all(flood)), class);

    println!("{}:", program.display());
    let advice = report("advice", &tally.advice);
    report("the computer's replies", &tally.replies);
    report("joining and starting games", &tally.entries);
    report("the flooder's analysis", &tally.flood);
    println!("  the coach stopped {} moves", tally.stopped.get());
    (advice, tally.advice.refused.get() + tally.entries.refused.get())
}

fn report(name: &str, requests: &Requests) -> Option<Duration> {
    let mut times = requests.times.take();
    times.sort();
    print!("  {name}: {} answered, {} refused", times.len(), requests.refused.get());
    let Some(last) = times.len().checked_sub(1) else {
        println!();
        return None;
    };
    let [median, p95, worst] = [50, 95, 100].map(|share| times[(last * share).div_ceil(100)]);
    println!("; median {median:.0?}, 95% {p95:.0?}, worst {worst:.0?}");
    Some(p95)
}
