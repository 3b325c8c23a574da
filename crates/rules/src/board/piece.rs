use std::fmt;

use super::Color;

/// What kind of piece it is, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// From pawn to king.
    pub const ALL: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// What a pawn may become, the usual choice first.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];

    /// The place in [`Role::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The English capital letter, `P` for a pawn.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// Reads an English piece letter in either case.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Role> {
        // A table, since a `match` would be a jump that is mispredicted for most moves of a file.
        const BY_LETTER: [Option<Role>; 128] = {
            let (mut table, mut index) = ([None; 128], 0);
            while index < Role::ALL.len() {
                let role = Role::ALL[index];
                table[role.letter() as usize] = Some(role);
                table[role.letter().to_ascii_lowercase() as usize] = Some(role);
                index += 1;
            }
            table
        };
        if letter.is_ascii() { BY_LETTER[letter as usize] } else { None }
    }

    /// The English name in lower case.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()]
    }

    /// The worth in pawns that beginners are taught; 0 for the king, which cannot be traded.
    pub const fn points(self) -> i32 {
        [1, 3, 3, 5, 9, 0][self.index()]
    }

    /// This kind of piece in a colour.
    #[inline]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The FEN letter: upper case for White, lower case for Black.
    pub fn letter(self) -> char {
        let letter = self.role.letter();
        self.color.pick(letter, letter.to_ascii_lowercase())
    }

    /// Reads a FEN letter.
    pub fn from_letter(letter: char) -> Option<Piece> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Role::from_letter(letter)?.of(color))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color.name(), self.role)
    }
}
