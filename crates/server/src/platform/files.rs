//! What the routes that take a whole PGN file share.

use axum::extract::{DefaultBodyLimit, Request};
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::{Extension, Router};

use crate::Result;
use crate::platform::identity::Caller;
use crate::platform::scheduler::Work;
use crate::platform::state::Platform;

/// Room for a file of 4 MB, or a practice board as JSON.
const FILE_BYTES: usize = 8 << 20;

/// Lets `routes` take large bodies, a few at a time.
pub fn admit<S: Clone + Send + Sync + 'static>(routes: Router<S>) -> Router<S> {
    routes.layer(DefaultBodyLimit::max(FILE_BYTES)).layer(from_fn(take_turns))
}

/// A file waits for its turn unread, so that many of them cannot fill the memory.
async fn take_turns(
    Extension(platform): Extension<Platform>,
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let _slot = platform.scheduler.slot(Work::Upload, caller.party()).await?;
    Ok(next.run(request).await)
}
