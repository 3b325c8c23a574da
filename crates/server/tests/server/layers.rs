//! Features build on games, and games know none of them.

use std::path::Path;

const FEATURES: [&str; 9] = [
    "accounts", "coach", "lessons", "lichess", "lobby", "practice", "profiles", "puzzles", "seeks",
];

fn check(path: &Path) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path()));
    }
    let code = std::fs::read_to_string(path).unwrap();
    for feature in FEATURES {
        let uses =
            [format!("crate::{feature}"), format!(" {feature}::"), format!("app.{feature}.")];
        assert!(!uses.iter().any(|it| code.contains(it)), "{path:?} uses {feature}");
    }
}

#[test]
fn games_use_no_feature() {
    check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games"));
}
