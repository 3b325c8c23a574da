//! Games against our engine and against others.

use crate::sandbox::{START, Sandbox, assert_says, play};

const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

#[test]
fn each_kind_of_computer_answers_and_undo_takes_its_answer_back_too() {
    for who in ["computer", "computer:1", "computer:12", "computer:1350", "classic"] {
        let out = play(&["--black", who], "e4;undo;fen");
        assert_says(&out, &["1. e4", "1... ", "Took back 2 half-moves", START]);
    }
}

#[test]
fn two_computers_play_a_game_out() {
    let ending = "4k3/8/8/8/8/8/8/QR2K3 w - - 0 1";
    let args =
        ["--white", "computer:6", "--black", "computer:1", "--fen", ending, "--clock", "10+1"];
    assert_says(&play(&args, ""), &["White wins by checkmate. 1-0"]);
}

#[test]
fn a_game_begins_with_the_chosen_opening_and_resumes_against_the_same_rating() {
    let sandbox = Sandbox::new();
    let flags = ["--black", "computer:1350", "--clock", "5+3", "--save", "g.pgn", "--opening"];
    assert_says(&sandbox.play(&[&flags[..], &["1. e4 c5 2. Nf3"]].concat(), ""), &["2... "]);
    assert_says(&sandbox.read("g.pgn"), &["Tabiya 1350", "computer:1350", "1. e4 c5 2. Nf3 "]);
    assert_says(&sandbox.play(&["--pgn", "g.pgn"], "h3"), &["3. h3", "3... "]);
    assert_says(&sandbox.run(&["--opening", "e4 e4"], "").err, &["Black's move 1"]);
    assert_says(&sandbox.run(&["--black", "computer:300"], "").err, &["from 400 to 2400"]);
}

#[test]
fn a_hint_finds_the_mate() {
    assert_says(&play(&["--fen", MATE_IN_ONE], "hint"), &["Hint: Ra8# (rook from a1 to a8)."]);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse() {
    let offer = |fen| play(&["--black", "computer", "--fen", fen], "Ke2;draw");
    assert_says(&offer("6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1"), &["accepts the draw", "1/2-1/2"]);
    assert_says(&offer("q3k3/8/8/8/8/8/7P/4K3 w - - 0 1"), &["declines the draw"]);
}

#[cfg(unix)]
fn sandbox_with_engine(on_go: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script = format!(
        "#!/bin/sh\nwhile read -r line; do echo \"$line\" >> heard; case $line in\n\
        uci) printf 'id name Mock\\033[2J\\nuciok\\n';; isready) echo readyok;; go*) {on_go};; esac; done\n"
    );
    // A shell writes the file, since no thread of ours may hold it open when it is run.
    let mut install = std::process::Command::new("sh");
    install.args(["-c", "printf %s \"$0\" > mock; chmod +x mock", &script]);
    assert!(install.current_dir(sandbox.path("")).status().expect("sh runs").success());
    sandbox
}

#[test]
#[cfg(unix)]
fn an_outside_engine_is_told_the_game_and_the_clocks() {
    let sandbox = sandbox_with_engine("echo bestmove c7c5");
    let out = sandbox
        .play(&["--black", "uci:./mock", "--clock", "40/5+3", "--save", "g.pgn"], "e4;board");
    assert_says(&out, &["1... c5", "Black: Mock[2J", "--pgn g.pgn --black uci:./mock"]);
    let heard = ["position startpos moves e2e4", "go wtime 30", "winc 3000 binc 3000 movestogo 40"];
    assert_says(&sandbox.read("heard"), &heard);
}

#[test]
#[cfg(unix)]
fn an_engine_that_dies_or_cheats_pauses_the_game() {
    for (on_go, cause) in [("exit", "stopped running"), ("echo bestmove e7e4", "not legal")] {
        let sandbox = sandbox_with_engine(on_go);
        let run = sandbox.run(&["--black", "uci:./mock"], "e4\ne5\nresume\n");
        assert_eq!(run.status, Some(0));
        assert_says(&run.err, &["Black cannot move", cause, "Black cannot move", cause]);
        assert_says(&run.out, &["It is the computer's move"]);
    }
}

#[test]
#[cfg(unix)]
fn a_saved_game_never_starts_a_program() {
    let sandbox = sandbox_with_engine("echo bestmove c7c5");
    sandbox.write("g.pgn", "[Tabiya \"1\"]\n[TabiyaBlack \"uci:./mock\"]\n\n1. e4 *\n");
    assert_says(&sandbox.play(&["--pgn", "g.pgn"], ""), &["Black was an outside engine"]);
    assert!(!sandbox.path("heard").exists());
}

#[test]
fn a_missing_engine_is_named() {
    let run = Sandbox::new().run(&["--white", "uci:./nowhere"], "");
    assert_eq!(run.status, Some(1));
    assert_says(&run.err, &["cannot start the engine ./nowhere"]);
}
