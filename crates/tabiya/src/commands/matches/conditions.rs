//! How games between engines are played, for `match` and `tune` alike.

use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tabiya_lab::arena::{Adjudication, Book, DrawRule, Limits, Match, SecondsControl, WinRule};
use tabiya_rules::Variant;

use crate::commands::input::{TextArgs, positive_seconds, seconds};

const DEFAULT_CONTROL: &str = "4+0.04";
/// A wrong file has a fault on every line, and the first few say enough.
const MOST_BOOK_WARNINGS: usize = 20;

#[derive(clap::Args)]
pub struct Conditions {
    /// Games to play at the same time
    #[arg(long, short, visible_alias = "concurrency", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: u16,
    /// Play Chess960
    #[arg(long)]
    chess960: bool,

    /// Seconds+increment, or moves/seconds [default: 4+0.04, unless another limit is given]
    #[arg(long, value_name = "CONTROL", help_heading = "Limits")]
    tc: Option<SecondsControl>,
    /// Seconds for each move
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds, help_heading = "Limits")]
    move_time: Option<Duration>,
    /// Half-moves to look ahead
    #[arg(long, help_heading = "Limits")]
    depth: Option<NonZeroU32>,
    /// Positions to search for each move
    #[arg(long, help_heading = "Limits")]
    nodes: Option<NonZeroU64>,
    /// How far an engine may overstep its time
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    #[arg(default_value = "0.1")]
    margin: Duration,
    /// How long an engine may take to get ready, or for a move that is not timed
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds, help_heading = "Limits")]
    #[arg(default_value = "60")]
    timeout: Duration,

    /// Openings as EPD, FEN or PGN [default: a few random moves]
    #[arg(long, value_name = "FILE", help_heading = "Openings")]
    book: Option<PathBuf>,
    /// Half-moves to take from each game of a PGN book
    #[arg(long, value_name = "N", default_value_t = 16, help_heading = "Openings")]
    #[arg(requires = "book")]
    book_plies: usize,
    #[command(flatten)]
    text: TextArgs,
    /// Decides the openings and their order [default: random]
    #[arg(long, help_heading = "Openings")]
    seed: Option<u64>,

    /// End a game when both engines see a lead of CP centipawns for MOVES (4) moves
    #[arg(long, value_name = "CP[,MOVES]", help_heading = "Stopping")]
    resign: Option<WinRule>,
    /// Draw a game when both see no lead above CP for MOVES (8) moves, from move FROM (40)
    #[arg(long, value_name = "CP[,MOVES[,FROM]]", help_heading = "Stopping")]
    draw: Option<DrawRule>,
    /// Draw a game when each engine has made this many moves
    #[arg(long, value_name = "N", help_heading = "Stopping")]
    max_moves: Option<NonZeroUsize>,
}

impl Conditions {
    pub fn seed(&self) -> u64 {
        // Short enough to type again.
        self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000))
    }

    /// Without engines, and without an end.
    pub fn to_match(&self, seed: u64) -> Result<Match> {
        let variant = if self.chess960 { Variant::Chess960 } else { Variant::Standard };
        let (win, draw, max_moves) = (self.resign, self.draw, self.max_moves);
        Ok(Match {
            entrants: Vec::new(),
            variant,
            book: self.book(variant, seed)?,
            limits: self.limits()?,
            adjudication: Adjudication { win, draw, max_moves },
            pairs: None,
            first_opening: 0,
            jobs: self.jobs.into(),
        })
    }

    fn limits(&self) -> Result<Limits> {
        let control = match (&self.tc, self.move_time, self.depth, self.nodes) {
            (None, None, None, None) => Some(DEFAULT_CONTROL.parse().map_err(|e| anyhow!("{e}"))?),
            _ => self.tc.clone(),
        };
        Ok(Limits {
            control,
            move_time: self.move_time,
            depth: self.depth.map(u32::from),
            nodes: self.nodes.map(u64::from),
            margin: self.margin,
            patience: self.timeout,
        })
    }

    fn book(&self, variant: Variant, seed: u64) -> Result<Book> {
        let Some(path) = &self.book else { return Ok(Book::random(variant, seed)) };
        let (name, mut skipped) = (path.display(), 0);
        let book = Book::read(&self.text.read(path)?, variant, self.book_plies, seed, |cause| {
            skipped += 1;
            if skipped <= MOST_BOOK_WARNINGS {
                eprintln!("warning: {name}, {cause}");
            }
        });
        if skipped > MOST_BOOK_WARNINGS {
            eprintln!("warning: {name}: {skipped} entries were skipped in all");
        }
        book.with_context(|| format!("{name} has no opening that can be played"))
    }
}
