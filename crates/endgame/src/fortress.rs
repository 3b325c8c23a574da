//! Endings from the textbooks in which more material does not win. These are rules of thumb for
//! quiet positions: a search must still see that nothing hangs and nobody is mated.

use tabiya_rules::{Bitboard, Color, File, Position, Rank, Role, Square, attacks};

/// No fortress here has more men, and most positions of a search do.
const MOST_MEN: usize = 8;

/// Whether the other side has a known way to hold a draw against `attacker`.
#[inline]
pub fn holds_against(position: &Position, attacker: Color) -> bool {
    position.board().occupied().count() <= MOST_MEN && is_fortress(position, attacker)
}

fn is_fortress(position: &Position, attacker: Color) -> bool {
    let [ours, theirs] = [attacker, !attacker].map(|side| Army::of(position, side, attacker));
    match ours.pawns.last() {
        None => is_too_little_to_mate(&ours, &theirs) || is_rook_anchored(&ours, &theirs),
        Some(pawn) => {
            ours.pieces == ours.bishops
                && !ours.bishops.several()
                && (ours.pawns & !Bitboard::file(pawn.file())).is_empty()
                && (is_wrong_corner(pawn, &ours, &theirs)
                    || is_wing_pawn_blocked(pawn, &ours, &theirs)
                    || is_bishop_blockade(pawn, &ours, &theirs))
        }
    }
}

/// One side's men, on a board that is turned so that the attacker plays upwards.
struct Army {
    king: Square,
    pawns: Bitboard,
    /// All but the king and the pawns.
    pieces: Bitboard,
    knights: Bitboard,
    bishops: Bitboard,
    rooks: Bitboard,
    queens: Bitboard,
}

impl Army {
    fn of(position: &Position, side: Color, attacker: Color) -> Army {
        let [pawns, knights, bishops, rooks, queens, _] = Role::ALL.map(|role| {
            let Bitboard(men) = position.board().pieces(side, role);
            Bitboard(attacker.pick(men, men.swap_bytes()))
        });
        let (king, pieces) =
            (position.king(side).relative_to(attacker), knights | bishops | rooks | queens);
        Army { king, pawns, pieces, knights, bishops, rooks, queens }
    }

    fn piece_points(&self) -> usize {
        3 * (self.knights | self.bishops).count() + 5 * self.rooks.count() + 9 * self.queens.count()
    }

    fn can_attack_with_bishop(&self, square: Square) -> bool {
        let shade = if Bitboard::DARK.contains(square) { Bitboard::DARK } else { Bitboard::LIGHT };
        (self.bishops & shade).any()
    }
}

/// Without pawns, a lead of one minor piece is not enough, and two knights cannot force mate.
fn is_too_little_to_mate(ours: &Army, theirs: &Army) -> bool {
    let are_two_knights = ours.pieces == ours.knights && ours.knights.count() == 2;
    let wins_anyway = ours.queens.any() && theirs.queens.is_empty()
        || ours.bishops.several() && theirs.pieces == theirs.knights
        || ours.pieces.count() > 2;
    are_two_knights && theirs.pawns.is_empty()
        || ours.piece_points() <= theirs.piece_points() + 3 && !wins_anyway
}

/// A queen cannot break in against a rook that an unmoved pawn guards and that shuts her king out.
fn is_rook_anchored(ours: &Army, theirs: &Army) -> bool {
    let rook_files = Bitboard::file(File::A) | Bitboard::file(File::H);
    let anchors =
        theirs.pawns & Bitboard::rank(Rank::Seventh) & attacks::king(theirs.king) & !rook_files;
    ours.pieces == ours.queens
        && ours.queens.count() == 1
        && (attacks::pawns(Color::Black, anchors) & theirs.rooks).any()
        && ours.king.rank() < Rank::Sixth
        && theirs.king.rank() > Rank::Sixth
}

/// Rook's pawns cannot drive the king from a corner that their bishop does not cover, unless they
/// can change files by taking a pawn.
fn is_wrong_corner(pawn: Square, ours: &Army, theirs: &Army) -> bool {
    let corner = Square::new(pawn.file(), Rank::Eighth);
    let file = Bitboard::file(pawn.file());
    let doors = attacks::king(corner) & attacks::king(theirs.king);
    let is_open = |door: Square| {
        !ours.can_attack_with_bishop(door)
            && !(attacks::king(ours.king) | attacks::pawns(Color::White, ours.pawns)).contains(door)
    };
    matches!(pawn.file(), File::A | File::H)
        && !ours.can_attack_with_bishop(corner)
        && (theirs.king.distance(corner) <= 1
            || file.contains(theirs.king) && doors.into_iter().any(is_open))
        && (theirs.pawns & (file.west() | file.east())).is_empty()
}

/// A rook's or knight's pawn is stopped by one that never moved, with the king behind it. Every
/// try at driving that king away ends in stalemate.
fn is_wing_pawn_blocked(pawn: Square, ours: &Army, theirs: &Army) -> bool {
    let blocker = Square::new(pawn.file(), Rank::Seventh);
    let is_behind = theirs.king.rank() == Rank::Eighth && theirs.king.distance(blocker) == 1;
    // The way back, by the bishop's file, has the colour of the knight's pawn.
    let can_return = theirs.king.rank() > Rank::Sixth
        && theirs.king.distance(blocker) == 2
        && ours.king.distance(blocker) > 1
        && !ours.can_attack_with_bishop(blocker);
    pawn.rank() == Rank::Sixth
        && theirs.pawns.contains(blocker)
        && match pawn.file() {
            File::A | File::H => is_behind,
            File::B | File::G => is_behind || can_return,
            _ => false,
        }
}

/// The king stands before the pawn where the bishop cannot check it, and its own bishop has moves
/// to spare.
fn is_bishop_blockade(pawn: Square, ours: &Army, theirs: &Army) -> bool {
    theirs.bishops.any()
        && theirs.king.file() == pawn.file()
        && theirs.king.rank() > pawn.rank()
        && !ours.can_attack_with_bishop(theirs.king)
}
