//! A piece shields a greater one, so it can neither flee nor do its job.

use tabiya_rules::{Board, Color, Role, attacks};

use super::safety::{is_worth_taking, prey, worth};
use super::{Alignment, Pattern, Play, Tactic};

/// The attacker lands where a pinned piece would otherwise be glad to take it.
pub fn pinned_guard(play: &Play, ply: usize) -> Option<Tactic> {
    let (square, at) = (play.mv(ply)?.landing(), ply + 1);
    let board = play.board(at);
    let pin = pins(board, play.attacker()).find(|pin| {
        prey(board, pin.front).contains(square)
            && !attacks::line(pin.slider, pin.back).contains(square)
            && (is_worth_taking(board, square, pin.front)
                || play.position(at).is_checkmate()
                || play.taken(ply) > 0 && !play.takes_on(at, square))
            && (board.role_at(pin.back) == Some(Role::King) || !play.takes_on(at, square))
    })?;
    let cashed = [ply, ply + 2].into_iter().filter(|&it| play.taken(it) > 0);
    let cashed = cashed.max_by_key(|&it| play.taken(it));
    Some(Tactic { pattern: Pattern::PinnedGuard { pin, square }, at, cashed })
}

/// The move pins a piece or attacks a pinned one, and that piece or the one behind it falls.
pub fn pinned_prey(play: &Play, ply: usize) -> Option<Tactic> {
    let (moved, at) = (play.mv(ply)?.landing(), ply + 1);
    let board = play.board(at);
    pins(board, play.attacker()).find_map(|pin| {
        let is_threatened = prey(board, moved).contains(pin.front)
            && (is_worth_taking(board, pin.front, moved) || moved != pin.slider);
        if !is_threatened || !could_flee(board, pin) {
            return None;
        }
        let line = attacks::line(pin.slider, pin.back);
        let front = play.capture_of(pin.front, at).filter(|&capture| {
            capture <= ply + 4 && play.mv(capture).is_some_and(|mv| line.contains(mv.to()))
        });
        let is_opened = play.leaves(at, pin.front) && play.leaves(ply + 2, pin.slider);
        let back = (is_opened && play.takes_on(ply + 2, pin.back)).then_some(ply + 2);
        Some(Tactic { pattern: Pattern::PinnedPrey(pin), at, cashed: Some(back.or(front)?) })
    })
}

fn pins(board: &Board, attacker: Color) -> impl Iterator<Item = Alignment> {
    Alignment::all(board, attacker).filter(|pin| {
        let mut opened = *board;
        opened.set(pin.front, None);
        worth(board, pin.back) > worth(board, pin.front)
            && is_worth_taking(&opened, pin.back, pin.slider)
    })
}

/// Whether the pin holds the piece back at all. A blocked pawn would stay anyway.
fn could_flee(board: &Board, pin: Alignment) -> bool {
    let Some(piece) = board.piece_at(pin.front) else { return false };
    let reach = match piece.role {
        Role::Pawn => {
            pin.front.bitboard().forward(piece.color) & !board.occupied() | prey(board, pin.front)
        }
        _ => attacks::of(piece, pin.front, board.occupied()) & !board.by_color(piece.color),
    };
    (reach & !attacks::line(pin.slider, pin.back)).any()
}
