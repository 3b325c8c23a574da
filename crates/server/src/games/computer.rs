//! The computer as an opponent and as a giver of hints.

use std::time::{Duration, Instant};

use tabiya_rules::{Game, Move};
use tabiya_store::{Computer, GameId, UserId};

use super::Table;
use super::play::has_computer;
use crate::Result;
use crate::app::App;
use crate::protocol::{Hint, LegalMove, Problem};

/// The move, and how long it took to find.
pub async fn choose_move(app: &App, _computer: Computer, game: Game) -> Result<(Move, Duration)> {
    let started = Instant::now();
    let mv = app.opponents.run(move |_| fastrand::choice(game.position().legal_moves())).await?;
    Ok((mv.ok_or_else(no_move)?, started.elapsed()))
}

pub async fn hint(app: &App, user: UserId, id: GameId) -> Result<Hint> {
    let table = Table::open(app, id);
    let asked = table.read(move |record, play| match record.color_of(user) {
        Some(color) if has_computer(record) => (play.end.is_none() && play.turn() == color)
            .then(|| play.game.clone())
            .ok_or_else(no_move),
        _ => Err(Problem::forbidden("Hints are for your own games against the computer.")),
    });
    let game = asked.await??;
    let position = *game.position();
    app.games.allow_analysis(Some(user), Some(&position))?;
    let mv = app.analysis.run(move |_| fastrand::choice(game.position().legal_moves())).await?;
    let LegalMove { uci, san, from, to, .. } = LegalMove::of(&position, mv.ok_or_else(no_move)?);
    Ok(Hint { uci, san, from, to })
}

fn no_move() -> Problem {
    Problem::conflict("There is no move to make now.")
}
