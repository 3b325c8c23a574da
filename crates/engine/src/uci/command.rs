//! Reading UCI commands.

use std::time::Duration;

use tabiya_rules::{FenError, Position, Record, Uci, UciError, Variant};
use thiserror::Error;

use super::options::Setting;
use crate::{Limits, TimeLeft};

const BENCH_DEPTH: u8 = 14;
/// How long a `go` thinks whose only limit could not be read, so that it still answers.
const FALLBACK_TIME: Duration = Duration::from_millis(100);
/// Reductions hide a mate until the search is much deeper than its line is long.
const SPARE_MATE_DEPTH: u8 = 20;

pub enum Command {
    Uci,
    IsReady,
    Set(Setting),
    NewGame,
    Position(Result<Box<Record>, Problem>),
    Go(Box<Go>),
    Stop,
    PonderHit,
    Quit,
    Bench(u8),
}

#[derive(Default)]
pub struct Go {
    pub limits: Limits,
    pub infinite: bool,
    pub ponder: bool,
    /// What had to be passed over.
    pub problems: Vec<Problem>,
}

#[derive(Debug, Error)]
pub enum Problem {
    #[error("the line is longer than a megabyte")]
    TooLong,
    #[error("unknown command \"{0:.40}\"")]
    UnknownCommand(String),
    #[error("go has no parameter \"{0:.40}\"")]
    UnknownParameter(String),
    #[error("{0} needs a whole number")]
    NoNumber(String),
    #[error("there is no option named \"{0:.40}\"")]
    UnknownOption(String),
    #[error("{name} cannot be \"{value:.40}\"; it is of type {kind}")]
    OptionValue { name: &'static str, value: String, kind: String },
    #[error("the form is: {0}")]
    Form(&'static str),
    #[error("the position is refused: {0}")]
    Fen(#[from] FenError),
    #[error("the position is refused: {0}")]
    Move(#[from] UciError),
    #[error("there is nothing to search, as the last position was refused")]
    NoPosition,
    #[error("searchmoves: {0}")]
    SearchMove(UciError),
}

impl Command {
    /// `None` for a line that asks for nothing. As the protocol says, unknown words before a
    /// command are passed over.
    pub fn parse(
        line: &str,
        variant: Variant,
        position: &Position,
    ) -> Result<Option<Command>, Problem> {
        let line = line.trim_start_matches('\u{feff}');
        let words: Vec<&str> = line.split_whitespace().collect();
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            return Ok(Some(match word {
                "uci" => Command::Uci,
                "isready" => Command::IsReady,
                "setoption" => Command::Set(setting(line, rest)?),
                "ucinewgame" => Command::NewGame,
                "position" => Command::Position(record(rest, variant).map(Box::new)),
                "go" => Command::Go(Box::new(Go::parse(rest, position))),
                "stop" => Command::Stop,
                "ponderhit" => Command::PonderHit,
                "quit" => Command::Quit,
                "bench" => Command::Bench(bench_depth(rest)?),
                "debug" | "register" => return Ok(None),
                _ => continue,
            }));
        }
        words.first().map_or(Ok(None), |&word| Err(Problem::UnknownCommand(word.into())))
    }
}

/// The words before the first `separator`, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], separator: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let mut parts = words.splitn(2, |&word| word == separator);
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

fn setting(line: &str, words: &[&str]) -> Result<Setting, Problem> {
    let (["name", name @ ..], value) = split_at_word(words, "value") else {
        return Err(Problem::Form("setoption name NAME [value VALUE]"));
    };
    // The value comes from the line itself, because a path may hold runs of spaces.
    let value =
        line.split_once("value").filter(|_| !value.is_empty()).map_or("", |(_, it)| it.trim());
    Setting::parse(&name.join(" "), value)
}

fn record(words: &[&str], variant: Variant) -> Result<Record, Problem> {
    let (start, moves) = split_at_word(words, "moves");
    let fen = match start {
        ["startpos"] => Position::start().fen(),
        ["fen", fields @ ..] => fields.join(" "),
        _ => return Err(Problem::Form("position (startpos | fen FEN) [moves MOVE...]")),
    };
    let mut record = Record::new(Position::from_fen(&fen, variant)?);
    for &text in moves {
        // Analysis programs send a pass; no repetition can reach back over it.
        if text == "0000"
            && let Some(passed) = record.position().after_pass()
        {
            record = Record::new(passed);
            continue;
        }
        let mv = record.position().parse_uci(text)?;
        record.play(mv).map_err(|_| UciError::Illegal(variant.uci(mv)))?;
    }
    Ok(record)
}

fn bench_depth(words: &[&str]) -> Result<u8, Problem> {
    words
        .first()
        .map_or(Ok(BENCH_DEPTH), |word| word.parse().map_err(|_| Problem::Form("bench [DEPTH]")))
}

impl Go {
    fn parse(words: &[&str], position: &Position) -> Go {
        let mut go = Go::default();
        let (mut time, mut increment, mut moves_to_go) = (None, Duration::ZERO, None);
        let mut words = words.iter().copied().peekable();
        let own = position.turn().pick('w', 'b');
        while let Some(word) = words.next() {
            let mut number = || {
                let number =
                    words.next_if(|word| read_number(word).is_some()).and_then(read_number);
                go.problems.extend(number.is_none().then(|| Problem::NoNumber(word.into())));
                number
            };
            let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "depth" => go.limits.depth = number().map(|depth| depth.min(255) as u8),
                "nodes" => go.limits.nodes = number(),
                "mate" => go.limits.mate = number().map(small),
                "movetime" => go.limits.move_time = number().map(Duration::from_millis),
                "movestogo" => moves_to_go = number().map(small).filter(|&moves| moves > 0),
                "wtime" | "btime" if word.starts_with(own) => {
                    time = number().map(Duration::from_millis)
                }
                "winc" | "binc" if word.starts_with(own) => {
                    increment = Duration::from_millis(number().unwrap_or(0))
                }
                "wtime" | "btime" | "winc" | "binc" => _ = number(),
                "searchmoves" => {
                    while let Some(text) =
                        words.next_if(|word| Uci::from_ascii(word.as_bytes()).is_some())
                    {
                        match position.parse_uci(text) {
                            Ok(mv) => go.limits.only_moves.push(mv),
                            Err(error) => go.problems.push(Problem::SearchMove(error)),
                        }
                    }
                }
                _ => go.problems.push(Problem::UnknownParameter(word.into())),
            }
        }
        go.limits.clock = time.map(|time| TimeLeft { time, increment, moves_to_go });
        go.supply_missing_limit();
        go
    }

    /// A bare `go` means `go infinite`, but one that was meant to have a limit must answer.
    fn supply_missing_limit(&mut self) {
        let Limits { depth, nodes, mate, move_time, clock, .. } = &self.limits;
        let has_limit =
            depth.is_some() || nodes.is_some() || move_time.is_some() || clock.is_some();
        match *mate {
            _ if has_limit || self.infinite => {}
            // There may be no such mate.
            Some(moves) => self.limits.depth = Some(2 * moves.min(100) as u8 + SPARE_MATE_DEPTH),
            None if self.problems.is_empty() && !self.ponder => self.infinite = true,
            None => self.limits.move_time = Some(FALLBACK_TIME),
        }
    }
}

/// Some programs send a negative time for an overdrawn clock, or a fraction.
fn read_number(word: &str) -> Option<u64> {
    word.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number as u64)
}
