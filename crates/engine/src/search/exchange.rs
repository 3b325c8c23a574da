//! Static exchange evaluation: what a move wins if both sides keep capturing on its square, least
//! piece first, for as long as that pays. Pins are ignored.

use tabiya_rules::{Move, Position, Role, attacks};

#[inline]
pub fn worth(role: Role) -> i32 {
    100 * role.points()
}

/// What `mv` wins before any reply.
#[inline]
pub fn gain(position: &Position, mv: Move) -> i32 {
    let promotion = mv.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
    position.captured(mv).map_or(0, worth) + promotion
}

/// Whether the exchange that `mv` begins wins at least `threshold` centipawns.
pub fn wins_at_least(position: &Position, mv: Move, threshold: i32) -> bool {
    let (board, to) = (position.board(), mv.to());
    // How far the side that captured last is above its goal, if its piece is not taken back.
    let mut surplus = gain(position, mv) - threshold;
    let mut exposed = mv.promotion().or(board.role_at(mv.from())).map_or(0, worth);
    if surplus < 0 || surplus >= exposed {
        return surplus >= 0;
    }

    let us = position.turn();
    let mut occupied = board.occupied() ^ mv.from();
    if mv.is_en_passant() {
        occupied ^= to.bitboard().forward(!us);
    }
    let mut attackers = board.attackers(to, us, occupied) | board.attackers(to, !us, occupied);
    let mut side = !us;
    loop {
        attackers &= occupied;
        let own = attackers & board.by_color(side);
        let cheapest = |role| Some((role, (own & board.by_role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        if role == Role::King && (attackers & board.by_color(!side)).any() {
            break;
        }
        (surplus, exposed, side) = (exposed - surplus - 1, worth(role), !side);
        if surplus >= exposed {
            break;
        }
        occupied ^= from;
        attackers |= attacks::bishop(to, occupied) & board.diagonal_sliders()
            | attacks::rook(to, occupied) & board.straight_sliders();
    }
    // `side` is short of its goal, and cannot mend that.
    side != us
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_are_worth_exactly_this() {
        for (fen, san, value) in [
            ("4k3/8/8/3p4/4P3/8/8/4K3 w", "exd5", 100),
            ("4k3/8/2p5/3p4/8/8/8/3RK3 w", "Rxd5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("4k3/8/5n2/8/8/8/8/3QK3 w", "Qd5", -900),
            ("1r2k3/P7/8/8/8/8/8/4K3 w", "a8=Q", -100),
            ("3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 100),
            ("4k3/8/8/8/8/8/8/4K2R w K", "O-O", 0),
        ] {
            let position: Position = fen.parse().unwrap();
            let mv = position.parse_san(san).unwrap();
            assert!(wins_at_least(&position, mv, value), "{fen} {san}");
            assert!(!wins_at_least(&position, mv, value + 1), "{fen} {san}");
        }
    }
}
