//! The geometry of kings and a pawn.

use tabiya_rules::{Bitboard, Color, File, Position, Rank, Square};

/// Whether the kings face each other with one square between. The side that is not to move then has the opposition.
pub fn has_opposition(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|side| position.king(side));
    white.distance(black) == 2 && (white.file() == black.file() || white.rank() == black.rank())
}

/// The rule of the square: whether the enemy king is in time for a pawn that runs alone.
pub fn catches(position: &Position, owner: Color, pawn: Square) -> bool {
    let rank = pawn.rank().relative_to(owner).max(Rank::Third);
    let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(owner));
    let steps = Rank::Eighth.index() - rank.index() + usize::from(position.turn() != owner);
    position.king(!owner).distance(goal) <= steps
}

/// The squares from which a king sees its only pawn through, whoever is to move.
pub fn key_squares(owner: Color, pawn: Square) -> Bitboard {
    let (own, rank) = (pawn.bitboard(), pawn.rank().relative_to(owner));
    let row = own | own.west() | own.east();
    let (next, second) = (row.forward(owner), row.forward(owner).forward(owner));
    match (pawn.file(), rank) {
        (File::A | File::H, _) => {
            let file = if pawn.file() == File::A { File::B } else { File::G };
            let square = |rank: Rank| Square::new(file, rank.relative_to(owner));
            [Rank::Seventh, Rank::Eighth].map(square).into_iter().collect()
        }
        (_, Rank::Seventh) => (row ^ own) | next,
        (_, Rank::Fifth | Rank::Sixth) => next | second,
        _ => second,
    }
}
