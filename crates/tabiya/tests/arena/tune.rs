use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, tabiya};

#[test]
fn a_run_resumes_from_its_file_and_only_with_its_own_settings() {
    let folder = TempDir::new().expect("a temporary directory");
    let tune = |flags: &str| {
        let mut command = tabiya(folder.path(), "tune --out values.json --max-moves 3");
        Run::of(command.args(flags.split(' ')).arg("stockfish|Skill Level=7"))
    };
    let saved = || -> Value {
        serde_json::from_slice(&fs::read(folder.path().join("values.json")).unwrap()).unwrap()
    };
    let first = tune("--option skill* --depth 1 --games 2");
    assert_eq!((first.status, first.out.as_str()), (Some(0), "Skill Level=7\n"), "{}", first.log);

    let mut edited = saved();
    edited["values"][0][1] = 12.into();
    fs::write(folder.path().join("values.json"), edited.to_string()).unwrap();
    assert_eq!(tune("--option skill* --depth 1 --games 4").out, "Skill Level=12\n");
    assert_eq!(saved()["games_played"], 4);

    tune("--option skill* --depth 2").assert_refused(1, "other options or limits");
    tune("--option Ponder --depth 1").assert_refused(1, "no number option Ponder; it has: Threads");
    fs::write(folder.path().join("values.json"), "my notes").unwrap();
    tune("--option skill* --depth 1").assert_refused(1, "cannot resume from values.json");
}
