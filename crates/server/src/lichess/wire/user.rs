//! Users.

use std::collections::BTreeMap;

use serde::Serialize;
use tabiya_store::{self as store, Rating};
use utoipa::ToSchema;

use super::words::{perf_key, title, user_id};
use crate::Result;
use crate::lichess::Api;
use crate::platform::http::{Site, escaped};
use crate::protocol::{GameId, Speed, Variant};

/// Progress is the change over this many games.
const RECENT_GAMES: u32 = 12;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct User {
    /// The name in lower case.
    id: String,
    username: String,
    /// `BOT` for a bot account.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'static str>,
    /// By speed. Empty for a guest.
    perfs: BTreeMap<&'static str, Performance>,
    created_at: i64,
    /// The account is suspended.
    disabled: bool,
    url: String,
    /// The page of the newest unfinished game.
    #[serde(skip_serializing_if = "Option::is_none")]
    playing: Option<String>,
    count: Count,
    /// Now for a user who is online, and otherwise the end of their last game, or their first day.
    seen_at: i64,
    play_time: PlayTime,
}

/// In seconds.
#[derive(Serialize, ToSchema)]
struct PlayTime {
    /// In finished games, without those at correspondence speed.
    total: i64,
    /// Not counted, so 0.
    tv: i64,
}

#[derive(Serialize, ToSchema)]
struct Performance {
    games: u32,
    rating: i32,
    /// Glicko-2's deviation.
    rd: i32,
    /// The change over the last twelve games.
    prog: i32,
    /// The rating is provisional.
    prov: bool,
}

#[derive(Serialize, ToSchema)]
struct Count {
    /// Finished games, without aborted ones.
    all: u32,
    rated: u32,
    win: u32,
    draw: u32,
    loss: u32,
    playing: usize,
    /// Games that were imported for the coach.
    import: usize,
    /// Games against the caller.
    me: u32,
    /// There are no bookmarks, so 0.
    bookmark: u32,
}

impl User {
    pub async fn of(
        api: &Api,
        site: &Site,
        user: store::User,
        caller: Option<store::UserId>,
    ) -> Result<Self> {
        let perfs = if user.guest { BTreeMap::new() } else { performances(api, &user).await? };
        let store::ByColor { white, black } = api.store.results(user.id).await?;
        let (win, draw, loss) =
            (white.wins + black.wins, white.draws + black.draws, white.losses + black.losses);
        let rated = perfs.values().map(|perf| perf.games).sum();
        let games = api.games.shown_of(caller, user.id);
        let me = match caller {
            Some(caller) => api.store.results_against(user.id, caller).await?.games(),
            None => 0,
        };
        let import = api.store.imported_reviews(user.id).await?.len();
        let time = api.store.play_time(user.id).await?;
        let online = api.connections.is_online(user.id).then(store::now);
        Ok(Self {
            id: user_id(&user.name),
            title: title(api, &user.name).await?,
            perfs,
            created_at: user.created_at,
            disabled: user.suspended,
            url: format!("{}/player/{}", site.url, escaped(&user.name)),
            playing: games.last().map(|game| format!("{}/game/{}", site.url, game.id)),
            count: Count {
                all: win + draw + loss,
                rated,
                win,
                draw,
                loss,
                playing: games.len(),
                import,
                me,
                bookmark: 0,
            },
            seen_at: online.or(time.last_ended_at).unwrap_or(user.created_at),
            play_time: PlayTime { total: time.total_ms / 1000, tv: 0 },
            username: user.name,
        })
    }
}

async fn performances(
    api: &Api,
    user: &store::User,
) -> Result<BTreeMap<&'static str, Performance>> {
    let entry = |speed, rating: Rating, prog: i32| {
        let performance = Performance {
            games: rating.games,
            rating: rating.points(),
            rd: rating.deviation.round() as i32,
            prog,
            prov: rating.is_provisional(),
        };
        (perf_key(Variant::Standard, speed), performance)
    };
    let mut entries = Speed::ALL
        .map(|speed| entry(speed, user.first_rating(), 0))
        .into_iter()
        .collect::<Vec<_>>();
    for (speed, rating) in api.store.ratings(user.id).await? {
        entries.push(entry(speed, rating, progress(api, user, speed, rating).await?));
    }
    // Of two entries for one speed, the later stands.
    Ok(entries.into_iter().collect())
}

/// How far `rating`, the user's present one, has come in their recent games.
pub async fn progress(api: &Api, user: &store::User, speed: Speed, rating: Rating) -> Result<i32> {
    let history = api.store.rating_history(user.id, speed, RECENT_GAMES + 1).await?;
    let earlier = history.first().filter(|_| rating.games > RECENT_GAMES);
    Ok(rating.points() - earlier.map_or(user.first_rating().points(), |&(_, points)| points))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct UserStatus {
    id: String,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'static str>,
    /// The user has a page or a stream open.
    online: bool,
    playing: bool,
    /// The newest unfinished game, if `withGameIds` asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    playing_id: Option<GameId>,
}

impl UserStatus {
    pub async fn of(
        api: &Api,
        user: store::User,
        caller: Option<store::UserId>,
        with_game: bool,
    ) -> Result<Self> {
        let game = api.games.shown_of(caller, user.id).last().map(|game| game.id);
        Ok(Self {
            id: user_id(&user.name),
            title: title(api, &user.name).await?,
            online: api.connections.is_online(user.id),
            playing: game.is_some(),
            playing_id: game.filter(|_| with_game),
            name: user.name,
        })
    }
}
