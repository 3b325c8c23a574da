//! Our engine or an outside one, behind one way of asking.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tabiya_engine::{Analysis, Engine, Limits, Line, Score, Stop};
use tabiya_lab::uci::{self, Info, UciEngine, UciError};
use tabiya_rules::{Position, Record, Variant};

use super::Args;

const POLL: Duration = Duration::from_millis(50);
/// How long an outside engine may go on after its time, or after being told to stop.
const GRACE: Duration = Duration::from_secs(30);

pub enum Analyser {
    Ours(Box<Engine>),
    Outside(UciEngine),
}

impl Analyser {
    pub fn outside(program: &Path, args: &Args) -> Result<Analyser> {
        let mut engine = UciEngine::start(program)?;
        if engine.has_option("Hash") {
            engine.set_option("Hash", args.hash)?;
        }
        for (option, value) in [("Threads", args.threads), ("MultiPV", args.lines.get().into())] {
            if value > 1 {
                engine.set_option(option, value)?;
            }
        }
        if args.start.variant() == Variant::Chess960 {
            engine.set_option("UCI_Chess960", true)?;
        }
        Ok(Analyser::Outside(engine))
    }

    /// No search owes anything to the one before.
    pub fn search(
        &mut self,
        record: &Record,
        limits: &Limits,
        stop: &Stop,
        on_progress: impl FnMut(&Analysis),
    ) -> Result<Analysis> {
        match self {
            Analyser::Ours(engine) => {
                engine.clear();
                Ok(engine.search(record, limits, stop, on_progress))
            }
            _ if record.position().count_legal_moves() == 0 => Ok(Analysis::default()),
            Analyser::Outside(engine) => ask(engine, record, limits, stop, on_progress),
        }
    }
}

fn ask(
    engine: &mut UciEngine,
    record: &Record,
    limits: &Limits,
    stop: &Stop,
    mut on_progress: impl FnMut(&Analysis),
) -> Result<Analysis> {
    engine.new_game()?;
    engine.set_position(record.start(), record.moves())?;
    engine.send(&go(limits))?;
    let (began, mut heard, mut has_stopped) = (Instant::now(), Heard::default(), false);
    let mut patience = limits.move_time.map(|time| time.saturating_add(GRACE));
    let best = loop {
        match engine
            .read_best_move(Instant::now() + POLL, |info| heard.add(record.position(), info))
        {
            Err(UciError::Timeout(_)) if patience.is_none_or(|time| began.elapsed() < time) => {}
            answer => break answer?,
        }
        on_progress(&heard.analysis(began));
        if stop.is_stopped() && !std::mem::replace(&mut has_stopped, true) {
            engine.send("stop")?;
            patience = Some(began.elapsed() + GRACE);
        }
    };
    let (name, analysis) = (engine.name(), heard.analysis(began));
    let illegal = || format!("the engine {name} chose {:?}, which is no legal move", best.text);
    record.position().parse_uci(&best.text).with_context(illegal)?;
    ensure!(!analysis.lines.is_empty(), "the engine {name} gave no line with a score");
    Ok(analysis)
}

fn go(limits: &Limits) -> String {
    let parts = [
        limits.depth.map(|depth| format!(" depth {depth}")),
        limits.nodes.map(|nodes| format!(" nodes {nodes}")),
        // To some engines, no time at all means no limit.
        limits.move_time.map(|time| format!(" movetime {}", time.as_millis().max(1))),
    ];
    format!("go{}", String::from_iter(parts.into_iter().flatten()))
}

/// The latest word on each line.
#[derive(Default)]
struct Heard {
    lines: BTreeMap<usize, Line>,
    depth: u32,
    nodes: u64,
}

impl Heard {
    fn add(&mut self, position: &Position, info: Info) {
        self.nodes = info.nodes.unwrap_or(self.nodes);
        let moves = Vec::from_iter(info.line(position).map(|(mv, _)| mv));
        let score = match info.score.filter(|_| !moves.is_empty()) {
            Some(uci::Score::Centipawns(value)) => Score::Centipawns(value),
            Some(uci::Score::Mate(moves)) => Score::Mate(moves),
            None => return,
        };
        // A bound has hardly any line, and is news only if the move is another.
        let place = info.multipv.unwrap_or(1);
        if !info.is_bound || self.lines.get(&place).is_none_or(|known| known.moves[0] != moves[0]) {
            self.depth = self.depth.max(info.depth.unwrap_or(0));
            self.lines.insert(place, Line { score, moves });
        }
    }

    fn analysis(&self, began: Instant) -> Analysis {
        Analysis {
            lines: self.lines.values().cloned().collect(),
            depth: self.depth.try_into().unwrap_or(u8::MAX),
            nodes: self.nodes,
            time: began.elapsed(),
            ..Analysis::default()
        }
    }
}
