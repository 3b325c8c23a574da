//! The computer as an opponent and as a giver of hints.

use std::time::{Duration, Instant};

use tabiya_engine::{Level, Limits, Opponent, Player, Stop, TimeLeft};
use tabiya_rules::{Game, Move};
use tabiya_store::{Computer, GameId, UserId};

use super::GameHandle;
use crate::Result;
use crate::app::App;
use crate::protocol::{Hint, LegalMove, Problem};

/// Shared among all games that wait, so that a crowd makes the top level weaker and not slower.
const THINKING_TIME: Duration = Duration::from_millis(1500);
const LEAST_THINKING_TIME: Duration = Duration::from_millis(50);
const HINT_TIME: Duration = Duration::from_millis(400);

pub fn opponent(computer: Computer) -> Result<Opponent> {
    match computer {
        Computer::Classic => Ok(Opponent::Classic),
        Computer::Level { level } => Level::new(level)
            .map(Opponent::Level)
            .ok_or_else(|| Problem::invalid("The computer's levels are 1 to 12.")),
    }
}

/// The move, and how long it took to find.
pub async fn choose_move(app: &App, computer: Computer, game: Game) -> Result<(Move, Duration)> {
    let opponent = opponent(computer)?;
    let time = (THINKING_TIME / (app.opponents.waiting() as u32 + 1)).max(LEAST_THINKING_TIME);
    let server = app.clone();
    let timed_search = move |stop: &Stop| {
        let (before, started) = (server.pauses.total(), Instant::now());
        let (mv, spent) = (search(opponent, &game, time, stop)?, started.elapsed());
        Ok((mv, spent.saturating_sub((server.pauses.total() - before).counted)))
    };
    app.opponents.run(timed_search).await?
}

pub async fn hint(app: &App, user: UserId, id: GameId) -> Result<Hint> {
    let handle = GameHandle::open(app, id);
    let asked = handle.read(move |record, play| {
        match record.color_of(user).filter(|_| record.terms.has_computer()) {
            Some(color) if play.end.is_none() && play.turn() == color => Ok(play.game.clone()),
            Some(_) => Err(no_move()),
            None => Err(Problem::forbidden("Hints are for your own games against the computer.")),
        }
    });
    let game = asked.await??;
    let position = *game.position();
    app.games.allow_analysis(Some(user), Some(&position))?;
    let best = app
        .analysis
        .run(move |stop| search(Opponent::Level(Level::STRONGEST), &game, HINT_TIME, stop))
        .await??;
    Ok(LegalMove::of(&position, best).into())
}

fn search(opponent: Opponent, game: &Game, time: Duration, stop: &Stop) -> Result<Move> {
    let clock =
        game.clock().map(|clock| TimeLeft::on(clock, game.position().turn(), Duration::ZERO));
    // The overhead covers setting up the engine, which is charged to its clock too.
    let limits = Limits {
        move_time: Some(time),
        clock,
        overhead: Duration::from_millis(50),
        ..Limits::default()
    };
    Player::new(opponent, fastrand::u64(..))
        .choose(game.record(), &limits, stop)
        .ok_or_else(no_move)
}

fn no_move() -> Problem {
    Problem::conflict("There is no move to make now.")
}
