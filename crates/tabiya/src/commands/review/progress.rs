//! What goes to standard error: a bar on a terminal, a line now and then elsewhere, and faults.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::output;

const BETWEEN_LOG_LINES: Duration = Duration::from_secs(10);
const STEPS: u64 = 100;

pub struct Progress {
    games: u64,
    logged: Instant,
    has_failed: bool,
}

/// The bar of one game. It is gone once dropped, so that results never tear it.
pub struct Bar(ProgressBar);

impl Progress {
    pub fn new() -> Progress {
        Progress { games: 0, logged: Instant::now(), has_failed: false }
    }

    pub fn begin_game(&mut self) -> Bar {
        self.games += 1;
        let message = format!("Reviewing game {}", self.games);
        let style = ProgressStyle::with_template("{msg} {bar:20} {percent:>3}%");
        let bar = ProgressBar::new(STEPS)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        if bar.is_hidden() && self.logged.elapsed() >= BETWEEN_LOG_LINES {
            self.logged = Instant::now();
            say(&message);
        }
        Bar(bar.with_message(message))
    }

    pub fn warning(&self, place: &str, message: impl Display) {
        say(&format!("{place}: warning: {message}"));
    }

    pub fn error(&mut self, place: &str, message: impl Display) {
        self.has_failed = true;
        say(&format!("{place}: error: {message}"));
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}

impl Bar {
    /// `done` is from 0 to 1.
    pub fn show(&self, done: f64) {
        self.0.set_position((done * STEPS as f64) as u64);
    }
}

/// With standard error closed there is nobody to tell, and the exit status still says it.
fn say(line: &str) {
    let _ = writeln!(output::stderr(), "{line}");
}
