use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{Run, tabiya};

#[test]
fn each_line_gets_its_result_and_a_bad_one_costs_only_itself() {
    let folder = TempDir::new().unwrap();
    let fens = "6k1/8/6K1/8/8/8/8/R7 w - - 0 1\r\n\nnonsense\n4k3/8/4K3/4P3/8/8/8/8 b - - 0 1\n\
                8/8/8/4k3/8/8/1NN5/4K3 w - - 0 1\n4k3/8/8/8/8/8/PPP5/4K3 w - - 0 1\n";
    fs::write(folder.path().join("fens"), fens).unwrap();
    let run = Run::of(&mut tabiya(folder.path(), "endgame --json fens"));
    assert!(run.status == Some(1) && run.log.contains("fens, line 3"), "{}", run.log);

    let answers = run.objects();
    let results: Vec<_> = answers.iter().map(|answer| answer["result"].clone()).collect();
    assert_eq!(json!(results), json!(["win", "loss", "draw", null]));
    assert_eq!(
        answers[0]["moves"][0],
        json!({"uci": "a1a8", "san": "Ra8#", "result": "win", "mate": 1})
    );
    assert_eq!([&answers[0]["mate"], &answers[2]["mate"]], [&json!(1), &json!(null)]);
}

#[test]
fn a_person_is_shown_the_best_play_and_every_move() {
    let mut command = tabiya(".".as_ref(), "endgame --fen");
    let run = Run::of(command.arg("8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1"));
    for text in ["White to move: wins, mate in", "Best play: c8=R ", "c8=Q    draws"] {
        assert!(run.out.contains(text), "{}", run.out);
    }
}
