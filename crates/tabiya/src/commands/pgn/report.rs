//! What goes to standard error: messages and the progress bar. It also keeps the counts.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use tabiya_pgn::{Error, Remark};

use crate::commands::input::{name_of, place_of};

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
            Some(_) => {
                let left = tr!("command-time-left", done = "{msg}", time = "{eta}");
                format!("{{wide_bar}} {{percent:>3}}%  {left}")
            }
            None => "{spinner} {bytes}  {msg}".into(),
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(&template).expect("the template is valid"))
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
                self.say(tr!(
                    "command-warning-at",
                    place = self.file,
                    text = tr!("command-no-games")
                ));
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
                    for warning in warnings {
                        let place = place_of(&self.file, warning);
                        self.say(tr!("command-warning-at", place, text = warning.reason()));
                    }
                }
            }
            None => self.counts.left_out += 1,
        }
        let read = self.counts.games + self.counts.left_out;
        if read.is_multiple_of(GAMES_BETWEEN_UPDATES) {
            if self.show_bar_at.take_if(|time| *time <= Instant::now()).is_some() {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.set_message(tr!("command-games", count = read));
        }
    }

    pub fn unreadable(&mut self, error: &Error) {
        self.file_is_empty = false;
        self.counts.errors += 1;
        let (place, text) = (place_of(&self.file, error.remark()), error.remark().reason());
        self.say(tr!("command-error-at", place, text));
    }

    pub fn unopened(&mut self, error: &io::Error) {
        self.counts.errors += 1;
        let text = tr!("command-cannot-open", cause = error.to_string());
        self.say(tr!("command-error-at", place = self.file, text));
    }

    pub fn finish(self) -> Counts {
        self.bar.finish_and_clear();
        self.counts
    }

    fn say(&self, message: String) {
        self.bar.suspend(|| eprintln!("{message}"));
    }
}

impl Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = vec![
            tr!("command-games", count = self.games),
            tr!("command-half-moves", count = self.plies),
            tr!("command-warnings", count = self.warnings),
            tr!("command-errors", count = self.errors),
        ];
        parts.extend((self.left_out > 0).then(|| tr!("command-left-out", count = self.left_out)));
        f.write_str(&parts.join(", "))
    }
}
