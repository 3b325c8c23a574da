//! Unpacking, chosen by a file's first bytes and not by its name.

use std::io::{self, BufReader, Chain, Cursor, Read};

use flate2::read::MultiGzDecoder;

/// The input with the bytes that we looked at put back in front.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

pub(super) enum Unpacked<R> {
    Plain(Rewound<R>),
    Gzip(Box<MultiGzDecoder<Rewound<R>>>),
    Zstd(zstd::Decoder<'static, BufReader<Rewound<R>>>),
}

/// Files that people mistake for PGN, and what to do about each.
const NOT_PGN: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a zip archive or an office document. Unpack it, or save it as plain text"),
    (b"BZh9", "a bzip2 archive. Unpack it first"),
    (b"\xfd7zXZ", "an xz archive. Unpack it first"),
    (b"7z\xbc\xaf", "a 7z archive. Unpack it first"),
    (b"Rar!\x1a", "a RAR archive. Unpack it first"),
    (b"%PDF-", "a PDF document. Save its text as a plain file"),
    (b"{\\rtf", "a rich text document. Save it as plain text"),
    (b"\xd0\xcf\x11\xe0", "an office document. Save it as plain text"),
    (b"\xff\xfe\0\0", "UTF-32 text. Save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32 text. Save it as UTF-8"),
];

impl<R: Read> Unpacked<R> {
    pub fn plain(input: R) -> Unpacked<R> {
        Unpacked::Plain(Cursor::new(Vec::new()).chain(input))
    }

    pub fn new(mut input: R) -> io::Result<Unpacked<R>> {
        let mut magic = Vec::new();
        input.by_ref().take(8).read_to_end(&mut magic)?;
        if let Some((_, what)) = NOT_PGN.iter().find(|(known, _)| magic.starts_with(known)) {
            return Err(io::Error::other(format!("it is {what}")));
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
        io::ErrorKind::UnexpectedEof => format!("the {format} archive is cut short"),
        _ => format!("the {format} archive is damaged ({error})"),
    };
    io::Error::new(error.kind(), message)
}
