//! A puzzle's themes, under Lichess's names.

use tabiya_rules::{Position, Role};

use super::Puzzle;
use crate::motifs;

const LAST_OPENING_MOVE: u32 = 12;
/// Of both sides, without kings and pawns.
const MOST_ENDGAME_PIECES: usize = 6;

/// In alphabetical order.
pub(super) fn of(puzzle: &Puzzle) -> Vec<String> {
    let start = puzzle.start();
    let last = Some((puzzle.before(), puzzle.opponents_move()));
    let mut themes = motifs::themes(&start, puzzle.solution(), last);
    themes.extend([phase(&start), length(puzzle)]);
    themes.sort_unstable();
    themes.into_iter().map(str::to_owned).collect()
}

fn phase(position: &Position) -> &'static str {
    let officers = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    let pieces: usize = officers.iter().map(|&role| position.board().by_role(role).count()).sum();
    if pieces <= MOST_ENDGAME_PIECES {
        "endgame"
    } else if position.move_number() <= LAST_OPENING_MOVE {
        "opening"
    } else {
        "middlegame"
    }
}

fn length(puzzle: &Puzzle) -> &'static str {
    match puzzle.length() {
        1 => "oneMove",
        2 => "short",
        3 => "long",
        _ => "veryLong",
    }
}
