//! What goes to standard error: a bar on a terminal, a line now and then elsewhere, and faults.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tabiya_i18n::Message;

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
        let message = tr!("command-reviewing", number = self.games);
        let style = ProgressStyle::with_template("{msg} {bar:20} {percent:>3}%");
        let bar = ProgressBar::new(STEPS)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        if bar.is_hidden() && self.logged.elapsed() >= BETWEEN_LOG_LINES {
            self.logged = Instant::now();
            eprintln!("{message}");
        }
        Bar(bar.with_message(message))
    }

    pub fn warning(&self, place: &str, text: Message) {
        eprintln!("{}", tr!("command-warning-at", place, text));
    }

    pub fn error(&mut self, place: &str, text: Message) {
        self.has_failed = true;
        eprintln!("{}", tr!("command-error-at", place, text));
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
