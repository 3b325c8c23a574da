//! What the routes that take a whole PGN file share.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::app::App;
use crate::protocol::Problem;
use crate::{Result, limits};

/// Room for a file of 4 MB as a JSON string.
const FILE_BYTES: usize = 8 << 20;
const FILES_AT_ONCE: usize = 4;

/// Lets `routes` take large bodies, a few at a time.
pub fn admit(routes: Router<App>) -> Router<App> {
    routes
        .layer(DefaultBodyLimit::max(FILE_BYTES))
        .layer(from_fn_with_state(Arc::new(Semaphore::new(FILES_AT_ONCE)), take_turns))
}

/// A file waits for its turn unread, so that many of them cannot fill the memory.
async fn take_turns(
    State(turns): State<Arc<Semaphore>>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let Ok(Ok(_turn)) = timeout(limits::TRANSFER_TIME, turns.acquire()).await else {
        return Err(Problem::unavailable("The server is busy with other files. Please try again."));
    };
    Ok(next.run(request).await)
}

/// The reader's errors start in lower case, to follow a file's name.
pub fn sentence(error: tabiya_pgn::Error) -> String {
    let mut text = error.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
