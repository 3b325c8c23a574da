//! `tabiya analyse`

mod analyser;
mod findings;
mod goal;
mod people;
mod single;
mod suite;

use std::num::{NonZeroU8, NonZeroU64};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::value_parser;
use tabiya_engine::{Engine, Limits, Rating};
use tabiya_nnue::Network;
use tabiya_pgn::GameResult;
use tabiya_rules::{Position, Record};

use self::analyser::Analyser;
pub use self::people::parse_rating;
use super::input::{Format, TextArgs, positive_seconds};
use super::start::StartArgs;
use crate::language::read_move;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Search a position for its best moves, or run a suite of test positions
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tabiya analyse --fen '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1' --depth 12 --lines 3
  tabiya analyse --moves '1. e4 e5 2. f4' --engine stockfish
  tabiya analyse tactics.epd --move-time 1 --jobs 2")]
pub struct Args {
    /// EPD suites, or one FEN
    #[arg(value_name = "FILE", conflicts_with = "fen")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
    #[command(flatten)]
    start: StartArgs,
    /// Play these moves first, as in '1. e4 e5 2. Nf3' or e2e4 e7e5
    #[arg(long, value_name = "MOVE", num_args = 1..)]
    moves: Vec<String>,
    /// Ask this UCI engine instead of ours
    #[arg(long, value_name = "PROGRAM", conflicts_with = "network")]
    engine: Option<PathBuf>,
    /// Seconds for each position [default: 1, unless another limit is given]
    #[arg(long, visible_alias = "time", value_name = "SECONDS", value_parser = positive_seconds)]
    move_time: Option<Duration>,
    /// Half-moves to look ahead
    #[arg(long)]
    depth: Option<NonZeroU8>,
    /// How many nodes to search in each position
    #[arg(long)]
    nodes: Option<NonZeroU64>,
    /// How many of the best moves to show
    #[arg(long, visible_alias = "multipv", value_name = "N", default_value = "1")]
    lines: NonZeroU8,
    /// Also show what people of this rating (400 to 2400) would play
    #[arg(long, value_name = "N", value_parser = parse_rating)]
    rating: Option<Rating>,
    /// Threads for each position
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Positions of a suite to search at the same time
    #[arg(long, short, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    jobs: u16,
    /// Megabytes for the hash table of each job
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    hash: u32,
    /// Evaluate with this network instead of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// List the solved positions of a suite too
    #[arg(long)]
    all: bool,
    /// The form of the result
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    to: Format,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let position = match self.bare_fen() {
            Some(fen) => Position::from_fen(fen, self.start.variant())?,
            None if self.inputs.is_empty() => self.start.position()?,
            None if self.rating.is_some() => {
                bail!("--rating is for one position; give it with --fen")
            }
            None if !self.moves.is_empty() => {
                bail!("--moves is for one position; give it with --fen")
            }
            None => return suite::run(&self),
        };
        single::run(&self, &self.play_moves(position)?)
    }

    /// Move numbers and a result are passed over.
    fn play_moves(&self, start: Position) -> Result<Record> {
        let text = self.moves.join(" ").replace("e.p.", "");
        let words = text.split(|it: char| it.is_whitespace() || [',', '.', '…'].contains(&it));
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let mut record = Record::new(start);
        for word in words.filter(|it| !is_number(it) && GameResult::from_marker(it).is_none()) {
            let (side, number) = (record.position().turn(), record.position().move_number());
            let place = || format!("--moves goes wrong at {side}'s move {number}, {word:?}");
            record.play(read_move(record.position(), word).with_context(place)?)?;
        }
        Ok(record)
    }

    /// A FEN that was given without `--fen`.
    fn bare_fen(&self) -> Option<&str> {
        let [input] = &self.inputs[..] else { return None };
        let text = input.to_str().filter(|_| !input.exists())?;
        (text.matches('/').count() == 7 && !text.contains('.')).then_some(text)
    }

    fn limits(&self) -> Limits {
        let is_unlimited = self.depth.is_none() && self.nodes.is_none();
        Limits {
            depth: self.depth.map(u8::from),
            nodes: self.nodes.map(u64::from),
            move_time: self.move_time.or(is_unlimited.then_some(DEFAULT_TIME)),
            overhead: Duration::ZERO,
            lines: self.lines.get().into(),
            ..Limits::default()
        }
    }

    fn engine(&self) -> Result<Analyser> {
        if let Some(program) = &self.engine {
            return Analyser::outside(program, self);
        }
        let mut engine = Engine::new(1, self.threads.into());
        engine.set_hash(self.hash as usize)?;
        if let Some(path) = &self.network {
            let network = Network::load(path);
            let context = || format!("cannot use the network {}", path.display());
            engine.set_network(Arc::new(network.with_context(context)?));
        }
        Ok(Analyser::Ours(Box::new(engine)))
    }
}
