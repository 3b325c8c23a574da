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
mod ask;
mod evaluation;
mod finding;
mod inquiry;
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
pub(crate) use answers::is_far_worse;
pub use answers::{clear_answers, is_as_good};
pub use ask::{Answer, assess, threat, why_not};
pub use evaluation::{Evaluation, chances};
pub use judgement::Judgement;
pub use report::{Fault, Review, ReviewedMove};
pub use search::{Budget, WaitForTurn};

use survey::survey;

/// The part of a review that judges the moves. The rest looks for reasons.
const SHARE_OF_SURVEY: f64 = 0.85;

/// Reviews every move. `on_progress` hears how much is done, rising from 0 to 1.
pub fn review<'a>(
    game: &Record,
    threads: usize,
    budget: impl Into<Budget<'a>>,
    on_progress: impl Fn(f64) + Sync,
) -> Option<Review> {
    let budget = budget.into();
    let review =
        review_from(game, 0, threads, budget, &|done| on_progress(SHARE_OF_SURVEY * done))?;
    on_progress(1.0);
    Some(review)
}

/// Reviews the last move alone, if there is one.
pub fn judge_last_move<'a>(game: &Record, budget: impl Into<Budget<'a>>) -> Option<ReviewedMove> {
    let first = game.moves().len().checked_sub(1)?;
    review_from(game, first, 1, budget.into(), &|_| {})?.moves.pop()
}

/// Of the moves after the `first` half-moves.
fn review_from(
    game: &Record,
    first: usize,
    threads: usize,
    budget: Budget,
    on_survey: &(dyn Fn(f64) + Sync),
) -> Option<Review> {
    let findings = survey(game, first, threads, budget, on_survey)?;
    let steps = verdict::steps(game, first, &findings);
    let moves = steps.iter().map(verdict::Step::review).collect::<Option<_>>()?;
    let mut review =
        Review { version: Review::VERSION, start: findings.first()?.evaluation, moves };
    inquiry::inquire(game, first, &mut review, threads, budget)?;
    Some(review)
}
