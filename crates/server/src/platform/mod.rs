//! What every feature builds on. It knows neither games nor features.

pub mod assets;
pub mod bus;
pub mod cluster;
pub mod codes;
pub mod connections;
pub mod feature;
pub mod feeds;
pub mod files;
pub mod http;
pub mod identity;
pub mod limits;
pub mod loss;
pub mod memory;
pub mod metrics;
pub mod names;
pub mod pauses;
pub mod random;
pub mod roster;
pub mod scheduler;
pub mod spreadsheet;
mod state;
pub mod sync;
pub mod upload;

pub use self::bus::{Subscribers, Topic};
pub(crate) use self::feature::builds_on_platform;
pub use self::identity::{Caller, Login};
pub use self::limits::Party;
pub use self::scheduler::{Turn, Work};
pub use self::state::{ClassesChanged, Halted, Platform};
