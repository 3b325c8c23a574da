//! Any text can be tried as a FEN, and a position that was accepted is sound.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tabiya_rules::{Position, Variant};

fuzz_target!(|text: &str| {
    for variant in [Variant::Standard, Variant::Chess960] {
        match Position::from_fen(text, variant) {
            Ok(position) => check(&position),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

fn check(position: &Position) {
    let reread = |at: &Position| Position::from_fen(&at.fen(), at.variant());
    assert_eq!(reread(position), Ok(*position));
    let moves = position.legal_moves();
    assert_eq!(moves.len(), position.count_legal_moves());
    for mv in moves {
        assert_eq!(position.parse_san(&position.san(mv).to_string()), Ok(mv));
        assert_eq!(position.parse_uci(&position.uci(mv).to_string()), Ok(mv));
        let next = position.after_unchecked(mv);
        assert_eq!(reread(&next), Ok(next), "after {mv:?}");
    }
}
