use std::fmt;
use std::ops::{Index, IndexMut, Not};

use super::Rank;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// 0 for White and 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `white` for White and `black` for Black.
    #[inline]
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }

    /// The rank on which this side's king starts.
    #[inline]
    pub fn back_rank(self) -> Rank {
        Rank::First.relative_to(self)
    }

    /// `"white"` or `"black"`. `Display` gives the capitalised name of the player.
    pub fn name(self) -> &'static str {
        self.pick("white", "black")
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("White", "Black"))
    }
}

/// A value for each side, indexed by [`Color`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>([T; 2]);

impl<T> ByColor<T> {
    /// Pairs White's value with Black's.
    pub const fn new(white: T, black: T) -> Self {
        ByColor([white, black])
    }

    /// Asks `value` for White, then for Black.
    #[inline]
    pub fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        ByColor(Color::ALL.map(value))
    }

    /// Converts both values.
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> ByColor<U> {
        ByColor(self.0.map(convert))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        &self.0[color.index()]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color.index()]
    }
}
