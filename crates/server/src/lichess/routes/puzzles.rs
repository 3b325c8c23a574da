//! Puzzles, and which of them a user has tried.

use axum::Json;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tabiya_store::now;
use utoipa::{IntoParams, ToSchema};

use crate::Result;
use crate::features::puzzles;
use crate::lichess::Api;
use crate::lichess::transport::{NDJSON, Options, Streaming};
use crate::lichess::wire::{Puzzle, PuzzleAndGame};
use crate::platform::http::{Path, Player, Visitor};

const DAY_MS: i64 = 24 * 3600 * 1000;

/// The puzzle of the day, which changes at midnight UTC
#[utoipa::path(get, path = "/api/puzzle/daily", tag = "Puzzles",
    responses((status = 200, description = "The puzzle.", body = PuzzleAndGame)))]
pub async fn daily() -> Result<Json<PuzzleAndGame>> {
    let puzzle = puzzles::of_day((now() / DAY_MS).unsigned_abs() as usize);
    PuzzleAndGame::of(puzzle.ok_or(problem!(NotFound, "api-no-puzzles"))?).map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PuzzleId {
    puzzle: String,
}

/// One puzzle
#[utoipa::path(get, path = "/api/puzzle/{puzzle}", tag = "Puzzles", params(PuzzleId),
    responses((status = 200, description = "The puzzle.", body = PuzzleAndGame)))]
pub async fn one(api: Api, Path(id): Path<PuzzleId>) -> Result<Json<PuzzleAndGame>> {
    PuzzleAndGame::of(puzzles::find(&api.puzzles, &id.puzzle).await?).map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wish {
    /// A theme, such as `fork`, or `mix` for any.
    angle: Option<String>,
    /// `easiest`, `easier`, `normal`, `harder` or `hardest`: steps of 300 points round your rating.
    #[param(value_type = Option<String>)]
    difficulty: Option<Difficulty>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Difficulty {
    Easiest = -600,
    Easier = -300,
    Normal = 0,
    Harder = 300,
    Hardest = 600,
}

/// A puzzle to try next
///
/// With a token, it is one that you have not tried, near your puzzle rating.
#[utoipa::path(get, path = "/api/puzzle/next", tag = "Puzzles", params(Wish),
    responses((status = 200, description = "The puzzle.", body = PuzzleAndGame)))]
pub async fn next(
    api: Api,
    Visitor(user): Visitor,
    Options(Wish { angle, difficulty }): Options<Wish>,
) -> Result<Json<PuzzleAndGame>> {
    let (user, theme) = (user.map(|user| user.id), angle.as_deref().filter(|&it| it != "mix"));
    let harder = difficulty.unwrap_or(Difficulty::Normal) as i32;
    PuzzleAndGame::of(puzzles::choose(&api.puzzles, user, theme, harder).await?).map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Period {
    max: Option<usize>,
    /// Only those last tried before this time, in milliseconds since 1970.
    before: Option<i64>,
    /// Only those last tried at or after this time.
    since: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct Attempt {
    /// Of the last try.
    date: i64,
    /// The first try solved it, without a hint.
    win: bool,
    puzzle: Puzzle,
}

/// The puzzles that you have tried
#[utoipa::path(get, path = "/api/puzzle/activity", tag = "Puzzles", security(("token" = [])), params(Period),
    responses((status = 200, description = "One a line, newest first.", body = Attempt, content_type = "application/x-ndjson")))]
pub async fn activity(
    api: Api,
    Player(user): Player,
    Options(Period { max, before, since }): Options<Period>,
    streaming: Streaming,
) -> Result<Response> {
    let mut attempts = api.store.puzzle_attempts(user.id, before.unwrap_or(i64::MAX)).await?;
    attempts.retain(|&(_, date, _)| Some(date) >= since);
    attempts.truncate(max.unwrap_or(usize::MAX));
    Ok(streaming.file(NDJSON, async move |outlet| {
        for (id, date, win) in attempts {
            let puzzle = Puzzle::of(puzzles::find(&api.puzzles, &id).await?)?;
            outlet.line(&Attempt { date, win, puzzle }).await?;
        }
        Ok(())
    }))
}
