//! Standard input as lines of text, read on a thread so that a flag can fall meanwhile.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::{Result, bail, ensure};

const LONGEST_LINE: u64 = 64 * 1024;

/// The channel closes at the end of input, or after an error.
pub fn read_lines() -> Receiver<Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || {
        if let Err(error) = send_lines(&sender) {
            sender.send(Err(error)).ok();
        }
    });
    receiver
}

fn send_lines(sender: &SyncSender<Result<String>>) -> Result<()> {
    // Windows' shells write UTF-16 and byte-order marks.
    let mut decoding = encoding_rs_io::DecodeReaderBytesBuilder::new();
    let mut input = BufReader::new(decoding.strip_bom(true).build(io::stdin()));
    loop {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length == 0 {
            return Ok(());
        }
        ensure!((length as u64) < LONGEST_LINE, "A line of input is longer than 64 KiB.");
        if bytes.contains(&0) {
            bail!("The input is not text. Give one move or command a line, in UTF-8.");
        }
        for line in decode(&bytes).split('\r') {
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if !line.is_empty() && !line.starts_with('#') {
                sender.send(Ok(line.to_owned()))?;
            }
        }
    }
}

fn decode(bytes: &[u8]) -> String {
    let western = |_| encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned();
    str::from_utf8(bytes).map_or_else(western, String::from)
}
