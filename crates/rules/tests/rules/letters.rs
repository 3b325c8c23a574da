//! Moves written and typed with other languages' letters.

use tabiya_rules::{Letters, Position, Refusal};

use crate::{position, random_positions};

/// King and rook can both go to d1. Only the rook reaches a5, and only the king e2.
const KING_OR_ROOK: &str = "6k1/1P6/8/8/8/8/8/R3K3 w - - 0 1";

fn read(fen: &str, text: &str, letters: Letters) -> String {
    let position = position(fen);
    match position.read_move_in(text, letters) {
        Ok(mv) => position.uci(mv).to_string(),
        Err(Refusal::Ambiguous(readings)) => {
            Vec::from_iter(readings.iter().map(|it| letters.write(it.san))).join(" or ")
        }
        Err(refusal) => refusal.to_string(),
    }
}

#[test]
fn every_move_reads_back_as_it_is_shown_and_as_a_board_sends_it() {
    for position in random_positions(6) {
        for mv in position.legal_moves() {
            for letters in Letters::OTHERS {
                let (shown, uci) = (letters.write(position.san(mv)), position.uci(mv).to_string());
                assert_eq!(position.read_move_in(&shown, letters), Ok(mv), "{shown} in {position}");
                assert_eq!(position.read_move_in(&uci, letters.or_english()), Ok(mv), "{uci}");
            }
        }
    }
}

#[test]
fn letters_are_read_in_either_case_beside_the_english_ones() {
    let start = Position::start().fen();
    for (language, texts) in [
        ("de", "Sf3|sf3|SF3|1. Sf3|Sg1-f3|Nf3|♘f3"),
        ("fr", "Cf3|cf3|Nf3"),
        ("es", "Cf3|C g1 f3"),
        ("ru", "Кf3|кf3|Kf3|Nf3"),
        ("ar", "حf3|ح f٣|Nf3"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read(&start, text, Letters::of(language)), "g1f3", "{text}");
        }
    }
    for (language, text, uci) in [
        ("de", "b8=D", "b7b8q"),
        ("de", "b8s", "b7b8n"),
        ("fr", "b8=F", "b7b8b"),
        ("fr", "b7b8r", "b7b8r"),
        ("ru", "b8Ф+", "b7b8q"),
        ("ru", "Кре2", "e1e2"),
        ("ru", "Kpe2", "e1e2"),
        ("ru", "Ke2", "e1e2"),
    ] {
        assert_eq!(read(KING_OR_ROOK, text, Letters::of(language)), uci, "{text}");
    }
}

#[test]
fn french_r_is_the_king_and_is_asked_about_where_it_may_be_english() {
    let (chosen, assumed) = (Letters::of("fr"), Letters::of("fr").or_english());
    assert_eq!(read(KING_OR_ROOK, "Rd1", Letters::ENGLISH), "a1d1");
    assert_eq!(read(KING_OR_ROOK, "Rd1", chosen), "e1d1");
    assert!(read(KING_OR_ROOK, "Ra5", chosen).starts_with("The king on e1 cannot reach a5"));
    assert_eq!(read(KING_OR_ROOK, "Rd1", assumed), "Re1d1 or Ta1d1");
    for (text, uci) in [("Re1d1", "e1d1"), ("Td1", "a1d1"), ("Ra5", "a1a5"), ("Re2", "e1e2")] {
        assert_eq!(read(KING_OR_ROOK, text, assumed), uci);
    }
    let guarded = "3r3k/8/8/8/8/8/8/R3K3 w - - 0 1";
    assert!(read(guarded, "Rd1", assumed).contains("would be in check"));
}

#[test]
fn a_small_letter_that_is_also_a_file_is_no_guess() {
    let (fen, german) = ("6k1/8/8/4p2Q/3P4/8/8/K7 w - - 0 1", Letters::of("de"));
    assert_eq!(read(fen, "dxe5", german), "d4e5");
    assert_eq!(read(fen, "Dxe5", german), "h5e5");
    assert_eq!(read(fen, "de5", german), "Dh5xe5 or dxe5");
    // A bishop that is dragged to e2 must not send the knight there.
    let fen = "7k/8/8/8/8/8/8/K1B3N1 w - - 0 1";
    assert!(read(fen, "c1e2", Letters::of("fr")).starts_with("The bishop on c1 cannot reach e2"));
}
