//! Pawn structure.

use tabiya_rules::{Bitboard, Board, Color, File, Role, Square};

/// The whole files on which these men stand.
pub fn files_of(men: Bitboard) -> Bitboard {
    men.into_iter().fold(Bitboard::EMPTY, |files, man| files | Bitboard::file(man.file()))
}

pub fn passed(board: &Board, side: Color) -> Bitboard {
    let enemies = board.pieces(!side, Role::Pawn);
    let mut row = enemies | beside(enemies);
    let mut watched = Bitboard::EMPTY;
    while row.any() {
        row = row.forward(!side);
        watched |= row;
    }
    board.pieces(side, Role::Pawn) & !watched
}

pub fn doubled(board: &Board, side: Color) -> Bitboard {
    let pawns = board.pieces(side, Role::Pawn);
    pawns.into_iter().filter(|pawn| (pawns & Bitboard::file(pawn.file())).several()).collect()
}

pub fn isolated(board: &Board, side: Color) -> Bitboard {
    let pawns = board.pieces(side, Role::Pawn);
    pawns & !beside(files_of(pawns))
}

/// Of the three files nearest to the king, those with no pawn of its side on its rank or the two ahead.
pub fn gaps_in_shelter(board: &Board, side: Color, king: Square) -> usize {
    let middle = Square::new(king.file().clamp(File::B, File::G), king.rank()).bitboard();
    let has_cover = |foot: &Square| {
        let ahead = foot.bitboard().forward(side);
        ((foot.bitboard() | ahead | ahead.forward(side)) & board.pieces(side, Role::Pawn)).any()
    };
    3 - (middle | beside(middle)).into_iter().filter(has_cover).count()
}

fn beside(squares: Bitboard) -> Bitboard {
    squares.west() | squares.east()
}
