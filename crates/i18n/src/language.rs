//! Which languages there are, and wording a message in one.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use tabiya_message::{Catalogue, Message};

use crate::{files, pseudo};

const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Each language by its code.
static FOLDERS: LazyLock<BTreeMap<&str, Folder>> = LazyLock::new(|| {
    let mut files = EMBEDDED.to_vec();
    if cfg!(debug_assertions) {
        let read = files::read().expect("a debug build runs beside its source").leak();
        files.extend(read.iter().map(|(code, text)| (code.as_str(), text.as_str())));
    }
    let mut folders = BTreeMap::from([(Language::PSEUDO.0, Folder::default())]);
    for (code, text) in files {
        folders.entry(code).or_default().files.push(text);
    }
    folders
});

#[derive(Default)]
struct Folder {
    files: Vec<&'static str>,
    catalogue: OnceLock<Catalogue>,
}

/// A language that Tabiya speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

/// A code that [`Language::find`] does not know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are: {}", Language::all().map(Language::code).collect::<Vec<_>>().join(", "))]
pub struct UnknownLanguage;

impl Language {
    /// The language of scripts and logs, and of whatever another language lacks.
    pub const ENGLISH: Self = Self("en");
    /// English with every letter accented, to find text that is not in the catalogue.
    pub const PSEUDO: Self = Self("en-XA");

    /// Those to offer people.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.keys().map(|&code| Self(code)).filter(|&language| language != Self::PSEUDO)
    }

    /// The nearest to a browser's or a system's name for one, such as `de-AT` or `de_DE.UTF-8`.
    pub fn find(name: &str) -> Option<Self> {
        let tag = name.trim().split(['.', '@']).next()?.replace('_', "-");
        let named = |tag: &str| FOLDERS.keys().find(|code| code.eq_ignore_ascii_case(tag));
        named(&tag).or_else(|| named(tag.split('-').next()?)).map(|&code| Self(code))
    }

    /// The name of its folder.
    pub fn code(self) -> &'static str {
        self.0
    }

    /// The message in this language, or its id if the catalogue cannot word it.
    pub fn word(self, message: &Message) -> String {
        self.try_word(message).unwrap_or_else(|| message.id().to_owned())
    }

    /// None if the catalogue has no such message or wants other arguments, as may be for one that was stored.
    pub fn try_word(self, message: &Message) -> Option<String> {
        self.catalogue().word(message).or_else(|| Self::ENGLISH.catalogue().word(message))
    }

    fn catalogue(self) -> &'static Catalogue {
        let read = |Self(code)| Catalogue::new(code, FOLDERS[code].files.iter().copied());
        FOLDERS[self.0].catalogue.get_or_init(|| match self {
            Self::PSEUDO => read(Self::ENGLISH).transformed(pseudo::accent),
            _ => read(self),
        })
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(name: &str) -> Result<Self, UnknownLanguage> {
        Self::find(name).ok_or(UnknownLanguage)
    }
}
