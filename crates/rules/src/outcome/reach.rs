//! Proving that a locked position stays locked, without playing moves.
//!
//! Each piece gets the set of squares on which it might ever stand. At first every piece is taken to
//! be a wall that neither moves nor falls; whatever can move or be captured under that assumption
//! stops being one, and the sets grow until nothing changes. They then hold every square that play
//! can reach, and more, so a mate that does not fit into them cannot happen.

use arrayvec::ArrayVec;

use crate::{Bitboard, Board, ByColor, Color, Piece, Position, Role, Square, attacks};

/// Where the pieces of a locked position might ever go.
pub(super) struct Reach {
    ranges: ArrayVec<Range, 32>,
    /// The pieces that are never captured, by the squares on which they now stand.
    lasting: Bitboard,
    /// Those of them that never move either.
    walls: Bitboard,
}

/// One piece's future.
struct Range {
    piece: Piece,
    home: Square,
    squares: Bitboard,
    attacks: Bitboard,
}

impl Reach {
    /// Nothing if a pawn might capture or promote, after which anything could happen.
    #[inline]
    pub fn of(position: &Position) -> Option<Reach> {
        let only_steps = position.castling_rooks().is_empty() && position.en_passant().is_none();
        (only_steps && pawns_look_locked(position.board()))
            .then(|| Reach::grow(position.board()))
            .flatten()
    }

    /// Whether `color`'s pieces could stand so that they mate.
    pub fn allows_mate_by(&self, color: Color) -> bool {
        let attacked = self.union(color, |range| range.without_king(range.attacks));
        let own_walls = self.union(!color, |range| range.without_king(self.walls & range.home));
        let helper = self.king_squares(color);
        (self.king_squares(!color) & attacked).into_iter().any(|king| {
            let flights = attacks::king(king) & !(attacked | own_walls);
            (helper & !(attacks::king(king) | king))
                .into_iter()
                .any(|helper| self.can_fill(!color, flights & !attacks::king(helper)))
        })
    }

    fn grow(board: &Board) -> Option<Reach> {
        let range = |(home, piece): (Square, Piece)| {
            let squares = home.bitboard();
            Range { piece, home, squares, attacks: Bitboard::EMPTY }
        };
        let (lasting, walls) = (board.occupied(), board.occupied());
        let mut reach = Reach { ranges: board.iter().map(range).collect(), lasting, walls };
        loop {
            reach.spread(board);
            if Color::ALL.into_iter().any(|color| reach.pawn_breaks_out(color)) {
                return None;
            }
            let assumed = (reach.lasting, reach.walls);
            reach.drop_false_assumptions();
            if assumed == (reach.lasting, reach.walls) {
                return Some(reach);
            }
        }
    }

    /// Lets every piece go as far as the present walls allow.
    fn spread(&mut self, board: &Board) {
        let guarded = ByColor::from_fn(|color| self.always_attacked_by(color));
        // A check passes through the king to the square behind it.
        let opaque = self.walls & !board.by_role(Role::King);
        for range in &mut self.ranges {
            let us = range.piece.color;
            let own_walls = self.walls & board.by_color(us);
            match range.piece.role {
                // Pawns that stay on one file never pass each other.
                Role::Pawn => range.push(self.walls | self.lasting & board.pieces(!us, Role::Pawn)),
                Role::King => range.roam(opaque, own_walls | guarded[!us]),
                _ => range.roam(opaque, own_walls),
            }
        }
    }

    fn pawn_breaks_out(&self, color: Color) -> bool {
        let pawns = self.union(color, |range| range.squares_of(Role::Pawn));
        breaks_out(color, pawns, self.union(!color, |range| range.without_king(range.squares)))
    }

    fn drop_false_assumptions(&mut self) {
        let hunted = ByColor::from_fn(|color| {
            self.union(!color, |range| range.squares & !range.squares_of(Role::Pawn))
        });
        for range in &self.ranges {
            if range.without_king(range.squares & hunted[range.piece.color]).any() {
                self.lasting &= !range.home.bitboard();
            }
            if range.squares.several() {
                self.walls &= !range.home.bitboard();
            }
        }
        self.walls &= self.lasting;
    }

    /// What `color`'s walls attack with no room for anything to step between.
    fn always_attacked_by(&self, color: Color) -> Bitboard {
        let walls = self.side(color).filter(|range| self.walls.contains(range.home));
        walls.fold(Bitboard::EMPTY, |all, it| all | attacks::of(it.piece, it.home, Bitboard::FULL))
    }

    /// Whether `color` might have a piece on each of `squares` at once, its king aside.
    fn can_fill(&self, color: Color, squares: Bitboard) -> bool {
        let share = |range: &Range| range.without_king(range.squares & squares);
        self.union(color, share) == squares
            && self.side(color).filter(|range| share(range).any()).count() >= squares.count()
    }

    fn king_squares(&self, color: Color) -> Bitboard {
        self.union(color, |range| range.squares_of(Role::King))
    }

    fn union(&self, color: Color, squares: impl Fn(&Range) -> Bitboard) -> Bitboard {
        self.side(color).fold(Bitboard::EMPTY, |all, range| all | squares(range))
    }

    fn side(&self, color: Color) -> impl Iterator<Item = &Range> {
        self.ranges.iter().filter(move |range| range.piece.color == color)
    }
}

impl Range {
    fn push(&mut self, barriers: Bitboard) {
        self.squares = advance(self.piece.color, self.home.into(), barriers);
        self.attacks = attacks::pawns(self.piece.color, self.squares);
    }

    fn roam(&mut self, opaque: Bitboard, forbidden: Bitboard) {
        let mut fresh = self.squares;
        while fresh.any() {
            for from in fresh {
                self.attacks |= attacks::of(self.piece, from, opaque);
            }
            fresh = self.attacks & !(forbidden | self.squares);
            self.squares |= fresh;
        }
    }

    fn squares_of(&self, role: Role) -> Bitboard {
        if self.piece.role == role { self.squares } else { Bitboard::EMPTY }
    }

    /// `squares`, or none if this is the king.
    fn without_king(&self, squares: Bitboard) -> Bitboard {
        if self.piece.role == Role::King { Bitboard::EMPTY } else { squares }
    }
}

/// The first round for all pawns at once, which is enough to rule out nearly every position.
#[inline]
pub(super) fn pawns_look_locked(board: &Board) -> bool {
    let pawns =
        ByColor::from_fn(|color| advance(color, board.pieces(color, Role::Pawn), board.occupied()));
    board.by_role(Role::Pawn).any()
        && Color::ALL.into_iter().all(|color| {
            let prey = board.by_color(!color) & !board.by_role(Role::King) | pawns[!color];
            !breaks_out(color, pawns[color], prey)
        })
}

/// Whether a pawn on one of `squares` promotes or captures. This covers en passant, as the pawn
/// that is taken could have stopped on the square that it passes.
#[inline]
fn breaks_out(color: Color, squares: Bitboard, prey: Bitboard) -> bool {
    (squares & Bitboard::BACK_RANKS | attacks::pawns(color, squares) & prey).any()
}

/// `pawns` and the squares ahead of them, up to the first of `barriers`.
#[inline]
fn advance(color: Color, pawns: Bitboard, barriers: Bitboard) -> Bitboard {
    (0..6).fold(pawns, |squares, _| squares | squares.forward(color) & !barriers)
}
