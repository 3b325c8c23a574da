//! People: who they are, how they prove it and what they keep.

mod bots;
mod resets;
mod settings;
mod tokens;
mod users;
mod values;

pub use settings::SiteSettings;
pub use tokens::Token;
pub use users::{NewUser, Preferences, User, UserId};
