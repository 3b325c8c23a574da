//! No text makes a parser panic, nor what it accepts the code behind it.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tabiya_rules::{Clock, Color, Position, Square, TimeControl, Variant};

use crate::position;

const BUSY: &str = "r3k2r/1P4b1/2n5/3pP3/1q6/2N5/3B2p1/R3K2R w KQkq d6 0 9";

fn parse_every_way(text: &str) {
    let busy = position(BUSY);
    let _ = Square::from_name(text);
    let moves = [busy.parse_san(text).ok(), busy.parse_uci(text).ok()];
    assert!(moves.into_iter().flatten().all(|mv| busy.is_legal(mv)));
    match busy.read_move(text) {
        Ok(mv) => assert!(busy.is_legal(mv)),
        Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
    }
    for variant in [Variant::Standard, Variant::Chess960] {
        if let Ok(position) = Position::from_fen(text, variant) {
            assert_eq!(Position::from_fen(&position.fen(), variant), Ok(position));
            let _ = (position.perft(2), position.outcome());
        }
    }
    if let Ok(control) = text.parse::<TimeControl>() {
        assert_eq!(control.to_string().parse().as_ref(), Ok(&control));
        Clock::new(control).press(Color::White, Duration::MAX);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_text(chars in prop::collection::vec(any::<char>(), 0..12)) {
        parse_every_way(&String::from_iter(chars));
    }

    #[test]
    fn text_like_a_move(text in "[NBKbp♘O0é]?[a-h]?[0-9]?[-x: ]?[a-hO][0-9]?[=(]?[QKq♕]?(e\\.p\\.|[+#!é])?") {
        parse_every_way(&text);
    }

    #[test]
    fn text_like_a_time_control(text in "(([0-9]{1,11}/)?[0-9.]{1,6}s?([+d][0-9.]{1,4}){0,2}[,:]?){1,3}") {
        parse_every_way(&text);
    }

    #[test]
    fn a_damaged_fen(at in 0..BUSY.len(), cut in 0..2usize, new in "[kKqQrRpP1-9/ a-h♚-]|4294967295|") {
        parse_every_way(&[&BUSY[..at], &new, &BUSY[at + cut..]].concat());
    }
}
