//! The files that a job reads, with its progress and its complaints.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tabiya_i18n::{Message, msg};

use crate::commands::input;

/// A wrong file has a fault on every line, and the first few say enough.
const MOST_COMPLAINTS_A_FILE: u64 = 50;

pub struct Sources {
    bar: ProgressBar,
    name: String,
    faults_in_file: u64,
    faults: u64,
}

impl Sources {
    pub fn new(files: &[PathBuf]) -> Sources {
        let size = |path: &PathBuf| Some(path.metadata().ok().filter(|it| it.is_file())?.len());
        let (bar, template) = match files.iter().map(size).sum() {
            Some(total) => (
                ProgressBar::new(total),
                tr!("command-part-read", done = "{msg}", percent = "{percent}"),
            ),
            None => (ProgressBar::no_length(), "{msg}".into()),
        };
        let template = format!("{{spinner}} {template}");
        let style = ProgressStyle::with_template(&template).expect("the template is valid");
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        Sources { bar, name: String::new(), faults_in_file: 0, faults: 0 }
    }

    /// Complains if it cannot.
    pub fn open(&mut self, path: &Path) -> Option<impl Read + Send + use<>> {
        self.faults_in_file = 0;
        self.name = input::name_of(path);
        let opened = input::open(path);
        let input = opened
            .map_err(|error| self.fail(msg!("command-cannot-open", cause = error.to_string())))
            .ok()?;
        Some(self.bar.wrap_read(input))
    }

    pub fn show(&self, progress: String) {
        self.bar.set_message(progress);
    }

    /// One game or row is at fault.
    pub fn complain(&mut self, fault: Message) {
        self.faults_in_file += 1;
        self.faults += 1;
        if self.faults_in_file <= MOST_COMPLAINTS_A_FILE {
            self.say(fault);
        } else if self.faults_in_file == MOST_COMPLAINTS_A_FILE + 1 {
            self.say(msg!("command-further-faults"));
        }
    }

    /// The file itself is at fault.
    pub fn fail(&mut self, cause: Message) {
        self.faults += 1;
        self.say(cause);
    }

    /// Keeps the bar from tearing what `write` puts on the terminal.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    /// `summary` is given the count of faults.
    pub fn finish(self, summary: impl FnOnce(Message) -> String) -> ExitCode {
        self.bar.finish_and_clear();
        eprintln!("{}", summary(msg!("command-errors", count = self.faults)));
        if self.faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn say(&self, text: Message) {
        self.aside(|| eprintln!("{}", tr!("command-error-in", place = self.name, text)));
    }
}
