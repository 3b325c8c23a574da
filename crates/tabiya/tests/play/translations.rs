//! The game in the languages that ship.

use std::collections::BTreeSet;

use tabiya_i18n::{Language, msg};
use tabiya_rules::{Bitboard, Position};

use crate::sandbox::{Sandbox, assert_says};

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::ENGLISH)
}

#[test]
fn moves_are_typed_and_shown_with_a_languages_letters_and_saved_in_english() {
    for (code, typed, shown) in [
        ("de", "Sf3;Sc6;Tg1", "2. Tg1"),
        ("es", "Cf3;Cc6;Tg1", "1. Cf3"),
        ("fr", "Cf3;Cc6;Tg1", "1. Cf3"),
        ("ru", "Кf3;Кc6;Лg1", "2. Лg1"),
        ("ar", "حf3;Nc6;رg1", "2. ♖g1"),
    ] {
        let sandbox = Sandbox::new();
        assert_says(&sandbox.play(&["--lang", code, "--save", "g.pgn"], typed), &[shown]);
        assert_says(&sandbox.read("g.pgn"), &["1. Nf3 Nc6 2. Rg1"]);
    }
}

#[test]
fn a_file_with_other_letters_needs_its_language_and_is_told_which() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pgn", "1. e4 e5 2. Sf3 Sc6 3. Lb5 *");
    let pgn =
        |flags: &[&str]| sandbox.command().args(["pgn", "g.pgn"]).args(flags).output().unwrap();
    assert_says(&String::from_utf8_lossy(&pgn(&[]).stderr), &["German", "--lang de"]);
    assert_says(&String::from_utf8_lossy(&pgn(&["--lang", "de"]).stdout), &["2. Nf3 Nc6 3. Bb5"]);
}

/// A sentence that wants a case or a gender which its language lacks would be said in English.
#[test]
fn every_refusal_is_said_in_every_language() {
    let positions = [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        "4k3/1P6/8/b2pP3/8/5n2/3N4/R3K2R w K - 0 1",
        "8/8/8/8/R4pPk/8/8/2K5 b - g3 0 1",
    ];
    let squares = Vec::from_iter(Bitboard::FULL.into_iter().map(|square| square.to_string()));
    let starts = squares.iter().map(String::as_str).chain(["", "K", "Q", "Rx", "Bb", "N1"]);
    let moves = starts.flat_map(|start| squares.iter().map(move |to| format!("{start}{to}")));
    let moves = Vec::from_iter(moves.chain(["O-O", "O-O-O", "--", "?"].map(String::from)));
    let mut seen = BTreeSet::new();
    for position in positions.map(|fen| fen.parse::<Position>().unwrap()) {
        for refusal in moves.iter().filter_map(|text| position.read_move(text).err()) {
            let (message, english) = (refusal.message(), refusal.to_string());
            if seen.insert(english.replace(|it: char| it.is_ascii_digit(), "")) {
                translations().for_each(|it| assert_ne!(it.word(&message), english, "{it:?}"));
            }
        }
    }
    assert!(seen.len() > 100);
}

#[test]
fn no_word_for_a_command_is_a_move_or_names_two_commands() {
    let english = include_str!("../../../../locales/en/terminal.ftl");
    let variants = english.lines().skip_while(|line| !line.starts_with("terminal-command ="));
    let commands =
        variants.skip(1).map_while(|line| Some(line.split_once('[')?.1.split_once(']')?.0));
    let commands = Vec::from_iter(commands);
    for language in translations() {
        let mut words = BTreeSet::new();
        for &command in &commands {
            let word = language.word(&msg!("terminal-command", command));
            assert!(word == command || !commands.contains(&word.as_str()), "{word}");
            assert!(!word.contains(' ') && word == word.to_lowercase(), "{word}");
            assert!(Position::start().read_move_in(&word, language.letters()).is_err(), "{word}");
            assert!(words.insert(word), "{command} in {language:?}");
        }
        assert!(words.len() > 20);
    }
}
