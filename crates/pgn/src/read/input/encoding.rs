//! The names of encodings.

use std::fmt;
use std::str::FromStr;

use tabiya_message::{Message, msg};
use thiserror::Error;

use crate::words::excerpt;

/// How a file's bytes stand for text. `FromStr` takes the names that web browsers know, such as
/// `utf-8`, `windows-1251`, `latin2` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// A name that is no [`Encoding`]'s.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
pub struct UnknownEncoding(String);

impl UnknownEncoding {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        msg!("input-unknown-encoding", name = excerpt(&self.0))
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Encoding).ok_or_else(|| UnknownEncoding(name.into()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}
