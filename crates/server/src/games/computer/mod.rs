//! The computer as an opponent and as a giver of hints.

mod terms;

use std::time::{Duration, Instant};

use tabiya_engine::{Decision, HINT_NODES, Limits, Opponent, Player, TimeLeft};
use tabiya_rules::{Game, Move, Record};
use tabiya_store::{Color, Computer, GameId, GameRecord, UserId};

pub use self::terms::{arrange, arrange_rematch, first_events, menu, opponent, sides, stored};
use super::{GameHandle, Play};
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

/// The game so far, if it is the user's own against the computer and they are to move.
pub async fn own_turn(games: &Games, user: UserId, id: GameId) -> Result<Record> {
    let read = move |record: &GameRecord, play: &Play| {
        let color = record.color_of(user).filter(|_| record.terms.has_computer());
        require!(color.is_some(), Forbidden, "help-only-against-computer");
        require!(record.terms.policy.engine_help, Forbidden, "help-not-in-this-game");
        require!(play.end.is_none() && color == Some(play.turn()), Conflict, "game-no-move-now");
        Ok(play.game.record().clone())
    };
    GameHandle::open(games, id).read(read).await?
}

pub async fn hint(games: &Games, user: UserId, id: GameId) -> Result<Hint> {
    let game = own_turn(games, user, id).await?;
    let position = *game.position();
    fair_play::allow_help(games, user, id, &[position])?;
    let think = move |turn: &Turn| {
        tabiya_engine::hint(&game, HINT_NODES, &turn.stop, |limits| turn.search(&game, limits))
    };
    let best = games.scheduler.run(Work::Advice, user, think).await?.ok_or_else(no_move)?;
    Ok(LegalMove::of(&position, best).into())
}

fn no_move() -> Problem {
    problem!(Conflict, "game-no-move-now")
}
