//! The computer as someone to play against.

mod catalogue;
mod classic;
mod manners;
mod opening;
mod person;
mod rating;

use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tabiya_nnue::ClassicNetwork;
use tabiya_rules::{Game, Move, Record};

pub use catalogue::{Opponent, UnknownOpponent};
pub use opening::{OpeningError, read_opening};
pub use rating::{Level, Rating};

use crate::human::Predictor;
use crate::{Analysis, Engine, Limits, Line, Score, Stop};

/// Enough to mate with a rook against the best defence.
const FINISHING_NODES: u64 = 12_000;

/// What an opponent does on its turn in a game against a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub mv: Move,
    /// It would rather resign than play the move.
    pub resigns: bool,
    /// How long a person would have taken over the turn. Zero if it does not play like one.
    pub think_time: Duration,
}

impl Decision {
    pub fn at_once(mv: Move) -> Decision {
        Decision { mv, resigns: false, think_time: Duration::ZERO }
    }
}

/// Chooses an [`Opponent`]'s moves. Below the top level it counts nodes and never time, so the same
/// seed gives the same moves on any machine.
pub struct Player {
    pub opponent: Opponent,
    /// An opponent that plays like people always plays its most probable move.
    pub plays_likeliest: bool,
    pub(crate) engine: Engine,
    pub(crate) classic_network: Arc<ClassicNetwork>,
    /// Made when it is first needed, since the engine at full strength does without.
    pub(crate) predictor: Option<Box<Predictor>>,
    random: Rng,
}

/// A move as a person would choose it.
struct Choice {
    analysis: Analysis,
    probability: f32,
    /// The score of the best move that was seen.
    best: Score,
}

impl Player {
    pub fn new(opponent: Opponent, seed: u64) -> Player {
        Player {
            opponent,
            plays_likeliest: false,
            engine: Engine::new(if opponent == Opponent::STRONGEST { 16 } else { 1 }, 1),
            classic_network: ClassicNetwork::embedded(),
            predictor: None,
            random: Rng::with_seed(seed),
        }
    }

    /// The move to play, or `None` if there is no legal one. Only the top level needs a limit.
    pub fn choose(&mut self, record: &Record, limits: &Limits, stop: &Stop) -> Option<Move> {
        self.think(record, limits, stop, |_| {}).best_move()
    }

    /// As [`Player::choose`], with the manners of a person. It is for the caller to let time pass.
    pub fn decide(&mut self, game: &Game, limits: &Limits, stop: &Stop) -> Option<Decision> {
        let (record, position) = (game.record(), game.position());
        let Some(rating) = self.opponent.rating() else {
            let mv = self.choose(record, limits, stop)?;
            return Some(Decision::at_once(mv));
        };
        let Choice { analysis, probability, best } = self.imitate(record, limits, stop, rating);
        let opponent_time = game.clock().map(|clock| clock.time_left(!position.turn()));
        // Whoever sets up a won position wants to play it out.
        let began_level = record.start().board().points(position.turn()) + 3
            > record.start().board().points(!position.turn());
        Some(Decision {
            mv: analysis.best_move()?,
            resigns: began_level
                && manners::resigns(position, best, rating, opponent_time, &mut self.random),
            think_time: manners::think_time(position, probability, limits.clock, &mut self.random),
        })
    }

    /// The first line of the result begins with the move to play.
    pub(crate) fn think(
        &mut self,
        record: &Record,
        limits: &Limits,
        stop: &Stop,
        on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        if let Some(rating) = self.opponent.rating() {
            self.imitate(record, limits, stop, rating).analysis
        } else if self.opponent == Opponent::Classic {
            let moves = limits.root_moves(record.position());
            let line = classic::choose(&self.classic_network, record, &moves);
            Analysis { lines: line.into_iter().collect(), depth: 2, ..Analysis::default() }
        } else {
            self.engine.search(record, limits, stop, on_progress)
        }
    }

    fn imitate(&mut self, record: &Record, limits: &Limits, stop: &Stop, rating: Rating) -> Choice {
        let (position, began) = (record.position(), Instant::now());
        let predictor = self.predictor.get_or_insert_default();
        let (allowed, nodes_before) = (limits.root_moves(position), predictor.nodes());
        let mut candidates = predictor.predict(record, rating.get());
        let nodes = predictor.nodes() - nodes_before;
        let best = person::best_score(&candidates).unwrap_or(Score::Centipawns(0));
        candidates.retain(|it| allowed.contains(&it.mv));
        person::prefer_queens(&mut candidates);
        person::keep_winning(position, &mut candidates, rating);

        let mut lot = if self.plays_likeliest { 0.0 } else { self.random.f32() };
        let drawn = person::chances(position, &candidates, rating).into_iter().position(|chance| {
            lot -= chance;
            lot <= 0.0
        });
        let Some(chosen) = candidates.get(drawn.unwrap_or(0)) else {
            let needs_table = person::knows_hard_mate(position, rating);
            let limits = Limits {
                nodes: Some(FINISHING_NODES),
                only_moves: limits.only_moves.clone(),
                small_tables_only: !needs_table,
                // It must not lose on time while it waits for the table.
                clock: limits.clock.filter(|_| needs_table),
                ..Limits::default()
            };
            let analysis = self.engine.search(record, &limits, stop, |_| {});
            return Choice { analysis, probability: 0.8, best };
        };
        let lines = vec![Line { score: chosen.score.unwrap_or(best), moves: vec![chosen.mv] }];
        let analysis =
            Analysis { lines, depth: 1, nodes, time: began.elapsed(), ..Analysis::default() };
        Choice { analysis, probability: chosen.probability, best }
    }
}
