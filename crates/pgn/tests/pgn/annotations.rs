//! What annotators write around the moves, and their slips.

use tabiya_pgn::Eval;

use crate::{move_text, only_game, summary};

#[test]
fn a_bad_variation_is_kept_as_a_comment_with_a_warning() {
    let cases = [
        ("1. e4 (1. e5) e5 *", "1. e4 { 1. e5 } 1... e5 *"),
        (
            "1. e4 (1. d4 d5 2. Qh8 (2. c4) e6) e5 *",
            "1. e4 (1. d4 d5 { 2. Qh8 (2. c4) e6 }) 1... e5 *",
        ),
        ("1. e4 (1. d4 (1. Sf3) d5) *", "1. e4 (1. d4 { 1. Sf3 } 1... d5) *"),
        ("1. e4 (best by test) *", "1. e4 { best by test } *"),
        ("1. e4 (1. e5 {a :) [%clk 0:01:00]}) *", "1. e4 { 1. e5 (a :) [clk 0:01:00]) } *"),
        ("[White \"a\"] (1. d4) 1. e4 *", "{ 1. d4 } 1. e4 *"),
        ("1. e4 e5 (2. Nf3 Nc6) *", "1. e4 e5 { 2. Nf3 Nc6 } *"),
        // White could have castled instead, but the number says that this is Black's reply.
        ("[FEN \"4k2r/8/8/8/8/8/8/4K2R w Kk -\"] 1. Rh2 (1... O-O) *", "1. Rh2 { 1... O-O } *"),
    ];
    for (text, written) in cases {
        let game = only_game(text);
        assert_eq!(move_text(&game), written);
        assert!(
            matches!(game.warnings(), [only] if only.message().contains("a comment")),
            "{text}"
        );
    }
}

#[test]
fn what_follows_a_variation_belongs_to_the_move_outside() {
    let game = only_game("1. e4 e5 2. Nf3 (2. f4 exf4) {about Nf3 [%clk 0:04:50]} 2... Nc6 *");
    let notes = game.main_line().plies()[2].notes();
    assert_eq!((notes.text().as_str(), notes.clock().unwrap().as_secs()), ("about Nf3", 290));
}

#[test]
fn a_comment_ends_at_its_first_brace_if_the_rest_reads() {
    let cases = [
        ("1. e4 {a { b} e5 2. Nf3 ; c }\n*", "e4 e5 Nf3 *"),
        ("1. e4 {a { b} e5 2. Nf3 {c } more} Nc6 *", "e4 e5 Nf3 Nc6 *"),
        ("1. e4 {good :-} move} e5 *", "e4 e5 *"),
        ("1. e4 {now {best} e5 is played} c5 *", "e4 c5 *"),
        ("1. e4 {or 1. d4 {+0.2} d5 {+0.1} } e5 *", "e4 e5 *"),
    ];
    for (text, moves) in cases {
        assert_eq!(summary(text), moves);
        assert!(!only_game(text).warnings().is_empty(), "{text}");
    }
}

#[test]
fn a_whole_number_with_a_depth_is_in_centipawns() {
    let cases = [
        ("25,18", 25),
        ("-140/9", -140),
        ("+3, 20", 3),
        ("0.25,18", 25),
        ("0.31/14", 31),
        ("2", 200),
    ];
    for (value, centipawns) in cases {
        let game = only_game(format!("1. e4 {{[%eval {value}]}} *"));
        assert_eq!(game.main_line().plies()[0].notes().eval(), Some(Eval::Centipawns(centipawns)));
    }
}

#[test]
fn marks_in_letters_become_glyphs() {
    let game = only_game("1. e4D e5!D 2. Nf3N (RR 2. f4 D) *");
    assert_eq!(move_text(&game), "1. e4 $201 e5 $1 $201 2. Nf3 $146 (2. f4 $145 $201) *");
}
