//! Reading games.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use tabiya_rules::{Position, Variant};

use crate::{Game, GameResult, Line, Tags};

/// Why one game cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Error {
    line: u64,
    message: String,
}

/// The games of a file, one at a time.
pub struct Reader<R> {
    input: BufReader<R>,
    line: u64,
    failed: bool,
}

impl Reader<Box<dyn Read + Send>> {
    /// Opens a plain, gzip or zstd file.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        Ok(Reader::new(match file.fill_buf()? {
            [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(file)),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Box::new(zstd::Decoder::with_buffer(file)?),
            _ => Box::new(file),
        }))
    }
}

impl<R: Read> Reader<R> {
    /// Reads from any source; text in memory is `text.as_bytes()`.
    pub fn new(input: R) -> Self {
        Reader { input: BufReader::new(input), line: 0, failed: false }
    }

    fn next_game(&mut self) -> Result<Option<Game>, String> {
        let (mut tags, mut moves, mut bytes) = (Tags::default(), String::new(), Vec::new());
        while !self.failed {
            bytes.clear();
            let read = self.input.read_until(b'\n', &mut bytes);
            self.failed = read.is_err();
            self.line += 1;
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim();
            if read.map_err(|error| error.to_string())? == 0 || line.is_empty() && !moves.is_empty()
            {
                break;
            } else if let Some((name, value)) =
                line.strip_prefix('[').and_then(|l| l.split_once(" \""))
            {
                tags.set(name, value.trim_end_matches(['"', ']']));
            } else if !line.is_empty() {
                moves.extend([line, " "]);
            }
        }
        (!moves.is_empty()).then(|| parse(tags, &moves)).transpose()
    }
}

fn parse(tags: Tags, moves: &str) -> Result<Game, String> {
    let from_fen = |fen| Position::from_fen(fen, Variant::Standard).map_err(|e| e.to_string());
    let mut main_line = Line::new(tags.get("FEN").map_or(Ok(Position::start()), from_fen)?);
    let mut result = GameResult::Unknown;
    for word in moves.split(['{', '}']).step_by(2).flat_map(|text| text.split([' ', '.'])) {
        if let Some(marker) = GameResult::from_marker(word) {
            result = marker;
        } else if word.starts_with(char::is_alphabetic) || word.starts_with('(') {
            let san = word.trim_end_matches(['!', '?']);
            let mv = main_line.end().parse_san(san).map_err(|error| error.to_string())?;
            main_line.push(mv).map_err(|error| error.to_string())?;
        }
    }
    let mut game = Game { tags, main_line };
    game.set_result(result);
    Ok(game)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().map_err(|message| Error { line: self.line, message }).transpose()
    }
}
