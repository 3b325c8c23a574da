//! A move in one byte: which of the mover's men, counted from a1, and which of its 15 nearest targets on an empty
//! board. Any other move takes a second byte. Reading needs no move generation.

use std::sync::LazyLock;

use tabiya_rules::{Bitboard, Color, Move, Position, Role, Square, Uci, attacks};

use crate::bytes::Cursor;

/// The next byte holds the target, and above it the promotion. Castling targets the rook, and a pass the man itself.
const ESCAPE: u8 = 15;
const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

struct Tables {
    /// By role, origin and code, as White sees the board. Nearer squares come first, and of those the lower.
    targets: [[[Square; 16]; 64]; 6],
    /// The reverse.
    codes: [[[u8; 64]; 64]; 6],
}

static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| {
    let mut tables =
        Tables { targets: [[[Square::A1; 16]; 64]; 6], codes: [[[ESCAPE; 64]; 64]; 6] };
    for role in Role::ALL {
        for from in Bitboard::FULL {
            let mut reach = attacks::of(role.of(Color::White), from, Bitboard::EMPTY);
            if role == Role::Pawn {
                let step = from.bitboard().forward(Color::White);
                reach = (reach | step | step.forward(Color::White)) & !Bitboard::BACK_RANKS;
            }
            let mut targets = Vec::from_iter(reach);
            targets.sort_by_key(|&to| (from.distance(to), to));
            for (code, to) in (0..ESCAPE).zip(targets) {
                tables.targets[role.index()][from.index()][usize::from(code)] = to;
                tables.codes[role.index()][from.index()][to.index()] = code;
            }
        }
    }
    Box::new(tables)
});

/// Appends a legal move, or a pass.
#[inline]
pub fn write(out: &mut Vec<u8>, position: &Position, mv: Option<Move>) {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let (from, to) = mv.map_or((king, king), |mv| (mv.from(), mv.to()));
    let man = (position.board().by_color(us).0 & (from.bitboard().0 - 1)).count_ones() as u8;
    let role = position.board().role_at(from).unwrap_or(Role::King);
    let code = match mv {
        Some(mv) if mv.castling_side().is_none() => {
            TABLES.codes[role.index()][from.relative_to(us).index()][to.relative_to(us).index()]
        }
        _ => ESCAPE,
    };
    out.push(man << 4 | code);
    if code == ESCAPE {
        let promotion = mv.and_then(Move::promotion);
        let piece = PROMOTIONS.iter().position(|&role| Some(role) == promotion).unwrap_or(0);
        out.push((piece << 6 | to.index()) as u8);
    }
}

/// The next move or pass, if there is one.
#[inline]
pub fn read(bytes: &mut Cursor, position: &Position) -> Option<Option<Move>> {
    let ([byte], us) = (bytes.array()?, position.turn());
    let from = nth(position.board().by_color(us), byte >> 4)?;
    let role = position.board().role_at(from)?;
    if byte & 15 == ESCAPE {
        let [extra] = bytes.array()?;
        let to = Square::from_index(usize::from(extra & 63))?;
        let promotion = (role == Role::Pawn).then_some(PROMOTIONS[usize::from(extra >> 6)]);
        return if to == from {
            Some(None)
        } else {
            position.resolve_uci(Uci { from, to, promotion }).map(Some)
        };
    }
    let targets = &TABLES.targets[role.index()][from.relative_to(us).index()];
    let to = targets[usize::from(byte & 15)].relative_to(us);
    if position.en_passant() == Some(to) {
        return position.find_move(from, to, None).map(Some);
    }
    Some(Some(Move::plain(from, to)))
}

/// Without a loop, whose length the processor would guess wrongly for most moves.
#[inline]
fn nth(squares: Bitboard, place: u8) -> Option<Square> {
    const ONES: u64 = u64::MAX / 255;
    const HIGH: u64 = ONES << 7;
    // How many of eight rising counts, a byte each, are at most `limit`.
    let at_most = |counts: u64, limit: u64| {
        (((((limit * ONES) | HIGH) - counts) & HIGH) >> 7).wrapping_mul(ONES) >> 56
    };
    let pairs = squares.0 - ((squares.0 >> 1) & (ONES * 0x55));
    let nibbles = (pairs & (ONES * 0x33)) + ((pairs >> 2) & (ONES * 0x33));
    let through_rank = ((nibbles + (nibbles >> 4)) & (ONES * 0x0f)).wrapping_mul(ONES);
    let rank = at_most(through_rank, place.into()) as u32;
    let before = (through_rank << 8).checked_shr(8 * rank)? & 0xff;
    let spread = (((squares.0 >> (8 * rank)) & 0xff) * ONES) & 0x8040_2010_0804_0201;
    let through_file = (((spread + ONES * 0x7f) & HIGH) >> 7).wrapping_mul(ONES);
    Square::from_index(
        (8 * u64::from(rank) + at_most(through_file, u64::from(place) - before)) as usize,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_way_to_the_nth_square_agrees_with_counting() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let squares = Bitboard(random.u64(..) & random.u64(..) & random.u64(..));
            for place in 0..16 {
                assert_eq!(nth(squares, place), squares.into_iter().nth(place.into()));
            }
        }
    }
}
