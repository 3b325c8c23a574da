use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, tabiya};

/// Black mates with Ra1.
const BACK_RANK: &str = "r3k3/8/8/8/8/8/5PPP/6K1 b - -";

fn analyse(flags: &str, last: &str, suite: &str) -> Run {
    let directory = TempDir::new().expect("a temporary directory");
    fs::write(directory.path().join("suite.epd"), suite).expect("the file is written");
    Run::of(tabiya(directory.path(), &format!("analyse --depth 10 {flags}")).arg(last))
}

#[test]
fn the_best_lines_are_given_in_san() {
    let run = analyse("--lines 3 --fen", &format!("{BACK_RANK} 0 30"), "");
    let lines: Vec<_> = run.out.lines().collect();
    assert!(lines[0].starts_with("Best for Black (depth "), "{}", run.out);
    assert_eq!((lines[1], lines.len()), ("    #1  30... Ra1#", 4));

    let result = &analyse("--to json", BACK_RANK, "").objects()[0];
    assert_eq!(result["best"], "a8a1");
    assert_eq!(result["lines"], json!([{"score": {"mate": 1}, "uci": ["a8a1"], "san": ["Ra1#"]}]));
}

#[test]
fn a_rating_adds_what_people_would_play() {
    let run = analyse("--rating 1800", BACK_RANK, "");
    let likeliest = run.out.lines().skip_while(|line| *line != "Likely at a rating of 1800").nth(1);
    assert!(likeliest.is_some_and(|line| line.ends_with("%  Ra1#")), "{}", run.out);
    let result = &analyse("--rating 1800 --to json", BACK_RANK, "").objects()[0];
    assert_eq!(result["likely"][0]["uci"], "a8a1");
}

#[test]
fn a_finished_game_gets_its_result() {
    assert_eq!(analyse("", "4k3/8/8/8/8/8/5PPP/r5K1 w", "").out, "Black wins by checkmate.\n");
}

#[test]
fn every_kind_of_goal_is_judged() {
    let mated = "7k/8/6K1/8/8/8/8/R7 b - -";
    let mate_in_two = "7k/8/5K2/8/8/8/8/R7 w - -";
    let cases = [
        (BACK_RANK, "bm Ra1#;", json!(true)),
        (BACK_RANK, "bm Ra2, a8a1!", json!(true)),
        (BACK_RANK, "bm Ra2;", json!(false)),
        (BACK_RANK, "am Ra2;", json!(true)),
        (BACK_RANK, "am Ra1;", json!(false)),
        (BACK_RANK, "dm 3;", json!(true)),
        (BACK_RANK, "bm Ra2; dm 1;", json!(false)),
        (BACK_RANK, "bm #-1;", json!(false)),
        (BACK_RANK, "c0 \"bm Ra1\";", json!(null)),
        (mated, "bm #-1;", json!(true)),
        (mate_in_two, "bm #2;", json!(true)),
        (mate_in_two, "bm #1;", json!(false)),
    ];
    let suite: String = cases.iter().map(|(fen, goal, _)| format!("{fen} {goal}\n")).collect();
    let mut results = analyse("--to json --jobs 3", "suite.epd", &suite).objects();
    assert_eq!(results.pop(), Some(json!({"solved": 6, "total": 11, "unreadable": 0})));
    let solved: Vec<Value> = results.iter().map(|result| result["solved"].clone()).collect();
    assert_eq!(solved, cases.map(|(_, _, solved)| solved));
}

#[test]
fn misses_are_listed_and_a_bad_line_costs_only_itself() {
    let goals = ["bm Ra1; id \"hit\";", "bm Qa1;", "bm;", "dm x;", "bm Ra2 Ra3; id \"miss\";"];
    let suite: String = goals.iter().map(|goal| format!("{BACK_RANK} {goal}\r\n")).collect();
    let run = analyse("", "suite.epd", &format!("{suite}nonsense\n"));
    let lines: Vec<_> = run.out.lines().collect();
    assert!(lines[0].starts_with("miss: missed, expected Ra2 or Ra3 ("), "{}", run.out);
    assert_eq!(lines[1..], ["      #1  1... Ra1#", "Solved 1 of 2; 4 more unreadable"]);
    for (error, line) in run.log.lines().zip([2, 3, 4, 6]) {
        assert!(error.starts_with(&format!("error: suite.epd, line {line}: ")), "{error}");
    }
    assert_eq!((run.status, run.log.lines().count()), (Some(1), 4));
}

#[test]
fn a_position_is_searched_alike_wherever_it_stands() {
    let suite = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -\n".repeat(2);
    let results = analyse("--to json", "suite.epd", &suite).objects();
    assert!(results[0]["nodes"].as_u64() > Some(0));
    assert_eq!(results[0]["nodes"], results[1]["nodes"]);
}

#[test]
fn bad_input_is_named() {
    analyse("--fen", "8/8", "").assert_refused(1, "needs 8 ranks");
    analyse("", "absent.epd", "").assert_refused(1, "cannot read absent.epd");
    analyse("", "suite.epd", "").assert_refused(1, "no position");
    analyse("--network", "suite.epd", "text").assert_refused(1, "suite.epd");
    analyse("--time", "0", "").assert_refused(2, "the least time");
}

#[test]
fn moves_are_played_first_as_people_write_them() {
    for moves in ["1. f3 e5 2.g4", "f2f3,e7e5,g2g4 *"] {
        assert_eq!(analyse("--to json --moves", moves, "").objects()[0]["best"], "d8h4");
    }
    analyse("--moves", "e4 e5 Ke3", "").assert_refused(1, "White's move 2");
    analyse("suite.epd --moves", "e4", "").assert_refused(1, "one position");
}

#[cfg(unix)]
#[test]
fn an_outside_engine_is_asked_and_its_faults_are_named() {
    use std::os::unix::fs::PermissionsExt;

    let directory = TempDir::new().expect("a temporary directory");
    let ask = |fault: &str| {
        let (program, mock) = (directory.path().join(fault), include_str!("mock.sh"));
        fs::write(&program, format!("#!/bin/sh\nset -- {fault} .\n{mock}")).expect("it is written");
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).expect("it is ours");
        let flags = "analyse --depth 3 --to json --moves Nf3 --engine";
        Run::of(tabiya(directory.path(), flags).arg(program))
    };
    let lines = json!([{"score": {"cp": -700}, "uci": ["g8f6"], "san": ["Nf6"]}]);
    assert_eq!(ask("sound").objects()[0]["lines"], lines);
    ask("illegal").assert_refused(1, "no legal move");
    ask("crash").assert_refused(1, "Mock crash");
    analyse("--engine", "no-such-engine", "").assert_refused(1, "no-such-engine");
}
