use tabiya_endgame::holds_against;
use tabiya_rules::{Color, Position, Setup, Variant};

use crate::position;

/// With the colours exchanged.
fn turned_round(position: &Position) -> Position {
    let men = position.board().iter();
    let board = men.map(|(at, it)| (at.relative_to(Color::Black), it.role.of(!it.color))).collect();
    Setup::new(board, !position.turn()).into_position(Variant::Standard).unwrap()
}

fn assert_holds(expected: bool, fens: &[&str]) {
    for fen in fens {
        let position = position(&format!("{fen} w - - 0 1"));
        assert_eq!(holds_against(&position, Color::White), expected, "{fen}");
        assert_eq!(holds_against(&turned_round(&position), Color::Black), expected, "{fen}");
    }
}

#[test]
fn textbook_fortresses_hold() {
    assert_holds(
        true,
        &[
            "7k/8/8/7P/7P/8/4B3/6K1",
            "k7/7p/8/P7/8/8/3B4/6K1",
            "5k2/6p1/6P1/5B2/8/8/4K3/8",
            "6k1/7p/7P/8/8/8/3BK3/8",
            "6k1/6p1/5r2/8/4K3/8/1Q6/8",
            "3k4/8/8/3P4/8/b7/4B3/4K3",
            "4k3/4r3/8/8/8/8/2RB4/3K4",
            "8/8/8/4k3/8/8/1NN5/4K3",
        ],
    );
}

#[test]
fn their_winning_neighbours_do_not() {
    assert_holds(
        false,
        &[
            "7k/8/8/7P/7P/8/3B4/6K1",
            "8/8/3k4/7P/7P/8/4B3/6K1",
            "7k/8/8/6PP/8/8/4B3/6K1",
            "3k4/4p3/4P3/5B2/8/8/4K3/8",
            "4k3/6p1/4K1P1/8/8/B7/8/8",
            "6k1/4K1p1/5r2/8/8/8/1Q6/8",
            "6k1/7p/6r1/8/4K3/8/1Q6/8",
            "4k3/4n3/8/8/8/8/2BB4/3K4",
            "4k3/4r3/8/8/8/8/2Q5/3K4",
            "8/p7/8/4k3/8/8/1NN5/4K3",
        ],
    );
}
