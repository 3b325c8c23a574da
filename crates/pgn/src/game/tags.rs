use std::fmt;
use std::ops::Range;

/// The seven tags that every exported game has, in their order, each with its value for "unknown".
pub(crate) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// A game's tags, in the order in which they were read or set. Case does not tell names apart.
#[derive(Clone, Default)]
pub struct Tags {
    // One buffer for all names and values: a string for each would cost more than the moves do.
    text: String,
    pairs: Vec<Pair>,
}

#[derive(Clone)]
struct Pair {
    name: Range<usize>,
    value: Range<usize>,
}

impl Tags {
    /// The value of the tag `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.index_of(name).map(|index| &self.text[self.pairs[index].value.clone()])
    }

    /// Every name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs
            .iter()
            .map(|pair| (&self.text[pair.name.clone()], &self.text[pair.value.clone()]))
    }

    /// Adds or replaces a tag.
    ///
    /// What PGN cannot hold is replaced: in the name, anything but ASCII letters and digits by
    /// `_`, and in the value, a line break or other control character by a space.
    pub fn set(&mut self, name: &str, value: impl AsRef<str>) {
        let name: String = name
            .chars()
            .map(|char| if char.is_ascii_alphanumeric() { char } else { '_' })
            .collect();
        // A name starts with a letter or a digit.
        let prefix = if name.is_empty() || name.starts_with('_') { "Tag" } else { "" };
        let name = format!("{prefix}{name}");
        let value = value.as_ref().replace(|char: char| char.is_ascii_control(), " ");
        match self.index_of(&name) {
            Some(index) => self.pairs[index].value = self.store(&value),
            None => self.push_unchecked(&name, &value),
        }
    }

    /// Removes the tag `name`, if it is there.
    pub fn remove(&mut self, name: &str) {
        if let Some(index) = self.index_of(name) {
            self.pairs.remove(index);
        }
    }

    pub(crate) fn with_capacity(tags: usize, bytes: usize) -> Tags {
        Tags { text: String::with_capacity(bytes), pairs: Vec::with_capacity(tags) }
    }

    /// Adds a tag that is new and needs none of the repairs of [`Tags::set`].
    pub(crate) fn push_unchecked(&mut self, name: &str, value: &str) {
        let pair = Pair { name: self.store(name), value: self.store(value) };
        self.pairs.push(pair);
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.pairs.iter().position(|pair| {
            pair.name.end - pair.name.start == name.len()
                && self.text.as_bytes()[pair.name.clone()].eq_ignore_ascii_case(name.as_bytes())
        })
    }

    fn store(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}

impl PartialEq for Tags {
    fn eq(&self, other: &Tags) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Tags {}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
