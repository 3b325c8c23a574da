//! Counts and logs requests. Both name the route and never the path, which may hold an invitation's secret id.

use axum::Extension;
use axum::extract::{MatchedPath, Request};
use axum::middleware::Next;
use axum::response::Response;
use tokio::time::Instant;

use super::front::Arrival;
use crate::platform::state::Platform;

/// A client may invent methods, and each would be a time series.
const METHODS: [&str; 5] = ["GET", "POST", "PUT", "DELETE", "HEAD"];
const OTHER: &str = "other";

pub async fn observe(
    platform: Platform,
    Extension(Arrival { client, .. }): Extension<Arrival>,
    request: Request,
    next: Next,
) -> Response {
    let method = METHODS.into_iter().find(|&known| known == request.method().as_str());
    let (method, matched) = (method.unwrap_or(OTHER), request.extensions().get().cloned());
    let route = matched.as_ref().map_or(OTHER, MatchedPath::as_str);
    let start = Instant::now();
    let response = next.run(request).await;
    let (status, time) = (response.status().as_u16(), start.elapsed());
    platform.metrics.answered(method, route, status, time);
    tracing::debug!(%client, method, route, status, ms = time.as_millis() as u64, "request");
    response
}
