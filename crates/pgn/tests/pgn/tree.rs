use std::time::Duration;

use tabiya_pgn::{Brush, Eval, Game, Glyph, Line, LineError, Shape};
use tabiya_rules::{Position, Square, Variant};

use crate::{move_text, only_game};

fn line(text: &str) -> Line {
    only_game(text).main_line().clone()
}

#[test]
fn commands_are_read_from_comments() {
    let line = line(
        "1. e4?! {So [%clk 1:02:03.5] [%eval -0.07,20] far} {[%csl Rd5][%cal Ge2e4,Bg1f3] [%emt 4]}",
    );
    let notes = line.plies()[0].notes();
    assert_eq!((notes.glyphs(), notes.text().as_str()), (&[Glyph::DUBIOUS][..], "So far"));
    assert_eq!(notes.clock(), Some(Duration::from_millis(3_723_500)));
    assert_eq!((notes.eval(), notes.command("emt")), (Some(Eval::Centipawns(-7)), Some("4")));
    let shapes: Vec<_> = notes.shapes().map(|shape| shape.to_string()).collect();
    assert_eq!(shapes, ["Rd5", "Ge2e4", "Bg1f3"]);
}

#[test]
fn setting_a_command_replaces_it_and_keeps_the_rest() {
    let mut game = only_game("1. e4 {Good [%clk 0:01:00] [%x y]} *");
    let notes = game.main_line_mut().last_notes_mut();
    notes.set_clock(Duration::from_secs(10));
    notes.set_eval(Eval::Mate(-3));
    for to in [Square::E4, Square::E3] {
        notes.add_shape(Shape { brush: Brush::Red, from: Square::E2, to });
    }
    let expected = "1. e4 { Good [%clk 0:00:10] [%x y] [%eval #-3] [%cal Re2e4,Re2e3] } *";
    assert_eq!(move_text(&game), expected);
}

#[test]
fn a_cut_tail_can_become_a_variation() {
    let mut main = line("1. e4 e5 {solid} 2. Nf3");
    let tail = main.split_off(1);
    main.push(main.end().parse_san("c5").unwrap()).unwrap();
    assert_eq!(main.add_variation(0, tail.clone()), Err(LineError::MisplacedVariation));
    main.add_variation(1, tail).unwrap();
    assert_eq!(move_text(&main.into()), "1. e4 c5 (1... e5 { solid } 2. Nf3) *");
}

#[test]
fn a_record_has_no_passes() {
    let played = line("1. e4 e5");
    assert_eq!(Line::from(&played.record().unwrap()), played);
    assert_eq!(line("1. e4 --").record(), Err(LineError::HasPass));
}

#[test]
fn tags_are_written_in_export_order_and_fit_the_start() {
    let start = Position::from_fen("2r1k3/8/8/8/8/8/8/RK6 b A - 0 9", Variant::Chess960).unwrap();
    let mut game = Game::from(Line::new(start));
    game.tags_mut().set("My tag", "two\nlines");
    game.tags_mut().set("white", r#"A "B" \"#);
    game.tags_mut().set("FEN", "stale");
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" \\"]
[Black "?"]
[Result "*"]
[FEN "2r1k3/8/8/8/8/8/8/RK6 b Q - 0 9"]
[My_tag "two lines"]
[SetUp "1"]
[Variant "Chess960"]

*
"#;
    assert_eq!(game.to_string(), expected);
}
