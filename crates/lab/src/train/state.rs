//! Checkpoints: everything that a run needs to go on as if it had never stopped.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::optimiser::AdamW;
use super::{Point, TrainError};

/// The last character is the format's version.
const MAGIC: &[u8; 8] = b"TabiyaC1";

pub(super) struct State {
    /// A checksum of the samples and settings.
    pub recipe: u32,
    pub optimiser: AdamW,
    pub curve: Vec<Point>,
}

impl State {
    pub(super) fn save(&self, path: &Path) -> Result<(), TrainError> {
        let AdamW { weights, means, squares, steps, .. } = &self.optimiser;
        let mut bytes = [&MAGIC[..], &self.recipe.to_le_bytes(), &steps.to_le_bytes()].concat();
        bytes.extend([weights, means, squares].into_iter().flatten().flat_map(|x| x.to_le_bytes()));
        let points = self.curve.iter().flat_map(|at| [at.epochs, at.training, at.validation]);
        bytes.extend(points.flat_map(f64::to_le_bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        replace_file(path, &bytes)
    }

    /// Takes over the checkpoint at `path`, if there is one.
    pub(super) fn resume(&mut self, path: &Path) -> Result<(), TrainError> {
        match fs::read(path) {
            Ok(bytes) => self.decode(&bytes).ok_or_else(|| TrainError::Checkpoint(path.to_owned())),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(cause) => Err(TrainError::Io { path: path.to_owned(), cause }),
        }
    }

    fn decode(&mut self, bytes: &[u8]) -> Option<()> {
        let (sealed, checksum) = bytes.split_last_chunk()?;
        (crc32fast::hash(sealed) == u32::from_le_bytes(*checksum)).then_some(())?;
        let body = sealed.strip_prefix(MAGIC)?.strip_prefix(&self.recipe.to_le_bytes())?;
        let (steps, mut rest) = body.split_first_chunk()?;

        let optimiser = &mut self.optimiser;
        optimiser.steps = u64::from_le_bytes(*steps);
        for numbers in [&mut optimiser.weights, &mut optimiser.means, &mut optimiser.squares] {
            let stored = rest.split_off(..size_of_val(numbers.as_slice()))?;
            *numbers = stored.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        }
        let points = rest.as_chunks().0.as_chunks().0.iter().map(|point: &[[u8; 8]; 3]| {
            let [epochs, training, validation] = point.map(f64::from_le_bytes);
            Point { epochs, training, validation }
        });
        self.curve = points.collect();
        Some(())
    }
}

/// A kill leaves either the old file or the new one.
pub(super) fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), TrainError> {
    let draft = path.with_added_extension("part");
    File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&draft, path))
        .map_err(|cause| TrainError::Io { path: path.to_owned(), cause })
}
