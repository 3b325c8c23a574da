//! Where a collection's rows are kept.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{PoisonError, RwLock};

/// The games of a block. Only a collection's last block has fewer, so a game's number says where it is.
pub const BLOCK: u32 = 256;
/// The games of one write, and of one row of fingerprints.
pub const STRETCH: u32 = 8 * BLOCK;
/// The rows that are fetched together.
const ROWS_AT_ONCE: usize = 64;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("stored games cannot be read")]
    Damaged,
    #[error("somebody else has added games meanwhile")]
    Overtaken,
    /// The collection has been deleted, or nobody wants the answer any more.
    #[error("the work was stopped")]
    Stopped,
    #[error(transparent)]
    Store(Box<dyn std::error::Error + Send + Sync>),
}

/// The kinds of rows. Their numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// By block: each game's facts and moves.
    Moves = 0,
    /// By block, compressed: a line for each game.
    Tags = 1,
    /// By block, compressed: the move text of each game that has notes, and a zero byte for every game.
    Notes = 2,
    /// By stretch: the fingerprints of its games and of their notes.
    Prints = 3,
    /// By fingerprint, compressed: other move texts with which a game has come again.
    Copies = 4,
    /// The pages of the opening index.
    Index = 5,
}

pub struct Row {
    pub part: Part,
    pub number: u64,
    pub bytes: Vec<u8>,
}

/// One collection. Games are only ever added at its end.
pub trait Shelf: Sync {
    fn games(&self) -> Result<u32>;

    /// A row that is not there is empty.
    fn read(&self, part: Part, numbers: &[u64]) -> Result<Vec<Vec<u8>>>;

    /// Adds or replaces all of `rows` or none. If they bring games, the collection must have ended where those start.
    fn write(&self, rows: Vec<Row>, games: Option<Range<u32>>) -> Result<()>;
}

pub fn read_one(shelf: &dyn Shelf, part: Part, number: impl Into<u64>) -> Result<Vec<u8>> {
    Ok(shelf.read(part, &[number.into()])?.pop().unwrap_or_default())
}

/// Visits rows in order, with few of them in memory.
pub fn each_row(
    shelf: &dyn Shelf,
    part: Part,
    numbers: &[u64],
    mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
) -> Result<()> {
    for numbers in numbers.chunks(ROWS_AT_ONCE) {
        let rows = shelf.read(part, numbers)?;
        numbers.iter().zip(&rows).try_for_each(|(&number, row)| visit(number, row))?;
    }
    Ok(())
}

pub fn all_blocks(shelf: &dyn Shelf) -> Result<Vec<u64>> {
    Ok((0..shelf.games()?.div_ceil(BLOCK).into()).collect())
}

/// A collection that is not stored.
#[derive(Default)]
pub struct Memory(RwLock<(u32, Rows)>);

type Rows = HashMap<(Part, u64), Vec<u8>>;

impl Shelf for Memory {
    fn games(&self) -> Result<u32> {
        Ok(self.0.read().unwrap_or_else(PoisonError::into_inner).0)
    }

    fn read(&self, part: Part, numbers: &[u64]) -> Result<Vec<Vec<u8>>> {
        let rows = &self.0.read().unwrap_or_else(PoisonError::into_inner).1;
        Ok(numbers.iter().map(|&at| rows.get(&(part, at)).cloned().unwrap_or_default()).collect())
    }

    fn write(&self, rows: Vec<Row>, games: Option<Range<u32>>) -> Result<()> {
        let (count, kept) = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        match games {
            Some(games) if games.start != *count => return Err(Error::Overtaken),
            Some(games) => *count = games.end,
            None => {}
        }
        kept.extend(rows.into_iter().map(|row| ((row.part, row.number), row.bytes)));
        Ok(())
    }
}
