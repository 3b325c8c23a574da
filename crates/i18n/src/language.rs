//! Which languages there are, and wording a message in one.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use tabiya_message::{Catalogue, Message};
use tabiya_rules::Letters;

use crate::{files, pseudo};

const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

const RIGHT_TO_LEFT: [&str; 4] = ["ar", "fa", "he", "ur"];
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Each language by its code.
static FOLDERS: LazyLock<BTreeMap<&str, Folder>> = LazyLock::new(|| {
    let mut files = EMBEDDED.to_vec();
    if cfg!(debug_assertions) {
        let read = files::read().expect("a debug build runs beside its source").leak();
        files.extend(read.iter().map(|(code, text)| (code.as_str(), text.as_str())));
    }
    let mut folders = BTreeMap::from([(Language::PSEUDO.code, Folder::default())]);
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

/// A language that Tabiya speaks, with the way that its reader writes moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    code: &'static str,
    is_chosen: bool,
    has_figurines: bool,
}

/// A code that [`Language::find`] does not know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are: {}", Language::all().map(Language::code).collect::<Vec<_>>().join(", "))]
pub struct UnknownLanguage;

impl Language {
    /// The language of scripts and logs, and of whatever another language lacks.
    pub const ENGLISH: Self = Self::new("en");
    /// English with every letter accented, to find text that is not in the catalogue.
    pub const PSEUDO: Self = Self::new("en-XA");

    const fn new(code: &'static str) -> Self {
        Self { code, is_chosen: false, has_figurines: false }
    }

    /// Those to offer people.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.keys().map(|&code| Self::new(code)).filter(|&language| language != Self::PSEUDO)
    }

    /// The nearest to a browser's or a system's name for one, such as `de-AT` or `de_DE.UTF-8`.
    pub fn find(name: &str) -> Option<Self> {
        let tag = name.trim().split(['.', '@']).next()?.replace('_', "-");
        let named = |tag: &str| FOLDERS.keys().find(|code| code.eq_ignore_ascii_case(tag));
        named(&tag).or_else(|| named(tag.split('-').next()?)).map(|&code| Self::new(code))
    }

    /// The name of its folder.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// The same, asked for by name and not just taken from a browser or a system.
    pub fn chosen(self) -> Self {
        Self { is_chosen: true, ..self }
    }

    /// The same, with or without figurines in the moves that it shows.
    pub fn with_figurines(self, has_figurines: bool) -> Self {
        Self { has_figurines, ..self }
    }

    /// The letters that its reader types.
    pub fn letters(self) -> Letters {
        let letters = Letters::of(self.code);
        if self.is_chosen { letters } else { letters.or_english() }
    }

    /// Moves in standard notation, as its reader sees them.
    pub fn write(self, moves: impl ToString) -> String {
        if self.has_figurines { Letters::FIGURINES } else { self.letters() }.write(moves)
    }

    /// The message in this language, or its id if the catalogue cannot word it.
    pub fn word(self, message: &Message) -> String {
        self.try_word(message).unwrap_or_else(|| message.id().to_owned())
    }

    /// As [`Language::word`], with the marks of direction that a page needs and a terminal or a file would show.
    pub fn word_for_page(self, message: &Message) -> String {
        self.with_marks(message).unwrap_or_else(|| message.id().to_owned())
    }

    /// None if the catalogue has no such message or wants other arguments, as may be for one that was stored.
    pub fn try_word(self, message: &Message) -> Option<String> {
        let text = self.with_marks(message)?;
        Some(if RIGHT_TO_LEFT.contains(&self.code) { text.replace(ISOLATES, "") } else { text })
    }

    fn with_marks(self, message: &Message) -> Option<String> {
        let message = message.clone().with_moves_written(&|moves| self.write(moves));
        self.catalogue().word(&message).or_else(|| Self::ENGLISH.catalogue().word(&message))
    }

    fn catalogue(self) -> &'static Catalogue {
        let read = |code| Catalogue::new(code, FOLDERS[code].files.iter().copied());
        FOLDERS[self.code].catalogue.get_or_init(|| match self.code {
            code if code == Self::PSEUDO.code => {
                read(Self::ENGLISH.code).transformed(pseudo::accent)
            }
            code if RIGHT_TO_LEFT.contains(&code) => read(code).isolating(),
            code => read(code),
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
