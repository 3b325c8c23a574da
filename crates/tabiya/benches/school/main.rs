//! Times what the teacher's pages ask for, in a school that has played and done homework for a year.
//!
//! `cargo bench -p tabiya --bench school -- --help`

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../../../server/tests/server/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../../tests/serve/program.rs"]
mod program;
mod year;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use serde_json::json;

use crate::client::{Client, setup};
use crate::program::Program;

const LIMIT: Duration = Duration::from_millis(100);

#[derive(Parser)]
pub struct Options {
    #[arg(long, default_value_t = 40)]
    classes: u32,
    /// In each class
    #[arg(long, default_value_t = 25)]
    pupils: u32,
    /// Each has a piece of homework
    #[arg(long, default_value_t = 40)]
    weeks: u32,
    /// That each pupil plays in a week
    #[arg(long, default_value_t = 3)]
    games: u32,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Each page is asked for once in each class, while that plays a round. An optimised build fails if any is too slow.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let teacher = year::fill(data.path(), &options).await;
    let server = Program::serve(data.path());
    let teacher = Client { address: server.visitor.address, ..teacher };

    // The first request for any puzzle after a start stocks the database with the shipped ones.
    teacher.get("/puzzle-themes").await.ok();

    let mut times = Vec::<(&str, Vec<Duration>)>::new();
    for class in 0..options.classes {
        for (place, (page, path)) in pages(&teacher, class).await.into_iter().enumerate() {
            let asked = Instant::now();
            let reply = teacher.get(&path).await;
            times.resize(times.len().max(place + 1), (page, Vec::new()));
            times[place].1.push(asked.elapsed());
            assert!(reply.status == 200 && reply.body.len() > 100, "{path}: {reply:?}");
        }
    }
    let mut slowest = Duration::ZERO;
    for (page, mut times) in times {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{page:>28}: median {median:.1?}, worst {worst:.1?}");
        slowest = slowest.max(worst);
    }
    println!("The slowest answer took {slowest:.1?}; the limit is {LIMIT:?}");
    ExitCode::from(u8::from(slowest > LIMIT && !cfg!(debug_assertions)))
}

/// Starts a round in the class with this number, and names its pages.
async fn pages(teacher: &Client, class: u32) -> Vec<(&'static str, String)> {
    let (homework, class) = (format!("h{class:03}0000"), format!("/classes/class{class:03}"));
    let pupils = teacher.get(&class).await.ok()["pupils"].take();
    let names =
        Vec::from_iter(pupils.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()));
    // An odd one would have the computer think meanwhile.
    let round =
        json!({"after": 0, "pupils": names[names.len() % 2..], "setup": setup(Some("15+10"))});
    teacher.post(&format!("{class}/lesson/round"), round).await.ok();
    let own = [
        ("a class", String::new()),
        ("the lesson and the wall", "/lesson".into()),
        ("all homework", "/homework".into()),
        ("a table", format!("/homework/{homework}")),
        ("a pupil's moves", format!("/homework/{homework}/pupils/{}", names[0])),
        ("a worksheet", format!("/homework/{homework}/sheet")),
        ("the year as CSV", "/homework-csv".into()),
        ("choosing puzzles", "/puzzles?theme=fork&rating=800&count=12".into()),
        ("a month's mistakes", "/mistakes?days=31".into()),
        ("a year's mistakes", "/mistakes?days=366".into()),
        ("a year's positions of a kind", "/mistakes/positions?days=366&motif=fork".into()),
    ];
    let shared = [("the session", "/session".into()), ("all classes", "/classes".into())];
    shared.into_iter().chain(own.map(|(page, path)| (page, class.clone() + &path))).collect()
}
