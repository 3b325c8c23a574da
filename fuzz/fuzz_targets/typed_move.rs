//! Any text can be typed as a move in any position, and only a legal move comes of it.
//!
//! The input is a move a line. The first line may be a FEN to start from.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tabiya_rules::{Position, Variant};

fuzz_target!(|text: &str| {
    let first = text.lines().next().unwrap_or_default();
    let variant = if text.len() % 2 == 0 { Variant::Standard } else { Variant::Chess960 };
    let mut position = Position::from_fen(first, variant).unwrap_or_else(|_| Position::start());
    for typed in text.lines() {
        let strict = position.parse_san(typed).ok().or(position.parse_uci(typed).ok());
        assert!(strict.is_none_or(|mv| position.legal_moves().contains(&mv)));
        match position.read_move(typed) {
            Ok(mv) => {
                assert!(position.legal_moves().contains(&mv));
                assert!(strict.is_none_or(|strict| strict == mv), "{typed} in {position}");
                position.play_unchecked(mv);
            }
            Err(refusal) => {
                assert!(!refusal.to_string().is_empty());
                assert!(refusal.readings().iter().all(|reading| position.is_legal(reading.mv)));
            }
        }
    }
});
