use fastrand::Rng;
use tabiya_rules::{Board, Color, Piece, Position, Setup, Square, Variant};

/// A legal position with the men whose FEN letters are given, and the two kings.
pub fn with_men(letters: &str, rng: &mut Rng) -> Position {
    loop {
        let men = "Kk".chars().chain(letters.chars()).map(|it| Piece::from_letter(it).unwrap());
        let board: Board =
            men.map(|it| (Square::from_index(rng.usize(..64)).unwrap(), it)).collect();
        let position =
            Setup::new(board, Color::ALL[rng.usize(..2)]).into_position(Variant::Standard);
        if let Some(position) =
            position.ok().filter(|_| board.occupied().count() == 2 + letters.len())
        {
            return position;
        }
    }
}

/// Of any three or four men.
pub fn ending(rng: &mut Rng) -> Position {
    let count = if rng.u8(..10) == 0 { 1 } else { 2 };
    let letters: String = (0..count).map(|_| char::from(b"PNBRQpnbrq"[rng.usize(..10)])).collect();
    with_men(&letters, rng)
}
