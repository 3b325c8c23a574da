//! Lichess's manners over HTTP: how parameters come, how streams flow and how refusals read.

mod input;
pub mod refusal;
mod stream;

pub use input::{Fields, Flag, List, Options};
pub use stream::{NDJSON, Outlet, Streaming, fell_behind};
