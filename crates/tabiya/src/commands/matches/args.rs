use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::error::ErrorKind;
use tabiya_lab::arena::{
    Adjudication, Book, DrawRule, Entrant, Limits, Match, SecondsControl, Sprt, WinRule,
};
use tabiya_rules::Variant;

use crate::commands::input::{Format, TextArgs, output_file, positive_seconds, seconds};

const DEFAULT_GAMES: usize = 100;
const DEFAULT_CONTROL: &str = "4+0.04";
/// A wrong file has a fault on every line, and the first few say enough.
const MOST_BOOK_WARNINGS: usize = 20;

/// Play UCI engines against each other, and measure the difference in strength
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tabiya match tabiya-engine stockfish --games 200 --tc 4+0.04 --pgn games.pgn
  tabiya match 'tabiya-engine|EvalFile=new.nnue' tabiya-engine --nodes 20000 --sprt 0,10")]
pub struct Args {
    /// Each is COMMAND|Option=value|... The first plays each of the others
    #[arg(value_name = "ENGINE", required = true, num_args = 2..)]
    engines: Vec<Entrant>,
    /// Games against each opponent, rounded up to whole pairs [default: 100; with --sprt, no end]
    #[arg(long, short = 'n')]
    games: Option<NonZeroUsize>,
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

    /// Stop when the results decide between these two leads of the first engine
    #[arg(long, value_name = "ELO0,ELO1", value_parser = two_numbers, help_heading = "Stopping")]
    #[arg(allow_hyphen_values = true)]
    sprt: Option<[f64; 2]>,
    /// The test's chance of accepting ELO1 when ELO0 is true
    #[arg(long, default_value_t = 0.05, requires = "sprt", help_heading = "Stopping")]
    alpha: f64,
    /// The test's chance of accepting ELO0 when ELO1 is true
    #[arg(long, default_value_t = 0.05, requires = "sprt", help_heading = "Stopping")]
    beta: f64,
    /// End a game when both engines see a lead of CP centipawns for MOVES (4) moves
    #[arg(long, value_name = "CP[,MOVES]", help_heading = "Stopping")]
    resign: Option<WinRule>,
    /// Draw a game when both see no lead above CP for MOVES (8) moves, from move FROM (40)
    #[arg(long, value_name = "CP[,MOVES[,FROM]]", help_heading = "Stopping")]
    draw: Option<DrawRule>,
    /// Draw a game when each engine has made this many moves
    #[arg(long, value_name = "N", help_heading = "Stopping")]
    max_moves: Option<NonZeroUsize>,

    /// Add the games to this file
    #[arg(long, value_name = "FILE", value_parser = output_file(), help_heading = "Output")]
    pub pgn: Option<PathBuf>,
    /// What to call the engines, in order
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', help_heading = "Output")]
    pub names: Vec<String>,
    /// The form of the result
    #[arg(long, value_name = "FORMAT", default_value = "text", help_heading = "Output")]
    pub to: Format,
}

impl Args {
    /// Exits as clap does if the flags do not fit together, and gives the test that they ask for.
    pub fn checked_test(&self) -> Option<Sprt> {
        let refuse = |cause: &str| -> ! {
            clap::Error::raw(ErrorKind::ArgumentConflict, format!("{cause}\n")).exit()
        };
        if self.names.len() > self.engines.len() {
            refuse("--names has more names than there are engines");
        }
        let elos = self.sprt?;
        if self.engines.len() > 2 {
            refuse("--sprt compares two engines, but more are given");
        }
        let test = Sprt::new(elos, self.alpha, self.beta);
        Some(test.unwrap_or_else(|cause| refuse(&format!("--sprt: {cause}"))))
    }

    pub fn seed(&self) -> u64 {
        // Short enough to type again.
        self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000))
    }

    pub fn to_match(&self, seed: u64) -> Result<Match> {
        let variant = if self.chess960 { Variant::Chess960 } else { Variant::Standard };
        let games = self.games.map(usize::from).or(self.sprt.is_none().then_some(DEFAULT_GAMES));
        let (win, draw, max_moves) = (self.resign, self.draw, self.max_moves);
        Ok(Match {
            entrants: self.engines.clone(),
            variant,
            book: self.book(variant, seed)?,
            limits: self.limits()?,
            adjudication: Adjudication { win, draw, max_moves },
            pairs: games.map(|games| games.div_ceil(2)),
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

fn two_numbers(text: &str) -> Result<[f64; 2], &'static str> {
    let both = |(low, high): (&str, &str)| Some([low.parse().ok()?, high.trim().parse().ok()?]);
    text.split_once(',').and_then(both).ok_or("write two numbers of Elo, such as 0,5")
}
