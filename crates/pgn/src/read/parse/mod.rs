//! From one game's text to a [`Game`].

mod chess960;
mod header;
mod letters;
mod moves;
mod spelling;
mod tree;

use tabiya_message::{Message, msg};

use super::report::{Error, ErrorKind, Fault, Remark};
use super::split::{Aside, RawGame};
use crate::words::excerpt;
use crate::{Game, GameResult, Line, Tags, limits};

/// Where a comment ends that holds another `{`, if moves follow its first `}`.
#[derive(Clone, Copy, PartialEq)]
enum Braces {
    /// As the standard says.
    FirstCloses,
    /// As people write who quote annotated moves.
    Balance,
}

impl RawGame {
    /// Faults are placed in the game as it was `written`, which may have other letters.
    fn parse(&self, written: &RawGame) -> Result<Game, Error> {
        self.parse_with(Braces::FirstCloses, written).or_else(|fault| {
            let nested =
                self.text.contains('{').then(|| self.parse_with(Braces::Balance, written).ok());
            nested
                .flatten()
                .ok_or_else(|| self.blame_binary(fault).locate(&written.text, self.place))
        })
    }

    fn parse_with(&self, braces: Braces, written: &RawGame) -> Result<Game, Fault> {
        let mut warnings = Warnings::default();
        let (tags, main_line) = self.build(braces, &mut warnings)?;
        Ok(Game { tags, main_line, warnings: warnings.locate(written) })
    }

    fn build(&self, braces: Braces, warnings: &mut Warnings) -> Result<(Tags, Line), Fault> {
        if let Some(tag) =
            self.outline.tags.last().filter(|tag| {
                !tag.is_closed && tag.end == self.text.len() && self.outline.stops_short
            })
        {
            return Err(Fault::new(ErrorKind::Syntax, tag.name.start, msg!("pgn-ends-in-tag")));
        }
        let mut tags = header::tags(self, warnings);
        let mut line = Line::new(header::start(self, &tags, warnings)?);
        let is_early = |aside: &&Aside| match aside {
            Aside::Comment(body) => body.start <= self.outline.moves.start,
            Aside::Text(_) => true,
        };
        for aside in self.outline.asides.iter().filter(is_early) {
            self.add_aside(aside, &mut line, warnings);
        }
        let mut line = moves::read(self, &tags, line, braces, warnings)?;
        for aside in self.outline.asides.iter().filter(|aside| !is_early(aside)) {
            self.add_aside(aside, &mut line, warnings);
        }
        let result = header::settle_result(self, &mut tags, warnings);
        if let Some(fact) = contradiction(&line, result) {
            warnings.add(self.outline.moves.end, || fact);
        }
        Ok((tags, line))
    }

    fn add_aside(&self, aside: &Aside, line: &mut Line, warnings: &mut Warnings) {
        match *aside {
            Aside::Comment(ref body) => line.last_notes_mut().add_comment(&self.text[body.clone()]),
            Aside::Text(at) => {
                warnings.add(at, || msg!("pgn-text-skipped", text = excerpt(&self.text[at..])))
            }
        }
    }

    /// Zero bytes explain a fault better than the token at which it showed.
    fn blame_binary(&self, fault: Fault) -> Fault {
        if !self.text.trim_matches('\0').contains('\0') {
            return fault;
        }
        Fault::new(ErrorKind::Syntax, fault.at, msg!("pgn-zero-bytes"))
    }
}

/// The fact on the board that `result` goes against.
fn contradiction(line: &Line, result: GameResult) -> Option<Message> {
    let (end, score) = (line.end(), result.as_str());
    if end.is_checkmate() {
        let agrees = result == GameResult::Unknown || result.winner() == Some(!end.turn());
        return (!agrees).then(|| msg!("pgn-result-but-mate", result = score, side = end.turn()));
    }
    result.winner()?;
    if end.is_stalemate() {
        return Some(msg!("pgn-result-but-stalemate", result = score));
    }
    end.is_insufficient_material().then(|| msg!("pgn-result-but-no-mate", result = score))
}

/// A game's warnings, each at an offset in its text.
#[derive(Default)]
struct Warnings(Vec<(usize, Message)>);

impl Warnings {
    #[cold]
    fn add(&mut self, at: usize, message: impl FnOnce() -> Message) {
        if self.0.len() < limits::WARNINGS {
            self.0.push((at, message()));
        }
    }

    fn locate(mut self, game: &RawGame) -> Vec<Remark> {
        self.0.sort_by_key(|&(at, _)| at);
        let locate = |(at, message)| Remark::new(game.place.after(&game.text[..at]), message);
        self.0.into_iter().map(locate).collect()
    }
}
