//! Piped games between two people.

use std::io::{BufRead, BufReader, Write};

use crate::sandbox::{START, Sandbox, assert_says, play, sans};

const SHUFFLE: &str = "Nf3;Nf6;Ng1;Ng8;Nf3;Nf6;Ng1;Ng8";

#[test]
fn a_game_is_played_to_mate_and_no_further() {
    let out = play(&["--save", "g.pgn"], "f3;e7 e5;G4;qh4;a3");
    let expected = "1. f3\n1... e5\n2. g4\n2... Qh4#\nBlack wins by checkmate. 0-1\n\
        The game is over. Black wins by checkmate.\nSaved to g.pgn\n";
    assert_eq!(out, expected);
}

#[test]
fn a_refusal_says_why_and_the_game_goes_on() {
    let out = play(&[], "d4;e6;Nc3;Bb4;Ne4;frobnicate;undo x;goto 9;moves z9;resign now;a3");
    let refusals =
        ["knight on c3 is pinned", "frobnicate", "not a number", "no move 9", "not a square"];
    assert_says(&out, &refusals);
    assert_says(&out, &["nothing after it", "3. a3"]);
}

#[test]
fn a_move_made_while_looking_back_is_played_in_the_current_position() {
    let out = play(&[], "e4;e5;Nf3;goto 0;fen;forward;goto 1b;back 9;Nc6;fen");
    let now = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";
    assert_says(
        &out,
        &[START, "Looking at 1. e4.", "Looking at 1... e5.", "the start", "2... Nc6", now],
    );
}

#[test]
fn moves_are_taken_back_by_count_or_to_the_position_shown() {
    let out = play(&[], "undo;e4;e5;Nf3;undo 4;undo 2;c5;Nc3;goto 0;here;fen");
    assert_says(
        &out,
        &["no move to take", "Only 3 moves", "2 half-moves. Black to", "1... c5", START],
    );
}

#[test]
fn legal_moves_are_listed_for_a_side_or_a_piece() {
    let out = play(&[], "moves G1;moves a1;moves e4;moves e7;moves");
    let piece =
        ["knight on g1 can play: Nf3 Nh3\n", "a1 has no legal move", "no piece on e4", "Black's"];
    assert_says(&out, &piece);
    assert_eq!(out.lines().last().unwrap().split(' ').count(), 3 + 20);
}

#[test]
fn the_board_is_printed_from_either_side() {
    let out = play(&[], "e4;board;flip");
    assert_says(&out, &["8  r n b q k b n r", "4  . . . . P . . .", "   a b c", "Black to move."]);
    assert_says(&out, &["Black to move.", "1  R N B K Q B N R", "   h g f"]);
}

#[test]
fn no_draw_is_agreed_before_both_have_moved() {
    let out = play(&[], "draw;accept;e4;draw;accept;e5;draw;accept");
    let early = "once both sides have moved";
    assert_says(&out, &[early, "1. e4", early, "1... e5", "Draw by agreement"]);
}

#[test]
fn resigning_against_a_bare_king_is_a_draw() {
    let out = play(&["--fen", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1"], "Qd2;Kf7;resign");
    assert_says(&out, &["resigned, but the other could not checkmate. 1/2-1/2"]);
}

#[test]
fn a_draw_needs_both_players_and_an_offer_lapses_with_the_reply() {
    let out = play(&[], "d4;d5;draw;decline;draw;e4;e5;accept;draw;Nf3;accept");
    assert_says(
        &out,
        &["White offers", "Black declines", "Nothing has been", "Draw by agreement. 1/2-1/2"],
    );
}

#[test]
fn the_side_to_move_resigns() {
    assert_says(&play(&[], "e4;resign"), &["White wins by resignation. 1-0"]);
}

#[test]
fn repetition_is_claimed_automatically_unless_that_is_turned_off() {
    assert_says(&play(&[], SHUFFLE), &["4... Ng8\nDraw: the same position stood three times."]);
    let claimed = ["can be claimed", "5. Nf3", "Draw: the same position stood three times."];
    assert_says(&play(&["--no-auto-claim"], &format!("{SHUFFLE};Nf3;draw")), &claimed);
    assert_says(
        &play(&[], &format!("autoclaim off;{SHUFFLE};{SHUFFLE}")),
        &["8... Ng8\nDraw", "five times"],
    );
}

#[test]
fn chess960_starts_shuffled_and_castles_by_its_own_rules() {
    let starts = play(&["--chess960"], "fen;new;fen;new;fen;new;fen");
    assert!(starts.lines().any(|line| line.contains("/pppppppp/") && line != START));
    let out = play(&["--chess960", "--fen", "4k3/8/8/8/8/8/8/RK6 w A - 0 1"], "O-O-O;fen");
    assert_says(&out, &["4k3/8/8/8/8/8/8/2KR4 b - - 1 1"]);
}

#[test]
fn lists_of_moves_are_read_as_editors_and_shells_write_them() {
    let utf16 = "\u{feff}e4\r\ne5\r\nNf3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let inputs: [Vec<u8>; 5] = [
        "\u{feff}e4\r\n\r\n  e5 \r\nNf3".into(),
        "e4\re5\rNf3\r".into(),
        "# my game\n1. e4 e5\n2.Nf3 *\n".into(),
        b"e4\xa0\ne5\nNf3\n".into(),
        utf16,
    ];
    for input in inputs {
        let sandbox = Sandbox::new();
        sandbox.run(&["--save", "g.pgn"], input);
        assert_eq!(sans(&sandbox.games("g.pgn")[0]), "e4 e5 Nf3");
    }
}

#[test]
fn a_flag_falls_while_input_is_awaited() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command().args(["play", "--clock", "0.2s"]).spawn().unwrap();
    let mut line = String::new();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.read_line(&mut line).unwrap();
    assert_eq!(line, "Black wins on time. 0-1\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_game_quietly_and_saved() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command().args(["play", "--save", "g.pgn"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.as_ref().unwrap().write_all(b"e4\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    assert_eq!(sans(&sandbox.games("g.pgn")[0]), "e4");
}

#[test]
fn bad_usage_and_bad_input_have_their_own_statuses() {
    let cases: [(&[&str], i32, &str); 5] = [
        (&["--black", "computer:13"], 2, "1 to 12"),
        (&["--clock", "soon"], 2, "not a time control"),
        (&["--fen", "8/8/8/8/8/8/8/8 w - - 0 1"], 1, "king"),
        (&["--pgn", "missing.pgn"], 1, "missing.pgn"),
        (&["--resume"], 1, "No game has been saved"),
    ];
    for (args, status, cause) in cases {
        let run = Sandbox::new().run(args, "");
        assert_eq!(run.status, Some(status), "{args:?}");
        assert_says(&run.err, &[cause]);
    }
}
