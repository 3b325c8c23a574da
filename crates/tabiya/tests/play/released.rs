//! Games that the released program saved. `fixtures/make.py` noted what it showed of each.

use crate::sandbox::{Sandbox, assert_says};

const SAVED: &str = include_str!("../../../../fixtures/release-1/saved.pgn");
const SHOWN: &str = include_str!("../../../../fixtures/release-1/saved.json");

#[test]
fn each_game_comes_back_with_its_position_players_clocks_and_end() {
    let sandbox = Sandbox::new();
    sandbox.write("saved.pgn", SAVED);
    let shown: Vec<String> = serde_json::from_str(SHOWN).unwrap();
    assert_eq!(shown.len(), sandbox.games("saved.pgn").len());
    for (number, released) in (1..).zip(shown) {
        let args = ["--pgn", "saved.pgn", "--game", &format!("{number}"), "--save", "/dev/null"];
        assert_eq!(sandbox.play(&args, "fen;board"), released);
    }
}

#[test]
fn a_game_goes_on_in_its_file_and_the_others_stay_as_they_are() {
    let sandbox = Sandbox::new();
    sandbox.write("saved.pgn", SAVED);
    assert_says(&sandbox.play(&["--pgn", "saved.pgn", "--game", "1"], "Bb5"), &["3. Bb5", "Saved"]);
    let (first, others) = SAVED.split_at(SAVED.find("\n[Event").unwrap());
    let now = sandbox.read("saved.pgn");
    let played_on = now.strip_suffix(others).unwrap();
    for tag in first.lines().filter(|line| line.starts_with('[') && !line.contains("Ms ")) {
        assert!(played_on.contains(tag), "{tag} is not in {played_on}");
    }
}
