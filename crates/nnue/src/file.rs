//! The wrapping of every network file: a magic word, a version, the kind of network, its numbers,
//! and a CRC-32 of all that. Everything is little-endian.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use thiserror::Error;

const MAGIC: &[u8; 8] = b"TabiyaNN";
const VERSION: u32 = 1;
/// More than any network needs. It keeps a wrong path from filling the memory.
const LONGEST_FILE: u64 = 16 << 20;

/// Why a network cannot be used.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum NetworkError {
    #[error("the network file cannot be read: {0}")]
    Io(io::Error),
    #[error("the file is not a Tabiya network")]
    Foreign,
    #[error("the network file has format version {0}, which needs a newer Tabiya")]
    Version(u32),
    #[error("the network file is damaged or cut short: its checksum does not match")]
    Damaged,
    #[error("the file does not hold a {0} network, but one of another kind")]
    OtherKind(&'static str),
    #[error("the network is malformed: {0}")]
    Malformed(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Standard = 1,
    /// A standard network with king buckets.
    Bucketed = 4,
    /// A standard network with relations.
    Related = 5,
    Classic = 2,
    Human = 3,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Standard | Kind::Bucketed | Kind::Related => "standard",
            Kind::Classic => "classic",
            Kind::Human => "human",
        }
    }
}

pub const WRONG_COUNT: NetworkError = NetworkError::Malformed("it has the wrong number of weights");

pub fn read(path: &Path) -> Result<Vec<u8>, NetworkError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LONGEST_FILE).read_to_end(&mut bytes))
        .map_err(NetworkError::Io)?;
    Ok(bytes)
}

pub fn seal(kind: Kind, numbers: &[u8]) -> Vec<u8> {
    let mut bytes =
        [&MAGIC[..], &VERSION.to_le_bytes(), &(kind as u32).to_le_bytes(), numbers].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The reverse of [`seal`], for a file of one of the `kinds`, of which the first names them all.
pub fn unseal<'a>(kinds: &[Kind], bytes: &'a [u8]) -> Result<(Kind, &'a [u8]), NetworkError> {
    if !bytes.starts_with(MAGIC) {
        return Err(NetworkError::Foreign);
    }
    let (sealed, checksum) = bytes.split_last_chunk().ok_or(NetworkError::Damaged)?;
    if crc32fast::hash(sealed) != u32::from_le_bytes(*checksum) {
        return Err(NetworkError::Damaged);
    }
    let mut rest = sealed.get(MAGIC.len()..).ok_or(NetworkError::Damaged)?;
    let header = take(&mut rest, 2, u32::from_le_bytes)?;
    if header[0] != VERSION {
        return Err(NetworkError::Version(header[0]));
    }
    let kind = kinds.iter().find(|&&kind| kind as u32 == header[1]);
    Ok((*kind.ok_or(NetworkError::OtherKind(kinds[0].name()))?, rest))
}

/// Takes `count` numbers from the front of `bytes`.
pub fn take<T, const SIZE: usize>(
    bytes: &mut &[u8],
    count: usize,
    decode: fn([u8; SIZE]) -> T,
) -> Result<Vec<T>, NetworkError> {
    let front = bytes.split_off(..count.saturating_mul(SIZE)).ok_or(WRONG_COUNT)?;
    Ok(front.as_chunks().0.iter().copied().map(decode).collect())
}
