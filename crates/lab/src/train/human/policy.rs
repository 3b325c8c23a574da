//! Training the policy network.

use fastrand::Rng;
use tabiya_engine::human::LARGEST_WEIGHT;
use tabiya_engine::human::policy::TABLES;
use tabiya_engine::human::vector::add;

use super::games::{Example, Game};
use super::gradient::Learner;
use super::{HumanProgress, HumanTraining, Tally, in_parallel, random_weights};
use crate::train::optimiser::{AdamW, schedule};
use crate::train::vector::Aligned;

const BATCH: usize = 2048;
/// The positions of so many games are shuffled together.
const GAMES_AT_ONCE: usize = 4096;
/// The background games thin out, and end at this share of the main ones.
const BACKGROUND_ENDS: f32 = 0.8;
const MEASUREMENTS: u64 = 10;
/// How large the first weights of each of [`TABLES`] are.
const FIRST_SIZES: [f32; 8] = [0.08, 0.02, 0.02, 0.1, 0.08, 0.2, 0.0, 0.3];

/// Returns the policy's weights.
pub(super) fn train(
    settings: &HumanTraining,
    [main, background, validation]: [&[Game]; 3],
    report: &mut impl FnMut(HumanProgress),
) -> Vec<f32> {
    let mut random = Rng::with_seed(settings.seed);
    let order = order(main, background, settings.epochs.get(), &mut random);
    let total = order.iter().map(|game| game.length() as u64).sum::<u64>();
    let records: Vec<_> = validation.iter().map(Game::replay).collect();
    let validation: Vec<_> =
        validation.iter().zip(&records).flat_map(|(game, record)| game.examples(record)).collect();

    let mut trainer = Trainer::new(settings.threads.get(), &mut random);
    let (mut done, mut recent) = (0, Tally::default());
    for games in order.chunks(GAMES_AT_ONCE) {
        let records: Vec<_> = games.iter().map(|game| game.replay()).collect();
        let mut examples: Vec<_> =
            games.iter().zip(&records).flat_map(|(game, record)| game.examples(record)).collect();
        random.shuffle(&mut examples);
        let length = games.iter().map(|game| game.length() as u64).sum::<u64>();
        let batches = examples.len().div_ceil(BATCH) as u64;
        for (batch, number) in examples.chunks(BATCH).zip(0..) {
            let positions = done + length * number / batches;
            recent += trainer.learn(batch, settings.rate * schedule(positions, total), &mut random);
            report(HumanProgress::Learned { positions, total });
        }
        if (done + length) * MEASUREMENTS / total > done * MEASUREMENTS / total {
            let validation = trainer.workers[0].0.run(&trainer.weights, &validation, None);
            report(HumanProgress::Measured { training: std::mem::take(&mut recent), validation });
        }
        done += length;
    }
    trainer.optimiser.weights
}

/// Each main game once an epoch, and each background game once, most of them early.
fn order<'a>(
    main: &'a [Game],
    background: &'a [Game],
    epochs: u32,
    random: &mut Rng,
) -> Vec<&'a Game> {
    let mut visits = Vec::new();
    for epoch in 0..epochs {
        visits
            .extend(main.iter().map(|game| ((epoch as f32 + random.f32()) / epochs as f32, game)));
    }
    let early = |share: f32| BACKGROUND_ENDS * (1.0 - share.sqrt());
    visits.extend(background.iter().map(|game| (early(random.f32()), game)));
    visits.sort_by(|a, b| a.0.total_cmp(&b.0));
    visits.into_iter().map(|(_, game)| game).collect()
}

struct Trainer {
    optimiser: AdamW,
    /// A copy of the optimiser's, laid out for vectors.
    weights: Aligned<f32>,
    /// For each thread, with its gradient.
    workers: Vec<(Learner, Aligned<f32>)>,
}

impl Trainer {
    fn new(threads: usize, random: &mut Rng) -> Trainer {
        let first = first_weights(random);
        let mut weights = Aligned::zeros(first.len());
        weights.copy_from_slice(&first);
        let workers = (0..threads).map(|_| (Learner::default(), Aligned::zeros(first.len())));
        Trainer { workers: workers.collect(), optimiser: AdamW::new(first), weights }
    }

    fn learn(&mut self, batch: &[Example<'_>], rate: f32, random: &mut Rng) -> Tally {
        let shares = batch.chunks(batch.len().div_ceil(self.workers.len()));
        let (weights, busy) = (&*self.weights, shares.len());
        let jobs = shares.zip(&mut self.workers).map(|job| (job, random.fork()));
        let tallies = in_parallel(jobs, |((share, (learner, gradient)), random)| {
            gradient.fill(0.0);
            learner.run(weights, share, Some((gradient, random)))
        });
        let (total, others) = self.workers[..busy].split_at_mut(1);
        for (_, gradient) in others {
            let sums = total[0].1.as_chunks_mut::<32>().0;
            sums.iter_mut().zip(gradient.as_chunks().0).for_each(|(sums, row)| add(sums, row));
        }
        self.optimiser.step(&total[0].1, rate, LARGEST_WEIGHT);
        self.weights.copy_from_slice(&self.optimiser.weights);
        tallies.into_iter().sum()
    }
}

pub(super) fn first_weights(random: &mut Rng) -> Vec<f32> {
    let table = |((rows, width), size)| random_weights(rows * width, size, random);
    TABLES.into_iter().zip(FIRST_SIZES).flat_map(table).collect()
}
