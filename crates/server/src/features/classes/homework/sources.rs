//! Positions for homework from a PGN file, and from the puzzles.

use std::collections::HashSet;

use axum::Json;
use tabiya_coach::puzzles::Puzzle;
use tabiya_pgn::{Game, Glyph, Line};
use tabiya_store::PuzzleRecord;

use super::find_the_move::FindTheMove;
use super::protocol::{PuzzleOrder, ReadPositions, SolvedPosition};
use super::{Classes, Teacher};
use crate::Result;
use crate::platform::http::Query;
use crate::platform::upload::{self, Upload};
use crate::platform::{Work, limits};
use crate::protocol::{Problem, ProblemKind, PuzzlesWanted, read_games};

/// Up to so many points of rating are added to a puzzle's distance, so that two classes get different ones.
const SPREAD: u32 = 100;
/// So many times more puzzles are looked at than are wanted.
const CHOICE: usize = 8;

/// Each game of the file is a position. A game that cannot be one costs only itself.
pub async fn read(classes: Classes, teacher: Teacher, file: Upload) -> Result<Json<ReadPositions>> {
    let job = move |_: &_| {
        let (text, limit) = (file.decode(None)?.whole()?.text, limits::POSITIONS_A_TASK);
        let mut read = ReadPositions { positions: Vec::new(), faults: Vec::new() };
        for (number, game) in (1_usize..).zip(read_games(&text)) {
            if number > limit {
                read.faults.push(msg!("homework-rest-left-out", limit).into());
                break;
            }
            let game = game.map_err(|it| Problem::new(ProblemKind::Invalid, upload::fault(it)));
            match game.and_then(|game| from_game(&game).check()) {
                Ok(checked) => read.positions.push(checked.solved()),
                Err(problem) => {
                    let fault = msg!("homework-game-left-out", number, reason = problem.message.0);
                    read.faults.push(fault.into());
                }
            }
        }
        require!(
            !read.positions.is_empty() || !read.faults.is_empty(),
            Invalid,
            "homework-no-move"
        );
        Ok(Json(read))
    };
    classes.scheduler.run(Work::ShortJob, teacher.user.id, job).await?
}

/// The main line, for the side to move or the one that the `Orientation` tag names. A variation of that side's is right
/// too if it is marked as good.
fn from_game(game: &Game) -> FindTheMove {
    let (line, start) = (game.main_line(), game.start());
    let moves = Vec::from_iter(line.plies().iter().map_while(|ply| ply.mv()));
    let side = game.tags().get("Orientation");
    let is_other_side = side.is_some_and(|it| it.eq_ignore_ascii_case((!start.turn()).name()));
    let (lead, moves) = moves.split_at(usize::from(is_other_side && moves.len() > 1));
    let shown = lead.first().map_or(*start, |&mv| start.after_unchecked(mv));
    let mut find = FindTheMove::of(&shown, lead.first().map(|&mv| (start, mv)), moves);
    let (led, plies) = line.plies().split_at(lead.len());
    let words = [line.intro().text()].into_iter().chain(led.iter().map(|ply| ply.notes().text()));
    find.prompt = Vec::from_iter(words).join(" ").trim().to_owned();
    let good = |variation: &Line| {
        let first = variation.plies().first()?;
        let is_good =
            first.notes().glyphs().iter().any(|it| [Glyph::GOOD, Glyph::BRILLIANT].contains(it));
        Some(start.variant().uci(first.mv().filter(|_| is_good)?).to_string())
    };
    for (step, ply) in find.line.iter_mut().zip(plies) {
        (step.also, step.comment) =
            (ply.variations().iter().filter_map(good).collect(), ply.notes().text());
    }
    find
}

/// Puzzles near a rating, the easiest first. Those that the class has had come only when there are no others.
pub async fn puzzles(
    classes: Classes,
    teacher: Teacher,
    Query(PuzzleOrder { theme, rating, count }): Query<PuzzleOrder>,
) -> Result<Json<Vec<SolvedPosition>>> {
    let limit = limits::POSITIONS_A_TASK;
    require!((1..=limit).contains(&count), Invalid, "homework-position-count", limit);

    classes.bus.announce(PuzzlesWanted).done().await?;
    let earlier = classes.store.class_positions(teacher.class.id).await?;
    let most = (CHOICE * count + earlier.len()) as u32;
    let mut near = classes.store.puzzles_near(theme.as_deref(), rating, most).await?;
    require!(!near.is_empty(), NotFound, "puzzle-no-theme");
    let job = move |_: &_| {
        let fen = |json: &String| Some(serde_json::from_str::<FindTheMove>(json).ok()?.fen);
        let earlier: HashSet<String> = earlier.iter().filter_map(fen).collect();
        near.sort_by_cached_key(|it| {
            it.rating.abs_diff(rating).saturating_add(fastrand::u32(..SPREAD))
        });
        let near = near.iter().filter_map(|it| Some((it.rating, from_puzzle(it)?)));
        let (new, old) = (near.clone().filter(|(_, find)| !earlier.contains(&find.fen)), near);
        let old = old.filter(|(_, find)| earlier.contains(&find.fen));
        let mut chosen = Vec::from_iter(new.chain(old).take(count));
        chosen.sort_by_key(|&(rating, _)| rating);
        chosen.into_iter().map(|(_, find)| Ok(find.check()?.solved())).collect::<Result<Vec<_>>>()
    };
    classes.scheduler.run(Work::ShortJob, teacher.user.id, job).await?.map(Json)
}

fn from_puzzle(record: &PuzzleRecord) -> Option<FindTheMove> {
    let puzzle = Puzzle::parse(&record.fen, &record.moves).ok()?;
    let before = (puzzle.before(), puzzle.opponents_move());
    Some(FindTheMove::of(&puzzle.start(), Some(before), puzzle.solution()))
}
