//! Finding and comparing players: ratings over time, leaderboards, names and scores between two.

use std::collections::BTreeMap;

use axum::Json;
use chrono::{DateTime, Datelike};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Name;
use crate::Result;
use crate::lichess::Api;
use crate::lichess::transport::{Flag, Options};
use crate::lichess::wire::{Identity, Perf, perf_key, progress, user_id};
use crate::platform::Caller;
use crate::platform::http::Path;
use crate::protocol::{Speed, Variant};

const MOST_RANKED: u32 = 200;
const SUGGESTIONS: u32 = 12;

#[derive(Serialize, ToSchema)]
pub struct History {
    /// The speed, such as `Blitz`.
    name: &'static str,
    /// Year, month from 0, day and the rating at the end of that day in UTC. Oldest first.
    points: Vec<Vec<i32>>,
}

/// A user's ratings, day by day
#[utoipa::path(get, path = "/api/user/{username}/rating-history", tag = "Users", params(Name),
    responses((status = 200, description = "One for each speed.", body = Vec<History>)))]
pub async fn rating_history(
    api: Api,
    caller: Caller,
    Path(name): Path<Name>,
) -> Result<Json<Vec<History>>> {
    let (user, mut histories) =
        (api.user_named(caller.user_id(), &name.username).await?.id, Vec::new());
    for speed in Speed::ALL {
        let day = |at| DateTime::from_timestamp_millis(at).unwrap_or_default().date_naive();
        let games = api.store.rating_history(user, speed, u32::MAX).await?;
        // Of one day's entries, the last stands.
        let days: BTreeMap<_, _> =
            games.into_iter().map(|(at, rating)| (day(at), rating)).collect();
        let points = days
            .into_iter()
            .map(|(day, rating)| vec![day.year(), day.month0() as i32, day.day() as i32, rating]);
        histories.push(History {
            name: Perf::of(Variant::Standard, speed).name,
            points: points.collect(),
        });
    }
    Ok(Json(histories))
}

#[derive(Serialize, ToSchema)]
pub struct Leader {
    id: String,
    username: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'static str>,
    online: bool,
    /// Only the speed of this list.
    perfs: BTreeMap<&'static str, Standing>,
}

#[derive(Serialize, ToSchema)]
struct Standing {
    rating: i32,
    /// The change over the last twelve games.
    progress: i32,
    /// The rating is provisional. Such players come after the others.
    prov: bool,
}

/// The best ten at each speed
#[utoipa::path(get, path = "/api/player", tag = "Users",
    responses((status = 200, description = "By speed.", body = BTreeMap<String, Vec<Leader>>)))]
pub async fn top_tens(api: Api) -> Result<Json<BTreeMap<&'static str, Vec<Leader>>>> {
    let mut lists = BTreeMap::new();
    for speed in Speed::ALL {
        lists.insert(key(speed), leaders(&api, speed, 10).await?);
    }
    Ok(Json(lists))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Path)]
pub struct Board {
    /// From 1 to 200.
    nb: u32,
    /// A speed, such as `blitz`.
    perf_type: String,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    users: Vec<Leader>,
}

/// The best at one speed
#[utoipa::path(get, path = "/api/player/top/{nb}/{perfType}", tag = "Users", params(Board),
    responses((status = 200, description = "The best first.", body = Leaderboard)))]
pub async fn top(api: Api, Path(board): Path<Board>) -> Result<Json<Leaderboard>> {
    let unrated =
        || problem!(NotFound, "api-unknown-speed", known = Speed::ALL.map(key).join(", "));
    let speed =
        Speed::ALL.into_iter().find(|&it| key(it) == board.perf_type).ok_or_else(unrated)?;
    let fits = (1..=MOST_RANKED).contains(&board.nb);
    require!(fits, Invalid, "api-ranking-size", limit = MOST_RANKED);
    Ok(Json(Leaderboard { users: leaders(&api, speed, board.nb).await? }))
}

fn key(speed: Speed) -> &'static str {
    perf_key(Variant::Standard, speed)
}

async fn leaders(api: &Api, speed: Speed, count: u32) -> Result<Vec<Leader>> {
    let mut leaders = Vec::new();
    for (name, rating) in api.store.ranking(speed, count, &[]).await? {
        let Some(user) = api.store.user_named(&name).await? else { continue };
        let Identity { id, name: username, title } = Identity::of(api, name).await?;
        let progress = progress(api, &user, speed, rating).await?;
        let standing =
            Standing { rating: rating.points(), progress, prov: rating.is_provisional() };
        let (online, perfs) = (api.connections.is_online(user.id), [(key(speed), standing)].into());
        leaders.push(Leader { id, username, title, online, perfs });
    }
    Ok(leaders)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Beginning {
    /// The beginning of a name.
    term: String,
    /// Answer with objects and not with names.
    object: Option<Flag>,
    /// Only the players whom you follow, which here is nobody.
    friend: Option<Flag>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum Suggestions {
    Names(Vec<String>),
    Objects { result: Vec<Suggestion> },
}

#[derive(Serialize, ToSchema)]
pub struct Suggestion {
    #[serde(flatten)]
    identity: Identity,
    online: bool,
}

/// The accounts whose names begin so
#[utoipa::path(get, path = "/api/player/autocomplete", tag = "Users", params(Beginning),
    responses((status = 200, description = "Up to twelve, by name.", body = Suggestions)))]
pub async fn autocomplete(
    api: Api,
    Options(Beginning { term, object, friend }): Options<Beginning>,
) -> Result<Json<Suggestions>> {
    let mut users = api.store.accounts(term.trim(), "", SUGGESTIONS, &[]).await?;
    users.retain(|user| !user.suspended && !Flag::or(friend, false));
    if !Flag::or(object, false) {
        return Ok(Json(Suggestions::Names(users.into_iter().map(|user| user.name).collect())));
    }
    let mut result = Vec::new();
    for user in users {
        let online = api.connections.is_online(user.id);
        result.push(Suggestion { identity: Identity::of(&api, user.name).await?, online });
    }
    Ok(Json(Suggestions::Objects { result }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Pair {
    username: String,
    opponent: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Crosstable {
    /// Each player's points, by id.
    users: BTreeMap<String, f64>,
    nb_games: u32,
}

/// The score between two players
#[utoipa::path(get, path = "/api/crosstable/{username}/{opponent}", tag = "Users", params(Pair),
    responses((status = 200, description = "Over all their finished games.", body = Crosstable)))]
pub async fn crosstable(
    api: Api,
    caller: Caller,
    Path(pair): Path<Pair>,
) -> Result<Json<Crosstable>> {
    let one = api.user_named(caller.user_id(), &pair.username).await?;
    let other = api.user_named(caller.user_id(), &pair.opponent).await?;
    let results = api.store.results_against(one.id, other.id).await?;
    let points = |wins| f64::from(wins) + f64::from(results.draws) / 2.0;
    let users = [(one, results.wins), (other, results.losses)];
    Ok(Json(Crosstable {
        users: users.map(|(user, wins)| (user_id(&user.name), points(wins))).into(),
        nb_games: results.games(),
    }))
}
