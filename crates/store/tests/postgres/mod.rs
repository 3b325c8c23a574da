//! Fresh databases on the PostgreSQL that `scripts/postgres run` provides. Other crates' tests use this file too.

use std::hash::{BuildHasher, RandomState};
use std::process::Command;

const VARIABLE: &str = "TABIYA_TEST_POSTGRES";

/// The URL of a new, empty database, or None if there is no PostgreSQL to test with.
pub fn new_database() -> Option<String> {
    let Ok(server) = std::env::var(VARIABLE) else {
        eprintln!("PostgreSQL is left out; `scripts/postgres run cargo test …` includes it.");
        return None;
    };
    let name = format!("test_{:x}", RandomState::new().hash_one(()));
    psql(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}"));
    Some(format!("{server}/{name}"))
}

/// Runs `sql`, and returns a line for each row with `|` between its values.
pub fn psql(url: &str, sql: &str) -> String {
    let flags = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--command", sql, url];
    let output = Command::new("psql").args(flags).output().expect("psql is not installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim_end().to_owned()
}
