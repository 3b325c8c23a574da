//! Coach mode. The browser asks before it sends a move, so that even one that would end the game can be had back.

use axum::Json;
use tabiya_coach::review::{self, Fault};

use super::{Coach, report};
use crate::Result;
use crate::games::{self, fair_play};
use crate::platform::http::{Body, Path, Player};
use crate::platform::{Turn, Work};
use crate::protocol::{Advice, AdviceRequest, GameId, PlayedMove, read_move};

/// None for a move that is no grave fault, and for one that is illegal, which the game itself will refuse.
pub async fn advise(
    coach: Coach,
    Player(user): Player,
    Path(game): Path<GameId>,
    Body(request): Body<AdviceRequest>,
) -> Result<Json<Option<Advice>>> {
    let mut line = games::own_turn(&coach.games, user.id, game).await?;
    require!(line.moves().len() == request.ply as usize, Conflict, "game-no-move-now");
    let before = *line.position();
    let Ok(mv) = read_move(&before, &request.text) else { return Ok(Json(None)) };
    line.play(mv)?;
    fair_play::allow_help(&coach.games, user.id, game, &[before, *line.position()])?;
    let judge = move |turn: &Turn| review::judge_last_move(&line, turn.budget());
    let judged = coach.scheduler.run(Work::Advice, user.id, judge).await?;
    let fault = judged.and_then(|it| it.fault).filter(Fault::is_grave);
    Ok(Json(fault.map(|fault| Advice {
        played: PlayedMove::of(&before, mv, None),
        fault: report::fault(&before, mv, &fault),
    })))
}
