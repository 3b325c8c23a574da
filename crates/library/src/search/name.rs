//! Names as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words to look for, in any order and letter case, with or without accents.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    words: Vec<String>,
    /// The whole of the one spelling that counts.
    exact: Option<String>,
}

impl Name {
    pub fn new(text: &str) -> Name {
        Name { words: words(&fold(text)).map(str::to_owned).collect(), exact: None }
    }

    pub fn exact(text: &str) -> Name {
        Name { words: Vec::new(), exact: Some(fold(text.trim())) }
    }

    /// `Carlsen` and `Magnus Carlsen` both fit `Carlsen,M`, but `Carl` does not.
    pub fn fits(&self, player: &str) -> bool {
        let folded = (!player.is_ascii()).then(|| fold(player));
        let player = folded.as_deref().unwrap_or(player);
        if let Some(exact) = &self.exact {
            return exact.eq_ignore_ascii_case(player.trim());
        }
        let is_whole =
            |wanted: &String| words(player).any(|word| word.eq_ignore_ascii_case(wanted));
        let is_initial =
            |short: &str, long: &str| short.chars().count() == 1 && starts_with(long, short);
        let has_initial = |wanted: &String| {
            words(player).skip(1).any(|it| is_initial(it, wanted) || is_initial(wanted, it))
        };
        self.words.iter().any(is_whole)
            && self.words.iter().all(|wanted| is_whole(wanted) || has_initial(wanted))
    }

    pub(crate) fn begins_words_of(&self, text: &str) -> bool {
        let text = fold(text);
        self.words.iter().all(|wanted| words(&text).any(|word| word.starts_with(wanted)))
    }
}

fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '.', ':', '-', '(', ')']).filter(|word| !word.is_empty())
}

fn fold(text: &str) -> String {
    let plain = |char| match char {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        '’' => '\'',
        _ => char,
    };
    text.nfkd()
        .filter(|&char| !is_combining_mark(char))
        .flat_map(char::to_lowercase)
        .map(plain)
        .collect()
}
