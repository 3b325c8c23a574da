//! What all routes share: the listener, guards, extractors and sockets.

mod contract;
mod cookie;
mod extract;
mod front;
mod guard;
mod language;
mod listen;
mod observe;
mod occupancy;
mod routes;
mod site;
mod socket;
pub mod stream;

use axum::extract::DefaultBodyLimit;
use axum::http::{StatusCode, header};
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, Router};

pub use self::contract::{Argument, Call, Rule};
pub use self::cookie::{SessionCookie, all as cookies};
pub use self::extract::{Account, Admin, Body, Path, Player, Query, Visitor};
pub use self::front::{Arrival, Front, HostName, Network, PublicUrl};
pub use self::guard::{identify, run_to_end};
pub use self::listen::{Listening, listen};
pub use self::occupancy::Hangup;
pub use self::routes::Routes;
pub use self::site::Site;
pub use self::socket::{Heard, Socket, Upgrade};
pub use self::stream::Streaming;
use crate::platform::state::Platform;
use crate::platform::{assets, limits};
use crate::protocol::{Problem, ProblemKind};

/// The answer of a route that has nothing to say.
pub const DONE: StatusCode = StatusCode::NO_CONTENT;

pub const PGN: &str = "application/x-chess-pgn";

/// Puts the web app behind `routes`, and in front of them what every request passes through.
pub fn site(routes: Router, platform: &Platform) -> Router {
    routes
        .fallback_service(assets::router())
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(from_fn_with_state(platform.clone(), crate::platform::loss::refuse))
        .layer(from_fn(guard::protect))
        .layer(from_fn_with_state(platform.clone(), observe::observe))
}

pub fn pgn_file(name: &str, body: impl IntoResponse) -> Response {
    attachment(&format!("{name}.pgn"), PGN, body)
}

/// A file to save as `name`, in any script.
pub fn attachment(name: &str, kind: &str, body: impl IntoResponse) -> Response {
    let disposition = match escaped(name) {
        plain if plain == name => format!("attachment; filename=\"{name}\""),
        escaped => format!("attachment; filename*=UTF-8''{escaped}"),
    };
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], body)
        .into_response()
}

/// `text` as one part of a URL.
pub fn escaped(text: &str) -> String {
    String::from_iter(form_urlencoded::byte_serialize(text.as_bytes())).replace('+', "%20")
}

impl ProblemKind {
    pub fn status(self) -> StatusCode {
        match self {
            Self::Invalid | Self::IllegalMove => StatusCode::BAD_REQUEST,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::Forbidden => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Conflict => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        // The public API finds it among the extensions, and puts it in its own way.
        (self.kind.status(), Extension(self.clone()), Json(self)).into_response()
    }
}
