//! The computer as an opponent and as a giver of hints.

mod terms;

use std::time::{Duration, Instant};

use tabiya_engine::{Decision, Limits, Opponent, Player, TimeLeft};
use tabiya_rules::{Game, Move};
use tabiya_store::{Color, Computer, GameId, UserId};

pub use self::terms::{arrange, arrange_rematch, first_events, menu, opponent, sides, stored};
use super::GameHandle;
use crate::Result;
use crate::games::{Games, fair_play};
use crate::platform::{Turn, Work};
use crate::protocol::{Hint, LegalMove, Problem};

/// The most that the top level thinks. A crowd makes it weaker and not slower.
const THINKING_TIME: Duration = Duration::from_millis(1500);

/// What a game is waiting for the computer to settle.
#[derive(Clone)]
pub struct Question {
    pub computer: Computer,
    pub color: Color,
    /// Its opponent, whose share of the machine it uses.
    pub user: UserId,
    pub game: Game,
    /// Otherwise it is to move.
    pub is_offered_draw: bool,
    pub takes_time: bool,
}

pub enum Answer {
    Move { mv: Move, spent: Duration },
    Resign,
    AcceptDraw,
    DeclineDraw,
}

impl Question {
    pub async fn answer(self, games: &Games) -> Result<Answer> {
        let Question { computer, color, user, game, is_offered_draw, takes_time } = self;
        let (opponent, server) = (opponent(computer)?, games.clone());
        if is_offered_draw {
            let judge =
                move |turn: &Turn| opponent.accepts_draw(game.record(), color.into(), &turn.stop);
            let accepts = games.scheduler.run(Work::Computer, user, judge).await?;
            return Ok(if accepts { Answer::AcceptDraw } else { Answer::DeclineDraw });
        }
        let timed_search = move |turn: &Turn| {
            let (before, started) = (server.pauses.total(), Instant::now());
            let (decision, spent) = (decide(opponent, &game, turn), started.elapsed());
            (decision, spent.saturating_sub((server.pauses.total() - before).counted))
        };
        let (decision, searched) = games.scheduler.run(Work::Computer, user, timed_search).await?;
        let Decision { mv, resigns, think_time } = decision.ok_or_else(no_move)?;
        let spent = if takes_time { think_time.max(searched) } else { searched };
        if spent > searched {
            tokio::time::sleep(spent - searched).await;
        }
        Ok(if resigns { Answer::Resign } else { Answer::Move { mv, spent } })
    }
}

fn decide(opponent: Opponent, game: &Game, turn: &Turn) -> Option<Decision> {
    let clock =
        game.clock().map(|clock| TimeLeft::on(clock, game.position().turn(), Duration::ZERO));
    // The overhead covers setting up the engine, which is charged to its clock too.
    let limits = Limits {
        move_time: Some(THINKING_TIME),
        clock,
        overhead: Duration::from_millis(50),
        ..Limits::default()
    };
    // The other opponents need next to no time, so load does not change how they play.
    if opponent == Opponent::STRONGEST {
        turn.search(game.record(), &limits).best_move().map(Decision::at_once)
    } else {
        Player::new(opponent, fastrand::u64(..)).decide(game, &limits, &turn.stop)
    }
}

pub async fn hint(games: &Games, user: UserId, id: GameId) -> Result<Hint> {
    let handle = GameHandle::open(games, id);
    let asked = handle.read(move |record, play| {
        match record.color_of(user).filter(|_| record.terms.has_computer()) {
            Some(color) if play.end.is_none() && play.turn() == color => Ok(play.game.clone()),
            Some(_) => Err(no_move()),
            None => Err(problem!(Forbidden, "help-hints-only-against-computer")),
        }
    });
    let game = asked.await??;
    let position = *game.position();
    fair_play::allow_help(games, user, id, &[position])?;
    let think = move |turn: &Turn| turn.search(game.record(), &Limits::hint()).best_move();
    let best = games.scheduler.run(Work::Advice, user, think).await?.ok_or_else(no_move)?;
    Ok(LegalMove::of(&position, best).into())
}

fn no_move() -> Problem {
    problem!(Conflict, "game-no-move-now")
}
