//! "Why not this move?" and "What is the threat?", about any position in which help is allowed.

use axum::Json;
use tabiya_coach::review;

use super::{Coach, report};
use crate::Result;
use crate::games::fair_play;
use crate::games::line::replay;
use crate::platform::http::Body;
use crate::platform::{Caller, Turn, Work};
use crate::protocol::{
    CoachAnswer, CoachQuestion, MoveAnswer, PlayedMove, PositionView, read_move,
};

pub async fn answer(
    coach: Coach,
    caller: Caller,
    Body(CoachQuestion { line, text }): Body<CoachQuestion>,
) -> Result<Json<MoveAnswer<CoachAnswer>>> {
    let game = replay(&line)?;
    let position = *game.position();
    let mv = match text.map(|text| read_move(&position, &text)).transpose() {
        Ok(mv) => mv,
        Err(refusal) => return Ok(Json(MoveAnswer::Refused(refusal.into()))),
    };
    // The answer tells the best move of the next position too.
    let next = mv.map_or_else(|| position.after_pass(), |mv| Some(position.after_unchecked(mv)));
    for position in [position].iter().chain(&next) {
        fair_play::allow_analysis(&coach.games, caller.user_id(), position)?;
    }
    let think = move |turn: &Turn| match mv {
        Some(mv) => review::why_not(&game, mv, turn.budget()),
        None => review::threat(&game, turn.budget()),
    };
    let answer = coach.scheduler.run(Work::Advice, caller.party(), think).await?;
    let answer = answer.ok_or(problem!(Unavailable, "server-stopping"))?;
    Ok(Json(MoveAnswer::Played(CoachAnswer {
        text: answer.text.into(),
        judgement: answer.judgement.map(report::judgement),
        start: PositionView::of(&answer.start, mv.filter(|_| answer.start != position)),
        line: PlayedMove::line(&answer.start, &answer.line),
        arrows: answer.arrows.iter().map(report::arrow).collect(),
    })))
}
