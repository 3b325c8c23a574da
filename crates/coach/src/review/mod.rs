//! Judges the moves of a game with the engine.
//!
//! Every function here blocks while it searches, gives the same answer on any number of threads,
//! and returns `None` once its [`Budget`] is stopped.
//!
//! ```
//! use tabiya_coach::review::review;
//! use tabiya_engine::Stop;
//! use tabiya_i18n::Language;
//! use tabiya_rules::{Position, Record};
//!
//! let mut game = Record::new(Position::start());
//! for san in ["f3", "e5", "g4"] {
//!     game.play(game.position().parse_san(san)?)?;
//! }
//! let review = review(&game, 1, &Stop::default(), |_| {}).expect("nothing stops it");
//! let fault = review.moves[2].fault.as_ref().expect("g4 is a blunder");
//! let why = fault.explanation.statement.message();
//! assert_eq!(Language::ENGLISH.word(&why), "This allows checkmate with Qh4#.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod annotation;
mod answers;
mod evaluation;
mod finding;
mod judgement;
#[cfg(test)]
mod lopsided_tests;
mod report;
mod search;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;

use tabiya_rules::Record;

pub use annotation::annotate;
pub use answers::{clear_answers, is_as_good};
pub use evaluation::{Evaluation, chances};
pub use judgement::Judgement;
pub use report::{Fault, Review, ReviewedMove};
pub use search::{Budget, WaitForTurn};

use finding::Finding;
use survey::survey;

/// Reviews every move. `on_progress` hears how much is done, rising from 0 to 1.
pub fn review<'a>(
    game: &Record,
    threads: usize,
    budget: impl Into<Budget<'a>>,
    on_progress: impl Fn(f64) + Sync,
) -> Option<Review> {
    let findings = survey(game, 0, threads, budget.into(), &on_progress)?;
    let moves = judge_moves(game, 0, &findings)?;
    Some(Review { version: Review::VERSION, start: findings.first()?.evaluation, moves })
}

/// Reviews the last move alone, if there is one.
pub fn judge_last_move<'a>(game: &Record, budget: impl Into<Budget<'a>>) -> Option<ReviewedMove> {
    let first = game.moves().len().checked_sub(1)?;
    judge_moves(game, first, &survey(game, first, 1, budget.into(), &|_| {})?)?.pop()
}

/// `findings` start at the position after `first` half-moves.
fn judge_moves(game: &Record, first: usize, findings: &[Finding]) -> Option<Vec<ReviewedMove>> {
    verdict::steps(game, first, findings).iter().map(verdict::Step::review).collect()
}
