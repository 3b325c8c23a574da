//! The training file as it grows: no position twice, and never more than were asked for.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};
use std::path::Path;

use super::games::Batch;
use crate::data::{DataError, Header, Origin, Sample, SampleReader, SampleWriter};

pub(super) struct Output {
    writer: SampleWriter,
    seen: HashSet<u64, BuildHasherDefault<Unhashed>>,
    count: u64,
    wanted: u64,
}

impl Output {
    /// Also returns the game to go on from. A kill may have cut the last batch short, so that batch
    /// is dropped, to be labelled again.
    pub(super) fn open(
        path: &Path,
        header: &Header,
        wanted: u64,
    ) -> Result<(Output, Origin), DataError> {
        let writer = SampleWriter::open(path, header)?;
        let reader = SampleReader::open(path)?;
        let mut output = Output { writer, seen: HashSet::default(), count: 0, wanted };
        let mut batch = Origin::default();
        if reader.total() >= wanted {
            output.count = reader.total();
            return Ok((output, batch));
        }
        output.seen.reserve(reader.total() as usize);
        let mut keys = Vec::new();
        for sample in reader {
            let sample = sample?;
            if std::mem::replace(&mut batch, Batch::start_of(sample.origin())) != batch {
                output.count += keys.len() as u64;
                output.seen.extend(keys.drain(..));
            }
            keys.push(sample.key());
        }
        output.writer.keep(output.count)?;
        Ok((output, batch))
    }

    pub(super) fn add(&mut self, mut samples: Vec<Sample>) -> Result<(), DataError> {
        samples.retain(|sample| self.seen.insert(sample.key()));
        samples.truncate(usize::try_from(self.wanted - self.count).unwrap_or(usize::MAX));
        self.count += samples.len() as u64;
        self.writer.append(&samples)
    }

    pub(super) fn count(&self) -> u64 {
        self.count
    }

    pub(super) fn is_full(&self) -> bool {
        self.count >= self.wanted
    }
}

/// The keys are hashes already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
