//! Cutting the input into games without replaying them. This is the only part of reading that
//! goes in order, and the reason why a faulty game cannot spoil the next.

mod outline;
mod prose;
mod skim;

use std::io::{self, Read};

use tabiya_message::msg;

use super::input::{TextInput, input_fault};
use super::report::{Error, ErrorKind, Fault, Place};
use super::syntax::TagOpening;
use crate::limits::{COMMENT_BYTES, GAME_BYTES, TAG_BYTES};
use crate::words::excerpt;
pub(super) use outline::{Aside, Outline};

/// With this much text at hand, no decision about a game depends on what is still unread.
const LOOKAHEAD: usize = GAME_BYTES + COMMENT_BYTES + TAG_BYTES;

/// One game's text.
pub(super) struct RawGame {
    pub text: String,
    pub place: Place,
    pub outline: Outline,
}

pub(super) struct Splitter<R> {
    input: TextInput<R>,
    failure: Option<io::Error>,
    buffer: String,
    /// Where the next game starts, in `buffer` and in the input.
    start: usize,
    place: Place,
}

impl<R: Read> Splitter<R> {
    pub fn new(input: TextInput<R>) -> Splitter<R> {
        Splitter { input, failure: None, buffer: String::new(), start: 0, place: Place::START }
    }

    fn rest(&self) -> &str {
        &self.buffer[self.start..]
    }

    fn fill(&mut self) {
        while self.rest().len() < LOOKAHEAD && !self.input.is_finished() {
            if self.start > LOOKAHEAD {
                self.buffer.drain(..std::mem::take(&mut self.start));
            }
            self.failure = self.input.read_block(&mut self.buffer).err();
        }
    }

    fn advance(&mut self, bytes: usize) {
        self.place = self.place.after(&self.rest()[..bytes]);
        self.start += bytes;
    }

    fn take_game(&mut self, outline: Outline) -> RawGame {
        let (text, place) = (self.rest()[..outline.end].to_owned(), self.place);
        self.advance(text.len());
        RawGame { text, place, outline }
    }

    /// Passes over a game that is too big to hold, up to what looks like the start of another.
    fn skip_game(&mut self, fault: Fault, seen: usize) -> Error {
        /// Enough to hold a boundary that lies across two fillings of the buffer.
        const OVERLAP: usize = 1024;
        let error = fault.locate(self.rest(), self.place);
        self.advance(seen);
        loop {
            let rest = self.rest();
            let next_game = likely_game_start(rest);
            if next_game.is_some() || self.input.is_finished() {
                self.advance(next_game.unwrap_or(rest.len()));
                return error;
            }
            self.advance(rest.floor_char_boundary(rest.len().saturating_sub(OVERLAP)));
            self.fill();
        }
    }

    /// Drops what is left, which holds no whole game, and says why if anything is amiss.
    fn finish(&mut self, outline: &Outline) -> Option<Error> {
        let no_game = outline.asides.iter().find_map(|aside| match *aside {
            Aside::Text(at) => {
                let message = match &self.rest()[at..] {
                    text if text.trim_matches('\0').contains('\0') => msg!("pgn-zero-bytes"),
                    text => msg!("pgn-no-game", text = excerpt(text)),
                };
                Some(Fault::new(ErrorKind::Syntax, at, message).locate(self.rest(), self.place))
            }
            Aside::Comment(_) => None,
        });
        self.advance(self.rest().len());
        let Some(failure) = self.failure.take() else { return no_game };
        let fault = input_fault(&failure);
        let message = match self.place {
            Place::START => msg!("pgn-unreadable", fault),
            _ => msg!("pgn-unreadable-further", fault),
        };
        Some(Error::new(ErrorKind::Input, self.place, message))
    }
}

/// The first line after the first that opens tags, or that opens moves after a result.
fn likely_game_start(text: &str) -> Option<usize> {
    text.match_indices('\n').map(|(at, _)| at + 1).find(|&at| {
        let (before, line) = text.split_at(at);
        let follows_blank_line = before.ends_with("\n\n");
        match TagOpening::at(text, at).filter(TagOpening::is_quoted) {
            Some(tag) => follows_blank_line || tag.name() == "Event",
            None => {
                line.starts_with("1.")
                    && before.trim_end().ends_with(['*', '0', '1', '2'])
                    && follows_blank_line
            }
        }
    })
}

impl<R: Read> Iterator for Splitter<R> {
    type Item = Result<RawGame, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.fill();
        let outline = match Outline::of(self.rest(), self.input.is_finished()) {
            Ok(outline) => outline,
            Err((fault, seen)) => return Some(Err(self.skip_game(fault, seen))),
        };
        let is_cut = self.failure.is_some() && outline.stops_short;
        if is_cut || outline.is_empty() {
            return self.finish(&outline).map(Err);
        }
        Some(Ok(self.take_game(outline)))
    }
}
