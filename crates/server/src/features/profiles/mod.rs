//! Ratings, results, past games and leaderboards.

mod routes;
mod search;

use futures_util::{Stream, TryStreamExt, stream};
use tabiya_store::{Cursor, GameFilter, GameRecord, UserId};

pub use self::routes::routes;

use crate::Result;
use crate::games::{Games, Play};
use crate::platform::identity::COMPUTER;
use crate::protocol::{GameQuery, Problem};

const PAGE: usize = 20;

/// None if the opponent is nobody's name, so that no game can match.
pub async fn filter(games: &Games, query: GameQuery) -> Result<Option<GameFilter>> {
    let GameQuery { opponent, result, color, speed, rated, cursor } = query;
    let opponent = match opponent.as_deref().map(str::trim) {
        None | Some("") => None,
        Some(name) if name.eq_ignore_ascii_case(COMPUTER) => Some(None),
        Some(name) => match games.store.user_named(name).await? {
            Some(user) => Some(Some(user.id)),
            None => return Ok(None),
        },
    };
    let before =
        cursor.map(|text| Cursor::parse(&text).ok_or(problem!(Invalid, "request-bad-page")));
    Ok(Some(GameFilter { opponent, result, color, speed, rated, before: before.transpose()? }))
}

/// Every game that matches, newest first. It reads a page at a time, as fast as it is consumed.
pub fn export(
    games: Games,
    user: UserId,
    filter: Option<GameFilter>,
) -> impl Stream<Item = Result<(GameRecord, Play)>> {
    let pages = stream::try_unfold((games.clone(), filter), move |(games, filter)| async move {
        let (records, next) = page_of_records(&games, user, filter).await?;
        let rest =
            filter.zip(next).map(|(filter, next)| GameFilter { before: Some(next), ..filter });
        Ok::<_, Problem>(
            (!records.is_empty())
                .then(|| (stream::iter(records.into_iter().map(Ok)), (games, rest))),
        )
    });
    pages.try_flatten().and_then(move |record: GameRecord| {
        let games = games.clone();
        async move {
            Play::fold(&record, games.store.events(record.id).await?).map(|play| (record, play))
        }
    })
}

async fn page_of_records(
    games: &Games,
    user: UserId,
    filter: Option<GameFilter>,
) -> Result<(Vec<GameRecord>, Option<Cursor>)> {
    let Some(filter) = filter else { return Ok((Vec::new(), None)) };
    let mut records = games.store.past_games(user, filter, PAGE as u32 + 1).await?;
    let next = if records.len() > PAGE { Cursor::at(&records[PAGE - 1]) } else { None };
    records.truncate(PAGE);
    Ok((records, next))
}
