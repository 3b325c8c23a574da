//! What the public API takes from the coach, and brings to it.

use tabiya_coach::review::Review;
use tabiya_pgn::Reader;
use tabiya_store::{Provenance, ReviewId, User, UserId};

use super::{Coach, import, report, reviews, subject};
use crate::Result;
use crate::platform::upload::Upload;
use crate::platform::{Work, limits};
use crate::protocol::{GameId, GamesImport, ImportAnswer, Problem, ProblemKind};

/// The first finished review that one of `users` has of a game that was played here.
pub async fn report_of_game(
    coach: &Coach,
    game: GameId,
    users: &[UserId],
) -> Result<Option<Review>> {
    for &user in users {
        // An imported file can claim a game's id for other moves.
        if let Some(id) = coach.store.review_of(user, &subject::fingerprint_of(game)).await?
            && let Some(review) = coach.store.review(id).await?
            && review.game.provenance == Provenance::Played(game)
            && let Some(report) = report::read(&review)?
        {
            return Ok(Some(report));
        }
    }
    Ok(None)
}

/// Imports one game. Nobody can be asked which side the user had, so that is left to the review's page.
pub async fn import_game(coach: &Coach, user: &User, pgn: String) -> Result<ReviewId> {
    let count = move || (Reader::new(pgn.as_bytes()).take(2).count(), pgn);
    let (games, pgn) = coach.scheduler.run(Work::ShortJob, user.id, |_| count()).await?;
    require!(games <= 1, Invalid, "api-import-several");
    let encoding = Some("utf-8".to_owned());
    let request = GamesImport { nobody: Some(true), player: None, correction: None, encoding };
    let ImportAnswer::Imported(report) =
        import::import(coach, user, request, Upload(pgn.into())).await?
    else {
        return Err(problem!(Invalid, "api-import-failed"));
    };
    if let Some(failure) = report.failures.first() {
        return Err(Problem::new(ProblemKind::Invalid, failure.reason.0.clone()));
    }

    report.only.ok_or_else(|| problem!(TooMany, "review-too-many", limit = limits::IMPORTS_A_USER))
}

/// As it came, without the coach's notes.
pub async fn imported_game(coach: &Coach, user: UserId, id: ReviewId) -> Result<String> {
    let game = subject::pgn(coach, &reviews::own(coach, user, id).await?.game).await?;
    coach.scheduler.run(Work::ShortJob, user, move |_| game.to_string()).await
}
