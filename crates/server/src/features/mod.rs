//! One folder a feature, with its routes and its state.

pub mod accounts;
pub mod classes;
pub mod coach;
pub mod host;
pub mod lessons;
pub mod library;
pub mod lobby;
pub mod monitoring;
pub mod practice;
pub mod profiles;
pub mod puzzles;
pub mod tournaments;
pub mod values;
