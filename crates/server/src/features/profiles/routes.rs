//! The web app's routes to profiles and leaderboards.

use std::pin::pin;

use axum::Json;
use axum::response::Response;
use futures_util::TryStreamExt;
use tabiya_store::GameRecord;

use super::filter;
use super::search::{self, NamePart};
use crate::Result;
use crate::games::{self, Games};
use crate::platform::Caller;
use crate::platform::http::{PGN, Path, Query, Routes, Streaming, pgn_file};
use crate::protocol::{
    GameInfo, GamePage, GameQuery, Leaderboard, PastGame, Profile, Ranked, RatingHistory,
    RatingPoint, RatingView, Speed, UserQuery,
};

const HISTORY: u32 = 500;
const RANKED: u32 = 50;
const SUGGESTIONS: u32 = 10;

pub fn routes() -> Routes<Games> {
    Routes::new()
        .get("players.suggest", "/users", suggest)
        .get("players.profile", "/users/{name}", profile)
        .get("players.ratings", "/users/{name}/ratings", ratings)
        .get("players.games", "/users/{name}/games", past_games)
        .get("players.pgn", "/users/{name}/pgn", export)
        .get("players.leaderboards", "/leaderboard", leaderboards)
}

async fn suggest(
    games: Games,
    caller: Caller,
    Query(query): Query<UserQuery>,
) -> Result<Json<Vec<String>>> {
    let (prefix, classes) =
        (query.prefix.unwrap_or_default(), games.roster.classes_of(caller.user_id()));
    let users = games.store.accounts(prefix.trim(), "", SUGGESTIONS, &classes).await?;
    Ok(Json(users.into_iter().filter(|user| !user.suspended).map(|user| user.name).collect()))
}

async fn profile(games: Games, caller: Caller, Path(name): Path<String>) -> Result<Json<Profile>> {
    let user = games.user_named(caller.user_id(), &name).await?;
    let ratings =
        games.store.ratings(user.id).await?.into_iter().map(|(speed, rating)| RatingView {
            speed,
            rating: rating.points(),
            deviation: rating.deviation.round() as i32,
            provisional: rating.is_provisional(),
            games: rating.games,
        });
    Ok(Json(Profile {
        name: user.name,
        guest: user.guest,
        created_at: user.created_at,
        online: games.connections.is_online(user.id),
        ratings: ratings.collect(),
        results: games.store.results(user.id).await?,
        playing: games
            .shown_of(caller.user_id(), user.id)
            .iter()
            .map(|record| GameInfo::of(record))
            .collect(),
    }))
}

async fn ratings(
    games: Games,
    caller: Caller,
    Path(name): Path<String>,
) -> Result<Json<Vec<RatingHistory>>> {
    let user = games.user_named(caller.user_id(), &name).await?;
    let mut histories = Vec::new();
    for (speed, _) in games.store.ratings(user.id).await? {
        let mut points = games.store.rating_history(user.id, speed, HISTORY + 1).await?;
        let is_cut = points.len() > HISTORY as usize;
        histories.push(RatingHistory {
            speed,
            start: if is_cut { points.remove(0).1 } else { user.first_rating().points() },
            points: points.into_iter().map(|(at, rating)| RatingPoint { at, rating }).collect(),
        });
    }
    Ok(Json(histories))
}

async fn past_games(
    games: Games,
    caller: Caller,
    Path(name): Path<String>,
    Query(mut query): Query<GameQuery>,
) -> Result<Json<GamePage>> {
    let user = games.user_named(caller.user_id(), &name).await?.id;
    let opponent = NamePart::new(query.opponent.take());
    let (records, next) =
        search::find(&games, caller.user_id(), user, filter(&games, query).await?, &opponent)
            .await?;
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
    Ok(Json(GamePage {
        games: records.into_iter().filter_map(past).collect(),
        next: next.map(|cursor| cursor.to_string()),
    }))
}

async fn export(
    games: Games,
    caller: Caller,
    streaming: Streaming,
    Path(name): Path<String>,
    Query(mut query): Query<GameQuery>,
) -> Result<Response> {
    games.rates.exports.check(&caller.party())?;
    let opponent = NamePart::new(query.opponent.take());
    let (user, filter) =
        (games.user_named(caller.user_id(), &name).await?, filter(&games, query).await?);
    let file = streaming.file(PGN, async move |outlet| {
        let mut found = pin!(super::export(games.clone(), user.id, filter));
        while let Some((record, play)) = found.try_next().await? {
            if opponent.names_opponent(&record, user.id)
                && games.roster.may_see_game(caller.user_id(), &record)
            {
                outlet.text(play.write_out(|| format!("{}\n", games::pgn(&record, &play)))).await?;
            }
        }
        Ok(())
    });
    Ok(pgn_file(&format!("tabiya-{}", user.name), file))
}

async fn leaderboards(games: Games, caller: Caller) -> Result<Json<Vec<Leaderboard>>> {
    let (mut boards, classes) = (Vec::new(), games.roster.classes_of(caller.user_id()));
    for speed in Speed::ALL {
        let ranking = games.store.ranking(speed, RANKED, &classes).await?.into_iter();
        let players = ranking.map(|(name, rating)| Ranked {
            name,
            rating: rating.points(),
            provisional: rating.is_provisional(),
            games: rating.games,
        });
        boards.push(Leaderboard { speed, players: players.collect() });
    }
    boards.retain(|board| !board.players.is_empty());
    Ok(Json(boards))
}
