//! The opening index.
//!
//! A segment is 256 blocks, and has 256 pages, by the first byte of a position's id. For a position that several of its
//! games reach, the page holds their tally. For a rarer one it names only the blocks to scan, in three bytes each.
//! Each page says how many blocks it covers, so it is right whenever it was written, and a missing one only costs time.

use tabiya_rules::Position;

use crate::bytes::{Cursor, put, put_run};
use crate::game::{Packed, is_opening};
use crate::shelf::{BLOCK, each_row};
use crate::tally::{Counter, Step};
use crate::{Counts, EXAMPLES, Error, Facts, Hit, Order, Part, Result, Row, Shelf};

const SEGMENT: u32 = 256;
pub const PAGES: usize = 256;
const PAGES_A_WRITE: usize = 32;
/// The games of a segment from which a position has a tally.
const COMMON: usize = 6;
/// Fewer blocks than this are quicker scanned than indexed.
const WORTH_INDEXING: u32 = 8;

/// A finished game in an opening position.
#[derive(Clone, Copy)]
struct Sighting {
    id: u64,
    game: u32,
    ply: u16,
    next: Step,
}

/// All the opening positions of some games.
pub struct Survey {
    pages: Vec<Vec<Sighting>>,
    games: Vec<Facts>,
}

impl Survey {
    pub fn of(shelf: &dyn Shelf, blocks: &[u64]) -> Result<Survey> {
        let mut survey = Survey { pages: vec![Vec::new(); PAGES], games: Vec::new() };
        each_row(shelf, Part::Moves, blocks, |_, row| {
            Packed::all(row).try_for_each(|game| survey.add(&game?))
        })?;
        Ok(survey)
    }

    fn add(&mut self, packed: &Packed) -> Result<()> {
        let (game, mut replay) = (self.games.len() as u32, packed.replay()?);
        self.games.push(packed.facts);
        for ply in (0..packed.opening_positions).take_while(|_| packed.facts.is_finished()) {
            let id = is_opening(&replay.position).then(|| replay.position.id().0);
            let (next, ply) =
                (Step::of(replay.step().flatten()), ply.try_into().unwrap_or(u16::MAX));
            if let Some(id) = id {
                self.pages[page_of(id)].push(Sighting { id, game, ply, next });
            }
        }
        Ok(())
    }

    /// The tallies of the positions that `common` games reach, and the blocks of the others.
    pub fn page(&mut self, page: usize, common: usize, examples: usize) -> (Vec<u8>, Vec<u8>) {
        let mut sightings = std::mem::take(&mut self.pages[page]);
        // The sort is stable, so a game's first visit is the one that stays.
        sightings.sort_by_key(|it| it.id);
        sightings.dedup_by_key(|it| (it.id, it.game));
        let (mut tallies, mut rare, mut record) = (Vec::new(), Vec::new(), Vec::new());
        for games in sightings.chunk_by(|one, other| one.id == other.id) {
            let key = key_of(games[0].id);
            if games.len() < common {
                rare.extend(games.iter().flat_map(|it| [key[0], key[1], (it.game / BLOCK) as u8]));
                continue;
            }
            let mut counter = Counter::new(examples);
            for &Sighting { game, ply, next, .. } in games {
                let facts = &self.games[game as usize];
                counter.count(next, Counts::of(facts));
                counter.examples.offer(Hit {
                    shelf: 0,
                    game,
                    ply: ply.into(),
                    rank: Order::Strongest.rank(facts),
                    next,
                });
            }
            record.clear();
            counter.write(&mut record);
            tallies.extend(key);
            put_run(&mut tallies, &record);
        }
        (tallies, rare)
    }
}

pub fn page_of(id: u64) -> usize {
    (id >> 56) as usize
}

fn key_of(id: u64) -> [u8; 6] {
    let [_, key @ .., _] = id.to_be_bytes();
    key
}

/// A position's record among a page's tallies.
pub fn find_tally(mut tallies: Cursor<'_>, id: u64) -> Option<Cursor<'_>> {
    loop {
        let (key, record) = (tallies.array()?, tallies.run()?);
        if key == key_of(id) {
            return Some(Cursor(record));
        }
    }
}

fn page_numbers(segments: u32, page: usize) -> Vec<u64> {
    (0..segments.into()).map(|segment: u64| segment * PAGES as u64 + page as u64).collect()
}

/// Indexes what is not indexed yet, if that is enough to be worth it.
pub fn complete_index(shelf: &dyn Shelf) -> Result<()> {
    index_segments(shelf, true)
}

/// While games keep coming, the segment that is not full yet can wait.
pub(crate) fn index_segments(shelf: &dyn Shelf, also_last: bool) -> Result<()> {
    let blocks = shelf.games()? / BLOCK;
    let segments = if also_last { blocks.div_ceil(SEGMENT) } else { blocks / SEGMENT };
    // The last page is written last.
    for (segment, last_page) in
        (0..).zip(shelf.read(Part::Index, &page_numbers(segments, PAGES - 1))?)
    {
        let (first, covered) = (segment * SEGMENT, Cursor(&last_page).number().unwrap_or(0));
        let size = SEGMENT.min(blocks - first);
        if size >= covered + WORTH_INDEXING || size == SEGMENT && covered < size {
            let survey = Survey::of(shelf, &Vec::from_iter(first.into()..(first + size).into()))?;
            write_segment(shelf, segment, size, survey)?;
        }
    }
    Ok(())
}

fn write_segment(shelf: &dyn Shelf, segment: u32, blocks: u32, mut survey: Survey) -> Result<()> {
    let mut row = |page: usize| {
        let ((tallies, rare), mut bytes) = (survey.page(page, COMMON, EXAMPLES), Vec::new());
        put(&mut bytes, blocks);
        put_run(&mut bytes, &tallies);
        bytes.extend(rare);
        Row { part: Part::Index, number: u64::from(segment) * PAGES as u64 + page as u64, bytes }
    };
    (0..PAGES).step_by(PAGES_A_WRITE).try_for_each(|first| {
        shelf.write((first..first + PAGES_A_WRITE).map(&mut row).collect(), None)
    })
}

/// Counts the games that the index has tallied in an opening position, and returns the blocks that may hold others.
pub(crate) fn look_up(
    shelf: &dyn Shelf,
    place: usize,
    position: &Position,
    counter: &mut Counter,
) -> Result<Vec<u64>> {
    let (id, blocks, mut to_scan) = (position.id().0, shelf.games()?.div_ceil(BLOCK), Vec::new());
    each_row(
        shelf,
        Part::Index,
        &page_numbers(blocks.div_ceil(SEGMENT), page_of(id)),
        |number, row| {
            let (first, mut page) = ((number / PAGES as u64) as u32 * SEGMENT, Cursor(row));
            let covered = page.number::<u16>().map_or(0, u32::from);
            match page.run().and_then(|tallies| find_tally(Cursor(tallies), id)) {
                Some(record) => counter.read(record, place, first * BLOCK).ok_or(Error::Damaged)?,
                None => {
                    let named =
                        page.0.as_chunks::<3>().0.iter().filter(|it| it[..2] == key_of(id)[..2]);
                    to_scan.extend(named.map(|it| first + u32::from(it[2])));
                }
            }
            to_scan.extend(first + covered..blocks.min(first + SEGMENT));
            Ok(())
        },
    )?;
    to_scan.sort_unstable();
    to_scan.dedup();
    Ok(to_scan.into_iter().map(u64::from).collect())
}
