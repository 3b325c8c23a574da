//! The lines that an engine writes.

use tabiya_rules::{Move, Position, Uci};

/// One line from an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<'a> {
    Info(Info<'a>),
    BestMove(BestMove),
    Other,
}

/// A score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// Mate in this many moves; negative if the side to move is mated.
    Mate(i32),
}

/// What an `info` line says. Fields that are missing or unreadable keep their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Info<'a> {
    pub depth: Option<u32>,
    /// The line's place among those of a `MultiPV` search, from 1.
    pub multipv: Option<usize>,
    pub score: Option<Score>,
    /// The score is only an upper or lower bound.
    pub is_bound: bool,
    pub nodes: Option<u64>,
    pub nps: Option<u64>,
    /// The expected moves as the engine wrote them; see [`Info::line`].
    pub pv: &'a str,
}

/// The end of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMove {
    /// The move as the engine wrote it, for [`Position::parse_uci`]. It may be anything.
    pub text: String,
}

/// An option that takes a whole number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spin {
    pub name: String,
    pub default: i32,
    pub min: i32,
    pub max: i32,
}

impl Spin {
    /// Reads what follows `option name`.
    pub(super) fn parse(text: &str) -> Option<Spin> {
        let (name, rest) = text.split_once(" type spin ")?;
        let after = |key| Words(rest).skip_while(|&word| word != key).nth(1)?.parse().ok();
        let (default, min, max) = (after("default")?, after("min")?, after("max")?);
        (min <= max).then(|| Spin { name: name.trim().to_owned(), default, min, max })
    }
}

impl Reply<'_> {
    pub fn parse(line: &str) -> Reply<'_> {
        let mut words = Words(line);
        match words.next() {
            Some("info") => Reply::Info(Info::parse(words)),
            Some("bestmove") => {
                Reply::BestMove(BestMove { text: words.next().unwrap_or_default().to_owned() })
            }
            _ => Reply::Other,
        }
    }
}

impl<'a> Info<'a> {
    fn parse(mut words: Words<'a>) -> Info<'a> {
        let mut info = Info::default();
        while let Some(word) = words.next() {
            match word {
                "depth" => info.depth = words.number(),
                "multipv" => info.multipv = words.number(),
                "cp" => info.score = words.number().map(Score::Centipawns),
                "mate" => info.score = words.number().map(Score::Mate),
                "lowerbound" | "upperbound" => info.is_bound = true,
                "nodes" => info.nodes = words.number(),
                "nps" => info.nps = words.number(),
                "pv" => info.pv = words.0.trim_ascii(),
                "string" => break,
                _ => {}
            }
        }
        info
    }

    /// The expected moves from `position`, each with the position after it, as far as they are legal.
    pub fn line(&self, position: &Position) -> impl Iterator<Item = (Move, Position)> + use<'a> {
        Words(self.pv).scan(*position, |position, word| {
            let mv = position.resolve_uci(Uci::from_ascii(word.as_bytes())?)?;
            position.play_unchecked(mv);
            Some((mv, *position))
        })
    }
}

/// Splits at white space, and keeps the unread rest at hand.
struct Words<'a>(&'a str);

impl Words<'_> {
    fn number<T: std::str::FromStr>(&mut self) -> Option<T> {
        self.next()?.parse().ok()
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_ascii_start();
        let end = text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len());
        let (word, rest) = text.split_at(end);
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }
}
