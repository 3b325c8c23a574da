//! Iterative deepening: the root is searched one half-move deeper each time, so that there is always
//! a move to play, and each iteration orders the moves of the next.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use tabiya_rules::Move;

use super::margins::{aspiration_min_depth, aspiration_window};
use super::mate::MateHunt;
use super::node::Expect;
use super::time::Confidence;
use super::value::{DRAW, INFINITE, MAX_PLY, is_mate, mated_at};
use super::{POLL_INTERVAL, Search, Shared, Variation};
use crate::{Analysis, Line, Score};

const MAX_DEPTH: i32 = MAX_PLY as i32 - 20;
/// Before it gives up on a mate that was asked for, the search spends this much on a proof.
const LAST_MATE_HUNT_NODES: u64 = 30_000_000;

#[derive(Clone)]
struct RootLine {
    value: i32,
    is_lower_bound: bool,
    /// Never empty.
    moves: Variation,
}

impl RootLine {
    fn of_move(mv: Move, value: i32) -> RootLine {
        RootLine { value, is_lower_bound: false, moves: [mv].into_iter().collect() }
    }
}

impl Search<'_> {
    /// Searches until a limit is reached, then ends the helpers' searches too.
    pub fn lead(mut self, on_progress: &mut dyn FnMut(&Analysis)) -> Analysis {
        let mut lines = self.placeholder_lines(self.shared.limits.lines);
        let mut hunt = self.shared.limits.mate.map(MateHunt::within);
        let (mut stable_iterations, mut average) = (0, DRAW);
        let mut depth_done = 0;
        for depth in 1..=MAX_DEPTH {
            let previous_best = lines[0].moves[0];
            self.iterate(depth, &mut lines);
            if self.is_stopped {
                break;
            }
            depth_done = depth;
            if let Some(hunt) = &mut hunt {
                self.hunt_mate(hunt, depth, &mut lines);
            }
            on_progress(&self.analysis(depth, &lines));

            let (best, value) = (lines[0].moves[0], lines[0].value);
            stable_iterations = if best == previous_best { stable_iterations + 1 } else { 0 };
            average = if depth == 1 { value } else { (2 * average + value) / 3 };
            let confidence = Confidence {
                stable_iterations,
                effort_on_best: self.share_of_effort(best),
                score_drop: average - value,
                is_only_move: self.shared.root_moves.len() == 1,
            };
            if self.is_finished(depth, value, &confidence) {
                break;
            }
        }
        self.shared.is_over.store(true, Relaxed);
        self.analysis(depth_done.max(1), &lines)
    }

    /// Fills the hash table for the leader.
    pub fn help(mut self) {
        let mut lines = self.placeholder_lines(1);
        for depth in 1..=MAX_DEPTH {
            self.iterate(depth, &mut lines);
            if self.is_stopped {
                return;
            }
        }
    }

    /// Something legal to answer with if the first iteration is cut short.
    fn placeholder_lines(&self, count: usize) -> Vec<RootLine> {
        let moves = self.shared.root_moves.iter().take(count.max(1));
        moves.map(|&mv| RootLine::of_move(mv, DRAW)).collect()
    }

    /// While a mate that was asked for is missing, a proof gets as many nodes as the search has had.
    fn hunt_mate(&mut self, hunt: &mut MateHunt, depth: i32, lines: &mut [RootLine]) {
        let nodes =
            if self.is_deep_enough(depth) { LAST_MATE_HUNT_NODES } else { self.main_nodes() };
        if !self.is_mate_asked_for(lines[0].value)
            && let Some((mv, length)) = self.prove_mate(hunt, nodes)
        {
            put_first(lines, RootLine::of_move(mv, -mated_at(2 * length - 1)));
        }
    }

    /// Finds each line in turn among the moves that the lines before it have left.
    fn iterate(&mut self, depth: i32, lines: &mut [RootLine]) {
        self.root_depth = depth;
        self.candidates.clone_from(&self.shared.root_moves);
        for index in 0..lines.len() {
            if let Some(found) = self.aspire(depth, &lines[index]) {
                put_first(&mut lines[index..], found);
            }
            if self.is_stopped {
                return;
            }
            self.candidates.retain(|mv| *mv != lines[index].moves[0]);
        }
        lines.sort_by_key(|line| Reverse(line.value));
    }

    /// Searches within a narrow window around the last score, and widens it until the score fits.
    /// If it is stopped, it returns the latest move that proved better than the others.
    fn aspire(&mut self, depth: i32, previous: &RootLine) -> Option<RootLine> {
        let root = *self.shared.record.position();
        let is_guessable = depth >= aspiration_min_depth() && !is_mate(previous.value);
        let mut width = if is_guessable {
            aspiration_window() + previous.value.abs() / 24
        } else {
            2 * INFINITE
        };
        let (mut alpha, mut beta) = (previous.value - width, previous.value + width);
        let (mut found, mut shortening) = (None, 0);
        self.favourite = Some(previous.moves[0]);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            self.frames[0].variation.clear();
            let value =
                self.node(&root, (depth - shortening).max(1), alpha, beta, Expect::Principal);
            if !self.frames[0].variation.is_empty() {
                let moves = self.frames[0].variation.clone();
                found = Some(RootLine { value, is_lower_bound: value >= beta, moves });
                self.favourite = self.frames[0].variation.first().copied();
            }
            if self.is_stopped || alpha < value && value < beta {
                return found;
            }
            if value <= alpha {
                (alpha, beta, shortening) = (value - width, alpha.midpoint(beta).max(value + 1), 0);
            } else {
                // A move that beats the window is worth confirming quickly.
                (beta, shortening) =
                    (value + width, if is_mate(value) { 0 } else { (shortening + 1).min(3) });
            }
            width = (width + width / 2).min(2 * INFINITE);
        }
    }

    fn is_finished(&self, depth: i32, value: i32, confidence: &Confidence) -> bool {
        let limits = self.shared.limits;
        self.is_mate_asked_for(value)
            || self.is_deep_enough(depth)
            || limits.nodes.is_some_and(|limit| self.total_nodes() >= limit)
            || self.shared.timer.has_had_enough(confidence) && !self.shared.stop.is_pondering()
    }

    fn is_deep_enough(&self, depth: i32) -> bool {
        self.shared.limits.depth.is_some_and(|limit| depth >= limit.into())
    }

    fn is_mate_asked_for(&self, value: i32) -> bool {
        match (Score::from_value(value), self.shared.limits.mate) {
            (Score::Mate(moves), Some(limit)) => moves.unsigned_abs() <= limit,
            _ => false,
        }
    }

    /// Without those spent on proving a mate.
    fn main_nodes(&self) -> u64 {
        self.effort.iter().map(|(_, nodes)| nodes).sum()
    }

    fn share_of_effort(&self, best: Move) -> f64 {
        let spent = self.effort.iter().find(|(mv, _)| *mv == best).map_or(0, |(_, nodes)| *nodes);
        spent as f64 / self.nodes.max(1) as f64
    }

    fn total_nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.nodes % POLL_INTERVAL
    }

    fn analysis(&self, depth: i32, lines: &[RootLine]) -> Analysis {
        let Shared { record, endings, .. } = self.shared;
        let line = |found: &RootLine| {
            let mut line =
                Line { score: Score::from_value(found.value), moves: found.moves.to_vec() };
            endings.complete(record.position(), &mut line);
            line
        };
        let bounded_line = lines.iter().position(|line| line.is_lower_bound);
        let mut lines: Vec<Line> = lines.iter().map(line).collect();
        // After an unfinished iteration, later lines may still have the scores of the one before.
        for index in 1..lines.len() {
            lines[index].score = lines[index].score.min(lines[index - 1].score);
        }
        Analysis {
            lines,
            bounded_line,
            depth: depth as u8,
            selective_depth: self.deepest_ply,
            nodes: self.total_nodes(),
            time: self.shared.timer.elapsed(),
            hash_full: self.shared.table.fullness(),
            table_hits: endings.hits(),
            is_known_draw: endings.is_root_drawn(),
        }
    }
}

/// Replaces the first line. If the new move led a later line, that one takes over the replaced one.
fn put_first(lines: &mut [RootLine], line: RootLine) {
    let former = lines.iter().position(|other| other.moves[0] == line.moves[0]);
    lines.swap(0, former.unwrap_or(0));
    lines[0] = line;
}
