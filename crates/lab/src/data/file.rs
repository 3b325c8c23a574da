use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use thiserror::Error;

use super::Sample;

const MAGIC: &[u8; 8] = b"TabiyaTD";
const VERSION: u32 = 1;
/// The magic word, the version, the recipe, and the teacher's name padded with zeros.
const HEADER_BYTES: usize = 64;
const NAME_START: usize = 16;

/// Why a training file cannot be used.
#[derive(Debug, Error)]
pub enum DataError {
    #[error("cannot use {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{} is not a training file; make one with `tabiya label`", .0.display())]
    Foreign(PathBuf),
    #[error("{} has format version {version}, which needs a newer Tabiya", path.display())]
    Version { path: PathBuf, version: u32 },
    #[error("{} is damaged at position {index}", path.display())]
    Damaged { path: PathBuf, index: u64 },
    #[error("another program is writing to {}", .0.display())]
    Busy(PathBuf),
    #[error(
        "{} was begun with other games, other settings or another teacher; choose a new file",
        .0.display()
    )]
    OtherRecipe(PathBuf),
}

fn failed(path: &Path) -> impl Fn(io::Error) -> DataError {
    move |cause| DataError::Io { path: path.to_owned(), cause }
}

/// What a training file says about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// A checksum of the games and settings, so that a run is only resumed by its like.
    pub recipe: u32,
    pub teacher: String,
}

impl Header {
    fn to_bytes(&self) -> Vec<u8> {
        let name = &self.teacher[..self.teacher.floor_char_boundary(HEADER_BYTES - NAME_START)];
        let mut bytes =
            [&MAGIC[..], &VERSION.to_le_bytes(), &self.recipe.to_le_bytes(), name.as_bytes()]
                .concat();
        bytes.resize(HEADER_BYTES, 0);
        bytes
    }

    fn read(file: &mut impl Read, path: &Path) -> Result<Header, DataError> {
        let mut bytes = Vec::new();
        file.take(HEADER_BYTES as u64).read_to_end(&mut bytes).map_err(failed(path))?;
        if bytes.len() < HEADER_BYTES || !bytes.starts_with(MAGIC) {
            return Err(DataError::Foreign(path.to_owned()));
        }
        let number = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]));
        match number(8) {
            VERSION => {
                let name = String::from_utf8_lossy(&bytes[NAME_START..]);
                Ok(Header { recipe: number(12), teacher: name.trim_end_matches('\0').to_owned() })
            }
            version => Err(DataError::Version { path: path.to_owned(), version }),
        }
    }
}

/// The samples that a file held when it was opened. Half a sample at the end is passed over.
pub struct SampleReader {
    file: BufReader<File>,
    path: PathBuf,
    header: Header,
    index: u64,
    total: u64,
}

impl SampleReader {
    pub fn open(path: &Path) -> Result<SampleReader, DataError> {
        let file = File::open(path).map_err(failed(path))?;
        let length = file.metadata().map_err(failed(path))?.len();
        let mut file = BufReader::with_capacity(1 << 15, file);
        let header = Header::read(&mut file, path)?;
        let total = length.saturating_sub(HEADER_BYTES as u64) / Sample::BYTES as u64;
        Ok(SampleReader { file, path: path.to_owned(), header, index: 0, total })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// How many samples there are, read or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Adds up to `count` samples to `samples`, beginning with the one numbered `first` from 0.
    pub fn read_at(
        &mut self,
        first: u64,
        count: u64,
        samples: &mut Vec<Sample>,
    ) -> Result<(), DataError> {
        let place = SeekFrom::Start(HEADER_BYTES as u64 + first * Sample::BYTES as u64);
        self.file.seek(place).map_err(failed(&self.path))?;
        self.index = first;
        self.take(count as usize).try_for_each(|sample| sample.map(|sample| samples.push(sample)))
    }

    fn read(&mut self) -> Result<Sample, DataError> {
        let mut bytes = [0; Sample::BYTES];
        self.index += 1;
        self.file.read_exact(&mut bytes).map_err(failed(&self.path))?;
        Sample::from_bytes(bytes)
            .ok_or_else(|| DataError::Damaged { path: self.path.clone(), index: self.index })
    }
}

impl Iterator for SampleReader {
    type Item = Result<Sample, DataError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.index < self.total).then(|| self.read())
    }
}

/// Adds to a training file, and keeps other writers out of it meanwhile.
pub struct SampleWriter {
    file: File,
    path: PathBuf,
}

impl SampleWriter {
    /// Creates the file, or opens one that has the same header. Any other file is left untouched.
    pub fn open(path: &Path, header: &Header) -> Result<SampleWriter, DataError> {
        let mut options = OpenOptions::new();
        let mut file =
            options.read(true).write(true).create(true).open(path).map_err(failed(path))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(DataError::Busy(path.to_owned()));
        }
        if file.metadata().map_err(failed(path))?.len() == 0 {
            file.write_all(&header.to_bytes()).map_err(failed(path))?;
        } else if Header::read(&mut file, path)?.to_bytes() != header.to_bytes() {
            return Err(DataError::OtherRecipe(path.to_owned()));
        }
        file.seek(SeekFrom::End(0)).map_err(failed(path))?;
        Ok(SampleWriter { file, path: path.to_owned() })
    }

    /// Drops everything after the first `count` samples.
    pub fn keep(&mut self, count: u64) -> Result<(), DataError> {
        let length = HEADER_BYTES as u64 + count * Sample::BYTES as u64;
        self.file.set_len(length).map_err(failed(&self.path))?;
        self.file.seek(SeekFrom::Start(length)).map(drop).map_err(failed(&self.path))
    }

    pub fn append(&mut self, samples: &[Sample]) -> Result<(), DataError> {
        let bytes: Vec<_> = samples.iter().map(|sample| *sample.as_bytes()).collect();
        self.file.write_all(bytes.as_flattened()).map_err(failed(&self.path))
    }
}
