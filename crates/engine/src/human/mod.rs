//! A model of human moves: given a game and a rating, a probability for each legal move.
//!
//! The [`policy`] network judges every move by its [`features`]. A short [`lookahead`] searches the
//! likely ones, and the [`correction`] network says what a person of that rating makes of it. The
//! modules are public for the trainer.

pub mod correction;
pub mod features;
pub mod lookahead;
mod model;
pub mod policy;
mod predictor;
mod situation;
pub mod vector;

pub use model::{LARGEST_WEIGHT, Model};
pub use predictor::{Candidate, Predictor};
pub use situation::{Mover, Pace, Situation};
