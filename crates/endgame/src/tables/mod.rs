//! Distance-to-mate tables, made by retrograde analysis.
//!
//! A table answers one question: how soon does White mate? Black's wins are found by turning the
//! board round. All men but the black king form a `Placement`, and the king's 64 squares are the
//! bits of a bitboard, so one operation handles 64 positions. Captures and pawn moves cannot be
//! undone: they are `conversions` into other tables, which are made first. `solver` does the rest.

mod cache;
mod conversions;
mod ending;
mod placement;
mod solver;

use std::cmp::Reverse;

use tabiya_rules::{Color, Move, Position};

use crate::Verdict;
use cache::{NEVER, Table};
use ending::Ending;
use placement::Placement;

/// Kings included.
pub const MOST_MEN: usize = 4;

type Source = fn(&Ending) -> Option<&'static Table>;

/// The verdict on a position, unless it has too many men or a castling right. The first question
/// about an ending can take a second.
pub fn probe(position: &Position) -> Option<Verdict> {
    look_up(position, |ending| Some(cache::get(ending)))
}

/// Like [`probe`], but a missing table of four men is ordered from a background thread, and until
/// it is there the answer is `None`.
pub fn probe_without_waiting(position: &Position) -> Option<Verdict> {
    look_up(position, cache::get_or_order)
}

/// Every legal move with the verdict for its player, best first. It waits as [`probe`] does.
pub fn rank_moves(position: &Position) -> Option<Vec<(Move, Verdict)>> {
    probe(position)?;
    let judge = |mv| Some((mv, probe(&position.after_unchecked(mv))?.before_the_move()));
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(judge).collect::<Option<_>>()?;
    moves.sort_by_key(|&(_, verdict)| Reverse(verdict));
    Some(moves)
}

/// The best play up to mate, and no moves in a drawn position. It waits as [`probe`] does.
pub fn line_to_mate(mut position: Position) -> impl Iterator<Item = Move> {
    std::iter::from_fn(move || {
        let &(mv, verdict) = rank_moves(&position)?.first()?;
        position.play_unchecked(mv);
        (verdict != Verdict::Draw).then_some(mv)
    })
}

fn look_up(position: &Position, source: Source) -> Option<Verdict> {
    if position.board().occupied().count() > MOST_MEN || position.castling_rooks().any() {
        return None;
    }
    // No table tells whether a pawn may be taken en passant, but the next position is in one.
    if position.en_passant().is_some() {
        return position.legal_moves().into_iter().try_fold(Verdict::Loss(0), |best, mv| {
            Some(best.max(look_up(&position.after_unchecked(mv), source)?.before_the_move()))
        });
    }
    let mover = position.turn();
    let [win, loss] = [mover, !mover].map(|winner| plies_to_mate(position, winner, source));
    Some(match (win?, loss?) {
        (NEVER, NEVER) => Verdict::Draw,
        (NEVER, plies) => Verdict::Loss(plies),
        (plies, _) => Verdict::Win(plies),
    })
}

fn plies_to_mate(position: &Position, winner: Color, source: Source) -> Option<u8> {
    let placement = Placement::seen_by(winner, position);
    if placement.is_white_king_bare() {
        return Some(NEVER);
    }
    let (ending, place) = Ending::locate(&placement);
    let turn = if position.turn() == winner { Color::White } else { Color::Black };
    Some(source(&ending)?.plies(place, turn, position.king(!winner).relative_to(winner)))
}
