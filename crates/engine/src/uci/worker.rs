//! The thread that owns the engine.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::Receiver;
use std::thread;

use tabiya_nnue::{ClassicNetwork, Network};
use tabiya_rules::Record;

use super::command::Go;
use super::options::Setting;
use super::output::Output;
use crate::bench::bench;
use crate::{Level, Limits, Opponent, Player, Stop};

pub enum Job {
    SayReady,
    Set(Setting),
    Search(Box<(Record, Limits)>, Arc<Ticket>),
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

    pub fn is_answered(&self) -> bool {
        self.is_answered.load(SeqCst)
    }
}

pub struct Worker<'a> {
    output: &'a Output,
    player: Player,
    level: Level,
    is_classic: bool,
    /// Holds the options that apply to every search.
    standing: Limits,
}

impl<'a> Worker<'a> {
    pub fn new(output: &'a Output) -> Worker<'a> {
        let level = Level::STRONGEST;
        let player = Player::new(Opponent::Level(level), fastrand::u64(..));
        Worker { output, player, level, is_classic: false, standing: Limits::default() }
    }

    pub fn run(mut self, queue: Receiver<Job>) {
        for job in queue {
            match job {
                Job::SayReady => self.output.line("readyok"),
                Job::Set(setting) => {
                    self.set(setting).unwrap_or_else(|error| self.output.problem(&error))
                }
                Job::Search(task, ticket) => self.search(&task.0, task.1, &ticket),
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
        self.player.opponent =
            if self.is_classic { Opponent::Classic } else { Opponent::Level(self.level) };
        let mut reported_nodes = None;
        let analysis = self.player.think(record, &limits, &ticket.stop, |analysis| {
            reported_nodes = Some(analysis.nodes);
            output.progress(position, analysis);
        });
        if reported_nodes != Some(analysis.nodes) {
            output.progress(position, &analysis);
        }
        while ticket.is_open_ended() && !ticket.stop.is_stopped() {
            thread::park();
        }
        ticket.is_answered.store(true, SeqCst);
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
            Setting::Network(Some(path)) => self.load_network(&path)?,
            Setting::Network(None) => {
                engine.set_network(Network::embedded());
                self.player.classic_network = ClassicNetwork::embedded();
            }
            Setting::Variant(_) | Setting::Ponder => {}
        }
        Ok(())
    }

    /// A file of either architecture replaces the network of its kind.
    fn load_network(&mut self, path: &Path) -> Result<(), String> {
        match Network::load(path) {
            Ok(network) => self.player.engine.set_network(Arc::new(network)),
            Err(error) => {
                let refusal = |_| format!("EvalFile {} is not used: {error}", path.display());
                self.player.classic_network =
                    Arc::new(ClassicNetwork::load(path).map_err(refusal)?);
            }
        }
        Ok(())
    }
}
