//! What every feature builds on.

pub mod assets;
pub mod cluster;
pub mod connections;
pub mod feeds;
pub mod files;
pub mod http;
pub mod limits;
pub mod loss;
pub mod memory;
pub mod metrics;
pub mod pauses;
pub mod random;
pub mod scheduler;
pub mod upload;
