use tabiya_rules::Position;

use super::*;

fn relations(fen: &str) -> Relations {
    let (position, mut found): (Position, _) = (fen.parse().unwrap(), Relations::new());
    let men = Color::ALL.map(|color| Role::ALL.map(|role| position.board().pieces(color, role)));
    find_relations(men, position.turn(), |relation| found.push(relation));
    found
}

#[test]
fn each_kind_is_found_where_it_holds() {
    for (why, fen, relation) in [
        ("a knight that a pawn attacks", "4k3/8/8/2p5/3N4/8/8/4K3 w", FREEDOM.with([0, 8, 4, 0])),
        ("a bad bishop", "4k3/8/8/3p4/3P4/4P3/8/2B1K3 w", BISHOP.with([2, 1])),
        ("a loose pawn", "r3k3/8/8/8/P7/8/8/4K3 w", ATTACKED_PAWN.with([3, 0, 0, 0])),
        ("a blockade", "8/8/3k4/3P4/2P5/8/8/4K3 w", PASSED_PAWN.with([4, 4, 2, 3])),
        ("a far king", "7k/8/8/P7/8/8/8/4K3 w", RACE.with([4, 5, 7])),
        ("doubled and isolated pawns", "4k3/8/8/8/8/P7/P7/4K3 w", STRUCTURE.with([2, 1, 0, 0])),
        ("a weak back rank", "r5k1/8/8/8/8/8/5PPP/6K1 w", KING.with([0, 2, 0, 0, 1, 0])),
        ("a pinned knight", "4k3/8/8/b7/8/2N5/1P6/4K3 w", PIN.with([1, 1, 0])),
        ("a queen to chase", "4k3/8/8/3q4/8/8/8/1N2K3 w", PRESSURE.with([0, 1, 0])),
        ("opposite bishops", "2b1k3/8/8/8/8/8/PP6/2B1K3 w", BALANCE.with([2, 1, 0, 0, 1])),
    ] {
        assert!(relations(fen).contains(&(relation as u16)), "{why}");
    }
}

#[test]
fn the_most_men_in_any_place_have_room() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let (mut men, mut found) = ([[Bitboard::EMPTY; 6]; 2], Relations::new());
        let roles = rng.usize(1..=5);
        for (place, square) in rng.choose_multiple(Bitboard::FULL, 32).into_iter().enumerate() {
            let (side, role) =
                if place < 2 { (place, 5) } else { (rng.usize(..2), rng.usize(..roles)) };
            men[side][role] |= square;
        }
        find_relations(men, Color::Black, |relation| found.push(relation));
        assert!(found.iter().all(|&relation| usize::from(relation) < RELATIONS));
    }
}
