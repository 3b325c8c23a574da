//! Moves as people type them.

use tabiya_rules::{FalseMark, Position, Refusal};

use crate::{position, random_positions};

const B_PAWN_OR_BISHOP: &str = "6k1/8/8/8/2n5/1P6/4B3/6K1 w";
const PROMOTION: &str = "1r6/2P3k1/8/8/8/8/8/6K1 w";

fn read(fen: &str, text: &str) -> String {
    let position = position(fen);
    match position.read_move(text) {
        Ok(mv) => position.uci(mv).to_string(),
        Err(Refusal::Ambiguous(_)) => "ambiguous".into(),
        Err(_) => "illegal".into(),
    }
}

#[test]
fn every_legal_move_is_read_back_in_every_spelling() {
    for position in random_positions(40) {
        for mv in position.legal_moves() {
            let (san, uci) = (position.san(mv).to_string(), position.uci(mv).to_string());
            assert_eq!(position.parse_san(&san), Ok(mv));
            assert_eq!(position.parse_uci(&uci), Ok(mv));
            assert_eq!(position.read_move(&san), Ok(mv), "{san} in {position}");
            assert_eq!(position.read_move(&uci), Ok(mv), "{uci} in {position}");
            let bare = san.replace(['x', '=', '+', '#'], "");
            for loose in [san.to_lowercase(), san.to_uppercase(), bare, uci.to_uppercase()] {
                // A loose spelling may be another move's exact one, but only through the letter b.
                let fits = match position.read_recorded_move(&loose) {
                    Ok((read, _)) => read == mv || position.parse_san(&loose) == Ok(read),
                    Err(refusal) => refusal.readings().iter().any(|reading| reading.mv == mv),
                };
                let is_uci = position.parse_uci(&loose).is_ok();
                assert!(fits || is_uci, "{loose} for {san} in {position}");
            }
        }
    }
}

#[test]
fn the_letter_b_is_never_guessed() {
    assert_eq!(read(B_PAWN_OR_BISHOP, "bxc4"), "b3c4");
    assert_eq!(read(B_PAWN_OR_BISHOP, "♗c4"), "e2c4");
    assert_eq!(read(B_PAWN_OR_BISHOP, "Bc4"), "ambiguous");
    assert_eq!(read(B_PAWN_OR_BISHOP, "Bb4"), "illegal");
    assert_eq!(read("4k3/8/8/8/8/8/1P1B4/4K3 w", "B2B4"), "b2b4");
    assert_eq!(read("4k3/8/8/8/8/8/3B4/4K3 w", "b2b4"), "illegal");
}

#[test]
fn spellings_from_books_and_scoresheets() {
    for text in ["c8=B", "c8b", "c8/B", "c8=♗", "c7-c8 B", "Pc8B", "41. c8=(B)!"] {
        assert_eq!(read(PROMOTION, text), "c7c8b", "{text}");
    }
    for text in ["c:b8Q", "c7×b8=q", "CXB8=Q", "cb8q"] {
        assert_eq!(read(PROMOTION, text), "c7b8q", "{text}");
    }
    for text in ["", "x", "c8=", "c8=P", "-c8Q", "c8QQ", "c9", "Kg2Q", "O-O-O-O", "1-0", "Kg2 e.p."]
    {
        assert_eq!(read(PROMOTION, text), "illegal", "{text}");
    }
}

#[test]
fn a_king_castles_by_two_squares_and_never_by_its_letter() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K";
    assert_eq!(
        ["e1h1", "0-0", "Kg1", "e1xh1"].map(|it| read(fen, it)),
        ["e1g1", "e1g1", "illegal", "illegal"]
    );
}

#[test]
fn a_check_mark_chooses_between_pieces_but_not_between_promotions() {
    assert_eq!(read("4k3/8/8/8/2N1N3/8/8/K3R3 w", "Nd2+"), "e4d2");
    assert_eq!(read("8/2P1k3/8/8/8/8/8/K7 w", "c8+"), "ambiguous");
}

#[test]
fn a_recorded_move_stands_despite_a_false_mark() {
    let start = Position::start();
    let mv = start.parse_san("Nf3").unwrap();
    assert_eq!(start.read_recorded_move("Nxf3"), Ok((mv, Some(FalseMark::Capture))));
    assert_eq!(start.read_recorded_move("Nf3#"), Ok((mv, Some(FalseMark::Mate))));
    assert_eq!(start.read_recorded_move("nf3!"), Ok((mv, None)));
}
