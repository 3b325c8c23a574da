//! Who can still mate.

use tabiya_rules::{Cause, Color};

use crate::position;

fn can_mate(fen: &str) -> [bool; 2] {
    Color::ALL.map(|color| position(fen).can_mate(color))
}

#[test]
fn locked_and_forced_positions_are_dead() {
    for (fen, why) in [
        ("8/8/4k3/1p2p2p/1P2P2P/8/4K3/8 w", "three pairs of pawns are a wall"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/P1P5/4K3 w", "spare pawn moves open nothing"),
        ("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w", "each bishop has its own pawns' colour"),
        ("4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w", "a full chain"),
        ("8/8/8/1k3p1p/3p1P2/1p1P1PpP/1P4P1/K7 b", "either h-pawn may take the square between"),
        ("3k4/8/8/8/8/4p1p1/4P1P1/5BK1 w", "taking the boxed bishop is stalemate"),
        ("1kb5/1p1p4/1P1P4/8/8/5K2/8/8 b", "the same for Black"),
        ("7k/8/8/8/8/8/6q1/7K w", "the queen must be taken"),
        ("k7/P1K5/8/8/8/8/8/8 b", "the pawn must be taken"),
        ("7k/6pP/6P1/5K2/8/8/8/8 w", "every move stalemates"),
    ] {
        let cause = position(fen).outcome().map(|outcome| outcome.cause);
        assert_eq!(cause, Some(Cause::DeadPosition), "{why}");
    }
}

#[test]
fn walls_with_a_way_through_are_alive() {
    for (fen, why) in [
        ("4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w", "the kings walk round"),
        ("8/8/7p/1k3p2/3p1P2/1p1P1PpP/1P4P1/K7 b", "the white h-pawn can step out to be taken"),
        ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/3BK3 w", "the bishop takes a pawn"),
        ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/6P1/4K3 w", "a spare pawn breaks through"),
        ("4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - a6", "en passant opens the chain"),
    ] {
        assert_eq!(can_mate(fen), [true, true], "{why}");
    }
}

#[test]
fn a_boxed_bishop_can_be_taken_if_its_king_still_has_moves() {
    assert!(position("8/8/8/8/8/4p1p1/4P1P1/K3kB2 b").can_mate(Color::Black));
}

#[test]
fn in_a_finished_game_only_the_winner_has_mated() {
    assert_eq!(can_mate("R5k1/5ppp/8/8/8/8/8/4K3 b"), [true, false]);
    assert_eq!(can_mate("7k/5Q2/6K1/8/8/8/8/8 b"), [false, false]);
}
