use std::fs;
use std::process::{Command, Stdio};

use crate::pgn;

/// `Первенство клуба` in Windows-1251.
const RUSSIAN: &[u8] =
    b"[Event \"\xcf\xe5\xf0\xe2\xe5\xed\xf1\xf2\xe2\xee \xea\xeb\xf3\xe1\xe0\"] 1. e4 *";

#[test]
fn a_guess_other_than_windows_1252_is_told_and_can_be_overruled() {
    let (_, out, messages) = pgn(&[], RUSSIAN);
    assert!(out.contains("Первенство клуба"), "{out}");
    assert!(messages.contains("windows-1251") && messages.contains("--encoding"), "{messages}");
    let (_, out, messages) = pgn(&["--encoding", "latin1"], RUSSIAN);
    assert!(out.contains("Ïåðâåíñòâî") && messages.is_empty(), "{out}{messages}");
    assert_eq!(pgn(&[], b"[White \"M\xfcller\"] 1. e4 *").2, "");
    // `Jiří` in Windows-1250 is too short to be sure of.
    assert!(pgn(&[], b"[White \"Nov\xe1k, Ji\xf8\xed\"] 1. e4 *").2.contains("--encoding"));
    let (status, _, messages) = pgn(&["--encoding", "klingon"], RUSSIAN);
    assert!(status == 2 && messages.contains("not a known encoding"), "{messages}");
}

#[test]
fn every_command_asks_for_and_takes_the_encoding_of_unmarked_utf_16() {
    let game = "[White \"Ada\"]\n\n1. e4 e5 *\n";
    let suite = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8;\n";
    let table = "FEN,Moves\n7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8\n";
    let cases = [
        ("pgn file", game, "1. e4 e5"),
        ("review file", game, "Ada"),
        ("play --pgn file --save -", game, "Loaded Ada"),
        ("analyse --depth 2 file", suite, "Solved 1 of 1"),
        ("puzzles import --data data file", table, "Added 1 puzzle"),
        ("puzzles mine --nodes 1000 file", game, "in 1 game"),
    ];
    for (command, text, expected) in cases {
        let folder = tempfile::tempdir().unwrap();
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.path().join("file"), bytes).unwrap();
        let run = |flags: &[&str]| {
            let mut program = Command::new(env!("CARGO_BIN_EXE_tabiya"));
            program.args(command.split(' ')).args(flags).current_dir(&folder).stdin(Stdio::null());
            let output = program.output().unwrap();
            (
                output.status.success(),
                String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
            )
        };
        let (succeeded, said) = run(&[]);
        assert!(!succeeded && said.contains("--encoding utf-16le"), "{command}: {said}");
        let (succeeded, said) = run(&["--encoding", "utf-16le"]);
        assert!(succeeded && said.contains(expected), "{command}: {said}");
    }
}
