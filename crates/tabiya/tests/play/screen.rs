//! The full screen.

use std::io::Read;
use std::process::Command;
use std::thread;
use std::time::Duration;

use vt100::{Color, Screen};

use crate::sandbox::{PROGRAM, Sandbox, assert_says, sans};
use crate::window::{Window, find};

const UNTIMED: [&str; 4] = ["--clock", "none", "--save", "g.pgn"];

fn background(screen: &Screen, (row, column): (u16, u16)) -> Color {
    screen.cell(row, column).expect("on the screen").bgcolor()
}

#[test]
fn a_game_is_set_up_and_played_to_mate_through_resizes() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &["--save", "g.pgn"], &[]);
    window.wait_for("Increment (seconds)");
    window.send("soon\r");
    window.wait_for("not a time control");
    window.send("30\r5\r");
    window.wait_for("30+5");
    window.send("e4\re5\rBc4\r");
    window.wait_for("2.  Bc4");
    window.resize(160, 50);
    window.wait_for("a           b           c");
    window.send("Nc6\r");
    window.resize(20, 6);
    window.wait_for("too");
    window.resize(80, 24);
    window.send("Qh5\rNf6\rQxf7\r");
    window.wait_for("White wins by checkmate.");
    window.wait_for("+1");
    window.send("quit\r");
    assert_says(&window.assert_restored().contents(), &["Saved to g.pgn"]);
    assert_eq!(sans(&sandbox.games("g.pgn")[0]), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
}

#[test]
fn pieces_are_clicked_dragged_and_promoted_with_the_mouse() {
    let sandbox = Sandbox::new();
    let args = [&UNTIMED[..], &["--fen", "8/1P4k1/8/8/8/8/7p/R3K3 w Q - 0 1"]].concat();
    let window = Window::open(&sandbox, &args, &[]);
    window.click(window.square("e1"));
    let (row, column) = window.square("c1");
    window.wait_until("a dot on c1", |screen| screen.cell(row, column).unwrap().contents() == "●");
    window.click((row, column));
    window.drag(window.square("g7"), window.square("g6"));
    window.drag(window.square("b7"), window.square("b8"));
    window.click(find(&window.wait_for("knight"), "knight").unwrap());
    window.click(find(&window.wait_for("b8=N"), "O-O-O").unwrap());
    window.click(find(&window.wait_for("Looking at 1. O-O-O"), "quit").unwrap());
    window.assert_restored();
    assert_eq!(sans(&sandbox.games("g.pgn")[0]), "O-O-O Kg6 b8=N");
}

#[test]
fn a_refusal_marks_the_piece_responsible() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &UNTIMED, &[]);
    window.wait_for("White to move");
    window.send("d4\re6\rNc3\rBb4\r");
    let (bishop, before) = (window.square("b4"), window.wait_for("Bb4 "));
    window.send("Ne4\r");
    window.wait_for("pinned");
    window.wait_until("a mark on b4", |screen| {
        background(screen, bishop) != background(&before, bishop)
    });
}

#[test]
fn a_flag_falls_with_no_key_pressed() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &["--clock", "1s"], &[]);
    window.wait_for("Black wins on time.");
    window.wait_for("0:00.0");
}

#[test]
fn ctrl_c_restores_the_terminal_and_the_game_resumes() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &["--clock", "30+0", "--black", "computer:1"], &[]);
    assert!(window.wait_for("White to move").alternate_screen());
    window.send("e3\ra3\r");
    window.wait_for("2.  a3");
    window.send("\x03");
    window.assert_restored();
    let window = Window::open(&sandbox, &["--resume"], &[]);
    for text in ["2.  a3", "Tabiya level 1", "30+0"] {
        window.wait_for(text);
    }
}

#[test]
fn a_termination_signal_restores_the_terminal() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &UNTIMED, &[]);
    window.wait_for("White to move");
    let kill = format!("kill {}", sandbox.read("pid"));
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    window.assert_restored();
}

#[test]
fn closing_the_window_ends_the_game_even_where_hang_ups_are_ignored() {
    let sandbox = Sandbox::new();
    let (pty, pts) = pty_process::blocking::open().unwrap();
    let shell = pty_process::blocking::Command::new("sh").current_dir(sandbox.path(""));
    let shell = shell.args(["-c", "trap '' HUP; exec \"$@\"", "-", PROGRAM, "play"]).args(UNTIMED);
    let mut game = shell.env("TERM", "xterm").spawn(pts).unwrap();
    (&pty).read_exact(&mut [0]).unwrap();
    drop(pty);
    let has_ended = (0..12_000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        game.try_wait().unwrap().is_some()
    });
    game.kill().and_then(|()| game.wait()).unwrap();
    assert!(has_ended && sandbox.path("g.pgn").exists());
}

#[test]
fn ascii_and_no_color_show_letters_and_marks_without_colour() {
    for (flag, env) in [("--ascii", [("NO_COLOR", "")]), ("--symbols", [("NO_COLOR", "1")])] {
        let sandbox = Sandbox::new();
        let window = Window::open(&sandbox, &["--clock", "30", flag], &env);
        window.wait_for("White to move");
        window.send("e4\rf6\rQh5\rg7");
        for mark in ["[Q]", "!k!", "<p>", " * "] {
            window.wait_for(mark);
        }
        let screen = window.wait_for("Black is in check");
        let mut cells = (0..24 * 80).filter_map(|index| screen.cell(index / 80, index % 80));
        assert!(cells.all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2]));
        assert_eq!(screen.contents().is_ascii(), flag == "--ascii");
    }
}

#[test]
fn a_game_is_picked_from_a_file_by_typing_a_name() {
    let sandbox = Sandbox::new();
    sandbox.write("two.pgn", "[White \"Ada\"]\n\n1. e4 *\n\n[White \"Bo\"]\n\n1. d4 Nf6 *\n");
    let window = Window::open(&sandbox, &["--pgn", "two.pgn"], &[]);
    window.wait_for("2 games");
    window.send("bo\r");
    window.wait_for("Loaded game 2 of 2");
    window.send("\x1b[D");
    window.wait_for("Looking at 1. d4");
    window.send("help\r");
    window.wait_for("goto N");
}
