use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use crate::output;

const BETWEEN_LOG_LINES: Duration = Duration::from_secs(30);

/// Shows how much is done and how long the rest will take: as a bar on a terminal, and
/// otherwise as a line now and then.
#[derive(Default)]
pub struct Meter(Option<Running>);

struct Running {
    bar: ProgressBar,
    /// A resumed run does not start from 0.
    first: u64,
    started: Instant,
    logged: Instant,
}

impl Meter {
    pub fn show(&mut self, done: u64, total: u64) {
        let running = self.0.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:20} {wide_msg}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            let (bar, now) = (ProgressBar::new(total).with_style(style), Instant::now());
            Running { bar, first: done, started: now, logged: now }
        });
        let mut message = format!("{} of {}", HumanCount(done), HumanCount(total));
        let rate =
            done.saturating_sub(running.first) as f64 / running.started.elapsed().as_secs_f64();
        if let Ok(left) = Duration::try_from_secs_f64(total.saturating_sub(done) as f64 / rate) {
            let (count, unit) = if rate < 10.0 { (3600.0 * rate, "h") } else { (rate, "s") };
            message +=
                &format!(", {}/{unit}, {} left", HumanCount(count as u64), HumanDuration(left));
        }
        if running.bar.is_hidden() && running.logged.elapsed() >= BETWEEN_LOG_LINES {
            running.logged = Instant::now();
            log(&message);
        }
        running.bar.set_position(done);
        running.bar.set_message(message);
    }

    /// Writes a line above the bar.
    pub fn say(&self, line: &str) {
        match &self.0 {
            Some(running) => running.bar.suspend(|| log(line)),
            None => log(line),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn log(line: &str) {
    // Hours of work must not end because nobody reads the log any more.
    let _ = writeln!(output::stderr(), "{line}");
}
