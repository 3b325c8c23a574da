//! Putting games on a shelf. Every write leaves it whole, so a job that is killed has only to be done again.

use std::collections::{BTreeMap, HashSet};

use crate::bytes::{compress, decompress};
use crate::shelf::{BLOCK, STRETCH, each_row, read_one};
use crate::{Entry, Error, Memory, Part, Result, Row, Shelf};

/// The bits of the sieve that stored fingerprints pass before they are looked up. It fits the processor's cache.
const SIEVE_BITS: u64 = 1 << 21;
/// A write of games with notes stops at the end of a block once it has this much, so that others need not wait long.
const WRITE_BYTES: usize = 1 << 20;

/// Adds the games that the shelf lacks, and counts them. A game that it has gains any notes that are new.
pub fn add(shelf: &dyn Shelf, mut entries: Vec<Entry>) -> Result<u32> {
    let (mut added, mut copies) = (0, Vec::new());
    while !entries.is_empty() {
        let start = shelf.games()?;
        let mut known = known_prints(shelf, start, &entries)?;
        for repeat in entries.extract_if(.., |entry| {
            let is_repeat = !known.insert(entry.print);
            if entry.notes_print().is_some_and(|print| !known.insert(print)) {
                entry.notes.clear();
            }
            is_repeat
        }) {
            copies.extend((!repeat.notes.is_empty()).then_some(repeat));
        }
        let written = append(shelf, start, &entries)?;
        added += written as u32;
        entries.drain(..written);
    }
    copies.chunks(BLOCK as usize).try_for_each(|copies| keep_notes(shelf, copies))?;
    Ok(added)
}

impl Memory {
    /// Every one of `entries`, numbered in order.
    pub fn of(entries: &[Entry]) -> Result<Memory> {
        let shelf = Memory::default();
        append(&shelf, 0, entries).map(|_| shelf)
    }
}

/// Those of the entries' fingerprints that the shelf has. Its own stream past, so memory does not grow with it.
fn known_prints(shelf: &dyn Shelf, games: u32, entries: &[Entry]) -> Result<HashSet<u64>> {
    let mut wanted = Vec::from_iter(entries.iter().flat_map(prints));
    wanted.sort_unstable();
    let place = |print: u64| ((print % SIEVE_BITS / 64) as usize, 1_u64 << (print % 64));
    let mut sieve = vec![0; SIEVE_BITS as usize / 64];
    wanted.iter().map(|&print| place(print)).for_each(|(word, bit)| sieve[word] |= bit);

    let mut known = HashSet::with_capacity(wanted.len());
    let stretches = Vec::from_iter(0..games.div_ceil(STRETCH).into());
    each_row(shelf, Part::Prints, &stretches, |_, row| {
        known.extend(row.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)).filter(
            |print| {
                let (word, bit) = place(*print);
                sieve[word] & bit != 0 && wanted.binary_search(print).is_ok()
            },
        ));
        Ok(())
    })?;
    Ok(known)
}

fn prints(entry: &Entry) -> impl Iterator<Item = u64> {
    [entry.print].into_iter().chain(entry.notes_print())
}

/// Says how many it wrote: all, unless another writer came between.
fn append(shelf: &dyn Shelf, start: u32, entries: &[Entry]) -> Result<usize> {
    let mut written = 0;
    while written < entries.len() {
        let first = start + written as u32;
        let (mut next, mut rows) = (first, Vec::new());
        // A row that has been begun is continued.
        let mut push = |part, size: u32, at: u32, new: Vec<u8>| -> Result<usize> {
            let mut bytes = if at.is_multiple_of(size) {
                Vec::new()
            } else {
                read_one(shelf, part, at / size)?
            };
            bytes.extend(&new);
            rows.push(Row { part, number: (at / size).into(), bytes });
            Ok(new.len())
        };
        let (mut rest, mut bytes) = (&entries[written..], 0);
        while !rest.is_empty() && bytes < WRITE_BYTES && next / STRETCH == first / STRETCH {
            let block;
            (block, rest) = rest.split_at(rest.len().min((BLOCK - next % BLOCK) as usize));
            let tags: String = block.iter().flat_map(|entry| [&entry.tags, "\n"]).collect();
            let notes: String = block.iter().flat_map(|entry| [&entry.notes, "\0"]).collect();
            let moves = Vec::from_iter(block.iter().map(|entry| &entry.packed[..])).concat();
            for (part, new) in [
                (Part::Moves, moves),
                (Part::Tags, compress(&tags)),
                (Part::Notes, compress(&notes)),
            ] {
                bytes += push(part, BLOCK, next, new)?;
            }
            next += block.len() as u32;
        }
        let taken = &entries[written..][..(next - first) as usize];
        push(
            Part::Prints,
            STRETCH,
            first,
            taken.iter().flat_map(prints).flat_map(u64::to_le_bytes).collect(),
        )?;
        match shelf.write(rows, Some(first..next)) {
            Err(Error::Overtaken) => break,
            done => done?,
        }
        written += taken.len();
    }
    Ok(written)
}

fn keep_notes(shelf: &dyn Shelf, copies: &[Entry]) -> Result<()> {
    let prints = Vec::from_iter(copies.iter().map(Entry::print));
    let mut changed = BTreeMap::new();
    for (copy, row) in copies.iter().zip(shelf.read(Part::Copies, &prints)?) {
        if !decompress(&row)?.split('\0').any(|notes| notes == copy.notes) {
            changed.entry(copy.print).or_insert(row).extend(compress(&format!("{}\0", copy.notes)));
        }
    }
    let row = |(number, bytes)| Row { part: Part::Copies, number, bytes };
    if changed.is_empty() {
        Ok(())
    } else {
        shelf.write(changed.into_iter().map(row).collect(), None)
    }
}
