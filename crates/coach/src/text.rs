//! Stores moves, squares and pieces as people write them, and lists of them as words in one string.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use tabiya_rules::{Color, PieceAt, Role, Square, Uci};

pub(crate) trait Word: Sized {
    const KIND: &str;

    fn spell(&self) -> String;

    fn parse(word: &str) -> Option<Self>;

    fn read<E: Error>(word: &str) -> Result<Self, E> {
        Self::parse(word).ok_or_else(|| E::custom(format!("{word:?} is not {}", Self::KIND)))
    }
}

impl Word for Uci {
    const KIND: &str = "a move";

    fn spell(&self) -> String {
        self.to_string()
    }

    fn parse(word: &str) -> Option<Uci> {
        Uci::from_ascii(word.as_bytes())
    }
}

impl Word for Square {
    const KIND: &str = "a square";

    fn spell(&self) -> String {
        self.to_string()
    }

    fn parse(word: &str) -> Option<Square> {
        Square::from_name(word)
    }
}

impl Word for Color {
    const KIND: &str = "a colour";

    fn spell(&self) -> String {
        self.name().to_owned()
    }

    fn parse(word: &str) -> Option<Color> {
        Color::ALL.into_iter().find(|color| color.name() == word)
    }
}

impl Word for Role {
    const KIND: &str = "a kind of piece";

    fn spell(&self) -> String {
        self.name().to_owned()
    }

    fn parse(word: &str) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.name() == word)
    }
}

/// `Nc3`, and `Pe4` for a pawn.
impl Word for PieceAt {
    const KIND: &str = "a piece on a square";

    fn spell(&self) -> String {
        format!("{}{}", self.role.letter(), self.square)
    }

    fn parse(word: &str) -> Option<PieceAt> {
        let mut letters = word.chars();
        let role = Role::from_letter(letters.next()?)?;
        Some(PieceAt { role, square: Square::from_name(letters.as_str())? })
    }
}

pub(crate) mod word {
    use super::*;

    pub fn serialize<S: Serializer>(word: &impl Word, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&word.spell())
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Word>(from: D) -> Result<T, D::Error> {
        T::read(&String::deserialize(from)?)
    }
}

pub(crate) mod words {
    use super::*;

    pub fn serialize<S: Serializer>(words: &[impl Word], serializer: S) -> Result<S::Ok, S::Error> {
        let words: Vec<String> = words.iter().map(Word::spell).collect();
        serializer.serialize_str(&words.join(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Word>(from: D) -> Result<Vec<T>, D::Error> {
        String::deserialize(from)?.split_whitespace().map(T::read).collect()
    }
}
