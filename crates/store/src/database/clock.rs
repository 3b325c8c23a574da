//! The time of day. With PostgreSQL it is the database's, so that servers agree whatever their own clocks say.

use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant, SystemTime};

/// A reading of the database's clock, and when it was true.
static ANCHOR: RwLock<Option<(i64, Instant)>> = RwLock::new(None);

/// PostgreSQL's expression for [`now`].
macro_rules! database_time {
    () => {
        "CAST(date_part('epoch', clock_timestamp()) * 1000 AS BIGINT)"
    };
}
pub(crate) use database_time;

/// Milliseconds since 1970, as every time is stored.
pub fn now() -> i64 {
    match *ANCHOR.read().unwrap_or_else(PoisonError::into_inner) {
        Some((time, at)) => time + millis(at.elapsed()),
        None => SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis),
    }
}

/// Takes in a reading that has just arrived. One that its `round_trip` explains changes nothing, so time runs evenly.
pub(crate) fn set(time: i64, round_trip: Duration) {
    let mut anchor = ANCHOR.write().unwrap_or_else(PoisonError::into_inner);
    let possible = time - 5..=time + millis(round_trip) + 5;
    if anchor.is_none_or(|(known, at)| !possible.contains(&(known + millis(at.elapsed())))) {
        *anchor = Some((time, Instant::now()));
    }
}

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}
