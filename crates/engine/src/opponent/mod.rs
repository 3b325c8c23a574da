//! The computer as someone to play against.

mod classic;
mod glance;
mod level;

use std::sync::Arc;

use fastrand::Rng;
use tabiya_nnue::{ClassicNetwork, Evaluator};
use tabiya_rules::{Move, MoveList, Record};

pub use level::Level;

use crate::{Analysis, Engine, Limits, Line, Stop};
use level::Style;

/// Who the computer plays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Level(Level),
    /// A small network that looks two half-moves ahead.
    Classic,
}

/// Chooses an [`Opponent`]'s moves. Below the top level, the same seed gives the same moves on any
/// machine, so long as the clock allows.
pub struct Player {
    pub opponent: Opponent,
    pub(crate) engine: Engine,
    pub(crate) classic_network: Arc<ClassicNetwork>,
    random: Rng,
}

impl Player {
    pub fn new(opponent: Opponent, seed: u64) -> Player {
        let hash_mb = if opponent == Opponent::Level(Level::STRONGEST) { 16 } else { 1 };
        let (engine, classic_network) = (Engine::new(hash_mb, 1), ClassicNetwork::embedded());
        Player { opponent, engine, classic_network, random: Rng::with_seed(seed) }
    }

    /// The move to play, or `None` if there is no legal one. Only the top level needs a limit.
    pub fn choose(&mut self, record: &Record, limits: &Limits, stop: &Stop) -> Option<Move> {
        self.think(record, limits, stop, |_| {}).best_move()
    }

    /// The first line of the result begins with the move to play.
    pub(crate) fn think(
        &mut self,
        record: &Record,
        limits: &Limits,
        stop: &Stop,
        on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let moves = limits.root_moves(record.position());
        let Opponent::Level(level) = self.opponent else {
            let line = classic::choose(&self.classic_network, record, &moves);
            return Analysis { lines: line.into_iter().collect(), depth: 2, ..Analysis::default() };
        };
        match level.style(record.position()) {
            Style::Full => self.engine.search(record, limits, stop, on_progress),
            Style::Search { nodes, lines, temperature } => {
                let nodes = Some(limits.nodes.map_or(nodes, |limit| limit.min(nodes)));
                let limits = Limits { nodes, lines, ..limits.clone() };
                let analysis = self.engine.search(record, &limits, stop, |_| {});
                self.settle_on_one(analysis, temperature)
            }
            Style::Glance { sight, temperature } => self.glance(record, &moves, sight, temperature),
        }
    }

    fn glance(
        &mut self,
        record: &Record,
        moves: &MoveList,
        sight: glance::Sight,
        temperature: f64,
    ) -> Analysis {
        let evaluator = Evaluator::new(Arc::clone(self.engine.network()));
        let analysis =
            glance::Glance::new(evaluator, sight, self.random.u64(..)).weigh(record, moves);
        self.settle_on_one(analysis, temperature)
    }

    /// Keeps one line. One that is `temperature` centipawns worse is e times less likely.
    fn settle_on_one(&mut self, mut analysis: Analysis, temperature: f64) -> Analysis {
        // The greatest score after adding Gumbel noise is a draw from exactly that distribution.
        let mut appeal = |line: &Line| {
            f64::from(line.score.centipawns()) - temperature * (-self.random.f64().ln()).ln()
        };
        let weighed = analysis.lines.drain(..).map(|line| (appeal(&line), line));
        let chosen = weighed.max_by(|a, b| a.0.total_cmp(&b.0));
        analysis.lines.extend(chosen.map(|(_, line)| line));
        analysis
    }
}
