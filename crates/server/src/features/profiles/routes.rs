//! The web app's routes to profiles and leaderboards.

use std::pin::pin;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use futures_util::TryStreamExt;

use super::NamePart;
use crate::Result;
use crate::games::{self, Games};
use crate::platform::Caller;
use crate::platform::http::{PGN, Path, Query, Routes, Streaming, pgn_file};
use crate::protocol::{GamePage, GameQuery, Leaderboard, Profile, RatingHistory, UserQuery};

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
    State(games): State<Games>,
    Query(query): Query<UserQuery>,
) -> Result<Json<Vec<String>>> {
    let users =
        games.store.accounts(query.prefix.unwrap_or_default().trim(), "", SUGGESTIONS).await?;
    Ok(Json(users.into_iter().filter(|user| !user.suspended).map(|user| user.name).collect()))
}

async fn profile(State(games): State<Games>, Path(name): Path<String>) -> Result<Json<Profile>> {
    super::profile(&games, games.user_named(&name).await?).await.map(Json)
}

async fn ratings(
    State(games): State<Games>,
    Path(name): Path<String>,
) -> Result<Json<Vec<RatingHistory>>> {
    super::rating_history(&games, games.user_named(&name).await?.id).await.map(Json)
}

async fn past_games(
    State(games): State<Games>,
    Path(name): Path<String>,
    Query(query): Query<GameQuery>,
) -> Result<Json<GamePage>> {
    super::page(&games, games.user_named(&name).await?.id, query).await.map(Json)
}

async fn export(
    State(games): State<Games>,
    caller: Caller,
    streaming: Streaming,
    Path(name): Path<String>,
    Query(mut query): Query<GameQuery>,
) -> Result<Response> {
    games.rates.exports.check(&caller.party())?;
    let opponent = NamePart::new(query.opponent.take());
    let (user, filter) = (games.user_named(&name).await?, super::filter(&games, query).await?);
    let file = streaming.file(PGN, async move |outlet| {
        let mut found = pin!(super::export(games, user.id, filter));
        while let Some((record, play)) = found.try_next().await? {
            if opponent.names_opponent(&record, user.id) {
                outlet.text(play.write_out(|| format!("{}\n", games::pgn(&record, &play)))).await?;
            }
        }
        Ok(())
    });
    Ok(pgn_file(&format!("tabiya-{}", user.name), file))
}

async fn leaderboards(State(games): State<Games>) -> Result<Json<Vec<Leaderboard>>> {
    super::leaderboards(&games).await.map(Json)
}
