//! The tables that have been made. They are shared by all threads, and kept until the program ends.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::sync::{LazyLock, OnceLock};
use std::thread;

use tabiya_rules::{Bitboard, Color, Square};

use super::ending::{Ending, Place};
use super::solver::solve;

/// The distance to a mate that cannot be forced.
pub const NEVER: u8 = u8::MAX;

static TABLES: [OnceLock<Table>; Ending::COUNT] = [const { OnceLock::new() }; Ending::COUNT];
static IS_ORDERED: [AtomicBool; Ending::COUNT] = [const { AtomicBool::new(false) }; Ending::COUNT];

/// Half-moves until White mates: a byte for each placement, side to move and square of the black
/// king. Each is stored plus one, so that drawn stretches stay zero and take no memory.
pub struct Table(Vec<u8>);

impl Table {
    pub fn new(ending: &Ending) -> Table {
        Table(vec![0; 2 * 64 * ending.size()])
    }

    #[inline]
    pub fn plies(&self, place: Place, turn: Color, king: Square) -> u8 {
        self.0[row(place.index, turn) + place.flip.square(king).index()].wrapping_sub(1)
    }

    #[inline]
    pub fn set(&mut self, index: usize, turn: Color, kings: Bitboard, plies: u8) {
        for king in kings {
            self.0[row(index, turn) + king.index()] = plies + 1;
        }
    }
}

fn row(index: usize, turn: Color) -> usize {
    64 * (2 * index + turn.index())
}

/// Makes the table if it is missing, and before it those that it converts into.
pub fn get(ending: &Ending) -> &'static Table {
    TABLES[ending.number()].get_or_init(|| solve(ending))
}

/// Tables of three men take a millisecond, so they are made at once.
pub fn get_or_order(ending: &Ending) -> Option<&'static Table> {
    static ORDERS: LazyLock<Option<Sender<Ending>>> = LazyLock::new(|| {
        let (orders, queue) = mpsc::channel();
        let work = move || queue.into_iter().for_each(|ending| _ = get(&ending));
        thread::Builder::new().name("endgames".into()).spawn(work).ok().map(|_| orders)
    });
    if !ending.has_most_men() {
        return Some(get(ending));
    }
    let table = TABLES[ending.number()].get();
    if table.is_none() && !IS_ORDERED[ending.number()].swap(true, Relaxed) {
        let is_queued = ORDERS.as_ref().is_some_and(|orders| orders.send(ending.clone()).is_ok());
        // If the system has no thread to spare, late is better than never.
        return (!is_queued).then(|| get(ending));
    }
    table
}
