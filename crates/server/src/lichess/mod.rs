//! The public HTTP API: the matching part of Lichess's, as a second adapter over the server's services.
//!
//! Other programs rely on every path and field here for ever, so add to them and never change them. Each route is
//! declared once, and both the router and the OpenAPI description come from that. `docs/api.md` is the manual.

mod openapi;
mod routes;
mod transport;
mod wire;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::routing::{any, get};

use self::transport::refusal;
use crate::app::App;
use crate::platform::http::{identify, run_to_end};
use crate::protocol::Problem;

pub fn routes(app: &App) -> Router<App> {
    Router::from(routes::all())
        .route("/api/openapi.json", get(openapi::serve))
        .method_not_allowed_fallback(refusal::wrong_method)
        .route("/api/{*rest}", any(unknown))
        .layer(from_fn(run_to_end))
        .layer(from_fn_with_state(app.clone(), identify))
        .layer(map_response(refusal::restate))
}

async fn unknown() -> Problem {
    Problem::not_found("There is no such route. /api/openapi.json lists those that there are.")
}
