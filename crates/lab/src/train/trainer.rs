//! The training loop.

use std::{fs, thread};

use fastrand::Rng;

use super::dataset::Dataset;
use super::models::Model;
use super::optimiser::{AdamW, schedule};
use super::state::{State, replace_file};
use super::vector::Aligned;
use super::{Point, Progress, TrainError, Training, curve};
use crate::data::Sample;

/// A batch is this many of the dataset's runs: 8,192 samples.
const RUNS_PER_BATCH: usize = 256;
/// Small datasets get smaller batches, so that an epoch still takes this many steps.
const FEWEST_BATCHES: usize = 200;
/// How often in a run the losses are measured and a checkpoint is saved.
const MEASUREMENTS: u64 = 40;

pub(super) struct Trainer<'a, M> {
    settings: &'a Training,
    data: &'a Dataset,
    model: M,
    state: State,
    /// One for each thread.
    gradients: Vec<Aligned<f32>>,
    runs_per_batch: usize,
    steps_per_epoch: u64,
}

impl<'a, M: Model> Trainer<'a, M> {
    pub(super) fn new(
        settings: &'a Training,
        data: &'a Dataset,
        mut model: M,
    ) -> Result<Self, TrainError> {
        let weights = model.random_weights(&mut Rng::with_seed(settings.seed));
        let gradients =
            (0..settings.threads.get()).map(|_| Aligned::zeros(weights.len())).collect();
        let recipe = recipe(settings, data);
        let mut state = State { recipe, optimiser: AdamW::new(weights), curve: Vec::new() };
        state.resume(&settings.checkpoint_path())?;
        model.set_weights(&state.optimiser.weights);
        let runs_per_batch = (data.runs().len() / FEWEST_BATCHES).clamp(1, RUNS_PER_BATCH);
        let steps_per_epoch = data.runs().len().div_ceil(runs_per_batch) as u64;
        Ok(Trainer { settings, data, model, state, gradients, runs_per_batch, steps_per_epoch })
    }

    pub(super) fn run(mut self, mut report: impl FnMut(Progress)) -> Result<Point, TrainError> {
        let (mut loss, mut count) = (0.0, 0);
        while self.steps() < self.total_steps() {
            let runs = self.order_of_epoch();
            let done = (self.steps() % self.steps_per_epoch) as usize;
            for batch in runs.chunks(self.runs_per_batch).skip(done) {
                loss += self.learn(batch);
                count += batch.iter().map(|run| run.len()).sum::<usize>();
                report(self.progress());
                if self.is_measurement_due() {
                    report(Progress::Measured(self.measure(loss / count as f64)?));
                    (loss, count) = (0.0, 0);
                }
            }
        }
        self.finish()
    }

    fn steps(&self) -> u64 {
        self.state.optimiser.steps
    }

    fn total_steps(&self) -> u64 {
        self.steps_per_epoch * u64::from(self.settings.epochs.get())
    }

    fn epochs(&self) -> f64 {
        self.steps() as f64 / self.steps_per_epoch as f64
    }

    fn progress(&self) -> Progress {
        let samples = self.data.training().len() as u64;
        let total = samples * u64::from(self.settings.epochs.get());
        Progress::Learned { positions: (self.epochs() * samples as f64) as u64, total }
    }

    fn order_of_epoch(&self) -> Vec<&'a [Sample]> {
        let mut runs: Vec<_> = self.data.runs().collect();
        let epoch = self.steps() / self.steps_per_epoch;
        Rng::with_seed(self.settings.seed.wrapping_add(epoch + 1)).shuffle(&mut runs);
        runs
    }

    /// Takes one step, and returns the batch's summed loss before it.
    fn learn(&mut self, batch: &[&[Sample]]) -> f64 {
        let loss = self.backpropagate(batch);
        let rate = self.settings.rate * schedule(self.steps(), self.total_steps());
        self.state.optimiser.step(&self.gradients[0], rate, M::LARGEST_WEIGHT);
        self.model.set_weights(&self.state.optimiser.weights);
        loss
    }

    /// Shares `runs` among the threads, and leaves the sum of their gradients in the first.
    fn backpropagate(&mut self, runs: &[&[Sample]]) -> f64 {
        let mut shares = runs.chunks(runs.len().div_ceil(self.gradients.len()));
        let model = &self.model;
        let work = |share: &[&[Sample]], gradient: &mut [f32]| {
            gradient.fill(0.0);
            share.iter().map(|run| model.backpropagate(run, gradient)).sum::<f64>()
        };
        let (total, others) = self.gradients.split_at_mut(1);
        let own_share = shares.next().unwrap_or_default();
        let mut losses = vec![0.0; shares.len()];
        let own_loss = thread::scope(|scope| {
            for ((share, gradient), loss) in shares.zip(others.iter_mut()).zip(&mut losses) {
                scope.spawn(move || *loss = work(share, gradient));
            }
            work(own_share, &mut total[0])
        });
        for gradient in &others[..losses.len()] {
            total[0].iter_mut().zip(gradient.iter()).for_each(|(sum, slope)| *sum += slope);
        }
        own_loss + losses.iter().sum::<f64>()
    }

    fn is_measurement_due(&self) -> bool {
        let passed = |steps: u64| steps * MEASUREMENTS / self.total_steps();
        passed(self.steps()) > passed(self.steps() - 1)
    }

    fn measure(&mut self, training: f64) -> Result<Point, TrainError> {
        let samples = self.data.validation();
        let validation = self.backpropagate(&[samples]) / samples.len() as f64;
        let point = Point { epochs: self.epochs(), training, validation };
        self.state.curve.push(point);
        self.state.save(&self.settings.checkpoint_path())?;
        replace_file(&self.settings.curve_path(), curve::draw(&self.state.curve).as_bytes())?;
        Ok(point)
    }

    fn finish(self) -> Result<Point, TrainError> {
        let path = self.settings.checkpoint_path();
        let last = *self.state.curve.last().ok_or_else(|| TrainError::Checkpoint(path.clone()))?;
        let network = self.model.to_file().map_err(TrainError::Diverged)?;
        replace_file(&self.settings.out, &network)?;
        fs::remove_file(&path).map_err(|cause| TrainError::Io { path, cause })?;
        Ok(last)
    }
}

/// The number of threads is left out: a run may go on with another, at the price of rounding
/// differently.
fn recipe(settings: &Training, data: &Dataset) -> u32 {
    let Training { architecture, epochs, rate, seed, .. } = settings;
    let mut checksum = crc32fast::Hasher::new();
    let count = data.training().len();
    checksum.update(format!("{architecture:?} {epochs} {rate} {seed} {count}").as_bytes());
    data.validation().iter().for_each(|sample| checksum.update(sample.as_bytes()));
    checksum.finalize()
}
