//! Accounts, tokens and bots.

use std::collections::BTreeMap;

use axum::Json;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tabiya_store as store;
use utoipa::{IntoParams, ToSchema};

use super::Name;
use crate::Result;
use crate::lichess::Api;
use crate::lichess::transport::{Flag, List, NDJSON, Options, Streaming};
use crate::lichess::wire::{Done, OngoingGame, User, UserStatus, user_id};
use crate::platform::http::{Path, Player, Site};
use crate::platform::{Caller, Login, limits};
use crate::protocol::Problem;

/// A token can do all that this API offers. These are Lichess's names for that.
const SCOPES: &str =
    "challenge:read,challenge:write,challenge:bulk,board:play,bot:play,puzzle:read";

/// The token's owner
#[utoipa::path(get, path = "/api/account", tag = "Users", security(("token" = [])),
    responses((status = 200, description = "The user.", body = User)))]
pub async fn account(api: Api, Player(user): Player, site: Site) -> Result<Json<User>> {
    User::of(&api, &site, user, None).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HowMany {
    /// The most to return.
    pub nb: Option<usize>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NowPlaying {
    now_playing: Vec<OngoingGame>,
    /// How many of all your games wait for your move.
    nb_my_turn: usize,
}

/// Your unfinished games
#[utoipa::path(get, path = "/api/account/playing", tag = "Users", security(("token" = [])), params(HowMany),
    responses((status = 200, description = "The most urgent first; nine unless `nb` is given.", body = NowPlaying)))]
pub async fn playing(
    api: Api,
    Player(user): Player,
    Options(HowMany { nb }): Options<HowMany>,
) -> Result<Json<NowPlaying>> {
    let mut now_playing = Vec::new();
    for game in api.games.of(user.id) {
        now_playing.push(OngoingGame::of(&api, game.id, user.id).await?);
    }
    let nb_my_turn = now_playing.iter().filter(|game| game.is_my_turn).count();
    now_playing.sort_by_key(OngoingGame::urgency);
    now_playing.truncate(nb.unwrap_or(9));
    Ok(Json(NowPlaying { now_playing, nb_my_turn }))
}

/// One user
#[utoipa::path(get, path = "/api/user/{username}", tag = "Users", params(Name),
    responses((status = 200, description = "The user.", body = User)))]
pub async fn user(
    api: Api,
    caller: Caller,
    site: Site,
    Path(name): Path<Name>,
) -> Result<Json<User>> {
    User::of(&api, &site, api.user_named(caller.user_id(), &name.username).await?, caller.user_id())
        .await
        .map(Json)
}

/// Several users
#[utoipa::path(post, path = "/api/users", tag = "Users",
    request_body(content = String, content_type = "text/plain", description = "Up to 300 names, with commas between."),
    responses((status = 200, description = "Those that exist, in the order given.", body = Vec<User>)))]
pub async fn several(api: Api, caller: Caller, site: Site, names: List) -> Result<Json<Vec<User>>> {
    api.rates.exports.check(&caller.party())?;
    let mut users = Vec::new();
    for user in existing(&api, &caller, names.at_most(limits::API_EXPORT_LIST)?).await? {
        users.push(User::of(&api, &site, user, caller.user_id()).await?);
    }
    Ok(Json(users))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct StatusQuery {
    /// Up to 100 names, with commas between.
    ids: String,
    with_game_ids: Option<Flag>,
}

/// Who is online and who is playing
#[utoipa::path(get, path = "/api/users/status", tag = "Users", params(StatusQuery),
    responses((status = 200, description = "Those that exist, in the order given.", body = Vec<UserStatus>)))]
pub async fn status(
    api: Api,
    caller: Caller,
    Options(query): Options<StatusQuery>,
) -> Result<Json<Vec<UserStatus>>> {
    let mut statuses = Vec::new();
    for user in existing(&api, &caller, List::new(query.ids).at_most(limits::API_LIST)?).await? {
        statuses.push(
            UserStatus::of(&api, user, caller.user_id(), Flag::or(query.with_game_ids, false))
                .await?,
        );
    }
    Ok(Json(statuses))
}

async fn existing(api: &Api, caller: &Caller, names: Vec<&str>) -> Result<Vec<store::User>> {
    let mut users = Vec::new();
    for name in names {
        users.extend(api.find_user(caller.user_id(), name).await?);
    }
    Ok(users)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TokenFacts {
    user_id: String,
    /// With commas between.
    scopes: &'static str,
    /// Null, since a token lasts until it is deleted.
    expires: Option<i64>,
}

/// Null for a token that is not valid.
#[derive(Serialize, ToSchema)]
pub struct TestedToken(Option<TokenFacts>);

/// Whose tokens these are
#[utoipa::path(post, path = "/api/token/test", tag = "Users",
    request_body(content = String, content_type = "text/plain", description = "Up to 100 tokens, with commas between."),
    responses((status = 200, description = "By token.", body = BTreeMap<String, TestedToken>)))]
pub async fn test_tokens(api: Api, tokens: List) -> Result<Json<BTreeMap<String, TestedToken>>> {
    let facts = |login: Login| TokenFacts {
        user_id: user_id(&login.user.name),
        scopes: SCOPES,
        expires: None,
    };
    let mut answers = BTreeMap::new();
    for token in tokens.at_most(limits::API_LIST)? {
        let login = Login::find(&api.store, token).await?.filter(|login| login.is_api_token);
        answers.insert(token.to_owned(), TestedToken(login.map(facts)));
    }
    Ok(Json(answers))
}

/// Make this a bot account
///
/// It gets the title `BOT` for good. Only an account that has played no game can.
#[utoipa::path(post, path = "/api/bot/account/upgrade", tag = "Users", security(("token" = [])),
    responses((status = 200, description = "The account is a bot.", body = Done)))]
pub async fn upgrade(api: Api, Player(user): Player) -> Result<Json<Done>> {
    require!(user.class.is_none(), Forbidden, "class-ask-teacher");
    let has_played = !api.games.of(user.id).is_empty()
        || api.store.results(user.id).await? != Default::default();
    let may = !user.guest && (!has_played || api.store.is_bot(&user.name).await?);
    require!(may, Invalid, "api-bot-has-played");
    Done::after(api.store.add_bot(user.id).await.map_err(Problem::from))
}

/// The bots that are online
#[utoipa::path(get, path = "/api/bot/online", tag = "Users", params(HowMany),
    responses((status = 200, description = "One a line, by name.", body = User, content_type = "application/x-ndjson")))]
pub async fn online_bots(
    api: Api,
    site: Site,
    Options(HowMany { nb }): Options<HowMany>,
    streaming: Streaming,
) -> Result<Response> {
    let mut bots = api.store.bots().await?;
    bots.retain(|bot| api.connections.is_online(bot.id));
    bots.truncate(nb.unwrap_or(usize::MAX));
    Ok(streaming.file(NDJSON, async move |outlet| {
        for bot in bots {
            outlet.line(&User::of(&api, &site, bot, None).await?).await?;
        }
        Ok(())
    }))
}
