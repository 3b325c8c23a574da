//! The program's allocator, and how much memory it holds.

/// With thousands of games glibc's spends a quarter of the server's time searching lists that no cache holds.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Returns free memory to the system, which the allocator otherwise does only while it is in use.
pub fn give_back() {
    mimalloc::collect(true);
}

/// Known on Linux only.
pub fn resident_bytes() -> Option<i64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(1024 * size.trim_end_matches("kB").trim().parse::<i64>().ok()?)
}
