//! A short search of the likely moves. What it finds at small depths is what anyone sees, and what
//! it finds only later is what weaker players miss.

use tabiya_rules::{Move, Record};

use crate::{Analysis, Engine, Limits, Line, Score, Stop};

/// The depths whose scores are kept, beside the greatest that is reached.
const EARLY_DEPTHS: [u8; 3] = [1, 2, 4];
pub const DEPTHS: usize = EARLY_DEPTHS.len() + 1;
/// The likeliest moves are searched until they add up to this probability, or are this many.
const COVERED: f32 = 0.96;
const MOST_MOVES: usize = 7;
/// The search for a good move that the policy has passed over begins no depth after these nodes,
/// and the search of the chosen moves none after those.
const SCOUTING_NODES: u64 = 250;
const NODES: u64 = 1_500;
const GREATEST_DEPTH: u8 = 12;
/// Ends even a wild position's search within a few milliseconds.
const MOST_NODES: u64 = 16_000;

/// What the search found out about one move.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The move's place in the list that was given.
    pub index: usize,
    /// From the least depth to the greatest.
    pub scores: [Score; DEPTHS],
    /// The best answer.
    pub reply: Option<Move>,
}

/// Looks ahead with an engine of its own, so that the findings depend on the game alone.
pub struct Lookahead {
    engine: Engine,
    /// Since this was made.
    pub nodes: u64,
}

impl Default for Lookahead {
    fn default() -> Lookahead {
        Lookahead { engine: Engine::small(1), nodes: 0 }
    }
}

impl Lookahead {
    /// Searches the likelier of `moves`, and the one that looks best.
    pub fn examine(&mut self, record: &Record, moves: &[(Move, f32)]) -> Vec<Finding> {
        self.engine.clear();
        let mut by_probability = moves.to_vec();
        by_probability.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (mut chosen, mut covered) = (Vec::new(), 0.0);
        for (mv, probability) in by_probability.into_iter().take(MOST_MOVES) {
            if covered < COVERED {
                chosen.push(mv);
                covered += probability;
            }
        }
        let all = moves.iter().map(|it| it.0).collect();
        let scouted = self.deepen(record, all, 1, SCOUTING_NODES);
        let best = scouted.last().and_then(Analysis::best_move);
        chosen.extend(best.filter(|best| !chosen.contains(best)));

        let iterations = self.deepen(record, chosen.clone(), chosen.len(), NODES);
        let finding = |mv: Move| {
            let line_at = |depth: u8| -> Option<&Line> {
                let iteration = iterations.iter().rfind(|it| it.depth <= depth)?;
                iteration.lines.iter().find(|line| line.moves[0] == mv)
            };
            let [first, second, third] = EARLY_DEPTHS.map(line_at);
            let last = line_at(u8::MAX)?;
            Some(Finding {
                index: moves.iter().position(|it| it.0 == mv)?,
                scores: [first?.score, second?.score, third?.score, last.score],
                reply: last.moves.get(1).copied(),
            })
        };
        chosen.into_iter().filter_map(finding).collect()
    }

    /// Every finished iteration, up to the first that ends beyond `nodes`.
    fn deepen(
        &mut self,
        record: &Record,
        moves: Vec<Move>,
        lines: usize,
        nodes: u64,
    ) -> Vec<Analysis> {
        let limits = Limits {
            depth: Some(GREATEST_DEPTH),
            nodes: Some(MOST_NODES),
            lines,
            only_moves: moves,
            small_tables_only: true,
            ..Limits::default()
        };
        let (stop, mut iterations) = (Stop::default(), Vec::new());
        let end = self.engine.search(record, &limits, &stop, |iteration| {
            if !stop.is_stopped() {
                iterations.push(iteration.clone());
            }
            if iteration.nodes >= nodes {
                stop.stop();
            }
        });
        self.nodes += end.nodes;
        iterations
    }
}
