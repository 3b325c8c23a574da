//! The thread that owns the engine.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::Receiver;
use std::thread;

use tabiya_endgame::Syzygy;
use tabiya_nnue::{ClassicNetwork, Network};
use tabiya_rules::Record;

use super::command::{Go, Problem};
use super::options::Setting;
use super::output::Output;
use crate::bench::bench;
use crate::human::{Model, Predictor};
use crate::{Level, Limits, Opponent, Player, Rating, Stop};

pub enum Job {
    SayReady,
    Set(Setting),
    Search(Box<(Option<Record>, Limits)>, Arc<Ticket>),
    Bench(u8),
}

/// One `go`, as both threads see it. Each has its own, so a late `stop` cannot hit the next.
pub struct Ticket {
    pub stop: Stop,
    is_infinite: bool,
    is_answered: AtomicBool,
}

impl Ticket {
    pub fn new(go: &Go) -> Ticket {
        let stop = Stop::default();
        stop.set_pondering(go.ponder);
        Ticket { stop, is_infinite: go.infinite, is_answered: false.into() }
    }

    /// Whether it waits for a command before it answers.
    pub fn is_open_ended(&self) -> bool {
        self.is_infinite || self.stop.is_pondering()
    }

    /// Waits until the answer is wanted.
    fn await_turn(&self) {
        while self.is_open_ended() && !self.stop.is_stopped() {
            thread::park();
        }
        self.is_answered.store(true, SeqCst);
    }

    pub fn is_answered(&self) -> bool {
        self.is_answered.load(SeqCst)
    }
}

pub struct Worker<'a> {
    output: &'a Output,
    player: Player,
    level: Level,
    is_classic: bool,
    /// Only the classic opponent can use such a file, so giving one asks for that opponent.
    has_classic_file: bool,
    shows_chances: bool,
    limits_strength: bool,
    rating: Rating,
    /// Holds the options that apply to every search.
    standing: Limits,
}

impl<'a> Worker<'a> {
    pub fn new(output: &'a Output) -> Worker<'a> {
        let level = Level::STRONGEST;
        let player = Player::new(Opponent::Level(level), fastrand::u64(..));
        Worker {
            output,
            player,
            level,
            is_classic: false,
            limits_strength: false,
            rating: Rating::USUAL,
            has_classic_file: false,
            shows_chances: false,
            standing: Limits::default(),
        }
    }

    pub fn run(mut self, queue: Receiver<Job>) {
        for job in queue {
            match job {
                Job::SayReady => self.output.line("readyok"),
                Job::Set(setting) => {
                    self.set(setting).unwrap_or_else(|error| self.output.problem(&error))
                }
                Job::Search(task, ticket) => match *task {
                    (Some(record), limits) => self.search(&record, limits, &ticket),
                    (None, _) => {
                        self.output.problem(&Problem::NoPosition);
                        ticket.await_turn();
                        self.output.line("bestmove 0000");
                    }
                },
                Job::Bench(depth) => {
                    let total = bench(depth);
                    self.output.line(&format!(
                        "{} nodes {} nps",
                        total.nodes,
                        total.nodes_per_second()
                    ));
                }
            }
        }
    }

    fn search(&mut self, record: &Record, limits: Limits, ticket: &Ticket) {
        let (output, position) = (self.output, record.position());
        let limits =
            Limits { lines: self.standing.lines, overhead: self.standing.overhead, ..limits };
        let is_classic = self.is_classic || self.has_classic_file;
        self.player.opponent = match (is_classic, self.limits_strength) {
            (true, _) => Opponent::Classic,
            (false, true) => Opponent::Rated(self.rating),
            (false, false) => Opponent::Level(self.level),
        };
        let mut reported_nodes = None;
        let analysis = self.player.think(record, &limits, &ticket.stop, |analysis| {
            reported_nodes = Some(analysis.nodes);
            output.progress(position, analysis, self.shows_chances);
        });
        if reported_nodes != Some(analysis.nodes) {
            output.progress(position, &analysis, self.shows_chances);
        }
        if let Some(damage) = self.player.engine.syzygy.as_ref().and_then(Syzygy::take_damage) {
            output.problem(&damage);
        }
        ticket.await_turn();
        output.best_move(position, analysis.lines.first().map_or(&[], |line| &line.moves));
    }

    fn set(&mut self, setting: Setting) -> Result<(), Box<dyn Error>> {
        let engine = &mut self.player.engine;
        match setting {
            Setting::Hash(megabytes) => engine.set_hash(megabytes)?,
            Setting::ClearHash => engine.clear(),
            Setting::Threads(threads) => engine.set_threads(threads),
            Setting::Lines(lines) => self.standing.lines = lines,
            Setting::Overhead(overhead) => self.standing.overhead = overhead,
            Setting::Level(level) => self.level = level,
            Setting::Classic(is_classic) => self.is_classic = is_classic,
            Setting::LimitStrength(limits) => self.limits_strength = limits,
            Setting::Rating(rating) => self.rating = rating,
            Setting::Likeliest(is_on) => self.player.plays_likeliest = is_on,
            Setting::Network(Some(path)) => self.load_network(&path)?,
            Setting::Network(None) => {
                engine.set_network(Network::embedded());
                self.player.classic_network = ClassicNetwork::embedded();
                self.has_classic_file = false;
                self.player.predictor = None;
            }
            Setting::Syzygy(folders) => {
                let opened = folders.map(|it| Syzygy::open(it.as_os_str())).transpose();
                engine.syzygy =
                    opened.map_err(|error| format!("SyzygyPath is not used: {error}"))?;
                engine.clear();
            }
            Setting::ShowChances(shows_chances) => self.shows_chances = shows_chances,
            #[cfg(feature = "tuning")]
            Setting::Margin(margin, value) => margin.set(value),
            Setting::Variant(_) | Setting::Ponder => {}
        }
        Ok(())
    }

    /// A file of any architecture replaces the network of its kind.
    fn load_network(&mut self, path: &Path) -> Result<(), String> {
        self.has_classic_file = match Network::load(path) {
            Ok(network) => {
                self.player.engine.set_network(Arc::new(network));
                false
            }
            Err(_) if let Ok(model) = Model::load(path) => {
                self.player.predictor = Some(Box::new(Predictor::new(Arc::new(model))));
                false
            }
            Err(error) => {
                let refusal = |_| format!("EvalFile {} is not used: {error}", path.display());
                self.player.classic_network =
                    Arc::new(ClassicNetwork::load(path).map_err(refusal)?);
                true
            }
        };
        Ok(())
    }
}
