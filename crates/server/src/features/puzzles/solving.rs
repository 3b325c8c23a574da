//! One go at a puzzle. Each request brings the moves so far; only the first outcome is stored.

use axum::Json;
use tabiya_coach::puzzles::{Puzzle, Verdict};
use tabiya_rules::{Move, Position};
use tabiya_store::{ByColor, Color, PuzzleOutcome, PuzzleRecord, Rating, UserId, now};

use super::{Puzzles, choose, find};
use crate::Result;
use crate::games::glicko;
use crate::platform::Caller;
use crate::platform::http::{Body, Path, Player, Query};
use crate::protocol::{
    FailedPuzzles, Hint, LegalMove, MoveAnswer, PlayedMove, PositionView, PuzzleFacts, PuzzleLine,
    PuzzleMove, PuzzleQuery, PuzzleRated, PuzzleSolution, PuzzleTurn, PuzzleVerdict, PuzzleView,
    read_move,
};

pub async fn next(
    puzzles: Puzzles,
    caller: Caller,
    Query(query): Query<PuzzleQuery>,
) -> Result<Json<PuzzleView>> {
    let chosen = choose(&puzzles, caller.user_id(), query.theme.as_deref(), 0).await?;
    view(&puzzles, caller.user_id(), chosen).await.map(Json)
}

pub async fn named(puzzles: Puzzles, caller: Caller, id: Path<String>) -> Result<Json<PuzzleView>> {
    view(&puzzles, caller.user_id(), find(&puzzles, &id.0).await?).await.map(Json)
}

pub async fn failed(puzzles: Puzzles, caller: Caller) -> Result<Json<FailedPuzzles>> {
    let (left, id) = match caller.user_id() {
        Some(user) => puzzles.store.puzzles_to_review(user).await?,
        None => (0, None),
    };
    let next = match id {
        Some(id) => Some(view(&puzzles, caller.user_id(), find(&puzzles, &id).await?).await?),
        None => None,
    };
    Ok(Json(FailedPuzzles { left, next }))
}

pub async fn view(
    puzzles: &Puzzles,
    user: Option<UserId>,
    record: PuzzleRecord,
) -> Result<PuzzleView> {
    let puzzle = parse(&record)?;
    let tried = match user {
        Some(user) => puzzles.store.has_tried(user, &record.id).await?,
        None => false,
    };
    Ok(PuzzleView {
        id: record.id,
        before: PositionView::of(puzzle.before(), None),
        lead_in: PlayedMove::of(puzzle.before(), puzzle.opponents_move(), None),
        legal: LegalMove::all(&puzzle.start()),
        tried,
        rating: super::rating(puzzles, user).await?,
    })
}

pub async fn play(
    puzzles: Puzzles,
    Player(user): Player,
    Path(id): Path<String>,
    Body(request): Body<PuzzleMove>,
) -> Result<Json<MoveAnswer<PuzzleTurn>>> {
    let record = find(&puzzles, &id).await?;
    let mut answer = judge(&record, &request.moves, &request.text)?;
    if let MoveAnswer::Played(turn) = &mut answer {
        let outcome = match turn.verdict {
            PuzzleVerdict::Continue { .. } => return Ok(Json(answer)),
            PuzzleVerdict::Wrong => PuzzleOutcome::Failed,
            PuzzleVerdict::Solved { .. } => PuzzleOutcome::Solved,
        };
        turn.rated = conclude(&puzzles, user.id, &record, outcome).await?;
        if outcome == PuzzleOutcome::Solved && request.unaided && turn.rated.is_none() {
            puzzles.store.note_puzzle_learned(user.id, &record.id).await?;
        }
    }
    Ok(Json(answer))
}

/// What comes of `text` after the solver's `moves`. Nothing is stored.
pub fn judge(
    record: &PuzzleRecord,
    moves: &[String],
    text: &str,
) -> Result<MoveAnswer<PuzzleTurn>> {
    let puzzle = parse(record)?;
    let (position, _) = step_after(&puzzle, moves)?;
    let mv = match read_move(&position, text) {
        Ok(mv) => mv,
        Err(refusal) => return Ok(MoveAnswer::Refused(refusal.into())),
    };
    let verdict = match puzzle.judge(moves.len(), mv) {
        Verdict::Continue { reply } => {
            let between = position.after_unchecked(mv);
            let legal = LegalMove::all(&between.after_unchecked(reply));
            let reply = Box::new(PlayedMove::of(&between, reply, None));
            PuzzleVerdict::Continue { reply, legal }
        }
        Verdict::Wrong => PuzzleVerdict::Wrong,
        Verdict::Solved => PuzzleVerdict::Solved { facts: facts(record.clone()) },
    };
    let played = PlayedMove::of(&position, mv, None);
    Ok(MoveAnswer::Played(PuzzleTurn { played, verdict, rated: None }))
}

pub async fn hint(
    puzzles: Puzzles,
    Player(user): Player,
    Path(id): Path<String>,
    Body(line): Body<PuzzleLine>,
) -> Result<Json<Hint>> {
    let record = find(&puzzles, &id).await?;
    let (position, right) = step_after(&parse(&record)?, &line.moves)?;
    conclude(&puzzles, user.id, &record, PuzzleOutcome::Hinted).await?;
    Ok(Json(LegalMove::of(&position, right).into()))
}

pub async fn give_up(
    puzzles: Puzzles,
    Player(user): Player,
    Path(id): Path<String>,
) -> Result<Json<PuzzleSolution>> {
    let record = find(&puzzles, &id).await?;
    let puzzle = parse(&record)?;
    let rated = conclude(&puzzles, user.id, &record, PuzzleOutcome::Failed).await?;
    let moves = PlayedMove::line(&puzzle.start(), puzzle.solution());
    Ok(Json(PuzzleSolution { moves, facts: facts(record), rated }))
}

pub fn parse(record: &PuzzleRecord) -> Result<Puzzle> {
    Puzzle::parse(&record.fen, &record.moves)
        .map_err(|error| problem!(Conflict, "puzzle-damaged", detail = error.message()))
}

/// The position after the solver's `moves`, and the right move in it.
fn step_after(puzzle: &Puzzle, moves: &[String]) -> Result<(Position, Move)> {
    let mut steps = puzzle.steps();
    let followed = moves.iter().all(|text| {
        steps.next().is_some_and(|(position, right)| position.parse_uci(text).ok() == Some(right))
    });
    let next = steps.next().filter(|_| followed);
    next.ok_or(problem!(Invalid, "puzzle-other-moves"))
}

fn facts(PuzzleRecord { rating, themes, game_url, .. }: PuzzleRecord) -> PuzzleFacts {
    PuzzleFacts { rating, themes, game_url }
}

/// Rates the attempt as a game against the puzzle, whose own rating stays as it is.
async fn conclude(
    puzzles: &Puzzles,
    user: UserId,
    record: &PuzzleRecord,
    outcome: PuzzleOutcome,
) -> Result<Option<PuzzleRated>> {
    let puzzle = Rating {
        rating: record.rating.clamp(400, 4000).into(),
        deviation: record.deviation.clamp(45, 500).into(),
        played_at: now(),
        ..Rating::NEW
    };
    let winner = if outcome == PuzzleOutcome::Solved { Color::White } else { Color::Black };
    let rate = |solver: Option<Rating>| {
        let solver = solver.or(Some(Rating { played_at: now(), ..Rating::FIRST_PUZZLE }));
        glicko::rate(ByColor { white: solver, black: Some(puzzle) }, Some(winner), now()).white
    };
    let change = puzzles.store.attempt_puzzle(user, &record.id, outcome, rate).await?;
    Ok(change.map(|change| PuzzleRated {
        rating: change.after.into(),
        change: change.after.points() - change.before.points(),
    }))
}
