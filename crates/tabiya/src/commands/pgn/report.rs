//! What goes to standard error: messages and the progress bar. It also keeps the counts.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use tabiya_pgn::{Error, Remark};

use crate::commands::input::name_of;
use crate::output;

/// Work that is done sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const GAMES_BETWEEN_UPDATES: u64 = 1000;

pub struct Report {
    bar: ProgressBar,
    show_bar_at: Option<Instant>,
    quiet: bool,
    file: String,
    file_is_empty: bool,
    counts: Counts,
}

#[derive(Default)]
pub struct Counts {
    games: u64,
    plies: u64,
    left_out: u64,
    warnings: u64,
    pub errors: u64,
}

impl Report {
    pub fn new(files: &[PathBuf], quiet: bool, prints_no_games: bool) -> Report {
        let size = |path: &PathBuf| Some(path.metadata().ok().filter(|it| it.is_file())?.len());
        let total: Option<u64> = files.iter().map(size).sum();
        let template = match total {
            Some(_) => "{wide_bar} {percent:>3}%  {msg}, {eta} left",
            None => "{spinner} {bytes}  {msg}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        // Games that scroll by on the terminal would tear the bar.
        let has_room = prints_no_games || !io::stdout().is_terminal();
        let show_bar_at = has_room.then(|| Instant::now() + PATIENCE);
        Report {
            bar,
            show_bar_at,
            quiet,
            file: String::new(),
            file_is_empty: false,
            counts: Counts::default(),
        }
    }

    pub fn begin_file(&mut self, path: &Path) {
        self.file_is_empty = true;
        self.file = name_of(path);
    }

    /// A failed export often leaves an empty file, which should not pass in silence.
    pub fn end_file(&mut self) {
        if self.file_is_empty {
            self.counts.warnings += 1;
            if !self.quiet {
                self.say(format!("{}: warning: The file holds no games.\n", self.file));
            }
        }
    }

    /// `input`, moving the bar as it is read.
    pub fn track<R: Read + Send>(&self, input: R) -> impl Read + Send + use<R> {
        self.bar.wrap_read(input)
    }

    /// Counts a game that was read: with its half-moves if it is kept, and without if not.
    pub fn game(&mut self, kept_plies: Option<usize>, warnings: &[Remark]) {
        self.file_is_empty = false;
        match kept_plies {
            Some(plies) => {
                self.counts.games += 1;
                self.counts.plies += plies as u64;
                self.counts.warnings += warnings.len() as u64;
                if !self.quiet {
                    warnings.iter().for_each(|warning| self.remark("warning", warning));
                }
            }
            None => self.counts.left_out += 1,
        }
        let read = self.counts.games + self.counts.left_out;
        if read.is_multiple_of(GAMES_BETWEEN_UPDATES) {
            if self.show_bar_at.take_if(|time| *time <= Instant::now()).is_some() {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.set_message(format!("{read} games"));
        }
    }

    pub fn unreadable(&mut self, error: &Error) {
        self.file_is_empty = false;
        self.counts.errors += 1;
        self.remark("error", error.remark());
    }

    pub fn unopened(&mut self, error: &io::Error) {
        self.counts.errors += 1;
        self.say(format!("{}: error: The file cannot be opened: {error}.\n", self.file));
    }

    pub fn finish(self) -> Counts {
        self.bar.finish_and_clear();
        self.counts
    }

    fn remark(&self, level: &str, remark: &Remark) {
        let (line, column) = (remark.line(), remark.column());
        self.say(format!("{}:{line}:{column}: {level}: {}\n", self.file, remark.message()));
    }

    /// With standard error closed there is nobody to tell, and the exit status still says it.
    fn say(&self, message: String) {
        let _ = self.bar.suspend(|| output::stderr().write_all(message.as_bytes()));
    }
}

impl Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted =
            |count: u64, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let Counts { games, plies, left_out, warnings, errors } = *self;
        let parts =
            [(games, "game"), (plies, "half-move"), (warnings, "warning"), (errors, "error")];
        f.write_str(&parts.map(|(count, noun)| counted(count, noun)).join(", "))?;
        if left_out > 0 {
            write!(f, ", {left_out} left out by filters")?;
        }
        Ok(())
    }
}
