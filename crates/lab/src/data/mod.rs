//! Training files: a header and then one 32-byte [`Sample`] after another.

mod file;
mod sample;

pub use file::{DataError, Header, SampleReader, SampleWriter};
pub use sample::{Origin, Sample};
