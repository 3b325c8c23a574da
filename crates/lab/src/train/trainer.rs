//! The training loop.

use std::{fs, thread};

use super::dataset::{Dataset, Window};
use super::models::Model;
use super::optimiser::{AdamW, schedule};
use super::state::{State, replace_file};
use super::vector::Aligned;
use super::{Point, Progress, TrainError, Training, curve};
use crate::data::Sample;

/// How often in a run the losses are measured and a checkpoint is saved.
const MEASUREMENTS: u64 = 40;

pub(super) struct Trainer<'a, M> {
    settings: &'a Training,
    data: Dataset,
    model: M,
    state: State,
    /// One for each thread.
    gradients: Vec<Aligned<f32>>,
}

impl<'a, M: Model> Trainer<'a, M> {
    pub(super) fn new(
        settings: &'a Training,
        data: Dataset,
        mut model: M,
        weights: Vec<f32>,
    ) -> Result<Self, TrainError> {
        let gradients =
            (0..settings.threads.get()).map(|_| Aligned::zeros(weights.len())).collect();
        let recipe = recipe(settings, &data, &weights);
        let optimiser = AdamW { faint: M::FAINT_SLOPE, ..AdamW::new(weights) };
        let mut state = State { recipe, optimiser, curve: Vec::new() };
        state.resume(&settings.checkpoint_path())?;
        model.set_weights(&state.optimiser.weights);
        Ok(Trainer { settings, data, model, state, gradients })
    }

    pub(super) fn run(mut self, mut report: impl FnMut(Progress)) -> Result<Point, TrainError> {
        let (mut loss, mut count) = (0.0, 0);
        let mut window = Window::default();
        while self.steps() < self.total_steps() {
            self.data.load(self.steps(), self.settings.seed, &mut window)?;
            for batch in window.batches() {
                loss += self.learn(batch);
                count += batch.len();
                report(self.progress());
                if self.is_measurement_due() {
                    report(Progress::Measured(self.measure(loss / count.max(1) as f64)?));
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
        self.data.batches_per_epoch() * u64::from(self.settings.epochs.get())
    }

    fn epochs(&self) -> f64 {
        self.steps() as f64 / self.data.batches_per_epoch() as f64
    }

    fn progress(&self) -> Progress {
        let samples = self.data.training_count();
        let total = samples * u64::from(self.settings.epochs.get());
        Progress::Learned { positions: (self.epochs() * samples as f64) as u64, total }
    }

    /// Takes one step, and returns the batch's summed loss before it.
    fn learn(&mut self, batch: &[Sample]) -> f64 {
        let loss = backpropagate(&self.model, batch, &mut self.gradients);
        self.model.complete(&mut self.gradients[0]);
        let rate = self.settings.rate * schedule(self.steps(), self.total_steps());
        self.state.optimiser.step(&self.gradients[0], rate, M::LARGEST_WEIGHT);
        self.model.set_weights(&self.state.optimiser.weights);
        loss
    }

    fn is_measurement_due(&self) -> bool {
        let passed = |steps: u64| steps * MEASUREMENTS / self.total_steps();
        passed(self.steps()) > passed(self.steps() - 1)
    }

    fn measure(&mut self, training: f64) -> Result<Point, TrainError> {
        let samples = self.data.validation();
        let validation =
            backpropagate(&self.model, samples, &mut self.gradients) / samples.len() as f64;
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

/// Shares `samples` among a thread for each gradient, and leaves the sum of them all in the first.
fn backpropagate(model: &impl Model, samples: &[Sample], gradients: &mut [Aligned<f32>]) -> f64 {
    let mut shares = samples.chunks(samples.len().div_ceil(gradients.len()).max(1));
    let work = |share: &[Sample], gradient: &mut [f32]| {
        gradient.fill(0.0);
        model.backpropagate(share, gradient)
    };
    let (total, others) = gradients.split_at_mut(1);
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

/// The number of threads is left out: a run may go on with another, at the price of rounding
/// differently.
fn recipe(settings: &Training, data: &Dataset, first_weights: &[f32]) -> u32 {
    let Training { architecture, epochs, rate, seed, result_weight, .. } = settings;
    let mut checksum = crc32fast::Hasher::new();
    let count = data.training_count();
    let text = format!("{architecture:?} {epochs} {rate} {seed} {result_weight} {count}");
    checksum.update(text.as_bytes());
    data.validation().iter().for_each(|sample| checksum.update(sample.as_bytes()));
    first_weights.iter().for_each(|weight| checksum.update(&weight.to_le_bytes()));
    checksum.finalize()
}
