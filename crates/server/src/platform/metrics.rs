//! Figures for Prometheus. `docs/hosting.md` lists them; no label takes a value that a client chooses.

use std::time::{Duration, Instant};

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tabiya_store as store;

const SECONDS: [f64; 12] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];

/// What is counted as it happens. The rest is read when somebody asks.
pub struct Metrics {
    requests: Family<Answer, Counter>,
    request_times: Family<[(&'static str, String); 1], Histogram>,
    commit_times: Histogram,
    failed_commits: Counter,
    moves: Counter,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answer {
    method: &'static str,
    route: String,
    status: u16,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            request_times: Family::new_with_constructor(|| Histogram::new(SECONDS)),
            commit_times: Histogram::new(SECONDS),
            failed_commits: Counter::default(),
            moves: Counter::default(),
        }
    }

    pub fn answered(&self, method: &'static str, route: &str, status: u16, time: Duration) {
        self.requests.get_or_create(&Answer { method, route: route.into(), status }).inc();
        self.request_times.get_or_create(&[("route", route.into())]).observe(time.as_secs_f64());
    }

    /// Times and counts the write of a game's event.
    pub async fn commit<T>(
        &self,
        write: impl Future<Output = store::Result<T>>,
        is_move: bool,
    ) -> store::Result<T> {
        let start = Instant::now();
        let written = write.await;
        self.commit_times.observe(start.elapsed().as_secs_f64());
        match written {
            Ok(_) => _ = self.moves.inc_by(is_move.into()),
            // Another server was quicker, which is no fault.
            Err(store::Error::Conflict) => {}
            Err(_) => _ = self.failed_commits.inc(),
        }
        written
    }

    pub fn register(&self, registry: &mut Registry) {
        let Metrics { requests, request_times, commit_times, failed_commits, moves } = self;
        registry.register("requests", "HTTP requests answered", requests.clone());
        registry.register("request_seconds", "Time until an answer begins", request_times.clone());
        registry.register("commit_seconds", "Time to write a game's event", commit_times.clone());
        registry.register("failed_commits", "Events that were not written", failed_commits.clone());
        registry.register("moves", "Moves played", moves.clone());
    }
}
