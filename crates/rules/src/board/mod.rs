//! Squares, pieces and where they stand, with no notion of turn or legality.

pub mod attacks;
mod bitboard;
mod color;
mod coordinate;
mod piece;
mod square;
pub(crate) mod zobrist;

pub use bitboard::Bitboard;
pub use color::{ByColor, Color};
pub use coordinate::{File, Rank};
pub use piece::{Piece, Role};
pub use square::Square;

/// Any arrangement of pieces, legal or not. `Display` gives the first field of a FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    // Four views of one arrangement. Only `add` and `remove` change them, so they cannot drift.
    by_role: [Bitboard; 6],
    by_color: ByColor<Bitboard>,
    roles: [Option<Role>; 64],
    hash: u64,
}

impl Board {
    /// A board without pieces.
    pub const EMPTY: Board = Board {
        by_role: [Bitboard::EMPTY; 6],
        by_color: ByColor::new(Bitboard::EMPTY, Bitboard::EMPTY),
        roles: [None; 64],
        hash: 0,
    };

    /// Puts a piece on `square` or clears it, and returns what stood there.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let old = self.piece_at(square);
        if let Some(old) = old {
            self.remove(old, square);
        }
        if let Some(piece) = piece {
            self.add(piece, square);
        }
        old
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color =
            if self.by_color[Color::Black].contains(square) { Color::Black } else { Color::White };
        self.role_at(square).map(|role| role.of(color))
    }

    /// The kind of piece on `square`.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// Every piece with its square, from a1 to h8.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The squares with a piece on them.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[Color::White] | self.by_color[Color::Black]
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color]
    }

    /// The squares of one kind of piece, of both sides.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// The squares of one side's pieces of one kind.
    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Bishops and queens of both sides.
    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    /// Rooks and queens of both sides.
    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// The sum of [`Role::points`] over one side's pieces.
    pub fn points(&self, color: Color) -> i32 {
        Role::ALL.iter().map(|&role| role.points() * self.pieces(color, role).count() as i32).sum()
    }

    /// The pieces of side `by` that would attack `square` if only `occupied` blocked their lines.
    #[inline]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let sliders = attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders();
        let steppers = attacks::pawn(!by, square) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King);
        (sliders | steppers) & self.by_color(by)
    }

    /// The squares that side `by` would attack if only `occupied` blocked its lines.
    #[inline]
    pub fn attacked(&self, by: Color, occupied: Bitboard) -> Bitboard {
        let side = self.by_color(by);
        let mut attacked = attacks::pawns(by, self.pieces(by, Role::Pawn));
        for from in self.pieces(by, Role::King) {
            attacked |= attacks::king(from);
        }
        for from in self.pieces(by, Role::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in self.diagonal_sliders() & side {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in self.straight_sliders() & side {
            attacked |= attacks::rook(from, occupied);
        }
        attacked
    }

    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// `square` must be empty.
    #[inline]
    pub(crate) fn add(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = Some(piece.role);
    }

    /// `piece` must stand on `square`.
    #[inline]
    pub(crate) fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = None;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role.index()] ^= square;
        self.by_color[piece.color] ^= square;
        self.hash ^= zobrist::piece(piece, square);
    }
}

impl FromIterator<(Square, Piece)> for Board {
    fn from_iter<I: IntoIterator<Item = (Square, Piece)>>(pieces: I) -> Board {
        let mut board = Board::EMPTY;
        for (square, piece) in pieces {
            board.set(square, Some(piece));
        }
        board
    }
}
