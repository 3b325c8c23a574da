use std::process::Command;

use tabiya_nnue::Network;

use crate::gui::{Gui, PROGRAM};
use crate::{MATE_IN_ONE, START};

/// Any change to the search or the network changes this. Update it together with a match result.
const BENCH_NODES: u64 = 494_702;

#[test]
fn bench_searches_exactly_this_many_nodes() {
    let output =
        String::from_utf8(Command::new(PROGRAM).arg("bench").output().unwrap().stdout).unwrap();
    let words: Vec<&str> = output.lines().last().unwrap().split(' ').collect();
    assert_eq!([words[0], words[1], words[3]], [&BENCH_NODES.to_string(), "nodes", "nps"]);
}

#[test]
fn the_handshake_lists_the_promised_options() {
    let lines = Gui::start().send("uci").until("uciok");
    for name in "Hash,Threads,MultiPV,Ponder,Move Overhead,UCI_Chess960,EvalFile,Level,Personality"
        .split(',')
    {
        assert!(
            lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))),
            "{name}"
        );
    }
}

#[test]
fn bad_commands_are_named_and_change_nothing() {
    let mut gui = Gui::start();
    gui.send(format!("position fen {MATE_IN_ONE}"));
    let endless = "x".repeat(3 << 20);
    for (command, cause) in [
        (&b"dance"[..], "unknown command \"dance\""),
        (b"\xff\xfe\0", "unknown command"),
        (endless.as_bytes(), "longer than a megabyte"),
        (b"setoption", "the form is: setoption"),
        (b"setoption name Wings value 2", "no option named \"Wings\""),
        (b"setoption name Hash value -1", "Hash cannot be \"-1\""),
        (b"setoption name level value 13", "min 1 max 12"),
        (b"setoption name EvalFile value no such file", "EvalFile no such file is not used"),
        (b"setoption name SyzygyPath value no such folder", "cannot read no such folder"),
    ] {
        let lines = gui.send(command).send("isready").until("readyok");
        assert!(
            lines.len() == 2
                && lines[0].starts_with("info string error:")
                && lines[0].contains(cause),
            "{lines:?}"
        );
    }
    for go in ["go depth 3", "go depth three", "go wtime", "go sideways", "please go  depth\t3\r"] {
        assert_eq!(gui.send(go).best_move(), "a1a8", "{go}");
    }
}

#[test]
fn a_bad_position_is_named_and_gets_no_move_until_a_good_one_comes() {
    let mut gui = Gui::start();
    let endless = format!("position startpos moves{}", " e2e4".repeat(1 << 18));
    for (command, cause) in [
        ("position", "the form is: position"),
        ("position fen 8/8/8/8/8/8/8/3kK3 w - - 0 1", "The kings cannot stand next to each other."),
        ("position fen 8/8/8/8/8/8/8/8 w - - 0 1", "White has no king"),
        ("position fen nonsense", "8 ranks"),
        ("position startpos moves e2e4 e2e4", "e2e4 is not a legal move"),
        (&endless, "longer than a megabyte"),
    ] {
        assert_eq!(gui.send(format!("position fen {MATE_IN_ONE}\ngo depth 3")).best_move(), "a1a8");
        let lines = gui.send(command).send("go depth 3").until("bestmove");
        assert!(
            lines[0].starts_with("info string error:") && lines[0].contains(cause),
            "{lines:?}"
        );
        assert_eq!(lines.last().unwrap(), "bestmove 0000");
    }
    gui.send("go infinite").expect_no_move_through("info string error:");
    assert_eq!(gui.send("stop").best_move(), "0000");
}

#[test]
fn a_score_that_is_only_a_bound_says_so() {
    // A pawn ending whose score rises as the search deepens.
    const RISING: &str = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1";
    let mut gui = Gui::start();
    let is_bound = |line: &String| line.contains(" lowerbound ");
    let ends_on_a_bound = |step: u32| {
        let commands = format!("ucinewgame\nposition fen {RISING}\ngo nodes {}", 512 * step);
        let lines = gui.send(commands).until("bestmove");
        let (finished, last) = lines.split_at(lines.len() - 2);
        assert!(!finished.iter().any(is_bound));
        is_bound(&last[0])
    };
    assert!((1..200).any(ends_on_a_bound));
}

#[test]
fn chances_add_up_and_follow_the_score() {
    let mut gui = Gui::start();
    gui.send("setoption name UCI_ShowWDL value true");
    let mut chances = |fen: &str| -> Vec<u32> {
        let lines = gui.send(format!("position fen {fen}\ngo depth 6")).until("bestmove");
        let numbers = lines[lines.len() - 2].split_once(" wdl ").unwrap().1.split(' ').take(3);
        numbers.map(|number| number.parse().unwrap()).collect()
    };
    assert_eq!(chances(MATE_IN_ONE), [1000, 0, 0]);
    assert_eq!(chances("7k/8/8/7P/8/8/4B3/6K1 w - - 0 1"), [0, 1000, 0]);
    let start = chances(START);
    assert!(start.iter().sum::<u32>() == 1000 && start[1] > 500, "{start:?}");
    let without_f7 = "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    let [ahead, behind] =
        ["w", "b"].map(|turn| chances(&format!("{without_f7} {turn} KQkq - 0 1")));
    assert!(ahead[0] > start[0] && ahead[2] < start[2], "{ahead:?}");
    assert!(behind[0] < start[0] && behind[2] > start[2], "{behind:?}");
    assert!(chances(&START.replace("RNBQ", "RNB1"))[2] > 950);
}

#[test]
fn a_classic_network_file_plays_without_being_asked_twice() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../nnue/networks/classic.nnue");
    let mut gui = Gui::start();
    let mut depth_reached = |value: &str| {
        let lines = gui
            .send(format!("setoption name EvalFile value {value}\ngo depth 5"))
            .until("bestmove");
        lines[lines.len() - 2].split(' ').nth(2).unwrap().to_owned()
    };
    assert_eq!([depth_reached(file), depth_reached("<embedded>")], ["2", "5"]);
}

#[test]
fn searchmoves_restricts_the_choice() {
    let mut gui = Gui::start();
    gui.send(format!("position fen {MATE_IN_ONE}"));
    for setting in ["Level value 12", "Level value 3", "Personality value classic"] {
        let mv = gui
            .send(format!("setoption name {setting}\ngo searchmoves e1e2 e1d2 depth 6"))
            .best_move();
        assert!(["e1e2", "e1d2"].contains(&mv.as_str()), "{setting}: {mv}");
    }
}

#[test]
fn a_limited_strength_varies_its_move_unless_it_is_to_play_the_likeliest() {
    let mut gui = Gui::start();
    gui.send("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1350");
    let replies = |gui: &mut Gui| -> std::collections::HashSet<_> {
        (0..30).map(|_| gui.send("position startpos moves e2e4\ngo depth 1").best_move()).collect()
    };
    assert!(replies(&mut gui).len() >= 3);
    gui.send("setoption name Likeliest value true");
    assert_eq!(replies(&mut gui), ["e7e5".into()].into());
}

#[test]
fn go_mate_ends_when_the_mate_is_found() {
    let lines = Gui::start()
        .send("position fen 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\ngo mate 2")
        .until("bestmove");
    assert!(lines[lines.len() - 2].contains("score mate 2 "), "{lines:#?}");
}

#[test]
fn go_mate_also_ends_when_there_is_none() {
    let lines = Gui::start()
        .send("position fen 7k/p7/8/8/8/8/P7/7K w - - 0 1\ngo mate 1")
        .until("bestmove");
    assert!(lines[lines.len() - 2].starts_with("info depth 22 "), "{lines:#?}");
}

#[test]
fn multipv_numbers_its_lines() {
    let lines = Gui::start().send("setoption name MultiPV value 3\ngo depth 6").until("bestmove");
    for (line, number) in lines[lines.len() - 4..].iter().zip(1..=3) {
        assert!(line.starts_with("info depth 6 ") && line.contains(&format!("multipv {number} ")));
    }
}

#[test]
fn castling_is_written_as_the_variant_requires() {
    let mut gui = Gui::start();
    let search = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    assert_eq!(gui.send(search).best_move(), "e1g1");
    assert_eq!(gui.send("setoption name UCI_Chess960 value true").send(search).best_move(), "e1h1");
}

#[test]
fn the_end_of_input_lets_a_limited_search_finish_and_stops_an_endless_one() {
    let lines = Gui::start().send("go depth 8\ngo infinite").hang_up();
    assert!(lines.iter().any(|line| line.starts_with("info depth 8 ")));
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 2);
}

#[test]
fn a_network_file_is_used_and_a_damaged_one_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my  own.nnue");
    let mut bytes = Network::embedded().to_bytes();
    let mut gui = Gui::start();
    let mut load = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        gui.send(format!("setoption name EvalFile value {}\nisready", path.display()))
            .until("readyok")
    };
    assert_eq!(load(&bytes), ["readyok"]);
    bytes[5000] ^= 1;
    assert!(load(&bytes)[0].contains("damaged"));
    gui.send("go depth 4").legal_move(START);
}
