//! A puzzle's themes, under Lichess's names: the motifs that are proved, and what its moves look like.

use tabiya_rules::{Bitboard, Move, Position, Role, attacks};

use super::Puzzle;
use crate::{motifs, points};

const LAST_OPENING_MOVE: u32 = 12;
const MOST_ENDGAME_PIECES: usize = 6;
const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// A position in which the solver is to move, and the right move.
type Step = (Position, Move);

pub(super) fn of(puzzle: &Puzzle) -> Vec<&'static str> {
    let (start, steps) = (puzzle.start(), Vec::from_iter(puzzle.steps()));
    let last = Some((puzzle.before(), puzzle.opponents_move()));
    let mut themes = motifs::themes(&start, puzzle.solution(), last);
    themes.extend([phase(&start), length(puzzle)].into_iter().chain(ending(&start)));

    let any = |holds: fn(&Position, Move) -> bool| steps.iter().any(|(at, mv)| holds(at, *mv));
    let (first, before_last) = (steps[0].1, &steps[..steps.len() - 1]);
    // After the solver's move, since what is taken back at once was only traded.
    let is_down =
        |(at, mv): &Step| -points::balance(&at.after_unchecked(*mv)) <= points::balance(&start) - 2;
    let is_promoted =
        puzzle.solution().iter().skip(1).step_by(2).any(|it| it.promotion().is_some());
    let shown = [
        ("underPromotion", any(|_, mv| mv.promotion().is_some_and(|role| role != Role::Queen))),
        ("enPassant", any(|_, mv| mv.is_en_passant())),
        ("castling", any(|_, mv| mv.castling_side().is_some())),
        ("advancedPawn", any(is_far_pawn)),
        ("discoveredCheck", any(uncovers_check)),
        ("sacrifice", !is_promoted && steps.iter().any(is_down)),
        ("quietMove", before_last.iter().any(|(at, mv)| is_quiet(at, *mv))),
        ("defensiveMove", steps.last().is_some_and(|(at, mv)| steps.len() > 1 && is_calm(at, *mv))),
        ("attraction", (0..before_last.len()).any(|step| attracts(puzzle, &steps, step))),
        ("intermezzo", puts_off_recapture(puzzle, &steps)),
        ("smotheredMate", is_smothered(&puzzle.end())),
        ("attackingF2F7", takes_beside_king_at_home(&start, first)),
    ];
    themes.extend(shown.into_iter().filter_map(|(theme, holds)| holds.then_some(theme)));
    themes.sort_unstable();
    themes.dedup();
    themes
}

/// Of both sides, without kings and pawns.
pub(super) fn pieces(position: &Position) -> usize {
    OFFICERS.iter().map(|&role| position.board().by_role(role).count()).sum()
}

fn phase(position: &Position) -> &'static str {
    if pieces(position) <= MOST_ENDGAME_PIECES {
        "endgame"
    } else if position.move_number() <= LAST_OPENING_MOVE {
        "opening"
    } else {
        "middlegame"
    }
}

fn ending(position: &Position) -> Option<&'static str> {
    let counts = OFFICERS.map(|role| position.board().by_role(role).count());
    match counts {
        [0, 0, 0, 0] => Some("pawnEndgame"),
        [_, 0, 0, 0] => Some("knightEndgame"),
        [0, _, 0, 0] => Some("bishopEndgame"),
        [0, 0, _, 0] => Some("rookEndgame"),
        [0, 0, 0, _] => Some("queenEndgame"),
        [0, 0, _, 1] => Some("queenRookEndgame"),
        _ => None,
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

fn is_far_pawn(position: &Position, mv: Move) -> bool {
    position.board().role_at(mv.from()) == Some(Role::Pawn)
        && mv.to().rank().relative_to(position.turn()).index() >= 6
}

fn uncovers_check(position: &Position, mv: Move) -> bool {
    let checkers = position.after_unchecked(mv).checkers();
    mv.castling_side().is_none() && checkers.any() && !checkers.contains(mv.to())
}

/// No check, no capture, no pawn about to queen, and no enemy attacked by the piece that moved.
fn is_calm(position: &Position, mv: Move) -> bool {
    let after = position.after_unchecked(mv);
    let board = after.board();
    let reach = |piece| attacks::of(piece, mv.landing(), board.occupied());
    let attacked = board.piece_at(mv.landing()).map_or(Bitboard::EMPTY, reach);
    !after.is_check()
        && position.captured(mv).is_none()
        && !is_far_pawn(position, mv)
        && (attacked & board.by_color(after.turn())).is_empty()
}

fn is_quiet(position: &Position, mv: Move) -> bool {
    is_calm(position, mv) && !position.is_check() && mv.from() != position.king(position.turn())
}

/// A king, queen or rook takes the piece that moved, and is checked or won on that square.
fn attracts(puzzle: &Puzzle, steps: &[Step], step: usize) -> bool {
    let (square, (next, follow_up)) = (steps[step].1.to(), steps[step + 1]);
    let after = next.after_unchecked(follow_up);
    let attackers = after.board().attackers(square, next.turn(), after.board().occupied());
    let is_won = steps.get(step + 2).is_some_and(|(_, mv)| mv.to() == square);
    puzzle.solution()[2 * step + 1].to() == square
        && attackers.contains(follow_up.to())
        && match next.board().role_at(square) {
            Some(Role::King) => true,
            Some(Role::Queen | Role::Rook) => is_won,
            _ => false,
        }
}

/// The opponent's capture could be answered at once, and is answered a move later.
fn puts_off_recapture(puzzle: &Puzzle, steps: &[Step]) -> bool {
    let (taken, [(start, first), (_, second), ..]) = (puzzle.opponents_move(), steps) else {
        return false;
    };
    puzzle.before().captured(taken).is_some()
        && first.to() != taken.to()
        && puzzle.solution()[1].to() != taken.to()
        && second.to() == taken.to()
        && start.is_legal(*second)
}

fn is_smothered(end: &Position) -> bool {
    let (board, loser) = (end.board(), end.turn());
    end.is_checkmate()
        && (end.checkers() & board.by_role(Role::Knight)).any()
        && (attacks::king(end.king(loser)) & !board.by_color(loser)).is_empty()
}

fn takes_beside_king_at_home(position: &Position, mv: Move) -> bool {
    let (us, king) = (position.turn(), position.king(!position.turn()));
    position.captured(mv).is_some()
        && [king, mv.to()].map(|square| square.relative_to(us).to_string()) == ["e8", "f7"]
}
