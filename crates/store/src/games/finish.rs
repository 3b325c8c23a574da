//! Writing results with everything that follows from them.

use std::collections::HashMap;

use sqlx::AnyConnection;

use super::pending;
use super::ratings::Ledger;
use crate::database::bulk;
use crate::database::cell::{Cells, word};
use crate::{
    ByColor, Color, EndCause, Error, GameEnd, GameId, Rating, Result, Speed, Summary, UserId,
};

/// Works out both new ratings from the old ones, if any, and the winner, at the given time.
pub type Rate = fn(ByColor<Option<Rating>>, Option<Color>, i64) -> ByColor<Rating>;

pub struct Finish {
    pub game: GameId,
    pub users: ByColor<Option<UserId>>,
    pub speed: Speed,
    pub summary: Summary,
    /// Only for a rated game. It is called inside the transaction, so two games that end at once both count.
    pub rate: Option<Rate>,
    /// Each gets a [`PendingResult`](crate::PendingResult).
    pub consumers: Vec<&'static str>,
}

/// What some results add to their players' profiles.
#[derive(Default)]
struct Profiles {
    games: Vec<Cells>,
    /// By player, colour and result.
    totals: HashMap<(UserId, String, String), u32>,
}

/// Returns each game's end, with the new ratings. The players must be locked. A game that has ended already is a conflict.
pub(super) async fn write(
    transaction: &mut AnyConnection,
    finishes: &[&Finish],
) -> Result<Vec<GameEnd>> {
    let players = finishes.iter().flat_map(|finish| finish.players());
    let mut ledger = Ledger::open(transaction, players.collect()).await?;
    let (mut profiles, mut summaries, mut ends) = (Profiles::default(), Vec::new(), Vec::new());
    for finish in finishes {
        // An account may have been deleted during the game.
        let users = ByColor::from_fn(|color| finish.users[color].filter(|&user| ledger.has(user)));
        let mut summary = finish.summary.clone();
        summary.end = finish.rate(&mut ledger, users).unwrap_or(summary.end);
        profiles.add(finish, users);
        summaries.push(cells![finish.game, serde_json::to_string(&summary)?]);
        ends.push(summary.end);
    }
    let sql = "UPDATE games SET summary = ended.column2 FROM (VALUES) AS ended
        WHERE id = ended.column1 AND summary IS NULL";
    if bulk::execute(transaction, sql, &summaries).await? != finishes.len() {
        return Err(Error::Conflict);
    }
    pending::add(transaction, finishes).await?;
    ledger.write(transaction).await?;
    profiles.write(transaction).await?;
    Ok(ends)
}

impl Finish {
    pub(super) fn players(&self) -> impl Iterator<Item = UserId> {
        [self.users.white, self.users.black].into_iter().flatten()
    }

    fn rate(&self, ledger: &mut Ledger, users: ByColor<Option<UserId>>) -> Option<GameEnd> {
        let Summary { end, ended_at, .. } = self.summary;
        let rate =
            self.rate.filter(|_| !matches!(end.cause, EndCause::Aborted | EndCause::Forfeit))?;
        let users = ByColor { white: users.white?, black: users.black? };
        let before = ByColor::from_fn(|color| ledger.rating(users[color], self.speed));
        let after = rate(before, end.winner, ended_at);
        Color::ALL
            .into_iter()
            .for_each(|color| ledger.enter(users[color], self.speed, after[color]));
        let change = |color| after[color].points() - before[color].unwrap_or(Rating::NEW).points();
        Some(GameEnd {
            rating_change: Some(ByColor::from_fn(change)),
            rating_after: Some(ByColor::from_fn(|color| after[color].points())),
            ..end
        })
    }
}

impl Profiles {
    /// An aborted game has no result, and is left out.
    fn add(&mut self, finish: &Finish, users: ByColor<Option<UserId>>) {
        let Summary { end, ended_at, .. } = finish.summary;
        for color in Color::ALL {
            let (Some(user), Some(result)) = (users[color], end.result_for(color)) else {
                continue;
            };
            self.games.push(cells![
                user,
                ended_at,
                finish.game,
                finish.users[!color],
                word(color),
                word(result),
                word(finish.speed),
                finish.rate.is_some(),
            ]);
            *self.totals.entry((user, word(color), word(result))).or_default() += 1;
        }
    }

    async fn write(self, transaction: &mut AnyConnection) -> Result<()> {
        let sql = "INSERT INTO player_games (user_id, ended_at, game_id, opponent_id, color, result, speed, rated)
            VALUES";
        bulk::execute(transaction, sql, &self.games).await?;
        let sql = "INSERT INTO results (user_id, color, result, games) VALUES
            ON CONFLICT (user_id, color, result) DO UPDATE SET games = results.games + excluded.games";
        let total = |((user, color, result), games)| cells![user, color, result, games];
        let totals: Vec<_> = self.totals.into_iter().map(total).collect();
        bulk::execute(transaction, sql, &totals).await.map(drop)
    }
}
