//! All the samples in memory, split by game and shuffled.

use std::path::PathBuf;

use fastrand::Rng;

use super::TrainError;
use crate::data::{Sample, SampleReader};

/// Positions from one game are near twins, so whole games are set aside: one in this many.
const VALIDATION_SHARE: u32 = 100;
/// More would slow the run without making its measurements better.
const MOST_VALIDATION_SAMPLES: usize = 200_000;
/// After the first shuffle, epochs only reorder runs of this many samples, which memory delivers
/// much faster than single ones.
const RUN: usize = 32;

pub(super) struct Dataset {
    training: Vec<Sample>,
    validation: Vec<Sample>,
}

impl Dataset {
    pub(super) fn load(files: &[PathBuf], seed: u64) -> Result<Dataset, TrainError> {
        let readers = files.iter().map(|path| SampleReader::open(path));
        let readers = readers.collect::<Result<Vec<_>, _>>()?;
        let total = readers.iter().map(SampleReader::total).sum();
        let (mut training, mut validation) = (Vec::new(), Vec::new());
        let room = usize::try_from(total).unwrap_or(usize::MAX);
        training.try_reserve_exact(room).map_err(|_| TrainError::Memory(total))?;
        for sample in readers.into_iter().flatten() {
            let sample = sample?;
            let is_set_aside = sample.origin().game.is_multiple_of(VALIDATION_SHARE);
            if is_set_aside { &mut validation } else { &mut training }.push(sample);
        }
        if training.is_empty() || validation.is_empty() {
            return Err(TrainError::TooFewGames);
        }
        Rng::with_seed(seed).shuffle(&mut training);
        // Not by the run's seed, so that the losses of different runs can be compared.
        Rng::with_seed(0).shuffle(&mut validation);
        validation.truncate(MOST_VALIDATION_SAMPLES);
        Ok(Dataset { training, validation })
    }

    pub(super) fn training(&self) -> &[Sample] {
        &self.training
    }

    pub(super) fn validation(&self) -> &[Sample] {
        &self.validation
    }

    /// The training samples in short runs, in the order of the files' first shuffle.
    pub(super) fn runs(&self) -> impl ExactSizeIterator<Item = &[Sample]> {
        self.training.chunks(RUN)
    }
}
