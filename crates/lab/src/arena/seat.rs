//! One engine at one board, started when it is needed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tabiya_rules::{Record, Variant};

use super::{Entrant, Fault, Options, POLL};
use crate::uci::{Reply, Score, UciEngine, UciError};

/// Why an engine's turn brought no move.
pub(super) enum Failure {
    Fault(Fault),
    /// The match was called off.
    Halted,
}

impl From<UciError> for Failure {
    fn from(error: UciError) -> Failure {
        Failure::Fault(error.into())
    }
}

/// What a search gave.
#[derive(Default)]
pub(super) struct Answer {
    pub best_move: String,
    pub score: Option<Score>,
    pub depth: Option<u32>,
    pub spent: Duration,
}

pub(super) struct Seat<'a> {
    entrant: &'a Entrant,
    variant: Variant,
    patience: Duration,
    halt: &'a AtomicBool,
    engine: Option<UciEngine>,
    /// Set before a game, on top of the entrant's own.
    pub options: Options,
}

impl<'a> Seat<'a> {
    pub(super) fn new(
        entrant: &'a Entrant,
        variant: Variant,
        patience: Duration,
        halt: &'a AtomicBool,
    ) -> Seat<'a> {
        Seat { entrant, variant, patience, halt, engine: None, options: Options::new() }
    }

    /// Ends the process. The next game gets a new one.
    pub(super) fn dismiss(&mut self) {
        self.engine = None;
    }

    pub(super) fn new_game(&mut self) -> Result<(), Failure> {
        for (name, value) in std::mem::take(&mut self.options) {
            self.engine()?.set_option(&name, value)?;
        }
        self.engine()?.send("ucinewgame")?;
        self.synchronise()
    }

    /// Asks for a move. Without an `allowance` of time, only patience limits the search.
    pub(super) fn search(
        &mut self,
        record: &Record,
        go_command: &str,
        allowance: Option<Duration>,
    ) -> Result<Answer, Failure> {
        self.engine()?.set_position(record.start(), record.moves())?;
        self.synchronise()?;
        let began = Instant::now();
        self.engine()?.send(go_command)?;
        let mut answer = Answer::default();
        let heard = self.listen(allowance.unwrap_or(self.patience), |line| answer.take_in(line));
        answer.spent = began.elapsed();
        match heard {
            Ok(()) | Err(Failure::Fault(Fault::Hung))
                if allowance.is_some_and(|allowance| answer.spent >= allowance) =>
            {
                Err(Failure::Fault(Fault::Late))
            }
            heard => heard.map(|()| answer),
        }
    }

    /// Also discards whatever the engine said out of turn, such as a second `bestmove`.
    fn synchronise(&mut self) -> Result<(), Failure> {
        self.engine()?.send("isready")?;
        self.listen(self.patience, |line| line == "readyok")
    }

    fn listen(
        &mut self,
        limit: Duration,
        mut is_last: impl FnMut(&str) -> bool,
    ) -> Result<(), Failure> {
        let deadline = Instant::now() + limit;
        loop {
            match self.engine()?.read_line(deadline.min(Instant::now() + POLL)) {
                Ok(line) if is_last(line) => return Ok(()),
                Ok(_) => {}
                Err(UciError::Timeout(_)) if Instant::now() < deadline => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn engine(&mut self) -> Result<&mut UciEngine, Failure> {
        if self.halt.load(Relaxed) {
            return Err(Failure::Halted);
        }
        Ok(match &mut self.engine {
            Some(engine) => engine,
            vacant => vacant.insert(self.entrant.start(self.variant)?),
        })
    }
}

impl Answer {
    /// Notes what `line` says, and tells whether it ends the search.
    fn take_in(&mut self, line: &str) -> bool {
        match Reply::parse(line) {
            Reply::Info(info) if info.score.is_some() && info.multipv.unwrap_or(1) <= 1 => {
                (self.score, self.depth) = (info.score, info.depth.or(self.depth));
                false
            }
            Reply::BestMove(best) => {
                self.best_move = best.text;
                true
            }
            _ => false,
        }
    }
}
