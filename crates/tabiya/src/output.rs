//! Standard output and error. Everything that the program says goes through here, so that no text
//! from a file, a file's name or another player can steer a terminal.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

/// Stands in for the standard macro, throughout the program. With standard error closed there is
/// nobody to tell, and the exit status still says it.
macro_rules! eprintln {
    ($($message:tt)*) => {{
        let line = format!($($message)*) + "\n";
        let _ = std::io::Write::write_all(&mut $crate::output::stderr(), line.as_bytes());
    }};
}

/// A stream that shows what a terminal would obey as an escape such as `\u001b`, as JSON does.
pub struct Output<W> {
    stream: W,
    escapes: bool,
}

/// For results. A file or a pipe gets them unchanged.
pub fn stdout() -> Output<io::Stdout> {
    Output { stream: io::stdout(), escapes: io::stdout().is_terminal() }
}

/// For messages. They are always escaped, because a log is shown on a terminal later.
pub fn stderr() -> Output<io::Stderr> {
    Output { stream: io::stderr(), escapes: true }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.escapes {
            return self.stream.write(bytes);
        }
        self.stream.write_all(escaped(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Whether a terminal would obey `c`, or reorder what stands around it.
pub fn steers_terminal(c: char) -> bool {
    let is_bidi = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_bidi || c.is_control() && !matches!(c, '\n' | '\t')
}

/// For text that a library draws, such as the message of a progress bar.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(steers_terminal) {
        return text.into();
    }
    let show = |c| if steers_terminal(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    text.chars().map(show).collect::<String>().into()
}

/// Windows closes the window of a double click when the program ends, and an error with it.
pub fn hold_window() {
    if cfg!(windows) && std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        eprintln!("{}", tr!("command-enter-to-close"));
        let _ = io::stdin().read_line(&mut String::new());
    }
}
