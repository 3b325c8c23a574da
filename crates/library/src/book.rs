//! The opening statistics that ship with the program: the index's tallies, page after page. `examples/book.rs` makes them.

use tabiya_rules::Position;

use crate::bytes::{Cursor, put_run};
use crate::index::{PAGES, Survey, find_tally, page_of};
use crate::shelf::all_blocks;
use crate::tally::Counter;
use crate::{Result, Shelf, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    /// Counted from PGN Mentor's player collections.
    Masters,
    /// Counted from rated games of every strength, which Lichess publishes as CC0.
    Amateurs,
}

impl Book {
    /// It is empty for a position that too few games have reached.
    pub fn explore(self, position: &Position) -> Tally {
        let mut pages = Cursor(match self {
            Book::Masters => include_bytes!("../books/masters.bin"),
            Book::Amateurs => include_bytes!("../books/amateurs.bin"),
        });
        let (id, mut counter) = (position.id().0, Counter::new(0));
        let page = std::iter::from_fn(|| pages.run()).nth(page_of(id));
        page.and_then(|page| counter.read(find_tally(Cursor(page), id)?, 0, 0));
        counter.finish(position)
    }

    /// A book of the opening positions that at least `games` reach.
    pub fn make(shelf: &dyn Shelf, games: usize) -> Result<Vec<u8>> {
        let (mut survey, mut book) = (Survey::of(shelf, &all_blocks(shelf)?)?, Vec::new());
        (0..PAGES).for_each(|page| put_run(&mut book, &survey.page(page, games, 0).0));
        Ok(book)
    }
}
