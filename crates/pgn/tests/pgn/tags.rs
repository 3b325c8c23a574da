use tabiya_pgn::Tags;
use tabiya_rules::{TimeControl, Variant};

use crate::only_game;

#[test]
fn a_time_control_is_written_in_pgns_notation_and_read_back() {
    let cases: [(&str, &[(&str, &str)]); 6] = [
        ("5+0", &[("TimeControl", "300+0")]),
        ("0.5+0.25", &[("TimeControl", "30+0.25")]),
        ("40/90,30", &[("TimeControl", "40/5400:1800")]),
        ("40/90+30,30+30", &[("TimeControl", "40/5400+30:1800+30")]),
        ("15d5", &[("TimeControl", "900+0"), ("TimeDelay", "5")]),
        (
            "5+3:3d2",
            &[
                ("WhiteTimeControl", "300+3"),
                ("BlackTimeControl", "180+0"),
                ("BlackTimeDelay", "2"),
            ],
        ),
    ];
    let mut tags = Tags::default();
    for (text, written) in cases {
        let control: TimeControl = text.parse().unwrap();
        tags.set_time_control(Some(&control));
        assert_eq!(Vec::from_iter(tags.iter()), written);
        assert_eq!(tags.time_control(), Some(control));
    }
    tags.set_time_control(None);
    assert_eq!((tags.get("TimeControl"), tags.time_control()), (Some("-"), None));
}

#[test]
fn time_controls_in_older_notation_are_read() {
    for (written, control) in [("900+0d5", "15d5"), ("40/5400+0:1800+0", "40/90,30"), ("600", "10")]
    {
        let game = only_game(format!("[TimeControl \"{written}\"] *"));
        assert_eq!(game.tags().time_control(), Some(control.parse().unwrap()));
    }
}

#[test]
fn castling_rights_that_can_only_mean_chess960_do() {
    let cases = [
        ("nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/RKRNBBQN w KQkq", "", Variant::Chess960),
        ("1r3kr1/8/8/8/8/8/8/1R3KR1 w KQq", "", Variant::Chess960),
        ("2r1k3/8/8/8/8/8/8/RK6 w A", "", Variant::Chess960),
        ("4k3/8/8/8/8/8/8/RK6 w Q", "O-O-O", Variant::Chess960),
        ("4k3/8/8/8/8/8/8/RK6 w Q", "Kb2", Variant::Standard),
        ("r3k2r/8/8/8/8/8/8/R4K1R w KQkq", "Kg2 O-O", Variant::Standard),
        ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq", "", Variant::Standard),
    ];
    for (fen, moves, variant) in cases {
        let game = only_game(format!("[FEN \"{fen} - 0 1\"] {moves} *"));
        assert_eq!(game.start().variant(), variant, "{fen}");
    }
}
