//! The web app's routes to the coach.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use tabiya_store::{MistakeId, ReviewId};

use super::{Coach, advice, drills, import, reviews};
use crate::Result;
use crate::platform::files;
use crate::platform::http::{Body, DONE, Path, Player, Query, Routes, pgn_file};
use crate::platform::upload::Upload;
use crate::protocol::{
    Advice, AdviceRequest, CoachOverview, DrillMove, DrillQuery, DrillVerdict, Drills, GameId,
    GamesImport, ImportAnswer, MoveAnswer, ReviewPage, ReviewQuery, ReviewSide, ReviewView,
};

pub fn routes() -> Routes<Coach> {
    Routes::new()
        .post("reviews.import", "/reviews/import", import_games)
        .with(files::admit)
        .get("coach.overview", "/coach", overview)
        .post("coach.advise", "/games/{id}/advice", advise)
        .get("drills.next", "/drills", next_card)
        .post("drills.answer", "/drills/{review}/{ply}", answer)
        .post("reviews.ofGame", "/games/{id}/review", review_game)
        .get("reviews.list", "/reviews", list)
        .post("reviews.queueBacklog", "/reviews/backlog", queue_backlog)
        .get("reviews.view", "/reviews/{id}", view)
        .delete("reviews.delete", "/reviews/{id}", delete)
        .get("reviews.pgn", "/reviews/{id}/pgn", export)
        .post("reviews.queue", "/reviews/{id}/queue", queue)
        .put("reviews.setSide", "/reviews/{id}/side", set_side)
}

async fn overview(State(coach): State<Coach>, Player(user): Player) -> Result<Json<CoachOverview>> {
    super::overview(&coach, user.id).await.map(Json)
}

async fn next_card(
    State(coach): State<Coach>,
    Player(user): Player,
    Query(query): Query<DrillQuery>,
) -> Result<Json<Drills>> {
    drills::next(&coach, user.id, query.first).await.map(Json)
}

async fn answer(
    State(coach): State<Coach>,
    Player(user): Player,
    Path((review, ply)): Path<(ReviewId, u32)>,
    Body(DrillMove { text }): Body<DrillMove>,
) -> Result<Json<MoveAnswer<DrillVerdict>>> {
    drills::answer(&coach, user.id, MistakeId { review, ply }, text.as_deref()).await.map(Json)
}

async fn advise(
    State(coach): State<Coach>,
    Player(user): Player,
    Path(game): Path<GameId>,
    Body(request): Body<AdviceRequest>,
) -> Result<Json<Option<Advice>>> {
    advice::advise(&coach, user.id, game, request).await.map(Json)
}

async fn review_game(
    State(coach): State<Coach>,
    Player(user): Player,
    Path(game): Path<GameId>,
) -> Result<Json<ReviewView>> {
    reviews::queue(&coach, user.id, reviews::of_game(&coach, user.id, game).await?).await.map(Json)
}

async fn list(
    State(coach): State<Coach>,
    Player(user): Player,
    Query(query): Query<ReviewQuery>,
) -> Result<Json<ReviewPage>> {
    reviews::page(&coach, user.id, query.cursor.as_deref()).await.map(Json)
}

async fn queue_backlog(State(coach): State<Coach>, Player(user): Player) -> Result<StatusCode> {
    let queued = reviews::queue_backlog(&coach, user.id).await?;
    let counts = coach.store.review_counts(user.id).await?;
    let had_room = queued != 0 || counts.reviewed + counts.queued >= counts.all;
    require!(had_room, TooMany, "review-queue-full");
    Ok(DONE)
}

async fn view(
    State(coach): State<Coach>,
    Player(user): Player,
    Path(id): Path<ReviewId>,
) -> Result<Json<ReviewView>> {
    reviews::view(&coach, user.id, id).await.map(Json)
}

async fn delete(
    State(coach): State<Coach>,
    Player(user): Player,
    Path(id): Path<ReviewId>,
) -> Result<StatusCode> {
    coach.store.delete_review(user.id, reviews::own(&coach, user.id, id).await?.id).await?;
    Ok(DONE)
}

async fn export(
    State(coach): State<Coach>,
    Player(user): Player,
    Path(id): Path<ReviewId>,
) -> Result<Response> {
    Ok(pgn_file(&format!("tabiya-review-{id}"), reviews::pgn(&coach, user.id, id).await?))
}

async fn queue(
    State(coach): State<Coach>,
    Player(user): Player,
    Path(id): Path<ReviewId>,
) -> Result<Json<ReviewView>> {
    reviews::queue(&coach, user.id, id).await.map(Json)
}

async fn set_side(
    State(coach): State<Coach>,
    Player(user): Player,
    Path(id): Path<ReviewId>,
    Body(ReviewSide { side }): Body<ReviewSide>,
) -> Result<Json<ReviewView>> {
    reviews::set_side(&coach, user.id, id, side).await.map(Json)
}

async fn import_games(
    State(coach): State<Coach>,
    Player(user): Player,
    Query(request): Query<GamesImport>,
    upload: Upload,
) -> Result<Json<ImportAnswer>> {
    import::import(&coach, &user, request, upload).await.map(Json)
}
