//! What ends a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tabiya_rules::{Clock, Color, Move, MoveList, Position};

/// A search ends at the first of its limits. With none it runs until it is stopped.
#[derive(Clone, Debug)]
pub struct Limits {
    /// In half-moves.
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// Ends on finding a mate in at most so many moves.
    pub mate: Option<u32>,
    pub move_time: Option<Duration>,
    /// The engine decides how much of its clock to use.
    pub clock: Option<TimeLeft>,
    /// What each move costs on the clock besides thinking.
    pub overhead: Duration,
    /// How many of the best moves get a line and an exact score.
    pub lines: usize,
    /// Only these moves are searched, unless none of them is legal.
    pub only_moves: Vec<Move>,
    /// Uses only the endgame tables that are made in an instant, so that it never waits for one.
    pub small_tables_only: bool,
    /// A position of the game counts as a draw the second time it stands, and not the third.
    pub forbids_return: bool,
}

impl Limits {
    /// Whether the search ends by counting alone, and so must be the same on every run.
    pub(crate) fn is_repeatable(&self) -> bool {
        (self.depth.is_some() || self.nodes.is_some())
            && self.move_time.is_none()
            && self.clock.is_none()
    }

    pub(crate) fn root_moves(&self, position: &Position) -> MoveList {
        let legal = position.legal_moves();
        let chosen: MoveList =
            legal.iter().copied().filter(|mv| self.only_moves.contains(mv)).collect();
        if chosen.is_empty() { legal } else { chosen }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            depth: None,
            nodes: None,
            mate: None,
            move_time: None,
            clock: None,
            overhead: Duration::from_millis(10),
            lines: 1,
            only_moves: Vec::new(),
            small_tables_only: false,
            forbids_return: false,
        }
    }
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    pub time: Duration,
    pub increment: Duration,
    /// Moves until more time is added.
    pub moves_to_go: Option<u32>,
}

impl TimeLeft {
    /// `color`'s clock `spent` into its turn. A delay counts as time that comes anew on each move.
    pub fn on(clock: &Clock, color: Color, spent: Duration) -> TimeLeft {
        let period = clock.period(color);
        TimeLeft {
            time: (clock.time_left(color) + period.delay).saturating_sub(spent),
            increment: period.increment + period.delay,
            moves_to_go: clock.moves_to_go(color),
        }
    }
}

/// Lets another thread end a search. Clones share their state, so use a new one for each search.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stopped: AtomicBool,
    pondering: AtomicBool,
}

impl Stop {
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// While pondering, a search does not look at its clock.
    pub(crate) fn set_pondering(&self, pondering: bool) {
        self.0.pondering.store(pondering, Relaxed);
    }

    pub(crate) fn is_pondering(&self) -> bool {
        self.0.pondering.load(Relaxed)
    }
}
