//! How often each position of a repertoire will be met, and which likely replies it cannot answer.

use std::collections::{HashMap, HashSet};

use tabiya_engine::human::Predictor;
use tabiya_rules::{Move, Position, PositionId, Record};

use super::{Node, Repertoire};

/// In a position that is met more rarely than this, all replies count as equally likely.
const RARE: f64 = 0.001;
/// Each takes a short search.
const MOST_PREDICTIONS: usize = 1500;
const MOST_HOLES: usize = 20;
/// With so many games in a position, they count for half of [`MOST_TRUST`].
const FAIR_SAMPLE: f64 = 20.0;
/// Games show what is in fashion, but only the model knows the opponents' rating.
const MOST_TRUST: f64 = 0.5;

/// Both lists have the likeliest first. A chance is the share of games from the start of the chapters.
#[derive(Debug, Default)]
pub struct Forecast {
    /// Each position in which the repertoire has a move of its own, with its chance.
    pub cards: Vec<(PositionId, f64)>,
    pub holes: Vec<Hole>,
}

/// A reply after which the repertoire has no move.
#[derive(Debug)]
pub struct Hole {
    pub before: PositionId,
    pub reply: Move,
    pub chance: f64,
}

/// The people of one rating.
pub struct Opponents {
    rating: u16,
    predictor: Predictor,
}

impl Opponents {
    pub fn rated(rating: u16) -> Self {
        Self { rating, predictor: Predictor::default() }
    }

    /// The probability of each legal move, by the model of human moves and by how often real games had it.
    pub fn replies(&mut self, game: &Record, counts: &[(Move, u32)]) -> Vec<(Move, f64)> {
        let games: f64 = counts.iter().map(|&(_, count)| f64::from(count)).sum();
        let weight_a_game = MOST_TRUST / (games + FAIR_SAMPLE);
        let blend = |mv, predicted: f32| {
            let count = counts.iter().find(|it| it.0 == mv).map_or(0.0, |it| f64::from(it.1));
            (mv, count * weight_a_game + f64::from(predicted) * (1.0 - games * weight_a_game))
        };
        let predicted = self.predictor.predict(game, self.rating);
        predicted.iter().map(|it| blend(it.mv, it.probability)).collect()
    }
}

impl Repertoire {
    /// `replies` gives the probability of each of the opponent's moves. One's own alternatives are equally likely.
    pub fn forecast(&self, mut replies: impl FnMut(&Record) -> Vec<(Move, f64)>) -> Forecast {
        let (order, mut chances) = self.in_order();
        let (mut forecast, mut predictions) = (Forecast::default(), 0);
        for node in order {
            let (before, is_own) = (node.position.id(), node.position.turn() == self.color);
            let chance = chances.get(&before).map_or(0.0, |chance| chance.min(1.0));
            let moves = self.moves(node);
            let odds =
                if is_own || moves.is_empty() || chance < RARE || predictions >= MOST_PREDICTIONS {
                    moves.iter().map(|&mv| (mv, 1.0 / moves.len() as f64)).collect()
                } else {
                    predictions += 1;
                    replies(&self.record(node))
                };
            forecast.cards.extend(self.card(before).map(|_| (before, chance)));
            for (reply, share) in odds {
                let (after, chance) = (node.position.after_unchecked(reply), chance * share);
                if is_own || self.card(after.id()).is_some() {
                    *chances.entry(after.id()).or_default() += chance;
                } else if chance >= RARE && !after.legal_moves().is_empty() {
                    forecast.holes.push(Hole { before, reply, chance });
                }
            }
        }
        // A stable sort, so that a line is learnt from its start.
        forecast.cards.sort_by(|a, b| b.1.total_cmp(&a.1));
        forecast.holes.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        forecast.holes.truncate(MOST_HOLES);
        forecast
    }

    /// What may be played in a position.
    fn moves(&self, node: &Node) -> Vec<Move> {
        if node.position.turn() == self.color {
            node.branches.iter().map(|branch| branch.mv).collect()
        } else {
            node.position.legal_moves().into_iter().collect()
        }
    }

    /// Each node after all that lead to it, repetitions aside; and a chance of 1 for the starts that nothing leads to.
    fn in_order(&self) -> (Vec<&Node>, HashMap<PositionId, f64>) {
        let (mut finished, mut seen, mut roots) = (Vec::new(), HashSet::new(), HashMap::new());
        let mut starts = self.starts.clone();
        starts.sort_by_key(|start| (*start != Position::start(), start.move_number()));
        for start in starts {
            if !seen.insert(start.id()) {
                continue;
            }
            roots.insert(start.id(), 1.0);
            let open = |node| (node, self.moves(node));
            let mut stack = Vec::from_iter(self.node(start.id()).map(open));
            while let Some((node, moves)) = stack.last_mut() {
                let Some(mv) = moves.pop() else {
                    finished.extend(stack.pop().map(|(node, _)| node));
                    continue;
                };
                let next = self.node(node.position.after_unchecked(mv).id());
                stack.extend(next.filter(|it| seen.insert(it.position.id())).map(open));
            }
        }
        finished.reverse();
        (finished, roots)
    }
}
