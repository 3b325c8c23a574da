//! Unpacking, chosen by a file's first bytes and not by its name.

use std::io::{self, BufReader, Chain, Cursor, Read};

use flate2::read::MultiGzDecoder;
use tabiya_message::{Message, msg};

/// The input with the bytes that we looked at put back in front.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

pub(super) enum Unpacked<R> {
    Plain(Rewound<R>),
    Gzip(Box<MultiGzDecoder<Rewound<R>>>),
    Zstd(zstd::Decoder<'static, BufReader<Rewound<R>>>),
}

/// Files that people mistake for PGN.
const NOT_PGN: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "zip"),
    (b"BZh9", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"7z\xbc\xaf", "seven-zip"),
    (b"Rar!\x1a", "rar"),
    (b"%PDF-", "pdf"),
    (b"{\\rtf", "rtf"),
    (b"\xd0\xcf\x11\xe0", "office"),
    (b"\xff\xfe\0\0", "utf-32"),
    (b"\0\0\xfe\xff", "utf-32"),
];

impl<R: Read> Unpacked<R> {
    pub fn plain(input: R) -> Unpacked<R> {
        Unpacked::Plain(Cursor::new(Vec::new()).chain(input))
    }

    pub fn new(mut input: R) -> io::Result<Unpacked<R>> {
        let mut magic = Vec::new();
        input.by_ref().take(8).read_to_end(&mut magic)?;
        if let Some((_, format)) = NOT_PGN.iter().find(|(known, _)| magic.starts_with(known)) {
            return Err(io::Error::other(Unreadable(msg!("input-other-format", format))));
        }
        let input = Cursor::new(magic.clone()).chain(input);
        Ok(match *magic {
            [0x1f, 0x8b, ..] => Unpacked::Gzip(Box::new(MultiGzDecoder::new(input))),
            // Lichess's archives open with the second kind of frame, which is skipped.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Unpacked::Zstd(zstd::Decoder::new(input)?)
            }
            _ => Unpacked::Plain(input),
        })
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Unpacked::Plain(input) => input.read(buffer),
            Unpacked::Gzip(input) => input.read(buffer).map_err(|error| broken("gzip", error)),
            Unpacked::Zstd(input) => input.read(buffer).map_err(|error| broken("zstd", error)),
        }
    }
}

fn broken(format: &str, error: io::Error) -> io::Error {
    let message = match error.kind() {
        io::ErrorKind::UnexpectedEof => msg!("input-cut-short", format),
        _ => msg!("input-damaged", format, detail = error.to_string()),
    };
    io::Error::new(error.kind(), Unreadable(message))
}

#[derive(Debug, thiserror::Error)]
#[error("{}", crate::words::english(.0))]
struct Unreadable(Message);

/// Why a [`TextInput`](super::TextInput) failed, as a clause.
pub fn input_fault(error: &io::Error) -> Message {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(Unreadable(message)) => message.clone(),
        None => Message::verbatim(error),
    }
}
