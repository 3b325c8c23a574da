//! Trying the best move first, which is what makes alpha-beta cheap.

mod checks;
mod history;
mod picker;
mod threats;

pub use checks::Checks;
pub use history::{Context, History, Landing, bonus, malus};
pub use picker::{Picker, is_quiet};
pub use threats::Threats;
