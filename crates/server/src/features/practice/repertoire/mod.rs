//! Studies that are marked for one colour. `tabiya_coach::repertoire` has the chess.

mod book;
mod drill;

use axum::Json;
use tabiya_rules::{Position, Record, Variant};

pub(super) use self::book::Books;
use super::Practice;
use super::access::Boards;
use super::evaluation::{SHOWN_PLIES, numbered};
use crate::Result;
use crate::games::fair_play::allow_analysis;
use crate::platform::http::{Body, Path, Player, Routes};
use crate::protocol::{
    DepartureKind, OwnMoves, PlayedMove, ProblemKind, RepertoireDeparture, RepertoireHole,
    StudyRight,
};

pub(super) fn routes() -> Routes<Practice> {
    Routes::new()
        .get("repertoire.holes", "/studies/{id}/holes", holes)
        .get("repertoire.next", "/studies/{id}/cards", drill::next)
        .post("repertoire.answer", "/studies/{id}/cards/{card}", drill::answer)
        .post("repertoire.departure", "/repertoire/departure", departure)
}

/// With their numbers.
fn last_moves(game: &Record) -> String {
    let from = game.moves().len().saturating_sub(SHOWN_PLIES);
    numbered(game.position_at(from).unwrap_or(*game.start()), &game.moves()[from..])
}

/// The model's guesses are good moves, so they are withheld like the engine's.
async fn holes(
    boards: Boards,
    _: Player,
    Path(id): Path<String>,
) -> Result<Json<Vec<RepertoireHole>>> {
    let book = boards.book(&boards.open(&id, StudyRight::Read).await?).await?;
    allow_analysis(&boards.games, boards.user(), &Position::start())?;
    let holes = boards.forecast(&book).await?.holes.iter().filter_map(|hole| {
        let node = book.repertoire.node(hole.before)?;
        allow_analysis(&boards.games, boards.user(), &node.position).ok()?;
        let mut game = book.repertoire.record(node);
        game.play(hole.reply).ok()?;
        Some(RepertoireHole {
            place: book.place(node),
            reply: PlayedMove::of(&node.position, hole.reply, None),
            line: last_moves(&game),
            chance: hole.chance,
        })
    });
    Ok(Json(holes.collect()))
}

/// By the repertoire that the game followed longest, of those that the user owns or has drilled.
async fn departure(
    boards: Boards,
    Player(user): Player,
    Body(OwnMoves { color, fen, moves }): Body<OwnMoves>,
) -> Result<Json<Option<RepertoireDeparture>>> {
    let Ok(start) = Position::from_fen(&fen, Variant::Standard) else { return Ok(Json(None)) };
    let mut game = Record::new(start);
    if moves
        .iter()
        .try_for_each(|uci| game.play(game.position().parse_uci(uci).ok()?).ok())
        .is_none()
    {
        return Ok(Json(None));
    }
    let drilled = boards.store.due_by_repertoire(user.id).await?;
    let mut deepest = None::<(usize, RepertoireDeparture)>;
    for opened in boards.studies().await? {
        let is_theirs = opened.right == StudyRight::Own || drilled.contains_key(&opened.study.id);
        if !is_theirs || opened.study.repertoire.is_none_or(|terms| terms.color != color) {
            continue;
        }
        let book = match boards.book(&opened).await {
            Err(problem) if problem.kind == ProblemKind::TooLarge => continue,
            book => book?,
        };
        let is_deeper =
            |ply| book.repertoire.size() > 0 && deepest.as_ref().is_none_or(|it| ply > it.0);
        let Some((ply, node)) = book.repertoire.last_known(&game).filter(|it| is_deeper(it.0))
        else {
            continue;
        };
        let (played, position) = (game.moves().get(ply).copied(), node.position);
        let kind = match played {
            None => DepartureKind::Nobody,
            Some(_) if node.branches.is_empty() => DepartureKind::Ended,
            Some(_) if position.turn() == book.repertoire.color => DepartureKind::You,
            Some(_) => DepartureKind::Opponent,
        };
        let found = RepertoireDeparture {
            about: opened.about(),
            place: book.place(node),
            kind,
            played: numbered(game.position_at(ply).unwrap_or(position), played.as_slice()),
            uci: played.map(|mv| position.uci(mv).to_string()),
            expected: node.branches.iter().map(|it| position.san(it.mv).to_string()).collect(),
        };
        deepest = Some((ply, found));
    }
    Ok(Json(deepest.map(|(_, found)| found)))
}
