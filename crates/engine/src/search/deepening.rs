//! Iterative deepening: the root is searched one half-move deeper each time, so that there is always
//! a move to play, and each iteration orders the moves of the next.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use tabiya_rules::{Move, MoveList};

use super::margins::{ASPIRATION_MIN_DEPTH, ASPIRATION_WINDOW};
use super::node::Expect;
use super::time::Confidence;
use super::value::{DRAW, INFINITE, MAX_PLY, is_mate};
use super::{POLL_INTERVAL, Search, Variation};
use crate::{Analysis, Line, Score};

const MAX_DEPTH: i32 = MAX_PLY as i32 - 20;

#[derive(Clone)]
struct RootLine {
    value: i32,
    /// Never empty.
    moves: Variation,
}

impl Search<'_> {
    /// Searches until a limit is reached, then ends the helpers' searches too.
    pub fn lead(mut self, on_progress: &mut dyn FnMut(&Analysis)) -> Analysis {
        let moves = self.shared.limits.root_moves(self.shared.record.position());
        let mut lines = self.placeholder_lines(&moves, self.shared.limits.lines);
        let (mut stable_iterations, mut average) = (0, DRAW);
        let mut depth_done = 0;
        for depth in 1..=MAX_DEPTH {
            let previous_best = lines[0].moves[0];
            self.iterate(depth, &moves, &mut lines);
            if self.is_stopped {
                break;
            }
            depth_done = depth;
            on_progress(&self.analysis(depth, &lines));

            let (best, value) = (lines[0].moves[0], lines[0].value);
            stable_iterations = if best == previous_best { stable_iterations + 1 } else { 0 };
            average = if depth == 1 { value } else { (2 * average + value) / 3 };
            let confidence = Confidence {
                stable_iterations,
                effort_on_best: self.share_of_effort(best),
                score_drop: average - value,
                is_only_move: moves.len() == 1,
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
        let moves = self.shared.limits.root_moves(self.shared.record.position());
        let mut lines = self.placeholder_lines(&moves, 1);
        for depth in 1..=MAX_DEPTH {
            self.iterate(depth, &moves, &mut lines);
            if self.is_stopped {
                return;
            }
        }
    }

    /// Something legal to answer with if the first iteration is cut short.
    fn placeholder_lines(&self, moves: &[Move], count: usize) -> Vec<RootLine> {
        let line = |&mv| RootLine { value: DRAW, moves: [mv].into_iter().collect() };
        moves.iter().take(count.max(1)).map(line).collect()
    }

    /// Finds each line in turn among the moves that the lines before it have left.
    fn iterate(&mut self, depth: i32, moves: &MoveList, lines: &mut [RootLine]) {
        self.root_depth = depth;
        self.candidates.clone_from(moves);
        for index in 0..lines.len() {
            if let Some(found) = self.aspire(depth, &lines[index]) {
                // If this move led a later line, that line takes over the one that is replaced.
                let rest = &mut lines[index..];
                let former = rest.iter().position(|line| line.moves[0] == found.moves[0]);
                rest.swap(0, former.unwrap_or(0));
                rest[0] = found;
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
        let is_guessable = depth >= ASPIRATION_MIN_DEPTH && !is_mate(previous.value);
        let mut width =
            if is_guessable { ASPIRATION_WINDOW + previous.value.abs() / 24 } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (previous.value - width, previous.value + width);
        let (mut found, mut shortening) = (None, 0);
        self.favourite = Some(previous.moves[0]);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            self.frames[0].variation.clear();
            let value =
                self.node(&root, (depth - shortening).max(1), alpha, beta, Expect::Principal);
            if !self.frames[0].variation.is_empty() {
                found = Some(RootLine { value, moves: self.frames[0].variation.clone() });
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
        let is_mate_asked_for = match (Score::from_value(value), limits.mate) {
            (Score::Mate(moves), Some(limit)) => moves.unsigned_abs() <= limit,
            _ => false,
        };
        is_mate_asked_for
            || limits.depth.is_some_and(|limit| depth >= limit.into())
            || limits.nodes.is_some_and(|limit| self.total_nodes() >= limit)
            || self.shared.timer.has_had_enough(confidence) && !self.shared.stop.is_pondering()
    }

    fn share_of_effort(&self, best: Move) -> f64 {
        let spent = self.effort.iter().find(|(mv, _)| *mv == best).map_or(0, |(_, nodes)| *nodes);
        spent as f64 / self.nodes.max(1) as f64
    }

    fn total_nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.nodes % POLL_INTERVAL
    }

    fn analysis(&self, depth: i32, lines: &[RootLine]) -> Analysis {
        let line = |line: &RootLine| Line {
            score: Score::from_value(line.value),
            moves: line.moves.to_vec(),
        };
        let mut lines: Vec<Line> = lines.iter().map(line).collect();
        // After an unfinished iteration, later lines may still have the scores of the one before.
        for index in 1..lines.len() {
            lines[index].score = lines[index].score.min(lines[index - 1].score);
        }
        Analysis {
            lines,
            depth: depth as u8,
            selective_depth: self.deepest_ply,
            nodes: self.total_nodes(),
            time: self.shared.timer.elapsed(),
            hash_full: self.shared.table.fullness(),
        }
    }
}
