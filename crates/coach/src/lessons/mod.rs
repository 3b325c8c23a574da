//! The course, from the rook's move to a club player's endings: stages of short exercises, and their judge.
//!
//! An exercise states a goal and never a list of right moves. The judge asks the rules whether a
//! move reaches the goal, so every correct answer is accepted. `docs/development.md` describes the
//! files in `stages/`.
//!
//! ```
//! use tabiya_coach::lessons::{Attempt, Verdict, stage};
//!
//! let rook = stage("rook").expect("a stage of the course");
//! let mut attempt = Attempt::new(&rook.exercises[0]);
//! let turn = attempt.play("Rc7")?;
//! assert_eq!(turn.verdict, Verdict::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod computer;
mod course;
mod file;
mod judge;
mod open;
mod scene;
mod stage;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, ReplayError, Turn};
pub use course::{Chapter, course, stage};
pub use judge::Verdict;
pub use open::OpenBoard;
pub use scene::{Scene, Step};
pub use stage::{Exercise, Frame, MOST_STARS, Stage};
