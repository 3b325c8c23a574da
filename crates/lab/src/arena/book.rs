//! Where the games begin.

use std::collections::HashSet;

use fastrand::Rng;
use tabiya_pgn::Reader;
use tabiya_rules::{Move, Position, Record, Variant};

use crate::epd::{self, Epd};

/// Of a larger book a random sample is kept; no match is longer.
const MOST_OPENINGS: usize = 200_000;
const RANDOM_PLIES: usize = 6;
const CHESS960_STARTS: u16 = 960;
/// How many lines are looked at to tell EPD from PGN.
const SNIFFED_LINES: usize = 20;

/// An endless supply of openings, in an order that a seed decides.
pub struct Book(Source);

enum Source {
    Listed(Vec<Record>),
    Random { variant: Variant, seed: u64 },
}

impl Book {
    /// Openings of a few random moves, after which nothing has been or can be captured.
    pub fn random(variant: Variant, seed: u64) -> Book {
        Book(Source::Random { variant, seed })
    }

    /// Reads EPD, FEN or PGN; games are cut after `plies`. Each entry that cannot be used goes to
    /// `on_skip` with its place and the cause. There is no book if that leaves no opening.
    pub fn read(
        text: &str,
        variant: Variant,
        plies: usize,
        seed: u64,
        mut on_skip: impl FnMut(String),
    ) -> Option<Book> {
        let entries: Box<dyn Iterator<Item = Result<Record, String>>> = if is_epd(text) {
            Box::new(epd::lines(text).map(|(number, line)| {
                from_epd(line, variant).map_err(|cause| format!("line {number}: {cause}"))
            }))
        } else {
            Box::new((1..).zip(Reader::new(text.as_bytes())).map(|(number, game)| {
                let opening = from_pgn(&game.map_err(|error| error.to_string())?, variant, plies);
                opening.map_err(|cause| format!("game {number}: {cause}"))
            }))
        };
        let mut seen = HashSet::new();
        let usable = entries.filter_map(|entry| entry.map_err(&mut on_skip).ok());
        let distinct = usable.filter(|opening| seen.insert(opening.position().key()));
        let mut rng = Rng::with_seed(seed);
        let mut openings = rng.choose_multiple(distinct, MOST_OPENINGS);
        rng.shuffle(&mut openings);
        (!openings.is_empty()).then_some(Book(Source::Listed(openings)))
    }

    /// After how many openings the book starts again, if it ever does.
    pub fn size(&self) -> Option<usize> {
        match &self.0 {
            Source::Listed(openings) => Some(openings.len()),
            Source::Random { .. } => None,
        }
    }

    pub(super) fn opening(&self, index: usize) -> Record {
        match self.0 {
            Source::Listed(ref openings) => openings[index % openings.len()].clone(),
            Source::Random { variant, seed } => {
                // Scrambling the seed first keeps neighbouring seeds from sharing openings.
                let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ index as u64);
                loop {
                    if let Some(opening) = try_random_opening(variant, &mut rng) {
                        return opening;
                    }
                }
            }
        }
    }
}

fn is_epd(text: &str) -> bool {
    let is_board = |word: &str| word.matches('/').count() == 7;
    let first_words = epd::lines(text).filter_map(|(_, line)| line.split_whitespace().next());
    first_words.take(SNIFFED_LINES).take_while(|word| !word.starts_with('[')).any(is_board)
}

fn from_epd(line: &str, variant: Variant) -> Result<Record, String> {
    let epd = Epd::parse(line, variant).map_err(|error| error.to_string())?;
    unfinished(Record::new(epd.position))
}

fn from_pgn(game: &tabiya_pgn::Game, variant: Variant, plies: usize) -> Result<Record, String> {
    if game.start().variant() == Variant::Chess960 && variant != Variant::Chess960 {
        return Err("It is a game of Chess960, and the match is not.".into());
    }
    let start = Position::from_fen(&game.start().fen(), variant);
    let mut opening = Record::new(start.map_err(|error| error.to_string())?);
    for mv in game.main_line().plies().iter().take(plies).map_while(|ply| ply.mv()) {
        opening.play(mv).map_err(|error| error.to_string())?;
    }
    unfinished(opening)
}

fn unfinished(opening: Record) -> Result<Record, String> {
    if opening.outcome().is_some() || opening.claim().is_some() {
        return Err("The game is over already.".into());
    }
    Ok(opening)
}

fn try_random_opening(variant: Variant, rng: &mut Rng) -> Option<Record> {
    let mut opening = Record::new(match variant {
        Variant::Chess960 => Position::chess960(rng.u16(..CHESS960_STARTS))?,
        _ => Position::start(),
    });
    for _ in 0..RANDOM_PLIES {
        let position = *opening.position();
        let mut moves = position.legal_moves();
        moves.retain(|mv| {
            position.captured(*mv).is_none() && mv.from() != position.king(position.turn())
        });
        opening.play(rng.choice(moves)?).ok()?;
    }
    let end = opening.position();
    let is_capture = |mv: &Move| end.captured(*mv).is_some();
    (!end.is_check() && !end.legal_moves().iter().any(is_capture)).then_some(opening)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, variant: Variant) -> (Option<Book>, Vec<String>) {
        let mut skipped = Vec::new();
        (Book::read(text, variant, 2, 1, |cause| skipped.push(cause)), skipped)
    }

    #[test]
    fn a_seed_decides_the_random_openings() {
        for variant in [Variant::Standard, Variant::Chess960] {
            let keys = |seed| -> HashSet<u64> {
                let book = Book::random(variant, seed);
                (0..50).map(|index| book.opening(index).position().key()).collect()
            };
            assert_eq!(keys(1).len(), 50);
            assert_eq!(keys(1), keys(1));
            assert!(keys(1).is_disjoint(&keys(2)));
        }
    }

    #[test]
    fn a_bad_line_costs_only_itself() {
        let text = "nonsense\n4k3/8/8/8/8/8/4P3/4K3 w - -\n4k3/8/8/8/8/8/8/4K3 w - - 0 1\n";
        let (book, skipped) = read(text, Variant::Standard);
        assert_eq!(book.unwrap().size(), Some(1));
        assert!(skipped[0].starts_with("line 1: "));
        assert_eq!(skipped[1..], ["line 3: The game is over already."]);
    }

    #[test]
    fn games_are_cut_and_counted_once() {
        let text = "1. e4 e5 2. Nf3 *\n\n1. e4 e5 2. f4 *\n\n1. e5 *\n\n1. d4 *\n";
        let (book, skipped) = read(text, Variant::Chess960);
        let book = book.unwrap();
        assert_eq!((book.size(), skipped.len()), (Some(2), 1));
        assert_eq!(book.opening(0).moves().len() + book.opening(1).moves().len(), 3);
        assert_eq!(book.opening(2), book.opening(0));
        assert_eq!(book.opening(0).start().variant(), Variant::Chess960);
    }

    #[test]
    fn a_file_without_openings_is_no_book() {
        assert!(read("", Variant::Standard).0.is_none());
        assert!(read("Dear reader,\n", Variant::Standard).0.is_none());
    }
}
