//! Makes glibc's allocator return memory to the system. Left alone it keeps a busy hour's peak for ever.

#![allow(unsafe_code)]

/// By default the first password hash or hash table that is freed teaches glibc to keep blocks of that size.
pub fn map_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointer, and changes only where later allocations go.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

/// Releases free pages in the middle of the heap.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `malloc_trim` takes no pointer, locks each arena, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Known on Linux only.
pub fn resident_bytes() -> Option<i64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(1024 * size.trim_end_matches("kB").trim().parse::<i64>().ok()?)
}
