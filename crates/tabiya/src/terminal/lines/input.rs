//! Standard input as lines of text, read on a thread so that a flag can fall meanwhile.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::{Result, ensure};
use tabiya_pgn::TextInput;

const LONGEST_LINE: usize = 64 * 1024;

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
    let (mut input, mut text) = (TextInput::typed(io::stdin()), String::new());
    while !input.is_finished() {
        text.clear();
        input.read_block(&mut text)?;
        for line in text.lines() {
            ensure!(line.len() < LONGEST_LINE, tr!("terminal-long-line"));
            ensure!(!line.contains('\0'), tr!("terminal-not-text"));
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if !line.is_empty() && !line.starts_with('#') {
                sender.send(Ok(line.to_owned()))?;
            }
        }
    }
    Ok(())
}
