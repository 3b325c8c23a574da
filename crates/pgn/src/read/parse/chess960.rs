//! Games of Chess960 that lack their `Variant` tag.

use tabiya_rules::{Bitboard, ByColor, Color, File, Position, Variant};

/// The start, if the castling rights of `fen`, which do not fit standard chess, mean Chess960.
/// Otherwise they are stale: editors leave `KQkq` in after kings and rooks have moved.
pub(super) fn implied(fen: &str, moves: &str) -> Option<Position> {
    let start = Position::from_fen(fen, Variant::Chess960).ok()?;
    let letters = fen.split_whitespace().nth(2)?;
    if letters.len() != start.castling_rooks().count() {
        return None;
    }
    let home = |color: Color| Bitboard::rank(color.back_rank());
    let names_files = letters.contains(|letter| !"KQkq".contains(letter));
    let is_unplayed =
        Color::ALL.into_iter().all(|it| start.board().by_color(it) & home(it) == home(it));
    let rooks = ByColor::from_fn(|color| -> Vec<File> {
        (start.castling_rooks() & home(color)).into_iter().map(|rook| rook.file()).collect()
    });
    let fits_play = if Color::ALL.into_iter().any(|color| rooks[color].is_empty()) {
        ["O-O", "0-0"].iter().any(|castling| moves.contains(castling))
    } else {
        // Both sides began alike: with the king on one file, and two rooks.
        let only_blacks = rooks[Color::Black].iter().filter(|it| !rooks[Color::White].contains(it));
        start.king(Color::White).file() == start.king(Color::Black).file()
            && rooks[Color::White].len() + only_blacks.count() <= 2
    };
    (names_files || is_unplayed || fits_play).then_some(start)
}
