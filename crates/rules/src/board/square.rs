use std::fmt::{self, Write};

use super::{Bitboard, Color, File, Rank};

/// One of the 64 squares, numbered from a1 along the ranks to h8.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

macro_rules! name_squares {
    ($($name:ident)*) => {
        enum Number { $($name),* }

        #[allow(missing_docs)]
        impl Square {
            $(pub const $name: Square = Square(Number::$name as u8);)*
        }
    };
}

name_squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// Where a file and a rank cross.
    #[inline]
    pub const fn new(file: File, rank: Rank) -> Square {
        Square::wrapping(rank.index() * 8 + file.index())
    }

    /// The square with this number, from 0 to 63.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < 64 { Some(Square::wrapping(index)) } else { None }
    }

    #[inline]
    pub(crate) const fn wrapping(index: usize) -> Square {
        Square(index as u8 & 63)
    }

    /// Reads a name such as `e4`.
    #[inline]
    pub fn from_name(name: &str) -> Option<Square> {
        let &[file, rank] = name.as_bytes() else { return None };
        Square::from_ascii(file, rank)
    }

    #[inline]
    pub(crate) fn from_ascii(file: u8, rank: u8) -> Option<Square> {
        Some(Square::new(File::from_char(file.into())?, Rank::from_char(rank.into())?))
    }

    /// From 0 to 63.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes nothing, but lets the compiler drop the bounds checks of table look-ups.
        self.0 as usize & 63
    }

    /// Its column.
    #[inline]
    pub const fn file(self) -> File {
        File::ALL[self.index() % 8]
    }

    /// Its row.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() / 8]
    }

    /// The set that holds only this square.
    #[inline]
    pub const fn bitboard(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    /// The square so many files to the right and ranks up, if that is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        let file = self.file() as i16 + files as i16;
        let rank = self.rank() as i16 + ranks as i16;
        match (file, rank) {
            (0..8, 0..8) => Some(Square((rank * 8 + file) as u8)),
            _ => None,
        }
    }

    /// The same square with the ranks counted from `color`'s side: Black's e1 is e8.
    #[inline]
    pub fn relative_to(self, color: Color) -> Square {
        Square(self.0 ^ color.pick(0, 56))
    }

    /// How many steps a king needs to reach `other`.
    pub fn distance(self, other: Square) -> usize {
        let files = self.file().index().abs_diff(other.file().index());
        files.max(self.rank().index().abs_diff(other.rank().index()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.file().char())?;
        f.write_char(self.rank().char())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
