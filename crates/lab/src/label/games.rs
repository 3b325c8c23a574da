//! The input games, in batches, over and over.

use std::cmp::Ordering;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use tabiya_pgn::{Eval, GameResult, Reader};
use tabiya_rules::{Move, Position};

use super::LabelError;
use crate::data::Origin;

const GAMES_PER_BATCH: u32 = 256;

/// A main line.
pub(super) struct Game {
    start: Position,
    pub moves: Vec<Move>,
    /// For each move, the score in its comment.
    pub evals: Vec<Option<Eval>>,
    /// `Greater` if White won.
    pub result: Option<Ordering>,
}

impl Game {
    fn of(game: &tabiya_pgn::Game) -> Game {
        let moves = game.main_line().plies().iter().map_while(|ply| ply.mv()).collect();
        let evals = game.main_line().plies().iter().map(|ply| ply.notes().eval()).collect();
        let won = game.result().winner().map(|side| side.pick(Ordering::Greater, Ordering::Less));
        let result = won.or((game.result() == GameResult::Draw).then_some(Ordering::Equal));
        Game { start: *game.start(), moves, evals, result }
    }

    /// The start, and the position after each move.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |position, &mv| {
            position.play_unchecked(mv);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }
}

/// The unit of work: it is labelled, written and, after a kill, repeated as a whole.
pub(super) struct Batch {
    first: Origin,
    games: Vec<Game>,
}

impl Batch {
    /// The first game of the batch that `origin` belongs to.
    pub(super) fn start_of(origin: Origin) -> Origin {
        Origin { game: origin.game - origin.game % GAMES_PER_BATCH, ..origin }
    }

    pub(super) fn games(&self) -> impl Iterator<Item = (Origin, &Game)> {
        (self.first.game..).map(|game| Origin { game, ..self.first }).zip(&self.games)
    }

    pub(super) fn is_of_first_pass(&self) -> bool {
        self.first.pass == 0
    }

    pub(super) fn rng(&self, seed: u64) -> Rng {
        let place = u64::from(self.first.pass) << 32 | u64::from(self.first.game);
        Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(place).u64(..).rotate_left(32))
    }
}

type Games = Box<dyn Iterator<Item = Game> + Send>;

/// Reads the files again and again, up to 256 times. Unreadable games are passed over.
pub(super) struct Batches {
    files: Vec<PathBuf>,
    games: Games,
    next: Origin,
}

impl Batches {
    pub(super) fn open(files: &[PathBuf]) -> Result<Batches, LabelError> {
        if read(files).all(|game| game.moves.is_empty()) {
            return Err(LabelError::NoGames);
        }
        Ok(Batches { files: files.to_vec(), games: read(files), next: Origin::default() })
    }

    pub(super) fn skip_to(&mut self, first: Origin) {
        self.games.by_ref().take(first.game as usize).for_each(drop);
        self.next = first;
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        loop {
            let first = self.next;
            let games: Vec<_> = self.games.by_ref().take(GAMES_PER_BATCH as usize).collect();
            if !games.is_empty() {
                self.next.game = first.game.saturating_add(GAMES_PER_BATCH);
                return Some(Batch { first, games });
            }
            self.next = Origin { pass: first.pass.checked_add(1)?, game: 0 };
            self.games = read(&self.files);
        }
    }
}

fn read(files: &[PathBuf]) -> Games {
    let readers = Vec::from(files).into_iter().flat_map(Reader::open);
    Box::new(readers.flatten().flatten().map(|game| Game::of(&game)))
}

/// Adds what identifies a file, its length and its beginning, to a checksum.
pub(super) fn fingerprint(path: &Path, checksum: &mut crc32fast::Hasher) -> io::Result<()> {
    let file = File::open(path)?;
    checksum.update(&file.metadata()?.len().to_le_bytes());
    let mut beginning = Vec::new();
    file.take(1 << 16).read_to_end(&mut beginning)?;
    checksum.update(&beginning);
    Ok(())
}
