use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use tabiya_engine::{Engine, Stop};

use crate::{START, record, to_depth};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code)]
// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn an_iteration_allocates_only_its_report() {
    let mut counts = Vec::with_capacity(12);
    Engine::new(1, 1).search(&record(START, ""), &to_depth(12), &Stop::default(), |_| {
        counts.push(ALLOCATIONS.replace(0));
    });
    // The list of lines, and the one line's moves.
    assert_eq!(counts[1..], [2; 11]);
}
