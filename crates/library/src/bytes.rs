//! Numbers and text in rows. Reading never trusts a length, so a damaged row is an error and no panic.

use crate::{Error, Result};

/// Seven bits a byte, the lowest first.
pub fn put(out: &mut Vec<u8>, number: impl Into<u64>) {
    let mut number = number.into();
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// Its length, and then itself.
pub fn put_run(out: &mut Vec<u8>, run: &[u8]) {
    put(out, run.len() as u64);
    out.extend_from_slice(run);
}

/// What is still to be read.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    #[inline]
    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    #[inline]
    pub fn run(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        self.0.split_off(..length)
    }
}

/// Compressed texts that are put end to end read as one text.
pub fn compress(text: &str) -> Vec<u8> {
    zstd::bulk::compress(text.as_bytes(), 3).expect("any bytes can be compressed")
}

pub fn decompress(row: &[u8]) -> Result<String> {
    let mut text = Vec::new();
    if !row.is_empty() {
        zstd::stream::copy_decode(row, &mut text).map_err(|_| Error::Damaged)?;
    }
    String::from_utf8(text).map_err(|_| Error::Damaged)
}
