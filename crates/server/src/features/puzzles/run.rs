//! The timed run: ever harder puzzles, until the time is up or too many are missed. It is not rated.

use std::collections::BTreeMap;

use axum::Json;
use tabiya_store::{PuzzleRun, UserId, now};

use super::{Puzzles, SHIPPED, collection, find, solving};
use crate::Result;
use crate::platform::Caller;
use crate::platform::http::{Body, Path, Player};
use crate::protocol::{MoveAnswer, PuzzleMove, PuzzleVerdict, RunTurn, RunView};

const RUN_MS: i64 = 3 * 60_000;
/// For a move that was made in time and is still on its way.
const GRACE_MS: i64 = 1_000;
const MOST_MISSES: usize = 3;
/// Each puzzle is about so many rating points harder than the last.
const STEP: i32 = 40;

pub async fn show(puzzles: Puzzles, caller: Caller) -> Result<Json<Option<RunView>>> {
    let Some(user) = caller.user_id() else { return Ok(Json(None)) };
    let Some(run) = puzzles.store.puzzle_run(user).await? else { return Ok(Json(None)) };
    Ok(Json(Some(view(&puzzles, user, run).await?)))
}

pub async fn start(puzzles: Puzzles, Player(user): Player) -> Result<Json<RunView>> {
    let store = collection(&puzzles).await?;
    store.start_puzzle_run(user.id, &ladder(), now()).await?;
    let run = store.puzzle_run(user.id).await?.ok_or(problem!(Conflict, "puzzle-run-moved-on"))?;
    view(&puzzles, user.id, run).await.map(Json)
}

pub async fn play(
    puzzles: Puzzles,
    Player(user): Player,
    Path(id): Path<String>,
    Body(request): Body<PuzzleMove>,
) -> Result<Json<MoveAnswer<RunTurn>>> {
    let run = puzzles.store.puzzle_run(user.id).await?;
    let run = run.filter(|run| current(run, now() - GRACE_MS) == Some(&id));
    let mut run = run.ok_or(problem!(Conflict, "puzzle-run-moved-on"))?;
    let turn = match solving::judge(&find(&puzzles, &id).await?, &request.moves, &request.text)? {
        MoveAnswer::Played(turn) => turn,
        MoveAnswer::Refused(problem) => return Ok(Json(MoveAnswer::Refused(problem))),
    };
    let solved = match turn.verdict {
        PuzzleVerdict::Continue { .. } => {
            return Ok(Json(MoveAnswer::Played(RunTurn { turn, run: None })));
        }
        PuzzleVerdict::Wrong => false,
        PuzzleVerdict::Solved { .. } => true,
    };
    let is_current = puzzles.store.advance_puzzle_run(user.id, &run, solved).await?;
    require!(is_current, Conflict, "puzzle-run-moved-on");
    run.results.push(solved);
    let run = Some(view(&puzzles, user.id, run).await?);
    Ok(Json(MoveAnswer::Played(RunTurn { turn, run })))
}

/// One puzzle from each step. Only shipped ones, so that a score means the same on every server.
fn ladder() -> Vec<&'static str> {
    let mut steps = BTreeMap::<i32, Vec<&str>>::new();
    for entry in SHIPPED.iter() {
        steps.entry(entry.rating / STEP).or_default().push(&entry.id);
    }
    steps.into_values().filter_map(fastrand::choice).collect()
}

/// The puzzle to solve at the time `at`, unless the run is over.
fn current(run: &PuzzleRun, at: i64) -> Option<&String> {
    let misses = run.results.iter().filter(|&&solved| !solved).count();
    let is_on = misses < MOST_MISSES && at < run.started_at + RUN_MS;
    run.puzzles.get(run.results.len()).filter(|_| is_on)
}

async fn view(puzzles: &Puzzles, user: UserId, run: PuzzleRun) -> Result<RunView> {
    let puzzle = match current(&run, now()) {
        Some(id) => Some(solving::view(puzzles, Some(user), find(puzzles, id).await?).await?),
        None => None,
    };
    Ok(RunView {
        puzzle,
        left_ms: (run.started_at + RUN_MS - now()).clamp(0, RUN_MS) as u32,
        results: run.puzzles.into_iter().zip(run.results).collect(),
        earlier_best: run.earlier_best,
    })
}
