//! Asking for a review, and reading one.

use axum::Json;
use axum::response::Response;
use chrono::DateTime;
use tabiya_coach::review::annotate;
use tabiya_rules::Record;
use tabiya_store::{GameRecord, Provenance, Queued, ReviewId, ReviewRecord, UserId, Waiting, now};

use super::subject::{self, Subject};
use super::{Coach, report};
use crate::platform::http::{Path, Player, Query, pgn_file};
use crate::platform::limits;
use crate::protocol::{
    Color, GameId, ListedReview, PlayedMove, PositionView, Problem, ProblemKind, ReviewPage,
    ReviewQuery, ReviewStatus, ReviewView, language,
};
use crate::{Result, games};

const PAGE: usize = 12;

/// Somebody else's review is answered like one that does not exist.
pub async fn own(coach: &Coach, user: UserId, id: ReviewId) -> Result<ReviewRecord> {
    let review = coach.store.review(id).await?.filter(|review| review.user == user);
    review.ok_or(problem!(NotFound, "review-unknown"))
}

/// The user's review of a game that was played here, made if they have none.
pub async fn of_game(coach: &Coach, user: UserId, game: GameId) -> Result<ReviewId> {
    let fingerprint = subject::fingerprint_of(game);
    if let Some(id) = coach.store.review_of(user, &fingerprint).await? {
        return Ok(id);
    }
    let (record, play) = games::load_for(&coach.games, game, Some(user)).await?;
    require!(play.end.is_some(), Conflict, "review-before-end");
    let subject = subject_of(&record, &play);
    subject.check().map_err(|reason| Problem::new(ProblemKind::Conflict, reason))?;
    let (review, most) = (subject.into_review(record.color_of(user))?, limits::REVIEWS_A_USER);
    coach.store.add_reviews(user, &[review], now(), most).await?;
    let full = || problem!(TooMany, "review-too-many", limit = most);
    coach.store.review_of(user, &fingerprint).await?.ok_or_else(full)
}

pub fn subject_of(record: &GameRecord, play: &games::Play) -> Subject {
    Subject {
        record: play.game.record().clone(),
        result: games::pgn(record, play).result(),
        date: DateTime::from_timestamp_millis(record.created_at)
            .map(|at| at.date_naive().to_string()),
        provenance: Provenance::Played(record.id),
        pgn: None,
    }
}

/// Moves a review that is not done into the lane of those that somebody waits for.
pub async fn queue(coach: &Coach, user: UserId, id: ReviewId) -> Result<ReviewView> {
    let review = own(coach, user, id).await?;
    if review.report.is_none() {
        let neighbours = coach.scheduler.neighbours(user);
        match coach.store.await_review(user, id, limits::AWAITED_REVIEWS, &neighbours).await? {
            Queued::Yes => coach.queued.notify_waiters(),
            Queued::UserIsFull => return Err(problem!(TooMany, "review-others-waiting")),
            Queued::LaneIsFull => return Err(problem!(Unavailable, "review-many-waiting")),
        }
    }
    view(coach, user, id).await
}

/// The other side has other mistakes, so the game is reviewed again.
pub async fn set_side(
    coach: &Coach,
    user: UserId,
    id: ReviewId,
    side: Option<Color>,
) -> Result<ReviewView> {
    if let Provenance::Played(_) = own(coach, user, id).await?.game.provenance {
        return Err(problem!(Conflict, "review-sides-known"));
    }
    coach.store.set_side(user, id, side).await?;
    queue(coach, user, id).await
}

pub async fn queue_backlog(coach: &Coach, user: UserId) -> Result<u32> {
    let neighbours = coach.scheduler.neighbours(user);
    let queued = coach.store.fill_backlog(user, limits::BACKLOG_REVIEWS, &neighbours).await?;
    coach.queued.notify_waiters();
    Ok(queued)
}

pub async fn view(coach: &Coach, user: UserId, id: ReviewId) -> Result<ReviewView> {
    // Asked first, so that a review that is finished in between is not taken for one that was never queued.
    let waiting = coach.store.waiting(id).await?;
    let review = own(coach, user, id).await?;
    let record = subject::record(&review.game)?;
    ensure_fair(coach, &review, &record)?;
    let report = match report::read_restated(&review)? {
        Some(report) => Some(report::view(&record, &report, coach.store.card_plies(id).await?)?),
        None => None,
    };
    Ok(ReviewView {
        about: subject::about(coach, &review).await?,
        variant: review.game.variant,
        start: PositionView::of(record.start(), None),
        moves: PlayedMove::line(record.start(), record.moves()),
        notes: subject::notes(&review.game)?,
        status: status(&review, waiting),
        report,
    })
}

pub async fn pgn(coach: Coach, Player(user): Player, Path(id): Path<ReviewId>) -> Result<Response> {
    let review = own(&coach, user.id, id).await?;
    ensure_fair(&coach, &review, &subject::record(&review.game)?)?;
    let mut game = subject::pgn(&coach, &review.game).await?;
    if let Some(report) = report::read_restated(&review)? {
        annotate(&mut game, &report, language());
    }
    Ok(pgn_file(&format!("tabiya-review-{id}"), game.to_string()))
}

/// A file can hold the moves of a rated game that is still being played.
pub fn ensure_fair(coach: &Coach, review: &ReviewRecord, record: &Record) -> Result<()> {
    if let Provenance::Imported(_) = review.game.provenance {
        coach.games.fair_play.allow_positions(record.positions(), review.added_at)?;
    }
    Ok(())
}

pub async fn page(
    coach: Coach,
    Player(user): Player,
    Query(query): Query<ReviewQuery>,
) -> Result<Json<ReviewPage>> {
    let place = |cursor: &str| {
        let (at, id) = cursor.split_once('.')?;
        Some((at.parse().ok()?, ReviewId::parse(id)?))
    };
    let unknown = || problem!(Invalid, "request-bad-cursor");
    let before = query.cursor.map(|cursor| place(&cursor).ok_or_else(unknown)).transpose()?;
    let found = coach.store.reviews(user.id, before, PAGE as u32 + 1).await?;
    let last = found.get(PAGE - 1).filter(|_| found.len() > PAGE);
    let next = last.map(|last| format!("{}.{}", last.added_at, last.id));
    let mut reviews = Vec::new();
    for review in found.iter().take(PAGE) {
        reviews.push(listed(&coach, review).await?);
    }
    Ok(Json(ReviewPage { reviews, next }))
}

async fn listed(coach: &Coach, review: &ReviewRecord) -> Result<ListedReview> {
    let (record, report) = (subject::record(&review.game)?, report::read(review)?);
    let waiting = if report.is_none() { coach.store.waiting(review.id).await? } else { None };
    Ok(ListedReview {
        about: subject::about(coach, review).await?,
        fen: record.position().fen(),
        plies: record.moves().len() as u32,
        status: status(review, waiting),
        sides: report.map(|report| report::sides(&record, &report)),
    })
}

fn status(review: &ReviewRecord, waiting: Option<Waiting>) -> ReviewStatus {
    match waiting {
        _ if review.report.is_some() => ReviewStatus::Done,
        Some(Waiting::Behind(ahead)) => ReviewStatus::Waiting { ahead },
        Some(Waiting::Running { percent }) => ReviewStatus::Running { percent },
        None => ReviewStatus::Idle,
    }
}
