//! The computer as an opponent and as a giver of hints.

use std::time::{Duration, Instant};

use tabiya_engine::{Level, Limits, Opponent, Player, TimeLeft};
use tabiya_rules::{Game, Move};
use tabiya_store::{Computer, GameId, UserId};

use super::{GameHandle, Games};
use crate::Result;
use crate::games::fair_play;
use crate::platform::{Turn, Work};
use crate::protocol::{Hint, LegalMove, Problem};

/// The most that the top level thinks. A crowd makes it weaker and not slower.
const THINKING_TIME: Duration = Duration::from_millis(1500);
const HINT_TIME: Duration = Duration::from_millis(400);
const STRONGEST: Opponent = Opponent::Level(Level::STRONGEST);

pub fn opponent(computer: Computer) -> Result<Opponent> {
    match computer {
        Computer::Classic => Ok(Opponent::Classic),
        Computer::Level { level } => Level::new(level)
            .map(Opponent::Level)
            .ok_or_else(|| Problem::invalid("The computer's levels are 1 to 12.")),
    }
}

/// The move against `user`, and how long it took to find.
pub async fn choose_move(
    games: &Games,
    user: UserId,
    computer: Computer,
    game: Game,
) -> Result<(Move, Duration)> {
    let opponent = opponent(computer)?;
    let server = games.clone();
    let timed_search = move |turn: &Turn| {
        let (before, started) = (server.pauses.total(), Instant::now());
        let (mv, spent) = (search(opponent, &game, THINKING_TIME, turn)?, started.elapsed());
        Ok((mv, spent.saturating_sub((server.pauses.total() - before).counted)))
    };
    games.scheduler.run(Work::Computer, user, timed_search).await?
}

pub async fn hint(games: &Games, user: UserId, id: GameId) -> Result<Hint> {
    let handle = GameHandle::open(games, id);
    let asked = handle.read(move |record, play| {
        match record.color_of(user).filter(|_| record.terms.has_computer()) {
            Some(color) if play.end.is_none() && play.turn() == color => Ok(play.game.clone()),
            Some(_) => Err(no_move()),
            None => Err(Problem::forbidden("Hints are for your own games against the computer.")),
        }
    });
    let game = asked.await??;
    let position = *game.position();
    fair_play::allow_help(games, user, id, &[position])?;
    let think = move |turn: &Turn| search(STRONGEST, &game, HINT_TIME, turn);
    let best = games.scheduler.run(Work::Advice, user, think).await??;
    Ok(LegalMove::of(&position, best).into())
}

fn search(opponent: Opponent, game: &Game, time: Duration, turn: &Turn) -> Result<Move> {
    let clock =
        game.clock().map(|clock| TimeLeft::on(clock, game.position().turn(), Duration::ZERO));
    // The overhead covers setting up the engine, which is charged to its clock too.
    let limits = Limits {
        move_time: Some(time),
        clock,
        overhead: Duration::from_millis(50),
        ..Limits::default()
    };
    // The other opponents need next to no time, so load does not change how they play.
    let mv = if opponent == STRONGEST {
        turn.search(game.record(), &limits).best_move()
    } else {
        Player::new(opponent, fastrand::u64(..)).choose(game.record(), &limits, &turn.stop)
    };
    mv.ok_or_else(no_move)
}

fn no_move() -> Problem {
    Problem::conflict("There is no move to make now.")
}
