//! The model's three steps, put together.

use std::sync::Arc;

use tabiya_rules::{Move, Record};

use super::features::Features;
use super::lookahead::{DEPTHS, Lookahead};
use super::policy::Neurons;
use super::vector::softmax;
use super::{Model, Mover, Pace, Situation, correction};
use crate::Score;

/// A legal move, and how likely a person is to play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub mv: Move,
    pub probability: f32,
    /// By a short search. The unlikely moves are not searched.
    pub score: Option<Score>,
}

/// Applies a [`Model`]. The same game and rating always give the same answer.
pub struct Predictor {
    model: Arc<Model>,
    features: Features,
    neurons: Neurons,
    lookahead: Lookahead,
}

impl Default for Predictor {
    fn default() -> Predictor {
        Predictor::new(Model::embedded())
    }
}

impl Predictor {
    pub fn new(model: Arc<Model>) -> Predictor {
        let (features, neurons, lookahead) = Default::default();
        Predictor { model, features, neurons, lookahead }
    }

    /// Every legal move in the current position of `record`, the likeliest first.
    pub fn predict(&mut self, record: &Record, rating: u16) -> Vec<Candidate> {
        self.features.describe(&Situation::now(record), Mover { rating, pace: Pace::Rapid });
        self.model.policy().apply(&self.features, &mut self.neurons);
        let legal = self.features.moves.iter().map(|it| it.mv);
        let moves: Vec<_> = legal.zip(self.neurons.probabilities.iter().copied()).collect();
        let findings = self.lookahead.examine(record, &moves);
        let inputs =
            correction::inputs(record.position(), &moves, &self.neurons, &findings, rating);

        let mut appeal: Vec<f32> = moves.iter().map(|it| libm::logf(it.1)).collect();
        let mut scores = vec![None; moves.len()];
        for (finding, inputs) in findings.iter().zip(&inputs) {
            appeal[finding.index] += self.model.correction().apply(inputs).1;
            scores[finding.index] = Some(finding.scores[DEPTHS - 1]);
        }
        softmax(&mut appeal);
        let candidate = |(((mv, _), probability), score)| Candidate { mv, probability, score };
        let mut all: Vec<_> = moves.into_iter().zip(appeal).zip(scores).map(candidate).collect();
        all.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        all
    }

    /// How many positions all predictions so far have searched.
    pub fn nodes(&self) -> u64 {
        self.lookahead.nodes
    }
}
