//! Syzygy files, read through `shakmaty-syzygy`. They know wins and draws under the fifty-move
//! rule, and the distance to the next capture or pawn move, but not the distance to mate.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use shakmaty::{CastlingMode, Chess, FromSetup, PositionError};
use shakmaty_syzygy::{ProbeError, Tablebase, Wdl};
use tabiya_rules::{Move, MoveList, Position, Record};
use thiserror::Error;

/// The distance in the files may be rounded by one half-move.
const SAFE_PLIES: u32 = 99;

/// Why Syzygy files cannot be used.
#[derive(Debug, Error)]
pub enum SyzygyError {
    #[error("cannot read {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("the Syzygy table {0} is damaged or cut short")]
    Damaged(String),
    #[error("{} holds no Syzygy tables", .0.display())]
    Empty(PathBuf),
}

pub struct Syzygy {
    tables: Tablebase<Chess>,
    /// Files are opened when they are needed, so some damage only shows then.
    damage: Mutex<Option<SyzygyError>>,
}

impl Syzygy {
    /// `folders` are separated as in `PATH`.
    pub fn open(folders: &OsStr) -> Result<Syzygy, SyzygyError> {
        let mut tables = Tablebase::new();
        for folder in env::split_paths(folders).filter(|folder| !folder.as_os_str().is_empty()) {
            add_folder(&mut tables, &folder)?;
        }
        Ok(Syzygy { tables, damage: Mutex::default() })
    }

    /// Of the largest table, kings included.
    pub fn most_men(&self) -> usize {
        self.tables.max_pieces()
    }

    /// A damaged table that was met since the last call.
    pub fn take_damage(&self) -> Option<SyzygyError> {
        self.damage.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// How the side to move fares, `Greater` for a win, just after a capture or a pawn move.
    pub fn result_after_zeroing(&self, position: &Position) -> Option<Ordering> {
        let wdl = self.checked(self.tables.probe_wdl_after_zeroing(&convert(position)?))?;
        Some(if matches!(wdl, Wdl::Win | Wdl::Loss) {
            wdl.cmp(&Wdl::Draw)
        } else {
            Ordering::Equal
        })
    }

    /// The best result that one of `moves` gives, and the moves that keep it. Among those a search
    /// is free to choose, until the fifty-move rule or a repetition calls for the shortest way.
    pub fn best_moves(&self, record: &Record, moves: &[Move]) -> Option<(Ordering, MoveList)> {
        let position = record.position();
        convert(position)?;
        let recent = record.earlier_keys().iter().rev().take(position.halfmove_clock() as usize);
        let mut keys: Vec<u64> = recent.copied().chain([position.key()]).collect();
        keys.sort_unstable();
        let has_repeated = keys.windows(2).any(|pair| pair[0] == pair[1]);

        let rank = |&mv: &Move| Some((self.rank(&position.after_unchecked(mv), has_repeated)?, mv));
        let ranked: Vec<_> = moves.iter().map(rank).collect::<Option<_>>()?;
        let (best, _) = *ranked.iter().max_by_key(|(rank, _)| rank)?;
        Some((best.0, ranked.iter().filter(|(rank, _)| *rank == best).map(|&(_, mv)| mv).collect()))
    }

    /// How good it is to move to `next`: the result, and then what is better among equal results.
    fn rank(&self, next: &Position, must_hurry: bool) -> Option<(Ordering, i32)> {
        if next.is_checkmate() {
            return Some((Ordering::Greater, 1));
        }
        let distance = -self.checked(self.tables.probe_dtz(&convert(next)?))?.ignore_rounding().0;
        let needed = next.halfmove_clock().saturating_add(distance.unsigned_abs());
        let until_zeroing = if next.halfmove_clock() == 0 { 0 } else { distance };
        Some(match distance.cmp(&0) {
            Ordering::Equal => (Ordering::Equal, 0),
            // The fifty-move rule draws, but only against the best play.
            _ if needed > SAFE_PLIES + 1 => (Ordering::Equal, 1000 * distance.signum() - distance),
            Ordering::Greater if needed <= SAFE_PLIES && !must_hurry => (Ordering::Greater, 0),
            result => (result, -until_zeroing - 1),
        })
    }

    fn checked<T>(&self, answer: Result<T, shakmaty_syzygy::SyzygyError>) -> Option<T> {
        if let Err(shakmaty_syzygy::SyzygyError::ProbeFailed { material, error, .. }) = answer {
            let damage = match *error {
                ProbeError::Read { error } if error.kind() != io::ErrorKind::UnexpectedEof => {
                    SyzygyError::Io { path: material.to_string().into(), cause: error }
                }
                _ => SyzygyError::Damaged(material.to_string()),
            };
            *self.damage.lock().unwrap_or_else(PoisonError::into_inner) = Some(damage);
            return None;
        }
        answer.ok()
    }
}

fn add_folder(tables: &mut Tablebase<Chess>, folder: &Path) -> Result<(), SyzygyError> {
    let failed = |path: &Path, cause| SyzygyError::Io { path: path.to_owned(), cause };
    let mut is_empty = true;
    for entry in fs::read_dir(folder).map_err(|cause| failed(folder, cause))? {
        let path = entry.map_err(|cause| failed(folder, cause))?.path();
        match tables.add_file(&path) {
            Ok(()) => is_empty = false,
            Err(cause) => match cause.kind() {
                // Its name is not that of a table.
                io::ErrorKind::InvalidInput => {}
                io::ErrorKind::InvalidData => {
                    return Err(SyzygyError::Damaged(path.display().to_string()));
                }
                _ => return Err(failed(&path, cause)),
            },
        }
    }
    if is_empty { Err(SyzygyError::Empty(folder.to_owned())) } else { Ok(()) }
}

/// `None` while a side may castle, which no table covers.
fn convert(position: &Position) -> Option<Chess> {
    let square = |square: tabiya_rules::Square| shakmaty::Square::new(square.index() as u32);
    let color = |color: tabiya_rules::Color| shakmaty::Color::from_white(color.index() == 0);
    let men = position.board().iter().map(|(at, piece)| {
        (square(at), shakmaty::Role::ALL[piece.role.index()].of(color(piece.color)))
    });
    let setup = shakmaty::Setup {
        board: men.collect(),
        turn: color(position.turn()),
        ep_square: position.en_passant().map(square),
        ..shakmaty::Setup::empty()
    };
    let chess = Chess::from_setup(setup, CastlingMode::Standard)
        .or_else(PositionError::ignore_impossible_check);
    chess.ok().filter(|_| position.castling_rooks().is_empty())
}
