//! The web app's routes to puzzles.

use axum::Json;
use axum::extract::State;

use super::{Puzzles, choose, find, solving};
use crate::Result;
use crate::platform::http::{Body, Path, Player, Query, Routes, Visitor};
use crate::protocol::{
    Hint, MoveAnswer, PuzzleLine, PuzzleMove, PuzzleQuery, PuzzleSolution, PuzzleThemes,
    PuzzleTurn, PuzzleView,
};

pub fn routes() -> Routes<Puzzles> {
    Routes::new()
        .get("puzzles.themes", "/puzzle-themes", themes)
        .get("puzzles.next", "/next-puzzle", next)
        .get("puzzles.view", "/puzzles/{id}", view)
        .post("puzzles.move", "/puzzles/{id}/move", play)
        .post("puzzles.hint", "/puzzles/{id}/hint", hint)
        .post("puzzles.giveUp", "/puzzles/{id}/solution", give_up)
}

async fn themes(
    State(puzzles): State<Puzzles>,
    Visitor(user): Visitor,
) -> Result<Json<PuzzleThemes>> {
    super::themes(&puzzles, user.map(|user| user.id)).await.map(Json)
}

async fn next(
    State(puzzles): State<Puzzles>,
    Visitor(user): Visitor,
    Query(query): Query<PuzzleQuery>,
) -> Result<Json<PuzzleView>> {
    let user = user.map(|user| user.id);
    solving::view(&puzzles, user, choose(&puzzles, user, query.theme.as_deref(), 0).await?)
        .await
        .map(Json)
}

async fn view(
    State(puzzles): State<Puzzles>,
    Visitor(user): Visitor,
    Path(id): Path<String>,
) -> Result<Json<PuzzleView>> {
    solving::view(&puzzles, user.map(|user| user.id), find(&puzzles, &id).await?).await.map(Json)
}

async fn play(
    State(puzzles): State<Puzzles>,
    Player(user): Player,
    Path(id): Path<String>,
    Body(request): Body<PuzzleMove>,
) -> Result<Json<MoveAnswer<PuzzleTurn>>> {
    solving::play(&puzzles, user.id, find(&puzzles, &id).await?, request).await.map(Json)
}

async fn hint(
    State(puzzles): State<Puzzles>,
    Player(user): Player,
    Path(id): Path<String>,
    Body(line): Body<PuzzleLine>,
) -> Result<Json<Hint>> {
    solving::hint(&puzzles, user.id, find(&puzzles, &id).await?, &line.moves).await.map(Json)
}

async fn give_up(
    State(puzzles): State<Puzzles>,
    Player(user): Player,
    Path(id): Path<String>,
) -> Result<Json<PuzzleSolution>> {
    solving::give_up(&puzzles, user.id, find(&puzzles, &id).await?).await.map(Json)
}
