use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use tabiya_pgn::Game;

/// Different players often play the same short game. From this length on, the moves alone tell.
const TELLING_PLIES: usize = 40;

/// Equal for two copies of a game, however they are spelled, tagged or annotated.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(game: &Game) -> Fingerprint {
        let plies = game.main_line().plies();
        let mut hasher = DefaultHasher::new();
        game.start().key().hash(&mut hasher);
        plies.iter().for_each(|ply| ply.mv().hash(&mut hasher));
        if plies.len() < TELLING_PLIES {
            for name in ["White", "Black"].map(|side| game.tags().get(side).unwrap_or("?")) {
                let surname = name.split(',').next().unwrap_or_default();
                surname.trim().to_lowercase().hash(&mut hasher);
            }
        }
        Fingerprint([hasher.finish(), game.main_line().end().key()])
    }
}

#[derive(Default)]
pub struct Seen(HashSet<Fingerprint>);

impl Seen {
    /// Whether the game came before. From now on it has.
    pub fn repeats(&mut self, game: Fingerprint) -> bool {
        !self.0.insert(game)
    }
}
