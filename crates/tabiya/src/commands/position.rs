use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use tabiya_rules::{Cause, Color, FenError, Move, Position, Record, Refusal};

use super::start::StartArgs;
use crate::language::{read_move, word};
use crate::output;

/// Play moves as a person would type them, and describe the position in JSON
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    /// One move each, such as e4, nf3, O-O or e7e8q
    #[arg(value_name = "MOVE")]
    moves: Vec<OsString>,
}

#[derive(Serialize)]
struct Description {
    fen: String,
    uci: Vec<String>,
    san: Vec<String>,
    legal: Vec<String>,
    check: bool,
    outcome: Option<&'static str>,
    claim: Option<&'static str>,
    can_mate: CanMate,
}

#[derive(Serialize)]
struct CanMate {
    white: bool,
    black: bool,
}

#[derive(Serialize)]
struct Failure {
    error: &'static str,
    message: String,
    #[serde(flatten)]
    refused: Option<RefusedMove>,
}

#[derive(Serialize)]
struct RefusedMove {
    played: usize,
    squares: Vec<String>,
    readings: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (reply, status) = match self.play() {
            Ok(record) => (serde_json::to_string(&Description::of(&record))?, ExitCode::SUCCESS),
            Err(failure) => (serde_json::to_string(&failure)?, ExitCode::FAILURE),
        };
        writeln!(output::stdout(), "{reply}")?;
        Ok(status)
    }

    fn play(&self) -> Result<Record, Failure> {
        let mut record = Record::new(self.start.position().map_err(Failure::of_fen)?);
        for text in &self.moves {
            let mv = read_move(record.position(), &text.to_string_lossy());
            let mv = mv.map_err(|refusal| Failure::of_move(&refusal, &record))?;
            record.play(mv).expect("a move that was read in this position is legal");
        }
        Ok(record)
    }
}

impl Description {
    fn of(record: &Record) -> Description {
        let position = record.position();
        let mut legal = ucis(position, position.legal_moves());
        legal.sort();
        Description {
            fen: position.fen(),
            uci: ucis(position, record.moves().iter().copied()),
            san: record.sans().map(|san| san.to_string()).collect(),
            legal,
            check: position.is_check(),
            outcome: record.outcome().map(|outcome| outcome.cause.code()),
            claim: record.claim().map(Cause::code),
            can_mate: CanMate {
                white: position.can_mate(Color::White),
                black: position.can_mate(Color::Black),
            },
        }
    }
}

impl Failure {
    fn of_fen(error: FenError) -> Failure {
        Failure { error: "fen", message: word(&error.message()), refused: None }
    }

    fn of_move(refusal: &Refusal, record: &Record) -> Failure {
        let readings = ucis(record.position(), refusal.readings().iter().map(|it| it.mv));
        Failure {
            error: if readings.is_empty() { "illegal" } else { "ambiguous" },
            message: word(&refusal.message()),
            refused: Some(RefusedMove {
                played: record.moves().len(),
                squares: refusal.squares().into_iter().map(|square| square.to_string()).collect(),
                readings,
            }),
        }
    }
}

fn ucis(position: &Position, moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|mv| position.uci(mv).to_string()).collect()
}
