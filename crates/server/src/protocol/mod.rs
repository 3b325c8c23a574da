//! What the server and its web app say to each other. Internal: both change together.
//!
//! `web/src/generated/api.ts` lists the routes, and the files beside it hold these types as TypeScript.
//!
//! Bodies are JSON. A cookie says who asks. A refusal is a status of 400 or more with a [`Problem`]. Times are
//! milliseconds, since 1970 where a name ends in `At`.
//!
//! Each socket starts with the whole state, so a client heals by connecting again. It should send `ping` every few
//! seconds and reconnect when no `pong` comes. The server links to two pages: `/invite/{id}` and `/game/{id}`.

#[macro_use]
mod problem;

mod account;
mod board;
mod chapter;
mod coach;
mod computer;
mod game;
mod insights;
mod lesson;
mod lobby;
mod practice;
mod profile;
mod puzzle;
mod repertoire;
mod review;
mod study;
mod text;

pub use account::*;
pub use board::*;
pub use chapter::*;
pub use coach::*;
pub use computer::*;
pub use game::*;
pub use insights::*;
pub use lesson::*;
pub use lobby::*;
pub use practice::*;
pub use problem::*;
pub use profile::*;
pub use puzzle::*;
pub use repertoire::*;
pub use review::*;
pub use study::*;
pub use tabiya_store::{
    Belongings, ByColor, ChallengeStatus, Color, Computer, ComputerOptions, EndCause, GameEnd,
    GameId, GameResult, GameSetup, Offer, Preferences, PreferencesChange, Results, SiteSettings,
    SiteSettingsChange, Speed, Variant,
};
pub use tabiya_store::{ChapterChange, RepertoireTerms, ReviewTally, StudyRight};
pub use text::*;
