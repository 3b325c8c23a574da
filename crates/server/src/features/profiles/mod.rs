//! Ratings, results, past games and leaderboards.

mod routes;
mod search;

use futures_util::{Stream, TryStreamExt, stream};
use tabiya_store::{Cursor, GameFilter, GameRecord, Rating, User, UserId};

pub use self::routes::routes;
use self::search::NamePart;
use crate::Result;
use crate::games::{Games, Play};
use crate::platform::identity::COMPUTER;
use crate::protocol::{
    GameInfo, GamePage, GameQuery, Leaderboard, PastGame, Problem, Profile, Ranked, RatingHistory,
    RatingPoint, RatingView, Speed,
};

const PAGE: usize = 20;
const HISTORY: u32 = 500;
const RANKED: u32 = 50;

pub async fn profile(games: &Games, user: User) -> Result<Profile> {
    let ratings =
        games.store.ratings(user.id).await?.into_iter().map(|(speed, rating)| RatingView {
            speed,
            rating: rating.points(),
            deviation: rating.deviation.round() as i32,
            provisional: rating.is_provisional(),
            games: rating.games,
        });
    Ok(Profile {
        name: user.name,
        guest: user.guest,
        created_at: user.created_at,
        online: games.connections.is_online(user.id),
        ratings: ratings.collect(),
        results: games.store.results(user.id).await?,
        playing: games.of(user.id).iter().map(|record| GameInfo::of(record)).collect(),
    })
}

pub async fn rating_history(games: &Games, user: UserId) -> Result<Vec<RatingHistory>> {
    let mut histories = Vec::new();
    for (speed, _) in games.store.ratings(user).await? {
        let mut points = games.store.rating_history(user, speed, HISTORY + 1).await?;
        let is_cut = points.len() > HISTORY as usize;
        histories.push(RatingHistory {
            speed,
            start: if is_cut { points.remove(0).1 } else { Rating::NEW.points() },
            points: points.into_iter().map(|(at, rating)| RatingPoint { at, rating }).collect(),
        });
    }
    Ok(histories)
}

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

pub async fn page(games: &Games, user: UserId, mut query: GameQuery) -> Result<GamePage> {
    let opponent = NamePart::new(query.opponent.take());
    let (records, next) = search::find(games, user, filter(games, query).await?, &opponent).await?;
    let past = |record: GameRecord| {
        let (info, color) = (GameInfo::of(&record), record.color_of(user)?);
        record.summary.map(|summary| PastGame {
            info,
            color,
            end: summary.end,
            plies: summary.plies,
            fen: summary.fen,
        })
    };
    Ok(GamePage {
        games: records.into_iter().filter_map(past).collect(),
        next: next.map(|cursor| cursor.to_string()),
    })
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

pub async fn leaderboards(games: &Games) -> Result<Vec<Leaderboard>> {
    let mut boards = Vec::new();
    for speed in Speed::ALL {
        let ranking = games.store.ranking(speed, RANKED).await?.into_iter();
        let players = ranking.map(|(name, rating)| Ranked {
            name,
            rating: rating.points(),
            provisional: rating.is_provisional(),
            games: rating.games,
        });
        boards.push(Leaderboard { speed, players: players.collect() });
    }
    boards.retain(|board| !board.players.is_empty());
    Ok(boards)
}
