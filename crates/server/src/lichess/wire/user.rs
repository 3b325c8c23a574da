//! Users.

use std::collections::BTreeMap;

use serde::Serialize;
use tabiya_store::{self as store, Rating};
use utoipa::ToSchema;

use super::words::{perf_key, title, user_id};
use crate::Result;
use crate::app::App;
use crate::http::Site;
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
}

impl User {
    pub async fn of(app: &App, site: &Site, user: store::User) -> Result<Self> {
        let perfs = if user.guest { BTreeMap::new() } else { performances(app, user.id).await? };
        let store::ByColor { white, black } = app.store.results(user.id).await?;
        let (win, draw, loss) =
            (white.wins + black.wins, white.draws + black.draws, white.losses + black.losses);
        let rated = perfs.values().map(|perf| perf.games).sum();
        let games = app.games.of(user.id);
        Ok(Self {
            id: user_id(&user.name),
            title: title(app, &user.name).await?,
            perfs,
            created_at: user.created_at,
            disabled: user.suspended,
            url: format!("{}/player/{}", site.url, user.name),
            playing: games.last().map(|game| format!("{}/game/{}", site.url, game.id)),
            count: Count { all: win + draw + loss, rated, win, draw, loss, playing: games.len() },
            username: user.name,
        })
    }
}

async fn performances(
    app: &App,
    user: store::UserId,
) -> Result<BTreeMap<&'static str, Performance>> {
    let entry = |speed, rating: Rating, earlier: i32| {
        let performance = Performance {
            games: rating.games,
            rating: rating.points(),
            rd: rating.deviation.round() as i32,
            prog: rating.points() - earlier,
            prov: rating.is_provisional(),
        };
        (perf_key(Variant::Standard, speed), performance)
    };
    let start = Rating::NEW.points();
    let mut entries =
        Speed::ALL.map(|speed| entry(speed, Rating::NEW, start)).into_iter().collect::<Vec<_>>();
    for (speed, rating) in app.store.ratings(user).await? {
        let history = app.store.rating_history(user, speed, RECENT_GAMES + 1).await?;
        let earlier = history.first().filter(|_| rating.games > RECENT_GAMES);
        entries.push(entry(speed, rating, earlier.map_or(start, |&(_, points)| points)));
    }
    // Of two entries for one speed, the later stands.
    Ok(entries.into_iter().collect())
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
    pub async fn of(app: &App, user: store::User, with_game: bool) -> Result<Self> {
        let game = app.games.of(user.id).last().map(|game| game.id);
        Ok(Self {
            id: user_id(&user.name),
            title: title(app, &user.name).await?,
            online: app.connections.is_online(user.id),
            playing: game.is_some(),
            playing_id: game.filter(|_| with_game),
            name: user.name,
        })
    }
}
