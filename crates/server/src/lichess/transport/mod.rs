//! Lichess's manners over HTTP: how parameters come, how streams flow and how refusals read.

mod input;
pub mod refusal;

pub use crate::platform::http::stream::{NDJSON, Outlet, Streaming, fell_behind};
pub use input::{Fields, Flag, List, Options};
