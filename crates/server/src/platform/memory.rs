//! The program's allocator, and how much memory it holds.

use std::time::Duration;

use tokio::runtime::Handle;

/// With thousands of games, glibc's spends a fifth of the server's time on lists that no cache holds.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The allocator switches them off, to keep a server small. This goes back to the system's setting, also
/// for programs that we start.
pub fn allow_huge_pages() {
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(false);
}

/// Returns free memory to the system. Each thread must do that for itself, and otherwise does so only while it is busy.
pub fn give_back() {
    for _ in 0..Handle::current().metrics().num_workers() {
        tokio::spawn(async {
            mimalloc::collect(true);
            // Holding this thread leaves the next task to another.
            std::thread::sleep(Duration::from_millis(1));
        });
    }
}

/// Known on Linux only.
pub fn resident_bytes() -> Option<i64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(1024 * size.trim_end_matches("kB").trim().parse::<i64>().ok()?)
}
