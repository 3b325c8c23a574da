use std::path::Path;

use tabiya_endgame::{Verdict, probe};
use tabiya_engine::{Limits, Score};

use crate::gui::Gui;
use crate::{analyse, record, to_depth};

fn score(fen: &str) -> i32 {
    let limits = Limits { nodes: Some(200_000), ..Limits::default() };
    analyse(&record(fen, ""), &limits).lines[0].score.centipawns()
}

#[test]
fn drawn_endings_of_four_men_score_nothing() {
    for fen in [
        "8/8/8/4k3/8/8/1NN5/4K3 w - - 0 1",
        "7k/8/8/7P/8/8/4B3/6K1 w - - 0 1",
        "8/8/3bk3/8/7p/8/8/6K1 b - - 0 1",
        "8/6K1/8/8/8/4Q3/p7/1k6 w - - 0 1",
        "8/6K1/8/8/8/5Q2/1kp5/8 w - - 0 1",
    ] {
        assert_eq!(score(fen), 0, "{fen}");
    }
}

#[test]
fn a_fortress_of_more_men_scores_next_to_nothing() {
    for fen in ["5k2/6p1/6P1/5B2/8/8/4K3/8 w - - 0 1", "7k/8/7P/7P/7P/8/4B3/6K1 w - - 0 1"] {
        assert!(score(fen).abs() < 50, "{fen}");
    }
}

#[test]
fn a_won_ending_is_played_by_the_shortest_way_at_any_depth() {
    for fen in [
        "7k/8/8/7P/8/8/3B4/6K1 w - - 0 1",
        "8/8/8/8/3K4/6Q1/p7/1k6 w - - 0 1",
        "8/8/8/4k3/8/8/8/KBN5 w - - 0 1",
    ] {
        let mut game = record(fen, "");
        let Some(Verdict::Win(plies)) = probe(game.position()) else { panic!("{fen} is won") };
        let line = analyse(&game, &to_depth(1)).lines.remove(0);
        assert_eq!(
            (line.score, line.moves.len()),
            (Score::Mate(i32::from(plies + 1) / 2), plies.into())
        );
        for _ in 0..plies {
            game.play(analyse(&game, &to_depth(1)).best_move().unwrap()).unwrap();
        }
        assert!(game.position().is_checkmate(), "{fen}");
    }
}

#[test]
fn a_drawn_ending_is_not_played_carelessly() {
    let game = record("8/8/3k4/8/4b3/8/8/1R2K3 w - - 0 1", "");
    let mv = analyse(&game, &to_depth(6)).best_move().unwrap();
    assert_eq!(mv.from().to_string(), "b1");
}

#[test]
fn a_pawn_moves_before_the_fifty_run_out() {
    let game = record("8/8/8/3k4/8/8/P7/3K3Q b - - 97 90", "Kd4");
    let line = analyse(&game, &to_depth(6)).lines.remove(0);
    assert!(line.score > Score::Mate(50), "{line:?}");
}

#[test]
fn go_mate_finds_a_zugzwang() {
    let mut gui = Gui::start();
    for (fen, key) in [
        ("k1b5/1pK5/8/8/3N4/8/8/7B w - - 0 1", "d4b5"),
        ("8/8/8/3nb3/8/8/1Pk1n3/K1B5 b - - 0 1", "d5b4"),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6"),
    ] {
        let lines = gui.send(format!("position fen {fen}\ngo mate 2")).until("bestmove");
        assert!(lines[lines.len() - 2].contains("score mate 2 "), "{lines:#?}");
        assert!(lines[lines.len() - 1].starts_with(&format!("bestmove {key}")), "{lines:#?}");
    }
}

#[test]
#[ignore = "needs the Syzygy files in ../shared/data"]
fn syzygy_files_show_that_a_trade_wins_on_shared_data() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/syzygy");
    let mut gui = Gui::start();
    gui.send(format!("setoption name SyzygyPath value {}", folder.display()));
    let lines =
        gui.send("position fen 8/8/8/3k4/8/n7/8/KBB5 w - - 0 1\ngo depth 2").until("bestmove");
    assert!(lines[lines.len() - 2].contains("score cp 19999 "), "{lines:#?}");
}

/// Pawn against pawn can turn into most other endings.
#[cfg(target_os = "linux")]
#[test]
fn the_largest_ending_leaves_the_program_under_300_megabytes() {
    let mut gui = Gui::start();
    for [black, white] in [["p7", "1P6"], ["1p6", "2P5"], ["2p5", "3P4"], ["3p4", "P7"]] {
        gui.send(format!("position fen 7k/{black}/8/8/8/8/{white}/7K w - - 0 1\ngo depth 1"));
        gui.best_move();
    }
    assert!(gui.peak_megabytes() < 300, "{} MB", gui.peak_megabytes());
}
