//! `tabiya puzzles`, from a game to the server's database.

#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::tempdir;

const GAMES: &str = r#"[Site "https://example.org/1"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

1. e4 e5 2. Ke3 *

1. e4 e5 2. Qh5 Nc6 3. Qxe5+ 0-1

1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0
"#;

/// The exit status, standard output and standard error.
fn puzzles(data: &Path, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_tabiya"))
        .arg("puzzles")
        .args(arguments)
        .env("TABIYA_DATA", data)
        .env_remove("TABIYA_DATABASE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn mined_puzzles_are_imported_once() {
    let data = tempdir().unwrap();
    let mine = |threads| {
        let arguments = ["mine", "--nodes", "20000", "--threads", threads, "-"];
        puzzles(data.path(), &arguments, GAMES.as_bytes())
    };
    let (status, table, said) = mine("1");
    assert_eq!(status, 1);
    assert!(said.contains("Ke3") && said.ends_with("2 puzzles in 3 games; 1 error.\n"), "{said}");
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row[2])), ["Moves", "g8f6 h5f7", "h5e5 c6e5"]);
    let themes = "attackingF2F7 mate mateIn1 oneMove opening";
    assert_eq!(rows[1][7..9], [themes, "https://example.org/1"]);
    assert_eq!(mine("3").1, table);

    let import = |file: &[u8]| puzzles(data.path(), &["import", "-"], file);
    let outcome = |said: &str| (0, String::new(), said.to_owned());
    assert_eq!(import(table.as_bytes()), outcome("Added 2 puzzles; 0 known already; 0 errors.\n"));
    let saved_again = table.replace(',', ";").replace('\n', "\r\n");
    let again = outcome("Added 0 puzzles; 2 known already; 0 errors.\n");
    assert_eq!(import(saved_again.as_bytes()), again);
}

#[test]
fn a_bad_row_or_file_is_named_and_the_rest_is_imported() {
    let data = tempdir().unwrap();
    let fen = "7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1";
    let table = format!("FEN,Moves\n{fen},h8g8 a1b8\n{fen},h8g8 a1a8\n");
    let (status, _, said) = puzzles(data.path(), &["import", "gone.csv", "-"], table.as_bytes());
    let [file, row, summary] = Vec::from_iter(said.lines())[..] else { panic!("{said}") };
    assert!(file.starts_with("error: gone.csv: The file cannot be opened"), "{file}");
    assert!(
        row.starts_with("error: <stdin>: line 2 is no puzzle") && row.contains("a1b8"),
        "{row}"
    );
    assert_eq!((status, summary), (1, "Added 1 puzzle; 0 known already; 2 errors."));
}
