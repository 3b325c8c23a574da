//! Asks one engine about the probes of a batch of games.

use std::fmt::Write;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tabiya_rules::{Move, Position};

use super::branch::{Probe, probes};
use super::explore::add_leaves;
use super::focus::Focus;
use super::games::Batch;
use super::tactics::is_quiet;
use super::{Labelling, Route};
use crate::data::Sample;
use crate::uci::{Info, Score, UciEngine, UciError};

const PATIENCE: Duration = Duration::from_secs(120);
/// Larger scores stand for mates and known wins, not for an amount of advantage.
pub(super) const LARGEST_SCORE: i32 = 4000;

pub(super) struct Teacher {
    engine: UciEngine,
    route: Route,
    focus: Option<Focus>,
    /// UCI forbids a `go` during a search, but Stockfish is known to queue it.
    queues_commands: bool,
}

/// One of the teacher's lines.
#[derive(Clone, Copy)]
struct Line {
    first: Move,
    end: Position,
    /// For the side to move in the probe.
    score: i32,
}

impl Teacher {
    pub(super) fn start(labelling: &Labelling) -> Result<Teacher, UciError> {
        let (mut engine, route) = (UciEngine::start_for_bulk(&labelling.teacher)?, labelling.route);
        let lines = match route {
            Route::Lines(count) => count,
            Route::Search(_) => 1,
        };
        // A table that fits in the processor's cache is the fastest for such short searches.
        for (option, value) in [("Hash", 1), ("MultiPV", lines)] {
            if engine.has_option(option) {
                engine.set_option(option, value)?;
            }
        }
        let queues_commands = engine.name().starts_with("Stockfish");
        Ok(Teacher { engine, route, focus: labelling.focus.then(Focus::new), queues_commands })
    }

    pub(super) fn name(&self) -> &str {
        self.engine.name()
    }

    /// The result depends only on the batch and the seed, not on what the teacher did before.
    pub(super) fn label(
        &mut self,
        batch: &Batch,
        seed: u64,
        explore: u64,
    ) -> Result<Vec<Sample>, UciError> {
        self.engine.new_game()?;
        let mut rng = batch.rng(seed);
        let mut round: Vec<Probe> =
            batch.games().flat_map(|(origin, game)| probes(game, origin, &mut rng)).collect();
        if let Some(focus) = &mut self.focus {
            focus.thin_probes(&mut round, &mut rng);
        }
        if explore > 0 {
            add_leaves(&mut round, explore, &mut rng);
        }
        let mut samples = Vec::new();
        while !round.is_empty() {
            round = self.label_round(&round, &mut samples, &mut rng)?;
        }
        Ok(samples)
    }

    /// Returns the probes that follow from this round's.
    fn label_round(
        &mut self,
        round: &[Probe],
        samples: &mut Vec<Sample>,
        rng: &mut Rng,
    ) -> Result<Vec<Probe>, UciError> {
        let mut sequels = Vec::new();
        for group in round.chunks(if self.queues_commands { round.len() } else { 1 }) {
            let (asked, questions): (Vec<_>, Vec<_>) =
                group.iter().filter_map(|probe| Some((probe, self.question(probe, rng)?))).unzip();
            self.engine.send(&questions.join("\n"))?;
            for probe in asked {
                let lines = self.read_lines(&probe.position)?;
                samples.extend(lines.iter().filter_map(|line| self.sample(probe, line)));
                sequels.extend(lines.first().and_then(|best| self.sequel(probe, best, rng)));
            }
        }
        Ok(sequels)
    }

    fn question(&mut self, probe: &Probe, rng: &mut Rng) -> Option<String> {
        let position = &probe.position;
        match self.route {
            Route::Search(nodes) => Some(format!("position fen {position}\ngo nodes {nodes}")),
            Route::Lines(count) => {
                let mut moves = probe.candidates(count, rng);
                if let Some(focus) = &mut self.focus {
                    focus.thin_moves(position, &mut moves, rng);
                }
                let mut text = format!("position fen {position}\ngo depth 1 searchmoves");
                for &mv in &moves {
                    let _ = write!(text, " {}", position.uci(mv));
                }
                (!moves.is_empty()).then_some(text)
            }
        }
    }

    /// The last word on each line, best first.
    fn read_lines(&mut self, position: &Position) -> Result<Vec<Line>, UciError> {
        let mut lines: Vec<(usize, Option<Line>)> = Vec::new();
        self.engine.read_best_move(Instant::now() + PATIENCE, |info| {
            if info.score.is_some() && !info.is_bound {
                let place = info.multipv.unwrap_or(1);
                lines.retain(|&(other, _)| other != place);
                lines.push((place, Line::of(&info, position)));
            }
        })?;
        lines.sort_by_key(|&(place, _)| place);
        Ok(lines.into_iter().filter_map(|(_, line)| line).collect())
    }

    fn sample(&self, probe: &Probe, line: &Line) -> Option<Sample> {
        let root = &probe.position;
        let is_tactical = root.captured(line.first).or(line.first.promotion()).is_some();
        let position = match self.route {
            Route::Lines(_) => &line.end,
            Route::Search(_) if is_tactical => return None,
            Route::Search(_) => root,
        };
        let score = if position.turn() == root.turn() { line.score } else { -line.score };
        is_quiet(position).then(|| Sample::new(position, score as i16, probe.origin))
    }

    fn sequel(&self, probe: &Probe, best: &Line, rng: &mut Rng) -> Option<Probe> {
        let reached = match self.route {
            Route::Lines(_) => best.end,
            Route::Search(_) => probe.position.after_unchecked(best.first),
        };
        probe.sequel(&reached, best.score, rng)
    }
}

impl Line {
    fn of(info: &Info<'_>, position: &Position) -> Option<Line> {
        let Some(Score::Centipawns(score)) = info.score else { return None };
        let mut steps = info.line(position);
        let (first, next) = steps.next()?;
        let end = steps.last().map_or(next, |(_, end)| end);
        (-LARGEST_SCORE..=LARGEST_SCORE).contains(&score).then_some(Line { first, end, score })
    }
}
