//! Holds the catalogue against the source that uses it, and each language against English.
#![allow(clippy::unwrap_used)]

mod entries;
#[path = "../../src/files.rs"]
mod files;
mod uses;
mod wording;

use std::collections::BTreeSet;

use entries::Entries;
use tabiya_i18n::Language;
use uses::Use;

/// These ids are made from the lessons' files, and `tabiya-coach` tests them.
const FROM_DATA: &str = "stage-";

/// The public API speaks only English.
const UNTRANSLATED: &str = "api-";

/// What is wrong between English and the code.
fn faults_of_use(english: &Entries, uses: &[Use]) -> Vec<String> {
    let mut faults = Vec::new();
    for Use { file, id, args } in uses {
        match english.args(id) {
            None => faults.push(format!("{file}: {id} is missing")),
            Some(wanted) if wanted != *args => {
                faults.push(format!("{file}: {id} gets {args:?} but takes {wanted:?}"));
            }
            Some(_) => {}
        }
    }
    let used: BTreeSet<_> = uses.iter().map(|it| &it.id).chain(english.references()).collect();
    let unused = english.ids().filter(|id| !used.contains(id) && !id.starts_with(FROM_DATA));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

/// A translation may have helpers of its own, and leave an argument out.
fn faults_of_translation(english: &Entries, other: &Entries) -> Vec<String> {
    let mut faults = Vec::new();
    let helpers: BTreeSet<_> = english.references().chain(other.references()).collect();
    for id in english.ids().filter(|id| !helpers.contains(id) && !id.starts_with(UNTRANSLATED)) {
        match other.args(id).zip(english.args(id)) {
            None => faults.push(format!("{id} is missing")),
            Some((wanted, given)) => {
                faults.extend(wanted.difference(&given).map(|arg| format!("{id} gets no {arg}")));
            }
        }
    }
    let unused = other.ids().filter(|id| english.args(id).is_none() && !helpers.contains(id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

fn language(language: Language) -> Entries {
    let files = files::read().unwrap().into_iter().filter(|(code, _)| code == language.code());
    Entries::parse(&files.map(|(_, text)| text).collect::<Vec<_>>().join("\n"))
}

#[test]
fn the_code_uses_every_message_and_gives_each_its_arguments() {
    let faults = faults_of_use(&language(Language::ENGLISH), &uses::in_workspace());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_language_is_sound_and_says_all_that_english_does() {
    for it in Language::all() {
        let entries = language(it);
        let faults = faults_of_translation(&language(Language::ENGLISH), &entries);
        let faults = [entries.faults(), faults].concat();
        assert!(faults.is_empty(), "in {}:\n{}", it.code(), faults.join("\n"));
    }
}

#[test]
fn a_missing_or_unused_message_and_a_wrong_argument_are_found() {
    let english = Entries::parse("a = { $x } { b }\nb = { $y-role }\nc = { $role }\n");
    let source =
        r#"msg!("a", x, y = f(1, 2)); require!(s == "t", Kind, "a", x); problem!(Kind, "d")"#;
    assert_eq!(
        faults_of_use(&english, &uses::in_source("f", source)),
        [r#"f: a gets {"x"} but takes {"x", "y"}"#, "f: d is missing", "c is unused"]
    );
    let other = Entries::parse("a = { $z } { $y-dative } { g }\ne = E\ne = E\nnonsense\n");
    assert_eq!(
        faults_of_translation(&english, &other),
        ["a gets no z", "c is missing", "e is unused"]
    );
    assert_eq!(
        other.faults(),
        ["e is there twice", "not Fluent: nonsense", "g is missing", "nothing gives $y-dative"]
    );
}
