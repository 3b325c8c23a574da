//! Trying the best move first, which is what makes alpha-beta cheap.

mod checks;
mod history;
mod picker;

pub use checks::Checks;
pub use history::{Context, History, Landing, bonus};
pub use picker::{Picker, is_quiet};
