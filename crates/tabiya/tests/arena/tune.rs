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
    edited.as_object_mut().unwrap().retain(|key, _| key != "tests" && key != "sprt");
    fs::write(folder.path().join("values.json"), edited.to_string()).unwrap();
    assert_eq!(tune("--option skill* --depth 1 --games 4").out, "Skill Level=12\n");
    assert_eq!(saved()["games_played"], 4);

    tune("--option skill* --depth 2").assert_refused(1, "other options or limits");
    tune("--option Ponder --depth 1").assert_refused(1, "no number option Ponder; it has: Threads");
    fs::write(folder.path().join("values.json"), "my notes").unwrap();
    tune("--option skill* --depth 1").assert_refused(1, "cannot resume from values.json");
}

#[test]
fn a_test_keeps_its_results_between_runs_and_ends_with_its_verdict() {
    let folder = TempDir::new().expect("a temporary directory");
    let tune = |flags: &str| {
        let common = "tune stockfish --out run.json --pgn games.pgn --depth 1 --max-moves 3";
        Run::of(tabiya(folder.path(), common).args(flags.split(' ')))
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    tune("--test skill* --games 2");
    let resumed = tune("--test skill* --games 6 --jobs 2");
    assert!(resumed.out.starts_with("Skill Level: 6 games, Elo +0.0"), "{}", resumed.out);
    assert!(resumed.out.ends_with("undecided between 0 and 5 Elo\n"), "{}", resumed.out);
    assert_eq!(read("games.pgn").matches("[Result \"1/2-1/2\"]").count(), 6);

    let won = read("run.json").replace("[0,0,3,0,0]", "[10,50,200,250,90]");
    fs::write(folder.path().join("run.json"), won).unwrap();
    let decided = tune("--test skill* --games 2000");
    assert!(decided.out.ends_with("H1 accepted, 5 Elo rather than 0\n"), "{}", decided.out);
    assert_eq!((decided.status, read("games.pgn").matches("[Result").count()), (Some(0), 6));

    tune("--option skill*").assert_refused(1, "other options or limits");
    tune("--test skill* --sprt -2,6").assert_refused(1, "run.json was begun with --sprt 0,5");
    tune("--test skill* --sprt 5,0").assert_refused(2, "ELO0 must be below ELO1");
}
