//! A glance at the captures on the board, cheap enough for millions of positions.

use tabiya_rules::{Move, Position, Role};

/// The material that `mv` wins, in pawns, if the moved piece is then taken where that pays.
pub(super) fn gain(position: &Position, mv: Move) -> i32 {
    let board = position.board();
    let Some(mover) = board.role_at(mv.from()).filter(|&role| role != Role::King) else {
        return position.captured(mv).map_or(0, Role::points);
    };
    let landed = mv.promotion().unwrap_or(mover).points();
    let won = position.captured(mv).map_or(0, Role::points) + landed - mover.points();

    let occupied = board.occupied() ^ mv.from();
    let takers = board.attackers(mv.to(), !position.turn(), occupied);
    let Some(taker) = Role::ALL.into_iter().find(|&role| (takers & board.by_role(role)).any())
    else {
        return won;
    };
    let is_defended = (board.attackers(mv.to(), position.turn(), occupied) & occupied).any();
    match (is_defended, taker) {
        (false, _) => won - landed,
        (true, Role::King) => won,
        (true, _) => won - (landed - taker.points()).max(0),
    }
}

/// The capture or promotion that wins most, with its [`gain`], if any wins at all.
pub(super) fn best_capture(position: &Position) -> Option<(Move, i32)> {
    let mut best: Option<(Move, i32)> = None;
    position.for_each_tactical_move(|mv| {
        let gain = gain(position, mv);
        if gain > best.map_or(0, |(_, most)| most) {
            best = Some((mv, gain));
        }
    });
    best
}

/// Whether a position can be judged as it stands. A pawn that seems to hang is allowed: the
/// teacher has had its chance to take it.
pub(super) fn is_quiet(position: &Position) -> bool {
    !position.is_check()
        && best_capture(position).is_none_or(|(_, gain)| gain <= 1)
        && position.count_legal_moves() > 0
}
