//! Saving, loading and resuming.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use tabiya_pgn::{GameResult, Reader};

use crate::sandbox::{START, Sandbox, assert_says, play, sans};

const FIRST: &str = "[Event   \"First\"]\n\n1.d4   d5 {odd  spacing} 1/2-1/2\n\n";
const ANNOTATED: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n[Mood \"sunny\"]\n\n\
    {Intro} 1. e4 $1 {Best by test} e5 (1... c5 2. Nf3) 2. Nf3 {Develops} (2. f4) Nc6 1-0\n";
const LAST: &str = "\n[Event \"Last\"]\n\n1.c4 *";

#[test]
fn a_killed_game_has_lost_no_move() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command().arg("play").spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"e4\nc5\n").unwrap();
    let mut said = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(said.nth(1).unwrap().unwrap(), "1... c5");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_says(&sandbox.play(&["--resume"], "Nf3"), &["2. Nf3"]);
    assert_says(&sandbox.play(&["--resume"], "d6"), &["2... d6"]);
}

#[test]
fn players_and_settings_come_back_with_the_game() {
    let sandbox = Sandbox::new();
    sandbox
        .play(&["--black", "computer:2", "--no-auto-claim", "--chess960", "--save", "g.pgn"], "e4");
    assert_says(
        &sandbox.play(&["--pgn", "g.pgn"], "a3;board"),
        &["2... ", "Black: Tabiya level 2"],
    );
    let [game] = &sandbox.games("g.pgn")[..] else { panic!("one game") };
    assert_eq!(game.main_line().plies().len(), 4);
    assert_eq!(game.tags().get("TabiyaAutoClaim"), Some("off"));
    assert_eq!(game.tags().get("Variant"), Some("Chess960"));
}

#[test]
fn clocks_come_back_with_their_periods_and_earlier_times() {
    let sandbox = Sandbox::new();
    // The long delay keeps the times exact however slow the machine is.
    sandbox.play(&["--clock", "2/10+5d600,60d600", "--save", "g.pgn"], "e4;e5;Nf3");
    let out = sandbox.play(&["--pgn", "g.pgn"], "board;Nc6;board;undo 3;board");
    assert_says(&out, &["Black (10:05)", "White (1:10:10)", "Paused", "Black (1:10:10)"]);
    assert_says(&out, &["Took back", "Black (10:00)", "White (10:05)"]);
}

#[test]
fn a_resigned_game_stays_over_until_a_move_is_taken_back() {
    let sandbox = Sandbox::new();
    sandbox.play(&["--save", "g.pgn"], "e4;resign");
    let out = sandbox.play(&["--pgn", "g.pgn"], "e5;undo;d4");
    assert_says(&out, &["The game is over. White wins by resignation.", "1. d4"]);
    assert_eq!(sandbox.games("g.pgn")[0].result(), GameResult::Unknown);
}

#[test]
fn a_file_that_is_not_pgn_is_never_written() {
    let sandbox = Sandbox::new();
    let contents: [&[u8]; 4] = [
        b"Buy milk.\n",
        b"[package]\nname = \"e4\"\n",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"# notes\n1. e4 is good\n",
    ];
    for content in contents {
        sandbox.write("notes.pgn", content);
        let run = sandbox.run(&["--save", "notes.pgn"], "e4\n");
        assert_eq!(run.status, Some(1));
        assert_says(&run.err, &["Cannot save to notes.pgn", "left as it is"]);
        assert_says(&sandbox.play(&[], "e4;save notes.pgn;e5"), &["Cannot save", "1... e5"]);
        assert_eq!(fs::read(sandbox.path("notes.pgn")).unwrap(), content);
    }
}

#[test]
fn new_games_go_after_those_in_the_file() {
    let sandbox = Sandbox::new();
    let others = format!("{FIRST}{LAST}");
    sandbox.write("g.pgn", &others);
    sandbox.play(&["--save", "g.pgn"], "e4;e5;new;f4");
    assert!(sandbox.read("g.pgn").starts_with(&others));
    let games: Vec<String> = sandbox.games("g.pgn").iter().map(sans).collect();
    assert_eq!(games, ["d4 d5", "c4", "e4 e5", "f4"]);
    assert_says(&sandbox.play(&["--pgn", "g.pgn"], ""), &["Loaded game 4 of 4"]);
}

#[test]
fn a_game_goes_back_between_its_neighbours_with_all_that_it_held() {
    for line_end in ["\n", "\r\n", "\r"] {
        let sandbox = Sandbox::new();
        let [first, game, last] = [FIRST, ANNOTATED, LAST].map(|text| text.replace('\n', line_end));
        sandbox.write("g.pgn", format!("{first}{game}{last}"));
        sandbox.play(&["--pgn", "g.pgn", "--game", "2", "--save", "./g.pgn"], "undo 2;Bc4;Bc5");
        let text = sandbox.read("g.pgn");
        assert!(text.starts_with(&first) && text.ends_with(&last), "{text}");
        let games = sandbox.games("g.pgn");
        assert_eq!((games.len(), sans(&games[1]).as_str()), (3, "e4 e5 Bc4 Bc5"));
        let kept = [
            "Ada",
            "sunny",
            "Intro",
            "$1",
            "Best by test",
            "c5",
            "Bc4",
            "Develops",
            "f4",
            "ended 1-0",
        ];
        assert_says(&text.replace('\n', " "), &kept);
    }
}

#[test]
fn a_game_in_an_older_encoding_is_replaced_below_its_title() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pgn", b"Club night\n\n[White \"M\xfcller\"]\r\n\n1. e4 *");
    sandbox.play(&["--pgn", "g.pgn", "--save", "g.pgn"], "e5");
    assert_says(&sandbox.read("g.pgn"), &["Club night", "Müller", "1. e4 e5 *"]);
    assert_eq!(sandbox.games("g.pgn").len(), 1);
}

#[test]
fn saving_into_a_file_of_another_encoding_loses_nothing() {
    let sandbox = Sandbox::new();
    // `Jiří` in Windows-1250.
    let game = b"[White \"Ji\xf8\xed\"]\r\n\r\n1. e4 *\r\n\r\n".as_slice();
    let other = b"[White \"Ji\xf8\xed\"]\r\n\r\n1. d4 *\r\n\r\n".as_slice();
    sandbox.write("g.pgn", [other, game, other].concat());
    let args = ["--pgn", "g.pgn", "--game", "2", "--save", "g.pgn", "--encoding", "windows-1250"];
    sandbox.play(&args, "e5");
    assert_says(&sandbox.play(&args, "Nf3"), &["Loaded game 2 of 3: Jiří"]);
    let saved = fs::read(sandbox.path("g.pgn")).unwrap();
    assert!(saved.starts_with(other) && saved.ends_with(other));
    let games = sandbox.games("g.pgn");
    assert_eq!((games.len(), sans(&games[1]).as_str()), (3, "e4 e5 Nf3"));
    assert_eq!(games[1].tags().get("White"), Some("Jiří"));
}

#[test]
fn a_game_that_shares_its_line_is_replaced_between_its_neighbours() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pgn", "1. d4 * 1. e4 * 1. c4 *\r\n");
    sandbox.play(&["--pgn", "g.pgn", "--game", "2", "--save", "g.pgn"], "e5");
    assert_eq!(Vec::from_iter(sandbox.games("g.pgn").iter().map(sans)), ["d4", "e4 e5", "c4"]);
}

#[test]
fn the_time_control_is_saved_in_pgns_notation() {
    let sandbox = Sandbox::new();
    sandbox.play(&["--clock", "40/90d5,30d5", "--save", "g.pgn"], "e4");
    let tags = ["[TimeControl \"40/5400:1800\"]", "[TimeDelay \"5:5\"]"];
    assert_says(&sandbox.read("g.pgn"), &tags);
}

#[test]
fn a_compressed_file_is_read_but_not_written() {
    let sandbox = Sandbox::new();
    // "1. e4 *" as one stored block of zstd.
    let packed = b"\x28\xb5\x2f\xfd\x20\x07\x39\x00\x001. e4 *";
    sandbox.write("g.pgn.zst", packed);
    assert_says(
        &sandbox.play(&["--pgn", "g.pgn.zst"], "e5;save g.pgn.zst"),
        &["1... e5", "Cannot save"],
    );
    assert_eq!(fs::read(sandbox.path("g.pgn.zst")).unwrap(), packed);
}

#[test]
fn another_programs_file_is_only_read_unless_it_is_named_to_save_to() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pgn", ANNOTATED);
    assert_says(
        &sandbox.play(&["--pgn", "g.pgn"], "Bb5"),
        &["Loaded Ada - Bo, 1-0", "3. Bb5", "Saved"],
    );
    assert_eq!(sandbox.read("g.pgn"), ANNOTATED);
    sandbox.play(&["--pgn", "g.pgn", "--save", "copy.pgn"], "back");
    let (original, copy) = (&sandbox.games("g.pgn")[0], &sandbox.games("copy.pgn")[0]);
    assert_eq!((copy.main_line(), copy.result()), (original.main_line(), GameResult::WhiteWins));
}

#[test]
fn a_game_taken_back_to_its_start_resumes_there_and_keeps_the_old_moves() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pgn", ANNOTATED);
    sandbox.play(&["--pgn", "g.pgn", "--save", "g.pgn"], "undo 4");
    assert_says(&sandbox.play(&["--pgn", "g.pgn"], "fen;d4"), &[START, "1. d4"]);
    assert_says(&sandbox.read("g.pgn").replace('\n', " "), &["1. d4", "(", "Best by test", "Nc6"]);
}

#[test]
fn load_lists_a_files_games_and_opens_the_chosen_one() {
    let sandbox = Sandbox::new();
    sandbox.write("my games.pgn", format!("{FIRST}[Event \"Bad\"]\n\n1. e5 *\n\n{ANNOTATED}"));
    let out = sandbox.play(
        &[],
        "load my games.pgn;load my games.pgn 2;load my games.pgn 4;load 'my games.pgn' 3;Bb5",
    );
    assert_says(
        &out,
        &["2  (unreadable", "3  Ada - Bo", "Game 2 cannot be read", "no game 4", "3. Bb5"],
    );
}

#[test]
fn a_game_can_come_from_standard_input_and_go_to_standard_output() {
    assert_says(&play(&["--pgn", "-", "--save", "-"], ANNOTATED), &["[Mood \"sunny\"]", "Nc6 1-0"]);
}

#[test]
fn a_game_whose_folder_has_gone_is_printed_instead() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("stick")).unwrap();
    let mut child = sandbox.command().args(["play", "--save", "stick/g.pgn"]).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"e4\n").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    fs::remove_dir_all(sandbox.path("stick")).unwrap();
    child.stdin.as_ref().unwrap().write_all(b"e5\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(&String::from_utf8_lossy(&output.stderr), &["warning: Cannot save", "1. e4 e5 *"]);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    sandbox.write("real.pgn", FIRST);
    fs::set_permissions(sandbox.path("real.pgn"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.pgn", sandbox.path("link.pgn")).unwrap();
    sandbox.play(&["--save", "link.pgn"], "e4");
    assert!(sandbox.path("link.pgn").is_symlink());
    assert_eq!(sandbox.games("real.pgn").len(), 2);
    assert_eq!(sandbox.path("real.pgn").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
#[ignore = "needs ../shared/data"]
fn games_in_shared_data_load_step_back_and_forth_and_play_on() {
    let sample =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/games/masters-sample.pgn");
    let games: Vec<_> = Reader::open(&sample).unwrap().map(Result::unwrap).collect();
    for (index, game) in games.iter().enumerate().step_by(games.len().div_ceil(12)) {
        let (sandbox, mut record) = (Sandbox::new(), game.record().unwrap());
        let mut fens: Vec<String> = record.positions().map(|position| position.fen()).collect();
        let plies = record.moves().len();
        let mut script =
            format!("fen;{}{}", "back;fen;".repeat(plies), "forward;fen;".repeat(plies));
        fens = fens.iter().rev().chain(&fens[1..]).cloned().collect();
        if let (None, Some(&mv)) = (record.outcome(), record.position().legal_moves().first()) {
            script += &record.position().san(mv).to_string();
            record.play(mv).unwrap();
        }
        let number = (index + 1).to_string();
        let args = ["--pgn", sample.to_str().unwrap(), "--game", &number, "--save", "g.pgn"];
        assert_says(
            &sandbox.play(&args, &script),
            &Vec::from_iter(fens.iter().map(String::as_str)),
        );
        let saved = &sandbox.games("g.pgn")[0];
        assert_eq!(saved.record().unwrap(), record);
        assert_eq!(saved.tags().get("White"), game.tags().get("White"));
    }
}
