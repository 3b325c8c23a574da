//! `tabiya pgn`, and what all commands that read files share.
#![cfg(test)]

mod cases;
mod controls;
mod encodings;

use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const GAMES: &str = r#"
[White "Carlsen, Magnus"] [Black "Anand, V"] [Date "2013.11.22"]
[WhiteElo "2870"] [BlackElo "2775"]
1. e4 e5 2. Nf3 Nc6 1-0
[White "Anand, V"] [Black "Réti, R"] [Date "1999.??.??"] [WhiteElo "2700"] [BlackElo "0"]
1. Nf3 Nc6 2. e4 e5 3. d4 1/2-1/2
[White "carlsen, M."] [Black "Anand"]
1. e2e4 e5 {again} 2. Nf3 Nc6 *
[White "Ada"] [Black "Bo"] [UTCDate "2024.05.17"] [WhiteElo "900"] [BlackElo "1100"]
1. d4 0-1
"#;

fn command(args: &[&str], input: &[u8]) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
    command.arg("pgn").args(args).arg("-").stdin(file);
    command
}

/// The exit status, standard output and standard error.
fn pgn(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let output = command(args, input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn filters_choose_games() {
    let open_game = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R";
    let all = pgn(&[], GAMES).1;
    let all: Vec<_> = all.split("[Event").collect();
    let cases: &[(&[&str], &[usize])] = &[
        (&["--player", "magnus CARLSEN"], &[1]),
        (&["--player", "anand", "--player", "RÉTI"], &[2]),
        (&["--white", "carlsen", "--black", "anand"], &[1, 3]),
        (&["--result", "draw,0-1"], &[2, 4]),
        (&["--min-rating", "2700"], &[1]),
        (&["--max-rating", "2800"], &[4]),
        (&["--since", "1999-06", "--until", "2013"], &[1, 2]),
        (&["--since", "2013-11-23"], &[4]),
        (&["--position", open_game], &[1, 2, 3]),
        (&["--position", &format!("{open_game} b")], &[]),
        (&["--unique"], &[1, 2, 4]),
        (&["--duplicates"], &[3]),
    ];
    for (args, numbers) in cases {
        let expected: String =
            numbers.iter().map(|&number| format!("[Event{}", all[number])).collect();
        assert_eq!(pgn(args, GAMES), (0, expected, String::new()), "{args:?}");
    }
    assert_eq!(pgn(&["--since", "17/05/2024"], GAMES).0, 2);
}

#[test]
fn json_holds_the_whole_game() {
    let text =
        "[White \"A\"] {Hi} 1. e4! {Best [%clk 0:00:59.5] [%eval #2] [%cal Ge2e4]} (1. d4) -- 1-0";
    let game: Value = serde_json::from_str(&pgn(&["--to", "json"], text).1).unwrap();
    let expected = json!({
        "tags": {"White": "A", "Result": "1-0"},
        "result": "1-0",
        "chess960": false,
        "start": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "fen": pgn(&["--to", "fen"], text).1.trim_end(),
        "intro": {"comment": "Hi"},
        "moves": [
            {
                "uci": "e2e4", "san": "e4", "glyphs": [1], "comment": "Best", "clock": 59.5,
                "eval": {"mate": 2}, "shapes": ["Ge2e4"],
                "variations": [{"moves": [{"uci": "d2d4", "san": "d4"}]}],
            },
            {"uci": "0000", "san": "--"},
        ],
    });
    assert_eq!(game, expected);
    assert_eq!(game["fen"], "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2");
}

#[test]
fn check_counts_and_messages_name_their_place() {
    let (status, out, messages) = pgn(&["--check", "no-such.pgn"], "1. e4+ e5 *\n1. Ke2 *\n");
    assert_eq!((status, out.as_str()), (1, "1 game, 2 half-moves, 1 warning, 2 errors\n"));
    let starts =
        ["no-such.pgn: error: ", "<stdin>:1:4: warning: 1. e4+", "<stdin>:2:4: error: 1. Ke2"];
    assert_eq!(messages.lines().count(), starts.len());
    assert!(
        messages.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{messages}"
    );
    assert_eq!(pgn(&["--quiet", "--to", "uci"], "1. e4+ *"), (0, "e2e4\n".into(), String::new()));
}

#[test]
fn an_empty_file_is_a_warning() {
    assert_eq!(
        pgn(&[], ""),
        (0, String::new(), "<stdin>: warning: The file holds no games.\n".into())
    );
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let mut command = command(&["--threads", "2"], GAMES.repeat(5000).as_bytes());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
