//! A piece shields a greater one, so it can neither flee nor do its job.

use tabiya_rules::{Bitboard, Board, Color, Role, Square, attacks};

use super::safety::{is_worth_taking, prey, worth};
use super::{Alignment, Pattern, Play, Tactic};

/// Were it not pinned to its king, a piece would be glad to capture, or would stop a mate.
pub fn pinned_guard(play: &Play, ply: usize) -> Option<Tactic> {
    let (landing, at) = (play.mv(ply)?.landing(), ply + 1);
    let (position, board) = (play.position(at), play.board(at));
    if position.checkers().several() {
        return None;
    }
    let (pin, square) =
        pins(board, play.attacker()).filter(is_absolute(board)).find_map(|pin| {
            let denied = denied_squares(board, pin);
            let square = if position.is_checkmate() {
                let checker = position.checkers().first()?;
                (denied & (attacks::between(checker, pin.back) | checker)).first()?
            } else {
                let is_spared = play.taken(ply) > 0 && !play.takes_on(at, landing);
                let exposed = (denied & board.by_color(play.attacker())).into_iter();
                exposed
                    .filter(|&it| {
                        it == landing && is_spared || is_worth_taking(board, it, pin.front)
                    })
                    .max_by_key(|&it| it == landing)?
            };
            Some((pin, square))
        })?;
    let cashed = [ply, ply + 2].into_iter().filter(|&it| play.taken(it) > 0);
    let cashed = cashed.max_by_key(|&it| play.taken(it));
    Some(Tactic { pattern: Pattern::PinnedGuard { pin, square }, at, cashed })
}

/// A pinned piece cannot get away, and it or the one behind it falls.
pub fn pinned_prey(play: &Play, ply: usize) -> Option<Tactic> {
    let (moved, at) = (play.mv(ply)?.landing(), ply + 1);
    let board = play.board(at);
    // Against a check there would be no time to get away in any case.
    if play.position(at).is_check() {
        return None;
    }
    pins(board, play.attacker()).find_map(|pin| {
        let is_threatened = if is_absolute(board)(&pin) {
            let attackers = board.attackers(pin.front, play.attacker(), board.occupied());
            attackers.into_iter().any(|it| is_worth_taking(board, pin.front, it))
        } else {
            // A piece that may move is held only by a great loss, and hurt only by a lesser attacker.
            board.role_at(pin.back) == Some(Role::Queen)
                && prey(board, moved).contains(pin.front)
                && worth(board, moved) < worth(board, pin.front)
        };
        if !is_threatened || denied_squares(board, pin).is_empty() {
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

fn is_absolute(board: &Board) -> impl Fn(&Alignment) -> bool {
    |pin| board.role_at(pin.back) == Some(Role::King)
}

/// Where the pinned piece could go but for the pin.
fn denied_squares(board: &Board, pin: Alignment) -> Bitboard {
    reach(board, pin.front) & !attacks::line(pin.slider, pin.back)
}

fn reach(board: &Board, square: Square) -> Bitboard {
    board.piece_at(square).map_or(Bitboard::EMPTY, |piece| match piece.role {
        Role::Pawn => {
            square.bitboard().forward(piece.color) & !board.occupied() | prey(board, square)
        }
        _ => attacks::of(piece, square, board.occupied()) & !board.by_color(piece.color),
    })
}
