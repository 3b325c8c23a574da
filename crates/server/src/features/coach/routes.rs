//! The web app's routes to the coach.

use axum::Json;
use axum::http::StatusCode;

use tabiya_store::ReviewId;

use super::{Coach, advice, ask, drills, import, insights, level, reviews};
use crate::Result;
use crate::platform::files;
use crate::platform::http::{Body, DONE, Path, Player, Query, Routes};
use crate::platform::upload::Upload;
use crate::protocol::{GameId, GamesImport, ImportAnswer, ReviewSide, ReviewView};

pub fn routes() -> Routes<Coach> {
    Routes::new()
        .post("reviews.import", "/reviews/import", import_games)
        .with(files::admit)
        .get("coach.overview", "/coach", super::overview)
        .get("coach.insights", "/coach/insights", insights::view)
        .post("coach.ask", "/coach/questions", ask::answer)
        .post("coach.advise", "/games/{id}/advice", advice::advise)
        .get("drills.next", "/drills", drills::next)
        .post("drills.answer", "/drills/{review}/{ply}", drills::answer)
        .post("reviews.ofGame", "/games/{id}/review", review_game)
        .get("reviews.list", "/reviews", reviews::page)
        .post("reviews.queueBacklog", "/reviews/backlog", queue_backlog)
        .get("reviews.view", "/reviews/{id}", view)
        .delete("reviews.delete", "/reviews/{id}", delete)
        .get("reviews.pgn", "/reviews/{id}/pgn", reviews::pgn)
        .get("reviews.level", "/reviews/{id}/level", level::view)
        .post("reviews.queue", "/reviews/{id}/queue", queue)
        .put("reviews.setSide", "/reviews/{id}/side", set_side)
}

async fn review_game(
    coach: Coach,
    Player(user): Player,
    Path(game): Path<GameId>,
) -> Result<Json<ReviewView>> {
    reviews::queue(&coach, user.id, reviews::of_game(&coach, user.id, game).await?).await.map(Json)
}

async fn queue_backlog(coach: Coach, Player(user): Player) -> Result<StatusCode> {
    let queued = reviews::queue_backlog(&coach, user.id).await?;
    let counts = coach.store.review_counts(user.id).await?;
    let had_room = queued != 0 || counts.reviewed + counts.queued >= counts.all;
    require!(had_room, TooMany, "review-queue-full");
    Ok(DONE)
}

async fn view(
    coach: Coach,
    Player(user): Player,
    Path(id): Path<ReviewId>,
) -> Result<Json<ReviewView>> {
    reviews::view(&coach, user.id, id).await.map(Json)
}

async fn delete(
    coach: Coach,
    Player(user): Player,
    Path(id): Path<ReviewId>,
) -> Result<StatusCode> {
    coach.store.delete_review(user.id, reviews::own(&coach, user.id, id).await?.id).await?;
    Ok(DONE)
}

async fn queue(
    coach: Coach,
    Player(user): Player,
    Path(id): Path<ReviewId>,
) -> Result<Json<ReviewView>> {
    reviews::queue(&coach, user.id, id).await.map(Json)
}

async fn set_side(
    coach: Coach,
    Player(user): Player,
    Path(id): Path<ReviewId>,
    Body(ReviewSide { side }): Body<ReviewSide>,
) -> Result<Json<ReviewView>> {
    reviews::set_side(&coach, user.id, id, side).await.map(Json)
}

async fn import_games(
    coach: Coach,
    Player(user): Player,
    Query(request): Query<GamesImport>,
    upload: Upload,
) -> Result<Json<ImportAnswer>> {
    import::import(&coach, &user, request, upload).await.map(Json)
}
