//! Noticing that the whole process has stood still, as under SIGSTOP or a closed lid.
//!
//! Whoever asks first afterwards finds the gap, so nothing can be decided on time that nobody could use.

use std::ops::Sub;
use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

use tokio::time::sleep;

use crate::lock;

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
/// A shorter gap between two looks is the usual delay of a busy machine.
const SHORTEST_PAUSE: Duration = Duration::from_millis(500);
/// How long people get to reconnect after a fault of the server.
pub const RECOVERY: Duration = Duration::from_secs(20);

/// Time for which the process stood still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Downtime {
    /// The part that the monotonic clock counted. On most systems it stops while they sleep.
    pub counted: Duration,
    /// By whichever clock shows more. A jump forward of the system clock looks the same as sleep.
    pub length: Duration,
}

pub struct Pauses(Mutex<Looks>);

struct Looks {
    last: (Instant, SystemTime),
    total: Downtime,
    recovered_at: Instant,
}

impl Pauses {
    pub fn new() -> Self {
        let last = (Instant::now(), SystemTime::now());
        Self(Mutex::new(Looks { last, total: Downtime::default(), recovered_at: last.0 }))
    }

    /// All pauses up to this moment. Read the time first and then this, so that no pause comes between unseen.
    pub fn total(&self) -> Downtime {
        lock(&self.0).look(Instant::now(), SystemTime::now())
    }

    /// Whether those who lost their connection in the last pause may still be on their way back.
    pub fn is_recovering(&self) -> bool {
        self.total();
        Instant::now() < lock(&self.0).recovered_at
    }

    /// Keeps looking, and calls `resumed` after each pause. It never returns.
    pub async fn watch(&self, resumed: impl Fn()) {
        let mut known = self.total();
        loop {
            sleep(BETWEEN_LOOKS).await;
            if std::mem::replace(&mut known, self.total()) != known {
                resumed();
            }
        }
    }
}

impl Looks {
    fn look(&mut self, now: Instant, time_of_day: SystemTime) -> Downtime {
        let (then, earlier_time) = std::mem::replace(&mut self.last, (now, time_of_day));
        let counted = now - then;
        let length = counted.max(time_of_day.duration_since(earlier_time).unwrap_or_default());
        if length >= SHORTEST_PAUSE {
            self.total.counted += counted;
            self.total.length += length;
            self.recovered_at = self.recovered_at.max(now + length.min(RECOVERY));
        }
        self.total
    }
}

impl Sub for Downtime {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self { counted: self.counted - earlier.counted, length: self.length - earlier.length }
    }
}

#[test]
fn a_gap_on_either_clock_is_a_pause_and_a_jump_back_is_none() {
    let (start, noon, hour) = (Instant::now(), SystemTime::now(), Duration::from_secs(3600));
    let found = |now, time_of_day| {
        let total = Looks { last: (start, noon), total: Downtime::default(), recovered_at: start }
            .look(now, time_of_day);
        (total.counted, total.length)
    };
    assert_eq!(found(start + BETWEEN_LOOKS, noon + BETWEEN_LOOKS), Default::default());
    assert_eq!(found(start + BETWEEN_LOOKS, noon - hour), Default::default());
    assert_eq!(found(start + hour, noon + hour), (hour, hour));
    assert_eq!(found(start + hour, noon - hour), (hour, hour));
    assert_eq!(found(start + BETWEEN_LOOKS, noon + hour), (BETWEEN_LOOKS, hour));
}
