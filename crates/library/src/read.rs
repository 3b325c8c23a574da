//! Taking whole games off a shelf.

use std::collections::HashMap;

use tabiya_pgn::Reader;
use tabiya_rules::Color;

use crate::bytes::decompress;
use crate::game::{Packed, names};
use crate::shelf::{BLOCK, STRETCH, read_one};
use crate::{Entry, Error, Part, Result, Shelf};

/// A game without its notes.
pub fn entry(shelf: &dyn Shelf, number: u32) -> Result<Option<Entry>> {
    let (block, place) = (number / BLOCK, (number % BLOCK) as usize);
    let moves = read_one(shelf, Part::Moves, block)?;
    let Some(packed) = Packed::all(&moves).nth(place).transpose()? else { return Ok(None) };
    let tags = decompress(&read_one(shelf, Part::Tags, block)?)?;
    let tags = tags.split('\n').nth(place).ok_or(Error::Damaged)?;
    Ok(Some(Entry::from_parts(packed.bytes.to_vec(), tags.to_owned())))
}

/// A game with the notes of every copy that has come.
pub fn pgn(shelf: &dyn Shelf, number: u32) -> Result<Option<String>> {
    let Some(entry) = entry(shelf, number)? else { return Ok(None) };
    let notes = decompress(&read_one(shelf, Part::Notes, number / BLOCK)?)?;
    let notes = notes.split('\0').nth((number % BLOCK) as usize).ok_or(Error::Damaged)?;
    merged(&entry, notes, &read_one(shelf, Part::Copies, entry.print)?).map(Some)
}

/// Some games as PGN. The parts from 0 on make up the collection, and after the last the text is empty.
pub fn export(shelf: &dyn Shelf, part: u32) -> Result<String> {
    let moves = read_one(shelf, Part::Moves, part)?;
    let [tags, notes] =
        [Part::Tags, Part::Notes].map(|kind| decompress(&read_one(shelf, kind, part)?));
    let entry = |(packed, tags): (Result<Packed>, &str)| {
        Ok(Entry::from_parts(packed?.bytes.to_vec(), tags.to_owned()))
    };
    let entries: Vec<Entry> =
        Packed::all(&moves).zip(tags?.split('\n')).map(entry).collect::<Result<_>>()?;
    let copies = shelf.read(Part::Copies, &Vec::from_iter(entries.iter().map(Entry::print)))?;
    let notes = notes?;
    let games = entries.iter().zip(notes.split('\0')).zip(copies);
    games.map(|((entry, notes), copies)| Ok(merged(entry, notes, &copies)? + "\n")).collect()
}

fn merged(entry: &Entry, notes: &str, copies: &[u8]) -> Result<String> {
    if copies.is_empty() {
        return entry.pgn(notes);
    }
    let read = |notes| {
        Reader::new(entry.pgn(notes)?.as_bytes()).next().and_then(Result::ok).ok_or(Error::Damaged)
    };
    let (copies, mut game) = (decompress(copies)?, read(notes)?);
    for notes in copies.split_terminator('\0') {
        game.main_line_mut().merge(read(notes)?.main_line().clone());
    }
    Ok(game.to_string())
}

/// The one name that stands in nine of ten games, as in somebody's export from a site.
pub fn main_player(shelf: &dyn Shelf) -> Result<Option<String>> {
    let rows = shelf.read(Part::Tags, &Vec::from_iter(0..(STRETCH / BLOCK).into()))?;
    let (tags, mut counts) = (decompress(&rows.concat())?, HashMap::<&str, usize>::new());
    for name in tags.lines().map(names).flat_map(|names| Color::ALL.map(|color| names[color])) {
        *counts.entry(name).or_default() += 1;
    }
    let games = tags.lines().count();
    counts.retain(|name, count| *count * 10 >= games * 9 && name.contains(char::is_alphanumeric));
    Ok(counts.keys().next().filter(|_| counts.len() == 1).map(|&name| name.to_owned()))
}
