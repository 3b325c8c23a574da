//! Trying the best move first, which is what makes alpha-beta cheap.

mod history;
mod picker;

pub use history::{Context, History, Landing, bonus};
pub use picker::{Picker, is_quiet};
