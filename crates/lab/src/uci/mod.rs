//! A client for outside engines that speak UCI.

mod locate;
mod pipes;
mod reply;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tabiya_rules::{Move, Position};
use thiserror::Error;

pub use locate::locate;
use pipes::Pipes;
pub use reply::{BestMove, Info, Reply, Score, Spin};

/// How long an engine may take to answer `uci` or `isready`, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// Why an engine gave no answer.
#[derive(Debug, Error)]
pub enum UciError {
    #[error("cannot start the engine {}: {cause}", program.display())]
    Start { program: PathBuf, cause: io::Error },
    #[error("the engine {0} stopped running")]
    Died(String),
    #[error("the engine {0} did not answer in time")]
    Timeout(String),
    #[error("the engine {engine} has no option named {option}")]
    UnknownOption { engine: String, option: String },
}

/// A running engine that has answered `uci`. Dropping it ends the process.
pub struct UciEngine {
    pipes: Pipes,
    name: String,
    options: Vec<String>,
    spins: Vec<Spin>,
}

impl UciEngine {
    /// Starts `program` without arguments. A bare name is looked for with [`locate`].
    pub fn start(program: impl AsRef<Path>) -> Result<UciEngine, UciError> {
        let program = program.as_ref();
        UciEngine::start_command(Command::new(locate(program).as_deref().unwrap_or(program)))
    }

    /// Starts an engine that needs arguments or a directory of its own.
    pub fn start_command(command: Command) -> Result<UciEngine, UciError> {
        UciEngine::connect(command, Duration::ZERO)
    }

    /// Starts an engine whose output is collected every few milliseconds. When thousands of
    /// commands are sent at once, that costs far less than waking up for every line.
    pub fn start_for_bulk(program: &Path) -> Result<UciEngine, UciError> {
        UciEngine::connect(Command::new(program), Duration::from_millis(3))
    }

    fn connect(mut command: Command, pause: Duration) -> Result<UciEngine, UciError> {
        let program = PathBuf::from(command.get_program());
        let name = program.display().to_string();
        let pipes =
            Pipes::open(&mut command, pause).map_err(|cause| UciError::Start { program, cause })?;
        let mut engine = UciEngine { pipes, name, options: Vec::new(), spins: Vec::new() };
        engine.shake_hands()?;
        Ok(engine)
    }

    fn shake_hands(&mut self) -> Result<(), UciError> {
        self.send("uci")?;
        let deadline = Instant::now() + PATIENCE;
        loop {
            let line = self.read_line(deadline)?.to_owned();
            if let Some(name) = line.strip_prefix("id name ") {
                self.name = name.trim().to_owned();
            } else if let Some(option) = line.strip_prefix("option name ") {
                let name = option.split_once(" type ").map_or(option, |(name, _)| name);
                self.options.push(name.trim().to_owned());
                self.spins.extend(Spin::parse(option));
            } else if line == "uciok" {
                return Ok(());
            }
        }
    }

    /// What the engine calls itself, or else its path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the engine offers an option. Case does not matter.
    pub fn has_option(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.eq_ignore_ascii_case(name))
    }

    /// The options that take a whole number.
    pub fn spins(&self) -> &[Spin] {
        &self.spins
    }

    /// Sets an option, which the engine must offer.
    pub fn set_option(&mut self, name: &str, value: impl ToString) -> Result<(), UciError> {
        if !self.has_option(name) {
            return Err(UciError::UnknownOption { engine: self.name.clone(), option: name.into() });
        }
        self.send(&format!("setoption name {name} value {}", value.to_string()))
    }

    /// Sends a command, or several on lines of their own. It never blocks.
    pub fn send(&mut self, command: &str) -> Result<(), UciError> {
        self.pipes.write(format!("{command}\n")).map_err(|silence| silence.of(&self.name))
    }

    /// Sends the position that `moves` reach from `start`.
    pub fn set_position(&mut self, start: &Position, moves: &[Move]) -> Result<(), UciError> {
        let mut command = if *start == Position::start() {
            "position startpos".to_owned()
        } else {
            format!("position fen {start}")
        };
        if !moves.is_empty() {
            command += " moves";
            command.extend(moves.iter().map(|&mv| format!(" {}", start.uci(mv))));
        }
        self.send(&command)
    }

    /// Announces a new game and waits until the engine is ready for it.
    pub fn new_game(&mut self) -> Result<(), UciError> {
        self.send("ucinewgame")?;
        self.wait_until_ready()
    }

    /// Sends `isready` and passes over everything before `readyok`.
    pub fn wait_until_ready(&mut self) -> Result<(), UciError> {
        self.send("isready")?;
        let deadline = Instant::now() + PATIENCE;
        while self.read_line(deadline)? != "readyok" {}
        Ok(())
    }

    /// The next line, trimmed. After [`UciError::Timeout`] nothing is lost, so polling is safe.
    pub fn read_line(&mut self, deadline: Instant) -> Result<&str, UciError> {
        self.pipes.read_line(deadline).map_err(|silence| silence.of(&self.name))
    }

    /// Reads until `bestmove`, showing each `info` line on the way to `on_info`.
    pub fn read_best_move(
        &mut self,
        deadline: Instant,
        mut on_info: impl FnMut(Info<'_>),
    ) -> Result<BestMove, UciError> {
        loop {
            match Reply::parse(self.read_line(deadline)?) {
                Reply::Info(info) => on_info(info),
                Reply::BestMove(best) => return Ok(best),
                Reply::Other => {}
            }
        }
    }
}
