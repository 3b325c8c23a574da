//! The public HTTP API: the matching part of Lichess's, as a second adapter over the server's services.
//!
//! Other programs rely on every path and field here for ever, so add to them and never change them. Each route is
//! declared once, and both the router and the OpenAPI description come from that. `docs/api.md` is the manual.

mod openapi;
mod routes;
mod transport;
mod wire;

use axum::Router;
use axum::middleware::{from_fn, map_response};
use axum::routing::{any, get};

use self::transport::refusal;
use crate::features::accounts;
use crate::features::coach::Coach;
use crate::features::library::Library;
use crate::features::lobby::Lobby;
use crate::features::practice::Practice;
use crate::features::puzzles::Puzzles;
use crate::features::tournaments::Tournaments;
use crate::games::Games;
use crate::platform::http::run_to_end;
use crate::platform::{Platform, builds_on_platform};
use crate::protocol::Problem;

#[derive(Clone)]
pub struct Api {
    pub platform: Platform,
    pub games: Games,
    pub coach: Coach,
    pub library: Library,
    pub lobby: Lobby,
    pub practice: Practice,
    pub puzzles: Puzzles,
    pub tournaments: Tournaments,
}

builds_on_platform!(Api);

pub fn routes(api: Api) -> Router {
    let routes = Router::from(routes::all())
        .route("/api/openapi.json", get(openapi::serve))
        .method_not_allowed_fallback(refusal::wrong_method)
        .route("/api/{*rest}", any(unknown))
        .layer(from_fn(run_to_end));
    accounts::guard(routes, &api.games).layer(map_response(refusal::restate)).with_state(api)
}

async fn unknown() -> Problem {
    problem!(NotFound, "api-no-route")
}
