//! All men but the black king.

use arrayvec::ArrayVec;
use tabiya_rules::{Bitboard, Color, Piece, Position, Role, Square, attacks};

use super::MOST_MEN;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Man {
    pub piece: Piece,
    pub square: Square,
}

/// White's king comes first.
#[derive(Clone)]
pub struct Placement(pub ArrayVec<Man, { MOST_MEN - 1 }>);

impl Placement {
    /// The men of `position`, turned round if need be so that `side` is White.
    pub fn seen_by(side: Color, position: &Position) -> Placement {
        let king = (position.king(side), Role::King.of(side));
        let others = position.board().iter().filter(|(_, piece)| piece.role != Role::King);
        let man = |(square, piece): (Square, Piece)| Man {
            piece: piece.role.of(side.pick(piece.color, !piece.color)),
            square: square.relative_to(side),
        };
        Placement([king].into_iter().chain(others).map(man).collect())
    }

    pub fn king(&self) -> Square {
        self.0[0].square
    }

    /// The men that are not kings.
    pub fn others(&self) -> &[Man] {
        &self.0[1..]
    }

    pub fn is_white_king_bare(&self) -> bool {
        self.others().iter().all(|man| man.piece.color == Color::Black)
    }

    pub fn occupied(&self) -> Bitboard {
        self.0.iter().map(|man| man.square).collect()
    }

    /// The squares on which the black king is in check.
    pub fn attacked(&self) -> Bitboard {
        let occupied = self.occupied();
        let white = self.0.iter().filter(|man| man.piece.color == Color::White);
        white.fold(Bitboard::EMPTY, |all, man| all | attacks::of(man.piece, man.square, occupied))
    }

    /// The squares on which the black king makes a legal position with `turn` to move.
    pub fn king_squares(&self, turn: Color) -> Bitboard {
        let (occupied, king) = (self.occupied(), self.king());
        if occupied.count() < self.0.len() {
            return Bitboard::EMPTY;
        }
        if turn == Color::White {
            return !(occupied | self.attacked());
        }
        let checker = self.others().iter().find(|man| {
            man.piece.color == Color::Black
                && attacks::of(man.piece, man.square, occupied).contains(king)
        });
        // White is not in check after all where Black's own king stands in the way.
        let allowed = checker.map_or(Bitboard::FULL, |man| attacks::between(man.square, king));
        allowed & !(occupied | attacks::king(king))
    }

    /// Without the man on `square`, if there is one.
    pub fn without(&self, square: Square) -> Placement {
        Placement(self.0.iter().copied().filter(|man| man.square != square).collect())
    }

    /// After the man on `from` has become `landed`, taking whatever stood there.
    pub fn after(&self, from: Square, landed: Man) -> Placement {
        let mut next = self.without(landed.square);
        next.0.iter_mut().filter(|man| man.square == from).for_each(|man| *man = landed);
        next
    }
}
