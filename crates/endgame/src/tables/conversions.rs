//! Captures and pawn moves, which lead into other tables.

use tabiya_rules::{Bitboard, Color, Rank, Role, Square, attacks};

use super::cache::{self, NEVER};
use super::ending::Ending;
use super::placement::{Man, Placement};

/// For each square of the black king, how soon White mates after the best conversion of `side`.
pub struct Conversions {
    side: Color,
    /// The king's squares for which there is a conversion at all.
    pub kings: Bitboard,
    /// The converting move is counted.
    pub plies: [u8; 64],
}

impl Conversions {
    fn none(side: Color) -> Conversions {
        Conversions { side, kings: Bitboard::EMPTY, plies: [side.pick(NEVER, 0); 64] }
    }

    pub fn of(placement: &Placement, side: Color) -> Conversions {
        let mut found = Conversions::none(side);
        let (kings, occupied) = (placement.king_squares(side), placement.occupied());
        if kings.is_empty() {
            return found;
        }
        let enemies = placement.others().iter().filter(|man| man.piece.color != side);
        let victims: Bitboard = enemies.map(|man| man.square).collect();
        for &man in placement.0.iter().filter(|man| man.piece.color == side) {
            let captures = attacks::of(man.piece, man.square, occupied) & victims;
            for to in captures | pushes(man, occupied) {
                found.add_move(placement, man, to, kings & !attacks::between(man.square, to));
            }
        }
        if side == Color::Black {
            victims.into_iter().for_each(|victim| found.add_king_capture(placement, victim, kings));
        }
        found
    }

    fn add_move(&mut self, placement: &Placement, man: Man, to: Square, kings: Bitboard) {
        let is_pawn = man.piece.role == Role::Pawn;
        let is_promotion = is_pawn && Bitboard::BACK_RANKS.contains(to);
        let roles: &[Role] = if is_promotion { &Role::PROMOTIONS } else { &[man.piece.role] };
        for role in roles {
            let next = placement.after(man.square, Man { piece: role.of(self.side), square: to });
            let kings = kings & next.king_squares(!self.side);
            if kings.is_empty() {
                continue;
            }
            let plies = distances(&next, !self.side);
            let passed = attacks::between(man.square, to).first().filter(|_| is_pawn);
            let replies = Conversions::en_passant(&next, !self.side, to, passed, kings);
            for king in kings {
                self.add(king, replies.or(king, plies(king)));
            }
        }
    }

    /// The captures by `side` of the pawn that has just `passed` a square on its way to `victim`.
    fn en_passant(
        placement: &Placement,
        side: Color,
        victim: Square,
        passed: Option<Square>,
        kings: Bitboard,
    ) -> Conversions {
        let mut found = Conversions::none(side);
        let pawn = placement.others().iter().find(|man| man.piece == Role::Pawn.of(side));
        if let (Some(&pawn), Some(passed)) = (pawn, passed)
            && attacks::pawn(side, pawn.square).contains(passed)
        {
            found.add_move(&placement.without(victim), pawn, passed, kings);
        }
        found
    }

    fn add_king_capture(&mut self, placement: &Placement, victim: Square, kings: Bitboard) {
        let next = placement.without(victim);
        if next.king_squares(Color::White).contains(victim) {
            let plies = distances(&next, Color::White)(victim);
            (kings & attacks::king(victim)).into_iter().for_each(|king| self.add(king, plies));
        }
    }

    fn add(&mut self, king: Square, plies_after: u8) {
        self.plies[king.index()] = self.or(king, plies_after.saturating_add(1));
        self.kings |= king;
    }

    /// What the side prefers: its best conversion, or a way that takes `plies`.
    fn or(&self, king: Square, plies: u8) -> u8 {
        let known = self.plies[king.index()];
        self.side.pick(known.min(plies), known.max(plies))
    }
}

fn pushes(man: Man, occupied: Bitboard) -> Bitboard {
    if man.piece.role != Role::Pawn {
        return Bitboard::EMPTY;
    }
    let color = man.piece.color;
    let one_step = man.square.bitboard().forward(color) & !occupied;
    let third_rank = Bitboard::rank(Rank::Third.relative_to(color));
    one_step | (one_step & third_rank).forward(color) & !occupied
}

/// Half-moves to mate, by the square of the black king.
fn distances(placement: &Placement, turn: Color) -> impl Fn(Square) -> u8 {
    let row = (!placement.is_white_king_bare()).then(|| {
        let (ending, place) = Ending::locate(placement);
        (cache::get(&ending), place)
    });
    move |king| row.map_or(NEVER, |(table, place)| table.plies(place, turn, king))
}
