//! Loading memory ahead of its use, so that other work hides the wait.

const CACHE_LINE: usize = 64;

/// Begins to fetch all of `wanted`.
#[inline(always)]
pub fn prefetch<T: ?Sized>(wanted: &T) {
    let start = std::ptr::from_ref(wanted).cast::<i8>();
    for line in 0..size_of_val(wanted).div_ceil(CACHE_LINE) {
        let _address = start.wrapping_add(line * CACHE_LINE);
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing and cannot fault.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_address);
        }
    }
}
