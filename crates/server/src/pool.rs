//! Bounded room for work that would stall the async runtime: searching and hashing passwords.

use std::sync::Arc;

use tabiya_engine::Stop;
use tokio::sync::{Semaphore, oneshot};

use crate::Result;
use crate::protocol::Problem;

/// How far a pool's threads yield to those that relay moves. The numbers are Unix niceness.
#[derive(Clone, Copy)]
pub enum Priority {
    Low = 10,
    Lowest = 15,
    /// For work that nobody's clock or cursor waits on.
    Idle = 19,
}

/// Each job gets a thread of its own, which costs little beside the job and leaves an idle pool with none.
pub struct Pool {
    name: &'static str,
    priority: Priority,
    threads: Arc<Semaphore>,
    queue: Semaphore,
    queue_length: usize,
}

impl Pool {
    pub fn new(
        name: &'static str,
        threads: usize,
        queue_length: usize,
        priority: Priority,
    ) -> Self {
        let (threads, queue) = (Arc::new(Semaphore::new(threads)), Semaphore::new(queue_length));
        Self { name, priority, threads, queue, queue_length }
    }

    /// Runs `job` in its turn, or refuses at once when the queue is full. Dropping the future stops the job.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T> {
        let place = self.queue.try_acquire().map_err(|_| busy())?;
        let thread = Arc::clone(&self.threads).acquire_owned().await.map_err(|_| busy())?;
        drop(place);
        let stop = StopOnDrop::default();
        let (flag, priority) = (stop.0.clone(), self.priority);
        let (reply, answer) = oneshot::channel();
        let work = move || {
            lower_priority(priority);
            let result = job(&flag);
            drop(thread);
            drop(reply.send(result));
        };
        std::thread::Builder::new()
            .name(self.name.into())
            .stack_size(16 << 20)
            .spawn(work)
            .map_err(|_| busy())?;
        answer.await.map_err(|_| Problem::unavailable("The server failed at this."))
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn waiting(&self) -> usize {
        self.queue_length - self.queue.available_permits()
    }

    pub fn ensure_room(&self) -> Result<()> {
        if self.queue.available_permits() == 0 { Err(busy()) } else { Ok(()) }
    }
}

fn busy() -> Problem {
    Problem::unavailable("The server is too busy for this just now. Please try again in a moment.")
}

#[derive(Default)]
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Only on Linux does niceness belong to the thread and not to the whole process.
fn lower_priority(_priority: Priority) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_priority as i32);
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_a_dropped_job_is_stopped() {
        let pool = Pool::new("test", 1, 1, Priority::Low);
        let mut running = Box::pin(pool.run(|stop| {
            while !stop.is_stopped() {
                std::thread::yield_now()
            }
        }));
        let mut waiting = Box::pin(pool.run(|_| 7));
        assert!((&mut running).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
        assert!(pool.run(|_| ()).now_or_never().unwrap().unwrap_err().message.contains("too busy"));
        drop(running);
        assert_eq!(waiting.await.unwrap(), 7);
    }
}
