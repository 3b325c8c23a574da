//! Stores moves and squares as people write them, and lists of them as words in one string.

use std::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use tabiya_rules::{Square, Uci};

pub(crate) trait Word: Display + Sized {
    const KIND: &str;

    fn parse(word: &str) -> Option<Self>;

    fn read<E: Error>(word: &str) -> Result<Self, E> {
        Self::parse(word).ok_or_else(|| E::custom(format!("{word:?} is not {}", Self::KIND)))
    }
}

impl Word for Uci {
    const KIND: &str = "a move";

    fn parse(word: &str) -> Option<Uci> {
        Uci::from_ascii(word.as_bytes())
    }
}

impl Word for Square {
    const KIND: &str = "a square";

    fn parse(word: &str) -> Option<Square> {
        Square::from_name(word)
    }
}

pub(crate) mod word {
    use super::*;

    pub fn serialize<S: Serializer>(word: &impl Word, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(word)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Word>(from: D) -> Result<T, D::Error> {
        T::read(&String::deserialize(from)?)
    }
}

pub(crate) mod words {
    use super::*;

    pub fn serialize<S: Serializer>(words: &[impl Word], serializer: S) -> Result<S::Ok, S::Error> {
        let words: Vec<String> = words.iter().map(ToString::to_string).collect();
        serializer.serialize_str(&words.join(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Word>(from: D) -> Result<Vec<T>, D::Error> {
        String::deserialize(from)?.split_whitespace().map(T::read).collect()
    }
}
