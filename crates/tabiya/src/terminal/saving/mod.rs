//! Games in PGN files: finding them, resuming them, and saving them without harm to anything else.

mod catalog;
mod file;
mod resume;
mod scoresheet;
mod shelf;

pub use catalog::{Catalog, Saved};
pub use file::{SaveFile, ensure_games};
pub use scoresheet::Scoresheet;
pub use shelf::Shelf;

/// The tags that make a game resumable. They are a stored format: their meaning must not change.
mod tag {
    use tabiya_rules::{ByColor, Color};

    /// Marks a game as saved by us, and gives the version of these tags.
    pub const FORMAT: &str = "Tabiya";
    pub const VERSION: &str = "1";
    /// As for `--white` and `--black`, but an outside engine is just `uci`.
    pub const SEAT: ByColor<&str> = ByColor::new("TabiyaWhite", "TabiyaBlack");
    /// As for `--clock`.
    pub const CONTROL: &str = "TabiyaClock";
    /// The half-moves played before the clock was started, if any.
    pub const UNTIMED: &str = "TabiyaUntimed";
    /// `off`, if draws are not claimed automatically.
    pub const AUTO_CLAIM: &str = "TabiyaAutoClaim";
    /// Present if every move has been taken back, but still stands as the main line.
    pub const REWOUND: &str = "TabiyaRewound";
    /// The code of what ended the game.
    pub const END: &str = "TabiyaEnd";
    /// The milliseconds on each clock when the game was saved.
    pub const TIME_LEFT: ByColor<&str> = ByColor::new("TabiyaWhiteMs", "TabiyaBlackMs");

    pub fn name(color: Color) -> &'static str {
        color.pick("White", "Black")
    }
}
