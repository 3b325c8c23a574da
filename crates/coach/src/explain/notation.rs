//! Between stored lines, moves and the way that people read them.

use tabiya_rules::{Color, Move, Position, Uci};

/// The moves of a stored line, as far as they are legal from `start`.
pub fn resolve(start: &Position, line: &[Uci]) -> Vec<Move> {
    let play = |position: &mut Position, &uci| {
        let mv = position.resolve_uci(uci)?;
        position.play(mv).ok().and(Some(mv))
    };
    line.iter().scan(*start, play).collect()
}

/// Moves as a book prints them: `12... Nf6 13. e5`. It stops at one that is not legal.
pub fn numbered(start: &Position, moves: impl IntoIterator<Item = Move>) -> String {
    let (mut position, mut words) = (*start, Vec::new());
    for mv in moves {
        let before = position;
        if position.play(mv).is_err() {
            break;
        }
        let (number, san) = (before.move_number(), before.san(mv));
        words.push(match before.turn() {
            Color::White => format!("{number}. {san}"),
            Color::Black if words.is_empty() => format!("{number}... {san}"),
            Color::Black => san.to_string(),
        });
    }
    words.join(" ")
}
