//! The web app's routes to profiles and leaderboards.

use std::pin::pin;

use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use futures_util::TryStreamExt;

use super::NamePart;
use crate::app::App;
use crate::features::accounts::{Caller, named};
use crate::platform::http::{PGN, Path, Query, Streaming, pgn_file};
use crate::protocol::{GamePage, GameQuery, Leaderboard, Profile, RatingHistory, UserQuery};
use crate::{Result, games};

const SUGGESTIONS: u32 = 10;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/users", get(suggest))
        .route("/users/{name}", get(profile))
        .route("/users/{name}/ratings", get(ratings))
        .route("/users/{name}/games", get(past_games))
        .route("/users/{name}/pgn", get(export))
        .route("/leaderboard", get(leaderboards))
}

async fn suggest(
    State(app): State<App>,
    Query(query): Query<UserQuery>,
) -> Result<Json<Vec<String>>> {
    let users =
        app.store.accounts(query.prefix.unwrap_or_default().trim(), "", SUGGESTIONS).await?;
    Ok(Json(users.into_iter().filter(|user| !user.suspended).map(|user| user.name).collect()))
}

async fn profile(State(app): State<App>, Path(name): Path<String>) -> Result<Json<Profile>> {
    super::profile(&app, named(&app, &name).await?).await.map(Json)
}

async fn ratings(
    State(app): State<App>,
    Path(name): Path<String>,
) -> Result<Json<Vec<RatingHistory>>> {
    super::rating_history(&app, named(&app, &name).await?.id).await.map(Json)
}

async fn past_games(
    State(app): State<App>,
    Path(name): Path<String>,
    Query(query): Query<GameQuery>,
) -> Result<Json<GamePage>> {
    super::page(&app, named(&app, &name).await?.id, query).await.map(Json)
}

async fn export(
    State(app): State<App>,
    caller: Caller,
    streaming: Streaming,
    Path(name): Path<String>,
    Query(mut query): Query<GameQuery>,
) -> Result<Response> {
    app.rates.exports.check(&caller.party())?;
    let opponent = NamePart::new(query.opponent.take());
    let (user, filter) = (named(&app, &name).await?, super::filter(&app, query).await?);
    let file = streaming.file(PGN, async move |outlet| {
        let mut found = pin!(super::export(app, user.id, filter));
        while let Some((record, play)) = found.try_next().await? {
            if opponent.names_opponent(&record, user.id) {
                outlet.text(play.write_out(|| format!("{}\n", games::pgn(&record, &play)))).await?;
            }
        }
        Ok(())
    });
    Ok(pgn_file(&format!("tabiya-{}", user.name), file))
}

async fn leaderboards(State(app): State<App>) -> Result<Json<Vec<Leaderboard>>> {
    super::leaderboards(&app).await.map(Json)
}
