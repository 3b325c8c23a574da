//! What a host's monitoring asks for. `docs/hosting.md` lists the figures.

use axum::Router;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;

use crate::Result;
use crate::games::Games;
use crate::platform::{Platform, Work, memory};
use crate::protocol::Problem;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn health(platform: Platform) -> Result<&'static str> {
    platform.cluster.is_in_touch().then_some("ok\n").ok_or_else(Problem::no_database)
}

pub fn routes() -> Router<Games> {
    Router::new().route("/metrics", get(scrape))
}

async fn scrape(games: Games) -> Result<impl IntoResponse> {
    let mut registry = Registry::default();
    let ours = registry.sub_registry_with_prefix("tabiya");
    games.metrics.register(ours);
    register_levels(ours, &games);
    if let Some(bytes) = memory::resident_bytes() {
        registry.register("process_resident_memory_bytes", "Memory in use", ConstGauge::new(bytes));
    }
    let mut page = String::new();
    text::encode(&mut page, &registry).map_err(Problem::failed)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], page))
}

fn register_levels(registry: &mut Registry, games: &Games) {
    for (name, help, level) in [
        ("sockets", "Open WebSockets and streams", games.connections.sockets()),
        ("users_online", "Users with a socket or stream", games.connections.users_online()),
        ("live_games", "Games in play", games.in_play()),
        ("servers", "Servers on this database", games.cluster.servers()),
        ("database_up", "1 while the database answers", games.cluster.is_in_touch().into()),
    ] {
        registry.register(name, help, ConstGauge::new(level as i64));
    }
    let queues = Family::<[(&str, &str); 1], Gauge>::default();
    for work in Work::ALL {
        queues.get_or_create(&[("queue", work.name())]).set(games.scheduler.waiting(work) as i64);
    }
    registry.register("waiting_jobs", "Jobs that wait for a thread", queues);
}
