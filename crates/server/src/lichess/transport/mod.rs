//! Lichess's manners over HTTP: how parameters come, how streams flow and how refusals read.

mod input;
pub mod refusal;

pub use crate::platform::http::stream::{NDJSON, Outlet, Streaming, fell_behind};
pub use input::{Fields, Flag, List, Options};

/// Undoes what lasts only as long as a stream, which is dropped when its reader goes.
pub struct WhenDropped<F: Future<Output: Send> + Send + 'static>(Option<F>);

impl<F: Future<Output: Send> + Send + 'static> WhenDropped<F> {
    pub fn run(undo: F) -> Self {
        Self(Some(undo))
    }
}

impl<F: Future<Output: Send> + Send + 'static> Drop for WhenDropped<F> {
    fn drop(&mut self) {
        if let (Some(undo), Ok(runtime)) = (self.0.take(), tokio::runtime::Handle::try_current()) {
            runtime.spawn(undo);
        }
    }
}
