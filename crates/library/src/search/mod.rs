//! Asking shelves for games.

mod filter;
mod material;
mod name;

use tabiya_rules::Position;

pub use self::filter::Filter;
pub use self::material::Material;
pub use self::name::Name;
use crate::bytes::decompress;
use crate::game::{Packed, is_opening, names};
use crate::shelf::{BLOCK, all_blocks};
use crate::tally::{Best, Counter, Step};
use crate::{Counts, EXAMPLES, Entry, Error, Hit, Order, Part, Result, Shelf, Tally, index};

const BLOCKS_AT_ONCE: usize = 64;

pub struct Found {
    pub total: u32,
    /// Of the finished ones.
    pub counts: Counts,
    pub hits: Vec<Hit>,
}

/// A game that meets a filter.
pub(crate) struct Match<'a> {
    pub number: u32,
    pub packed: Packed<'a>,
    /// Empty unless they were needed.
    tags: &'a str,
    ply: u32,
    next: Step,
}

impl Match<'_> {
    fn hit(&self, shelf: usize, order: Order) -> Hit {
        Hit {
            shelf,
            game: self.number,
            ply: self.ply,
            rank: order.rank(&self.packed.facts),
            next: self.next,
        }
    }
}

/// What the finished games that meet each shelf's filter played in `position`.
pub fn explore(
    shelves: &[(&dyn Shelf, Filter)],
    position: &Position,
    order: Order,
) -> Result<Tally> {
    let mut counter = Counter::new(EXAMPLES);
    for (place, &(shelf, ref filter)) in shelves.iter().enumerate() {
        // The index knows only the strongest examples.
        let is_indexed =
            filter.is_position_alone() && order == Order::Strongest && is_opening(position);
        let blocks = if is_indexed {
            index::look_up(shelf, place, position, &mut counter)
        } else {
            all_blocks(shelf)
        };
        scan(
            shelf,
            &blocks?,
            &Filter { position: Some(*position), ..filter.clone() },
            false,
            |game| {
                if game.packed.facts.is_finished() {
                    counter.count(game.next, Counts::of(&game.packed.facts));
                    counter.examples.offer(game.hit(place, order));
                }
                Ok(())
            },
        )?;
    }
    Ok(counter.finish(position))
}

/// Counts the games that meet each shelf's filter, and lists the first `most` in `order`.
pub fn search(shelves: &[(&dyn Shelf, Filter)], order: Order, most: usize) -> Result<Found> {
    let (mut total, mut counts, mut best) = (0, Counts::default(), Best::new(most));
    for (place, (shelf, filter)) in shelves.iter().enumerate() {
        scan(*shelf, &all_blocks(*shelf)?, filter, false, |game| {
            total += 1;
            if game.packed.facts.is_finished() {
                counts += Counts::of(&game.packed.facts);
            }
            best.offer(game.hit(place, order));
            Ok(())
        })?;
    }
    Ok(Found { total, counts, hits: best.hits })
}

/// Hands over each game that meets `filter`, with its number and without its notes.
pub fn gather(shelf: &dyn Shelf, filter: &Filter, mut take: impl FnMut(u32, Entry)) -> Result<()> {
    scan(shelf, &all_blocks(shelf)?, filter, true, |game| {
        take(game.number, Entry::from_parts(game.packed.bytes.to_vec(), game.tags.to_owned()));
        Ok(())
    })
}

pub(crate) fn scan(
    shelf: &dyn Shelf,
    blocks: &[u64],
    filter: &Filter,
    with_tags: bool,
    mut visit: impl FnMut(&Match) -> Result<()>,
) -> Result<()> {
    let needs_tags = with_tags || filter.needs_names();
    for blocks in blocks.chunks(BLOCKS_AT_ONCE) {
        // The tags are read second, so they have every game of a block that is growing.
        let moves = shelf.read(Part::Moves, blocks)?;
        let mut tags =
            if needs_tags { shelf.read(Part::Tags, blocks)? } else { Vec::new() }.into_iter();
        for (&block, row) in blocks.iter().zip(&moves) {
            let tags = decompress(&tags.next().unwrap_or_default())?;
            let mut lines = tags.split('\n');
            for (number, packed) in (block as u32 * BLOCK..).zip(Packed::all(row)) {
                let (packed, tags) =
                    (packed?, if needs_tags { lines.next().ok_or(Error::Damaged)? } else { "" });
                if filter.may_fit(number, &packed)
                    && (!filter.needs_names() || filter.side(names(tags)).is_some())
                    && let Some(mut replay) = filter.find(&packed)?
                {
                    let (ply, next) = (replay.ply, Step::of(replay.step().flatten()));
                    visit(&Match { number, packed, tags, ply, next })?;
                }
            }
        }
    }
    Ok(())
}
