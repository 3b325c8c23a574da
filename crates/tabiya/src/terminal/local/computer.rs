//! Engines, ours or another's, thinking on a thread while the screen goes on.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use tabiya_engine::{Decision, Engine, HINT_NODES, Limits, Opponent, Player, Stop, TimeLeft};
use tabiya_i18n::Message;
use tabiya_lab::uci::{UciEngine, UciError};
use tabiya_rules::{Color, Game, Move, Record, Variant};

use super::Seat;

/// What a move may take in a game without a clock.
const UNTIMED_MOVE: Duration = Duration::from_secs(2);
/// Kept back from each move for the time between an engine's answer and the clock's press.
const OVERHEAD: Duration = Duration::from_millis(100);
const HINT_HASH_MB: usize = 8;
/// How long an outside engine may overrun before it counts as hung.
const GRACE: Duration = Duration::from_secs(30);

/// A search in the background. Dropping it stops the search.
pub struct Job<T> {
    stop: Stop,
    answer: Receiver<Result<T>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Stop) -> Result<T> + Send + 'static) -> Job<T> {
        let (stop, (sender, answer)) = (Stop::default(), mpsc::channel());
        let signal = stop.clone();
        thread::spawn(move || sender.send(work(&signal)).ok());
        Job { stop, answer }
    }

    /// `None` until it is done.
    pub fn answer(&self) -> Option<Result<T>> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(anyhow!(tr!("terminal-search-broke-off")))),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

pub enum Advice {
    Hint(Move),
    /// The computer's answer, as that side, to the offer of a draw.
    Draw {
        by: Color,
        accepts: bool,
    },
}

pub fn hint(record: &Record) -> Job<Advice> {
    let record = record.clone();
    Job::start(move |stop| {
        let search =
            |limits: &Limits| Engine::new(HINT_HASH_MB, 1).search(&record, limits, stop, |_| {});
        let best = tabiya_engine::hint(&record, HINT_NODES, stop, search);
        best.map(Advice::Hint).with_context(|| tr!("terminal-engine-has-no-move"))
    })
}

/// UCI has no offers, so our engine at full strength answers for an outside one.
pub fn offer_draw(record: &Record, seat: &Seat, by: Color) -> Job<Advice> {
    let opponent =
        if let Seat::Computer(opponent) = seat { *opponent } else { Opponent::STRONGEST };
    let record = record.clone();
    Job::start(move |stop| {
        Ok(Advice::Draw { by, accepts: opponent.accepts_draw(&record, by, stop) })
    })
}

pub struct Computer {
    pub name: Message,
    brain: Arc<Mutex<Brain>>,
}

enum Brain {
    Ours(Box<Player>),
    /// The engine is started again after it has failed.
    Outside(PathBuf, Option<UciEngine>),
}

impl Computer {
    /// `None` for a person.
    pub fn for_seat(seat: &Seat, variant: Variant) -> Result<Option<Computer>> {
        let (name, brain) = match seat {
            Seat::Human => return Ok(None),
            Seat::Computer(opponent) => {
                (seat.label(), Brain::Ours(Box::new(Player::new(*opponent, fastrand::u64(..)))))
            }
            Seat::Outside(program) => {
                let engine = start_outside(program, variant)?;
                (Message::verbatim(engine.name()), Brain::Outside(program.clone(), Some(engine)))
            }
        };
        Ok(Some(Computer { name, brain: Arc::new(Mutex::new(brain)) }))
    }

    /// Chooses a move for the side whose turn has lasted for `spent`.
    pub fn think(&self, game: &Game, spent: Duration, takes_time: bool) -> Job<Decision> {
        let (brain, game, began) = (Arc::clone(&self.brain), game.clone(), Instant::now());
        Job::start(move |stop| {
            let decision =
                match &mut *brain.lock().map_err(|_| anyhow!(tr!("terminal-engine-crashed")))? {
                    Brain::Ours(player) => player
                        .decide(&game, &limits(&game, spent), stop)
                        .with_context(|| tr!("terminal-engine-has-no-move"))?,
                    Brain::Outside(program, slot) => {
                        let restart = || start_outside(program, game.position().variant());
                        let mut engine = slot.take().map_or_else(restart, Ok)?;
                        let mv = ask_outside(&mut engine, &game, spent, stop)?;
                        *slot = Some(engine);
                        Decision::at_once(mv)
                    }
                };
            if takes_time {
                thread::sleep(decision.think_time.saturating_sub(spent + began.elapsed()));
            }
            Ok(decision)
        })
    }
}

fn time_left(game: &Game, color: Color, spent: Duration) -> Option<TimeLeft> {
    let spent = if color == game.position().turn() { spent + OVERHEAD } else { Duration::ZERO };
    let left = TimeLeft::on(game.clock()?, color, spent);
    // To some engines, no time at all means no limit.
    Some(TimeLeft { time: left.time.max(Duration::from_millis(1)), ..left })
}

fn limits(game: &Game, spent: Duration) -> Limits {
    let clock = time_left(game, game.position().turn(), spent);
    Limits { move_time: clock.is_none().then_some(UNTIMED_MOVE), clock, ..Limits::default() }
}

fn start_outside(program: &Path, variant: Variant) -> Result<UciEngine> {
    let mut engine = UciEngine::start(program)?;
    if variant == Variant::Chess960 {
        ensure!(
            engine.has_option("UCI_Chess960"),
            tr!("terminal-engine-no-chess960", name = engine.name())
        );
        engine.set_option("UCI_Chess960", true)?;
    }
    engine.new_game()?;
    Ok(engine)
}

fn ask_outside(engine: &mut UciEngine, game: &Game, spent: Duration, stop: &Stop) -> Result<Move> {
    engine.set_position(game.record().start(), game.record().moves())?;
    engine.send(&go_command(game, spent))?;
    let allowed =
        time_left(game, game.position().turn(), spent).map_or(UNTIMED_MOVE, |own| own.time);
    let (deadline, mut has_stopped) = (Instant::now() + allowed + GRACE, false);
    let best = loop {
        match engine.read_best_move(Instant::now() + Duration::from_millis(20), |_| {}) {
            Err(UciError::Timeout(_)) if Instant::now() < deadline => {}
            answer => break answer?,
        }
        if stop.is_stopped() && !std::mem::replace(&mut has_stopped, true) {
            engine.send("stop")?;
        }
    };
    let illegal =
        |_| anyhow!(tr!("terminal-engine-illegal", name = engine.name(), text = best.text));
    game.position().parse_uci(&best.text).map_err(illegal)
}

fn go_command(game: &Game, spent: Duration) -> String {
    let [Some(white), Some(black)] = Color::ALL.map(|color| time_left(game, color, spent)) else {
        return format!("go movetime {}", UNTIMED_MOVE.as_millis());
    };
    let [wtime, btime, winc, binc] =
        [white.time, black.time, white.increment, black.increment].map(|time| time.as_millis());
    let moves_to_go = game.position().turn().pick(white.moves_to_go, black.moves_to_go);
    let moves_to_go = moves_to_go.map_or(String::new(), |moves| format!(" movestogo {moves}"));
    format!("go wtime {wtime} btime {btime} winc {winc} binc {binc}{moves_to_go}")
}
