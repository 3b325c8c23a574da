//! Coach mode. The browser asks before it sends a move, so that even one that would end the game can be had back.

use tabiya_coach::review::{self, Judgement};
use tabiya_store::UserId;

use super::{Coach, report};
use crate::Result;
use crate::games::{GameHandle, fair_play};
use crate::platform::{Turn, Work};
use crate::protocol::{Advice, AdviceRequest, GameId, PlayedMove};

/// None for a move that is no blunder, and for one that is illegal, which the game itself will refuse.
pub async fn advise(
    coach: &Coach,
    user: UserId,
    game: GameId,
    request: AdviceRequest,
) -> Result<Option<Advice>> {
    let handle = GameHandle::open(&coach.games, game);
    let asked = handle.read(move |record, play| {
        let color = record
            .color_of(user)
            .filter(|_| record.terms.has_computer())
            .ok_or(problem!(Forbidden, "help-coach-only-against-computer"))?;
        if play.end.is_some() || play.turn() != color || play.game.plies() != request.ply as usize {
            return Err(problem!(Conflict, "game-no-move-now"));
        }
        Ok(play.game.record().clone())
    });
    let mut line = asked.await??;
    let before = *line.position();
    let Ok(mv) = before.read_move(&request.text) else { return Ok(None) };
    line.play(mv)?;
    fair_play::allow_help(&coach.games, user, game, &[before, *line.position()])?;
    let judge = move |turn: &Turn| review::judge_last_move(&line, turn.budget());
    let judged = coach.scheduler.run(Work::Advice, user, judge).await?;
    let fault = judged.and_then(|it| it.fault).filter(|it| it.judgement == Judgement::Blunder);
    Ok(fault.map(|fault| Advice {
        blunder: PlayedMove::of(&before, mv, None),
        fault: report::fault(&before, mv, &fault),
    }))
}
