//! Text from files and their names never steers a terminal, and is never changed in a pipe.
#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::path::Path;

use pty_process::blocking::{Command, open};

use crate::pgn;

const CONTROLS: [&str; 4] = ["\x1b]0;", "\u{9b}", "\u{202e}", "\x07"];

/// All that the program sends to a terminal.
fn on_terminal(folder: &Path, args: &[&str]) -> String {
    let (mut pty, pts) = open().unwrap();
    let command = Command::new(env!("CARGO_BIN_EXE_tabiya")).args(args).current_dir(folder);
    let mut child = command.spawn(pts).unwrap();
    let mut shown = Vec::new();
    // A pseudo-terminal's end shows as an error.
    pty.read_to_end(&mut shown).ok();
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn no_command_sends_them_to_a_terminal() {
    let (folder, hostile) = (tempfile::tempdir().unwrap(), CONTROLS.concat());
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("game", format!("[White \"a{hostile}b\"]\n1. e4 {{a{hostile}b}} *"));
    write("suite", format!("6k1/5ppp/8/8/8/8/8/R3K3 w - - id \"a{hostile}b\";"));
    write("table", "FEN,Moves\n7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a\u{202e}\u{9b}b".into());
    let commands = [
        "pgn game",
        "pgn --to json game",
        "review --to pgn game",
        "analyse --depth 1 suite",
        "puzzles import --data data table",
        "pgn NAME",
        "pgn --NAME",
        "review NAME",
        "analyse NAME",
        "play --pgn NAME",
        "puzzles mine NAME",
        "restore --data restored NAME",
        "match NAME NAME",
        "position NAME",
    ];
    for command in commands {
        let command = command.replace("NAME", &format!("a\u{202e}{hostile}b"));
        let shown = on_terminal(folder.path(), &Vec::from_iter(command.split(' ')));
        assert!(!CONTROLS.iter().any(|control| shown.contains(control)), "{command:?}: {shown:?}");
        assert!(shown.contains("202e"), "{command:?}: {shown:?}");
    }
}

#[test]
fn a_pipe_gets_the_text_unchanged() {
    let text = "\u{202e}a\u{9b}b\u{200f}";
    let (_, out, _) = pgn(&[], format!("[White \"{text}\"]\n1. e4 {{{text}}} *"));
    assert_eq!(out.matches(text).count(), 2, "{out:?}");
}
