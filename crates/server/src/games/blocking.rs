//! Keeping the few games that are slow to work on from holding up the others.

use tabiya_rules::Position;
use tokio::runtime::{Handle, RuntimeFlavor};

/// Replaying or writing out fewer events than this takes a fraction of a millisecond.
const MANY_EVENTS: usize = 300;

/// Runs `work` on the whole of a game of so many events.
pub fn whole_game<T>(events: usize, work: impl FnOnce() -> T) -> T {
    run(events > MANY_EVENTS, work)
}

/// Runs `work` that asks who can still mate in `position`.
pub fn proof<T>(position: &Position, work: impl FnOnce() -> T) -> T {
    #[cfg(test)]
    PROOFS.set(PROOFS.get() + 1);
    run(position.is_slow_to_judge(), work)
}

/// Slow work first hands this thread's other tasks to another. It waits in no queue, because a clock may be running.
fn run<T>(is_slow: bool, work: impl FnOnce() -> T) -> T {
    let has_workers = |runtime: Handle| runtime.runtime_flavor() == RuntimeFlavor::MultiThread;
    if is_slow && Handle::try_current().is_ok_and(has_workers) {
        tokio::task::block_in_place(work)
    } else {
        work()
    }
}

#[cfg(test)]
thread_local!(pub static PROOFS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });

#[cfg(test)]
#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn other_tasks_run_during_slow_work() {
    let wall = "4k3/p1p1p1p1/p7/2p1p1p1/P1P1P1P1/8/P3P1P1/4K3 w - - 0 1".parse().unwrap();
    let await_another_task = || {
        let (sender, receiver) = std::sync::mpsc::channel();
        tokio::spawn(async move { sender.send(()) });
        receiver.recv_timeout(std::time::Duration::from_secs(60))
    };
    let slow =
        async move { proof(&wall, await_another_task).and(whole_game(560, await_another_task)) };
    tokio::spawn(slow).await.unwrap().unwrap();
}
