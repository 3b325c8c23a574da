//! Faults that have been reported against other UCI engines.

use crate::gui::Gui;
use crate::{MATE_IN_ONE, START};

const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

#[test]
fn an_earlier_stop_does_not_end_the_next_search() {
    let mut gui = Gui::start();
    gui.send("stop\ngo infinite").expect_no_move_through("info depth 9 ");
    gui.send("stop").legal_move(START);
}

#[test]
fn bursts_of_stop_position_and_go_get_one_move_each() {
    let mut gui = Gui::start();
    gui.send("setoption name Threads value 2");
    let fens = [START, AFTER_E4].repeat(50);
    for fen in &fens {
        gui.send(format!("position fen {fen}\ngo ponder wtime 60000 btime 60000\nstop"));
    }
    for fen in &fens {
        gui.legal_move(fen);
    }
    assert_eq!(gui.hang_up(), [""; 0]);
}

#[test]
fn infinite_and_pondering_searches_hold_their_move_at_the_greatest_depth() {
    let mut gui = Gui::start();
    gui.send(format!("position fen {MATE_IN_ONE}"));
    for (go, release) in [("go infinite", "stop"), ("go ponder wtime 1 btime 1", "ponderhit")] {
        gui.send(go).expect_no_move_through("info depth 100 ");
        assert_eq!(gui.send(release).best_move(), "a1a8");
    }
}

#[test]
fn after_ponderhit_the_clock_ends_the_search() {
    let mut gui = Gui::start();
    gui.send("go ponder wtime 20 btime 20").expect_no_move_through("info depth 12 ");
    gui.send("ponderhit").legal_move(START);
}

#[test]
fn next_to_no_time_still_gives_a_legal_move() {
    let mut gui = Gui::start();
    for limit in [
        "wtime -50 btime 1000",
        "wtime 0",
        "movetime 1",
        "movetime 0",
        "nodes 1",
        "nodes 0",
        "depth 0",
    ] {
        gui.send(format!("go {limit}")).legal_move(START);
    }
}

#[test]
fn the_last_move_before_the_control_is_legal_and_thought_about() {
    let mut gui = Gui::start();
    gui.send("go wtime 50 btime 50 movestogo 1").legal_move(START);
    let lines = gui.send("go wtime 5000 btime 5000 movestogo 1").until("bestmove");
    assert!(lines.iter().any(|line| line.starts_with("info depth 5 ")));
}

#[test]
fn a_finished_game_gets_a_null_move_and_the_engine_lives_on() {
    let mut gui = Gui::start();
    for setting in
        ["Level value 12", "Level value 1", "Level value 10", "Personality value classic"]
    {
        gui.send(format!("setoption name {setting}"));
        for fen in ["R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"] {
            assert_eq!(gui.send(format!("position fen {fen}\ngo depth 5")).best_move(), "0000");
        }
        gui.send("position startpos\ngo depth 3").legal_move(START);
    }
}

#[test]
fn isready_is_answered_during_a_search_which_goes_on() {
    let mut gui = Gui::start();
    let before = gui.send("go infinite\nisready").until("readyok");
    let next_depth = before.iter().filter(|line| line.starts_with("info depth")).count() + 1;
    gui.expect_no_move_through(&format!("info depth {next_depth} "));
}

#[test]
fn a_new_game_in_mid_ponder_gets_its_own_move() {
    let mut gui = Gui::start();
    gui.send("go ponder wtime 60000 btime 60000").until("info depth 5 ");
    gui.send("ucinewgame\nposition startpos moves e2e4\ngo depth 5");
    gui.legal_move(START);
    gui.legal_move(AFTER_E4);
}
