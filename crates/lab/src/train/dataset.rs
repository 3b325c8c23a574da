//! The samples, streamed from disk so that memory does not grow with them.
//!
//! An epoch reads all the files' chunks in a random order, a window of them at a time, and shuffles
//! each window. Which samples a batch holds follows from its number alone, so a run can resume.

use std::path::PathBuf;

use fastrand::Rng;

use super::TrainError;
use super::results::Results;
use crate::data::{Sample, SampleReader};

/// Positions from one game are near twins, so whole games are set aside: one in this many.
const VALIDATION_SHARE: u32 = 100;
/// More would slow the run without making its measurements better.
const MOST_VALIDATION_SAMPLES: usize = 200_000;
/// So many samples are read in one piece.
const CHUNK: u64 = 1024;
/// The chunks of a window: 128 MB, from some tens of thousands of games.
const WINDOW: usize = 4096;
/// Large enough that the optimiser's step, which threads do not share, costs little beside it.
const BATCH: u64 = 32_768;
/// Small datasets get smaller batches, so that an epoch still takes this many steps.
const FEWEST_BATCHES: u64 = 200;

pub(super) struct Dataset {
    readers: Vec<SampleReader>,
    /// Each is a file's place among the readers, and the chunk's place in the file.
    chunks: Vec<(u32, u32)>,
    training_count: u64,
    validation: Vec<Sample>,
    results: Results,
}

/// Shuffled samples that are waiting to be learned from.
#[derive(Default)]
pub(super) struct Window {
    samples: Vec<Sample>,
    batches: usize,
    /// A resumed run has had some of them already.
    batches_done: usize,
}

impl Dataset {
    /// Reads every sample once, so that damage shows before hours are spent.
    pub(super) fn open(files: &[PathBuf], result_weight: f32) -> Result<Dataset, TrainError> {
        let readers = files.iter().map(|path| SampleReader::open(path));
        let mut readers = readers.collect::<Result<Vec<_>, _>>()?;
        let (mut training_count, mut set_aside, mut validation) = (0, 0, Vec::new());
        let mut results = Results::new(result_weight);
        // Not by the run's seed, so that the losses of different runs can be compared.
        let mut rng = Rng::with_seed(0);
        for sample in readers.iter_mut().flatten() {
            let sample = sample?;
            results.count(&sample);
            if !is_set_aside(&sample) {
                training_count += 1;
                continue;
            }
            set_aside += 1;
            if validation.len() < MOST_VALIDATION_SAMPLES {
                validation.push(sample);
            } else if let Some(replaced) = validation.get_mut(rng.usize(..set_aside)) {
                *replaced = sample;
            }
        }
        if training_count == 0 || validation.is_empty() {
            return Err(TrainError::TooFewGames);
        }
        validation.iter_mut().for_each(|sample| results.mix_into(sample));
        let chunks = (0..).zip(&readers).flat_map(|(file, reader)| {
            (0..reader.total().div_ceil(CHUNK) as u32).map(move |chunk| (file, chunk))
        });
        Ok(Dataset { chunks: chunks.collect(), readers, training_count, validation, results })
    }

    pub(super) fn training_count(&self) -> u64 {
        self.training_count
    }

    pub(super) fn validation(&self) -> &[Sample] {
        &self.validation
    }

    pub(super) fn batches_per_epoch(&self) -> u64 {
        self.windows() * self.batches_per_window()
    }

    /// Fills `window` with the batches from the one numbered `batch` to its window's end.
    pub(super) fn load(
        &mut self,
        batch: u64,
        seed: u64,
        window: &mut Window,
    ) -> Result<(), TrainError> {
        let (batches, number) = (self.batches_per_window(), batch / self.batches_per_window());
        let (epoch, place) = (number / self.windows(), number % self.windows());
        let rng = |part: u64| Rng::with_seed(Rng::with_seed(seed).u64(..) ^ epoch << 32 ^ part);
        let mut chunks = self.chunks.clone();
        rng(0).shuffle(&mut chunks);
        let mut chosen = share(&chunks, place as usize, self.windows() as usize).to_vec();
        // A disk reads forwards fastest.
        chosen.sort_unstable();

        let samples = &mut window.samples;
        samples.clear();
        for (file, chunk) in chosen {
            self.readers[file as usize].read_at(u64::from(chunk) * CHUNK, CHUNK, samples)?;
        }
        samples.retain(|sample| !is_set_aside(sample));
        samples.iter_mut().for_each(|sample| self.results.mix_into(sample));
        rng(1 + place).shuffle(samples);
        (window.batches, window.batches_done) = (batches as usize, (batch % batches) as usize);
        Ok(())
    }

    fn windows(&self) -> u64 {
        self.chunks.len().div_ceil(WINDOW) as u64
    }

    fn batches_per_window(&self) -> u64 {
        self.training_count.div_ceil(BATCH).max(FEWEST_BATCHES).div_ceil(self.windows())
    }
}

impl Window {
    pub(super) fn batches(&self) -> impl Iterator<Item = &[Sample]> {
        (self.batches_done..self.batches).map(|index| share(&self.samples, index, self.batches))
    }
}

fn is_set_aside(sample: &Sample) -> bool {
    sample.origin().game.is_multiple_of(VALIDATION_SHARE)
}

/// One of `count` nearly equal parts.
fn share<T>(items: &[T], index: usize, count: usize) -> &[T] {
    &items[items.len() * index / count..items.len() * (index + 1) / count]
}
