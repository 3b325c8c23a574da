use tabiya_pgn::ErrorKind::{self, Move, Position, Syntax, Variant};

use crate::{only_game, read, summary};

#[test]
fn a_bad_game_costs_only_itself_and_is_named() {
    let cases: &[(&str, ErrorKind, u64, &str)] = &[
        ("1. e4 e5 2. Ke3 Nc6 *", Move, 13, "2. Ke3: "),
        ("1. d4 e6 2. Nc3 Bb4 3. Nd5 *", Move, 24, "pinned"),
        ("1. d4 d5 2. Nf3 h6 3. Nd2 *", Move, 23, "Nbd2"),
        ("1. e4 f5 2. Qh5+ -- *", Move, 18, "cannot pass"),
        ("1. b4 c5 2. Bxc5 *", Move, 13, "bishop"),
        ("1. e4 e5 2. ed *", Move, 13, "No pawn"),
        ("[FEN \"7k/3p4/4P3/3p4/4P3/8/8/K7 w - -\"] ed *", Move, 41, "More than one pawn"),
        ("1. e4 oops 2. d4 *", Syntax, 7, "\"oops\" is not a move"),
        ("1. e4 {never closed 2. d4 *", Syntax, 7, "never closed"),
        ("1. e4 (1. d4 d5 *", Syntax, 7, "never closed"),
        ("1. e4 ) e5 *", Syntax, 7, "closes no variation"),
        ("1. e4 } e5 *", Syntax, 7, "closes no comment"),
        ("1. e4 (1. e5 *", Move, 11, "1. e5: "),
        ("1. e4 e5 [White to move] *", Syntax, 10, "not a move"),
        ("\x1b[32m1. e4\x1b[0m *", Syntax, 2, "not a move"),
        ("1. e4 $256 *", Syntax, 7, "$255"),
        ("1. d4 Sf6 *", Syntax, 7, "S is a knight in German"),
        ("1. c3 d5 2. Nf3 d4 3. Cxd4 *", Syntax, 23, "another language"),
        ("1. Pf3 *", Syntax, 4, "Dutch"),
        ("1. Кf3 *", Syntax, 4, "another language"),
        ("1. P-K4 P-K4 *", Syntax, 4, "descriptive"),
        ("1. e4 N@f6 *", Syntax, 7, "Crazyhouse"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"] a8=D *", Syntax, 34, "D is a queen"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"] a8 *", Move, 34, "a8=Q"),
        ("[FEN \"8/8/8/8/8/8/8/8 w - -\"] *", Position, 2, "king"),
        ("[Variant \"Atomic\"] 1. e4 *", Variant, 2, "\"Atomic\" is not supported"),
    ];
    for &(bad, kind, column, words) in cases {
        let text = format!(
            "[Event \"1\"]\n1. e4 *\n\n[Event \"2\"]\n{bad}\n\n[Event \"3\"]\n1. d4 {{fine}} *\n"
        );
        assert_eq!(summary(&text), "e4 * | error | d4 *", "{bad}");
        let error = read(&text).remove(1).unwrap_err();
        let remark = error.remark();
        assert_eq!((error.kind(), remark.line(), remark.column()), (kind, 5, column), "{error}");
        assert!(remark.message().contains(words), "{error}");
    }
}

#[test]
fn a_semicolon_between_moves_is_pointed_out() {
    let game = only_game("1. e4 e5; 2. Nf3 Nc6; 3. Bb5\n*");
    assert!(game.warnings()[0].message().contains("were not played"));
    assert!(only_game("1. e4 e5 ; 2 centre pawns\n2. Nf3 *").warnings().is_empty());
}

#[test]
fn reading_resumes_among_games_without_tags() {
    assert_eq!(summary("1. e4 e4 *\n1. d4 *"), "error | d4 *");
    assert_eq!(summary("1. e4 (1. c4 *\n1. d4 *"), "error | d4 *");
    assert_eq!(summary("1. e9 e5 2. Nf3 Nc6 *\n1. d4 *"), "error | d4 *");
}

#[test]
fn a_file_that_ends_within_a_tag_has_no_empty_last_game() {
    assert_eq!(summary("1. e4 *\n\n[Event \"Club ni"), "e4 * | error");
}

#[test]
fn moves_after_a_result_are_not_taken_for_a_game() {
    assert_eq!(summary("1. e4 e5 1-0 2. Nf3 Nc6"), "e4 e5 1-0 | error");
}

#[test]
fn a_file_of_something_else_is_an_error() {
    let cases: [(&[u8], &str); 4] = [
        (b"Dear Anna,\nhere are my games.", "No game was found"),
        (b"PK\x03\x04 1. e4 *", "zip"),
        (b"{\\rtf1 1. e4 *}", "rich text"),
        (b"[White \"A long name to start with\"]\n1. e4 e\x005\x00", "zero bytes"),
    ];
    for (bytes, words) in cases {
        let games = read(bytes);
        assert!(matches!(&*games, [Err(error)] if error.to_string().contains(words)), "{games:?}");
    }
}

#[test]
fn what_is_odd_but_readable_is_a_warning() {
    let cases = [
        ("1. e4+ *", "line 1, column 4: 1. e4+: The \"+\" is wrong"),
        ("1. e4 f5 2. Qh5# *", "not checkmate"),
        ("1. Nxf3 *", "nothing to capture"),
        ("1. f3 e5 2. g4 Qh4# 1-0", "The result is 1-0, but White is checkmated."),
        ("[FEN \"7k/5Q2/8/8/8/8/8/K7 b - -\"] 1-0", "stalemate"),
        ("[Result \"1-0\"] 1. e4 0-1", "1-0 was kept"),
        ("[Result \"1-0\"] 1. e4", "cut short"),
        ("[Result \"+/-\"] *", "not a result"),
        ("[Round \"1\"] [Round \"2\"] *", "replaces \"1\""),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5 *", "Move 2 is numbered 3"),
        ("1. e4 {a e5 2. Nf3 {b} *", "is missing"),
        ("[FEN \"2r1k3/8/8/8/8/8/8/RK6 w Q -\"] *", "Chess960"),
    ];
    for (text, words) in cases {
        let game = only_game(text);
        assert!(matches!(game.warnings(), [only] if only.to_string().contains(words)), "{game:?}");
    }
    for fine in [
        "1. f3 e5 2. g4 Qh4+ 0-1",
        "1. e4 f5 2. Qh5 *",
        "[FEN \"7k/8/8/8/8/8/P7/K7 w - - 0 1\"] 40. a4 Kg8 41. a5 *",
    ] {
        assert_eq!(only_game(fine).warnings(), []);
    }
}
