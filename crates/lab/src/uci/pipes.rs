//! A child process's input and output, each behind a thread so that neither can block the caller.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::UciError;

const CHUNK_BYTES: usize = 1 << 16;
/// Bounds the memory that an engine can fill by talking while nobody listens.
const WAITING_CHUNKS: usize = 1024;
/// Output that runs on without a line break is cut into lines of about this length.
const LONGEST_LINE: usize = 1 << 20;

pub(super) enum Silence {
    Died,
    Timeout,
}

impl Silence {
    pub(super) fn of(self, engine: &str) -> UciError {
        match self {
            Silence::Died => UciError::Died(engine.to_owned()),
            Silence::Timeout => UciError::Timeout(engine.to_owned()),
        }
    }
}

pub(super) struct Pipes {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    /// Whole lines, of which those before `cursor` have been handed out.
    lines: String,
    cursor: usize,
    /// When the last wait for output ended.
    last_wait: Instant,
}

impl Pipes {
    /// The reading thread rests for `pause` after each read.
    pub(super) fn open(command: &mut Command, pause: Duration) -> io::Result<Pipes> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let ends = child.stdin.take().zip(child.stdout.take());
        let (input, commands) = mpsc::channel::<String>();
        let (chunks, output) = mpsc::sync_channel(WAITING_CHUNKS);
        let last_wait = Instant::now();
        let pipes = Pipes { child, input, output, lines: String::new(), cursor: 0, last_wait };

        let (mut stdin, stdout) = ends.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new()
            .spawn(move || commands.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || forward_lines(stdout, &chunks, pause))?;
        Ok(pipes)
    }

    pub(super) fn write(&mut self, text: String) -> Result<(), Silence> {
        self.input.send(text).map_err(|_| Silence::Died)
    }

    pub(super) fn read_line(&mut self, deadline: Instant) -> Result<&str, Silence> {
        if self.cursor == self.lines.len() {
            self.lines = self.receive(deadline)?;
            self.cursor = 0;
        }
        let rest = &self.lines[self.cursor..];
        let length = rest.find('\n').map_or(rest.len(), |end| end + 1);
        self.cursor += length;
        Ok(rest[..length].trim())
    }

    fn receive(&mut self, deadline: Instant) -> Result<String, Silence> {
        // One look is allowed after the deadline. More would let a babbling engine outlast it.
        if self.last_wait > deadline {
            return Err(Silence::Timeout);
        }
        let received = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        self.last_wait = Instant::now();
        received.map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::Timeout,
            RecvTimeoutError::Disconnected => Silence::Died,
        })
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        // Both fail only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Passes on whole lines, many at a time, until either end closes.
fn forward_lines(mut source: impl Read, chunks: &SyncSender<String>, pause: Duration) {
    let mut buffer = vec![0; CHUNK_BYTES];
    let mut pending = Vec::new();
    loop {
        let count = match source.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            result => result.unwrap_or(0),
        };
        pending.extend_from_slice(&buffer[..count]);
        let whole = if count == 0 || pending.len() > LONGEST_LINE {
            pending.len()
        } else {
            pending.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
        };
        let text = String::from_utf8_lossy(&pending[..whole]).into_owned();
        pending.drain(..whole);
        if (whole > 0 && chunks.send(text).is_err()) || count == 0 {
            return;
        }
        thread::sleep(pause);
    }
}
