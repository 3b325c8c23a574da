//! Where the source names a message.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::files;

/// Each takes an id as its first lone string, and arguments after it.
const MACROS: [&str; 4] = ["msg", "problem", "require", "tr"];

pub struct Use {
    pub file: String,
    pub id: String,
    pub args: BTreeSet<String>,
}

pub fn in_workspace() -> Vec<Use> {
    let crates = files::entries(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()).unwrap();
    crates.iter().flat_map(|folder| under(&folder.join("src"))).collect()
}

fn under(path: &Path) -> Vec<Use> {
    if path.is_dir() {
        files::entries(path).unwrap().iter().flat_map(|entry| under(entry)).collect()
    } else if path.extension().is_some_and(|end| end == "rs") {
        in_source(&path.to_string_lossy(), &fs::read_to_string(path).unwrap())
    } else {
        Vec::new()
    }
}

pub fn in_source(file: &str, source: &str) -> Vec<Use> {
    in_tokens(file, source.parse().unwrap())
}

fn in_tokens(file: &str, tokens: TokenStream) -> Vec<Use> {
    let tokens = Vec::from_iter(tokens);
    let mut uses = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && bang.as_char() == '!'
            && MACROS.iter().any(|known| name == known)
        {
            uses.extend(in_call(file, group.stream()));
        }
        uses.extend(in_tokens(file, group.stream()));
    }
    uses
}

fn in_call(file: &str, tokens: TokenStream) -> Option<Use> {
    let words: Vec<String> = tokens.into_iter().map(|token| token.to_string()).collect();
    let mut parts = words.split(|word| word == ",");
    let id = parts.find_map(|part| match part {
        [word] => word.strip_prefix('"')?.strip_suffix('"'),
        _ => None,
    })?;
    let args = parts.filter_map(|part| part.first().cloned()).collect();
    Some(Use { file: file.to_owned(), id: id.to_owned(), args })
}
