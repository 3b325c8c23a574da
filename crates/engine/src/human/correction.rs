//! The correction network: how much likelier a move becomes through what the lookahead found.

use tabiya_rules::{Move, Position};

use super::lookahead::{DEPTHS, Finding};
use super::policy::{LAST_WIDTH, Neurons};
use super::vector::{combine, dot, rectify, take};
use crate::Score;

/// The policy's last layer, which tells what kind of move it is, and then the findings.
pub const INPUTS: usize = LAST_WIDTH + 32;
pub const WIDTH: usize = 32;
pub const WEIGHT_COUNT: usize = (INPUTS + 1) * WIDTH;

pub struct Correction<'a> {
    pub hidden: &'a [[f32; WIDTH]],
    pub output: &'a [f32; WIDTH],
}

impl<'a> Correction<'a> {
    /// There must be [`WEIGHT_COUNT`] weights.
    pub fn new(mut weights: &'a [f32]) -> Correction<'a> {
        Correction { hidden: take(&mut weights, INPUTS), output: &take(&mut weights, 1)[0] }
    }

    /// The hidden neurons, and what is added to the logarithm of the move's probability.
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; INPUTS]) -> ([f32; WIDTH], f32) {
        let hidden = rectify(combine(inputs, self.hidden));
        (hidden, dot(&hidden, self.output))
    }
}

/// The points that a player can expect with this score, from 0 to 1.
pub fn expectation(score: Score) -> f32 {
    1.0 / (1.0 + libm::expf(-0.004 * score.centipawns().clamp(-1500, 1500) as f32))
}

/// A scale on which scores still differ when the game is decided. A pawn is about 0.5, a queen 2.3.
pub fn advantage(score: Score) -> f32 {
    match score {
        Score::Centipawns(value) => libm::asinhf(value.clamp(-3000, 3000) as f32 / 200.0),
        Score::Mate(moves) => {
            (if moves > 0 { 1.0 } else { -1.0 }) * (3.5 + 1.5 / moves.abs().max(1) as f32)
        }
    }
}

/// The inputs for each of `findings`, whose indices point into `moves` and `neurons`.
pub fn inputs(
    position: &Position,
    moves: &[(Move, f32)],
    neurons: &Neurons,
    findings: &[Finding],
    rating: u16,
) -> Vec<[f32; INPUTS]> {
    let best: [Score; DEPTHS] = std::array::from_fn(|depth| {
        findings.iter().map(|it| it.scores[depth]).max().unwrap_or(Score::Centipawns(0))
    });
    let skill = (f32::from(rating.clamp(600, 2500)) - 1500.0) / 500.0;
    let describe = |finding: &Finding| {
        let (mv, probability) = moves[finding.index];
        let mut inputs = neurons.last[finding.index].map(|neuron| 0.3 * neuron).to_vec();
        inputs.extend([1.0, skill, probability, libm::logf(probability).max(-9.0) / 3.0]);
        for (score, best) in finding.scores.into_iter().zip(best) {
            let loss = (expectation(best) - expectation(score)).max(0.0);
            let shortfall = (advantage(best) - advantage(score)).clamp(0.0, 3.0);
            inputs.extend([2.0 * loss.sqrt(), 3.0 * loss, shortfall, skill * loss.sqrt()]);
        }
        let (score, best) = (finding.scores[DEPTHS - 1], best[DEPTHS - 1]);
        let after = position.after_unchecked(mv);
        let reply = |holds: &dyn Fn(Move) -> bool| finding.reply.is_some_and(holds);
        let flags = [
            score == best,
            matches!(score, Score::Mate(1..)),
            matches!(score, Score::Mate(..=0)),
            score == Score::Mate(-1),
            reply(&|reply| after.captured(reply).is_some()),
            reply(&|reply| reply.to() == mv.landing()),
            reply(&|reply| after.after_unchecked(reply).is_check()),
            reply(&|reply| reply.from().distance(reply.to()) >= 4),
        ];
        inputs.extend(flags.map(f32::from));
        let (standing, pieces) = (advantage(best) / 2.0, position.board().occupied().count());
        inputs.extend([standing, standing.abs(), pieces as f32 / 16.0 - 1.0]);
        inputs.push(findings.len() as f32 / 4.0 - 1.0);
        inputs.try_into().expect("the inputs have been counted")
    };
    findings.iter().map(describe).collect()
}
