//! Any bytes can be read, and a game that was read survives writing.
#![no_main]

use std::hint::black_box;

use libfuzzer_sys::fuzz_target;
use tabiya_pgn::{Game, Line, Reader};

fuzz_target!(|bytes: &[u8]| {
    // A small archive can hold any number of games.
    for game in Reader::new(bytes).take(200).flatten() {
        check_line(game.main_line());
        check_round_trip(&game);
    }
});

fn check_line(line: &Line) {
    for (position, ply) in line.positions().zip(line.plies()) {
        assert!(ply.mv().is_none_or(|mv| position.is_legal(mv)));
        let notes = ply.notes();
        black_box((notes.text(), notes.clock(), notes.eval(), notes.shapes().count()));
        for variation in ply.variations() {
            assert_eq!(*variation.start(), position);
            check_line(variation);
        }
    }
}

fn check_round_trip(game: &Game) {
    let written = game.to_string();
    let again: Vec<_> = Reader::new(written.as_bytes()).collect();
    let [Ok(again)] = again.as_slice() else { panic!("{written}\nreads as {again:?}") };
    assert_eq!(again.main_line().end(), game.main_line().end(), "{written}");
    assert_eq!(again.to_string(), written);
}
