//! The web app's routes to the coach.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use tabiya_store::{MistakeId, ReviewId};

use super::{Coach, advice, drills, import, reviews};
use crate::Result;
use crate::platform::files;
use crate::platform::http::{Body, DONE, Path, Player, Query, pgn_file};
use crate::platform::upload::Upload;
use crate::protocol::{
    Advice, AdviceRequest, CoachOverview, DrillAnswer, DrillMove, DrillQuery, Drills, GameId,
    GamesImport, ImportAnswer, Problem, ReviewPage, ReviewQuery, ReviewSide, ReviewView,
};

pub fn routes() -> Router<Coach> {
    Router::new()
        .route("/coach", get(overview))
        .route("/drills", get(next_card))
        .route("/drills/{review}/{ply}", post(answer))
        .route("/games/{id}/advice", post(advise))
        .route("/games/{id}/review", post(review_game))
        .route("/reviews", get(list))
        .route("/reviews/backlog", post(queue_backlog))
        .route("/reviews/{id}", get(view).delete(delete))
        .route("/reviews/{id}/pgn", get(export))
        .route("/reviews/{id}/queue", post(queue))
        .route("/reviews/{id}/side", put(set_side))
        .merge(files::admit(Router::new().route("/reviews/import", post(import_games))))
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
) -> Result<Json<DrillAnswer>> {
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
    if queued == 0 && counts.reviewed + counts.queued < counts.all {
        return Err(Problem::too_many("The queue of reviews is full. Please try again later."));
    }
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
