//! Files and ranks.

use std::fmt::{self, Write};

use super::Color;

macro_rules! coordinate {
    ($(#[$doc:meta])* $name:ident from $first:literal: $($variant:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs)]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            /// All eight, in order.
            pub const ALL: [$name; 8] = [$($name::$variant),*];

            /// From 0 to 7.
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// The character that names it in a square such as `e4`.
            #[inline]
            pub const fn char(self) -> char {
                ($first + self as u8) as char
            }

            /// The reverse of [`Self::char`].
            #[inline]
            pub const fn from_char(char: char) -> Option<$name> {
                let index = (char as usize).wrapping_sub($first as usize);
                if index < 8 { Some($name::ALL[index]) } else { None }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_char(self.char())
            }
        }
    };
}

coordinate! {
    /// A column of the board.
    File from b'a': A B C D E F G H
}

coordinate! {
    /// A row of the board, counted from White's side.
    Rank from b'1': First Second Third Fourth Fifth Sixth Seventh Eighth
}

impl Rank {
    /// The same rank counted from `color`'s side: Black's second rank is the seventh.
    #[inline]
    pub fn relative_to(self, color: Color) -> Rank {
        color.pick(self, Rank::ALL[7 - self.index()])
    }
}
