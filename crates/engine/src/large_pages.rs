//! The search reads its tables at random, and with small pages the processor spends a tenth of its
//! time on finding them. So large tables get large pages, which Linux gives only when asked.

use std::alloc::{GlobalAlloc, Layout, System};

use rustix::mm::{Advice, madvise};

const PAGE: usize = 2 << 20;
const LEAST_LARGE: usize = 256 << 10;
/// This tells the search's tables from the endgame tables, which are many, and mostly never touched.
const LEAST_ALIGNMENT: usize = 16;

pub struct LargePages;

/// Whole pages, for what is large and aligned.
fn paged(layout: Layout) -> Option<Layout> {
    let is_worth_it = layout.size() >= LEAST_LARGE && layout.align() >= LEAST_ALIGNMENT;
    Some(layout.align_to(PAGE).ok().filter(|_| is_worth_it)?.pad_to_align())
}

// SAFETY: the system's allocator does the work. A block is at least as large and as aligned as was
// asked for, and is freed with the layout that it was made with.
unsafe impl GlobalAlloc for LargePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller vouches that the size is not 0.
        let block = unsafe { System.alloc(paged(layout).unwrap_or(layout)) };
        if let Some(pages) = paged(layout).filter(|_| !block.is_null()) {
            // SAFETY: the pages are ours, and this advice changes no content. A refusal costs only speed.
            let _ = unsafe { madvise(block.cast(), pages.size(), Advice::LinuxHugepage) };
        }
        block
    }

    /// The system has zeros that take no memory until they are written to.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller vouches that the size is not 0.
        unsafe { System.alloc_zeroed(paged(layout).unwrap_or(layout)) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block was made with this layout.
        unsafe { System.dealloc(block, paged(layout).unwrap_or(layout)) }
    }
}
