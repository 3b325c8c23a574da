//! Position ids are stored, so these values must never change.

use tabiya_rules::{Position, PositionId, Variant};

fn id(fen: &str) -> PositionId {
    Position::from_fen(fen, Variant::Chess960).unwrap().id()
}

/// The values were worked out from the documented definition, on python-chess's boards.
#[test]
fn ids_keep_their_values() {
    for (fen, expected) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 0xeca9_fab9_2799_7238),
        ("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1", 0x2761_e848_8812_68c2),
        ("4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 2", 0x4b66_f0c1_4e8d_fe45),
        ("4k3/8/8/2pP4/8/8/8/4K3 w - - 0 2", 0x937e_6b64_7cf6_de7d),
        ("r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 1", 0x2c08_db68_eb9c_2dc6),
        ("r3k2r/8/8/8/8/8/8/R3K2R b Kq - 0 1", 0xed61_33fc_9d12_b892),
        ("rr2k3/8/8/8/8/8/8/RR2K3 w Ba - 0 1", 0x7278_d948_64bf_382b),
    ] {
        assert_eq!(id(fen), PositionId(expected), "{fen}");
    }
}

#[test]
fn counters_variant_and_an_unusable_en_passant_square_make_no_other_position() {
    assert_eq!(id(&Position::start().fen()), Position::start().id());
    assert_eq!(id("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"), id("4k3/8/8/8/8/8/8/R3K3 w Q - 31 70"));
    assert_eq!(id("4k3/8/8/K1pP3r/8/8/8/8 w - c6 0 2"), id("4k3/8/8/K1pP3r/8/8/8/8 w - - 0 2"));
}
