use std::time::{Duration, Instant};

/// The time spent on the current turn, leaving out pauses.
pub struct Stopwatch {
    before_pause: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch { before_pause: Duration::ZERO, running_since: Some(Instant::now()) }
    }

    pub fn elapsed(&self) -> Duration {
        self.before_pause + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub fn is_paused(&self) -> bool {
        self.running_since.is_none()
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.before_pause = self.elapsed();
        self.running_since = (!paused).then(Instant::now);
    }
}
