//! People: who they are, how they prove it and what they keep.

mod bots;
mod dossier;
mod expiry;
mod lessons;
mod names;
mod removal;
mod resets;
mod settings;
mod take_along;
mod tokens;
pub(crate) mod upgrades;
mod users;

pub use lessons::{LessonStars, Solution};
pub use names::{name_key, name_look};
pub use settings::{SiteSettings, SiteSettingsChange};
pub use take_along::Belongings;
pub use tokens::{Token, TokenHolder};
pub use users::{NewUser, Preferences, PreferencesChange, User, UserId};
