//! Exporting games.

use axum::response::Response;
use serde::Deserialize;
use tabiya_store::{GameFilter, GameRecord, UserId};
use utoipa::IntoParams;

use super::exporter::Exporter;
use super::{Id, Name};
use crate::Result;
use crate::features::profiles;
use crate::lichess::transport::{Flag, List, Options, Streaming};
use crate::lichess::wire::{Contents, Export, ExportedGame, perf_key};
use crate::platform::http::Path;
use crate::platform::limits;
use crate::protocol::{Color, GameId, GameQuery};

/// One game
#[utoipa::path(get, path = "/game/export/{id}", tag = "Export", params(Id, Contents),
    responses((status = 200, description = "The game, finished or not.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/json")))))]
pub async fn one(exporter: Exporter, Path(Id { id }): Path<Id>) -> Result<Response> {
    exporter.one(id).await
}

/// A user's newest unfinished game, or else their last
#[utoipa::path(get, path = "/api/user/{username}/current-game", tag = "Export", params(Name, Contents),
    responses((status = 200, description = "The game.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/json")))))]
pub async fn current(exporter: Exporter, Path(name): Path<Name>) -> Result<Response> {
    let (api, viewer) = (&exporter.api, exporter.caller.user_id());
    let user = api.user_named(viewer, &name.username).await?.id;
    let id = match api.games.shown_of(viewer, user).last() {
        Some(game) => Some(game.id),
        None => {
            api.store.past_games(user, GameFilter::default(), 1).await?.first().map(|game| game.id)
        }
    };
    exporter.one(id.ok_or(problem!(NotFound, "api-no-game-played"))?).await
}

/// Games by their ids
///
/// Unlike on Lichess, they keep the order of the list.
#[utoipa::path(post, path = "/api/games/export/_ids", tag = "Export", params(Contents),
    request_body(content = String, content_type = "text/plain", description = "Up to 300 ids, with commas between."),
    responses((status = 200, description = "Those that exist, in the order given.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/x-ndjson")))))]
pub async fn by_ids(exporter: Exporter, streaming: Streaming, ids: List) -> Result<Response> {
    let ids = ids.at_most(limits::API_EXPORT_LIST)?.into_iter().filter_map(GameId::parse).collect();
    Ok(exporter.many(streaming)?.all(ids))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Selection {
    /// Games begun at or after this time, in milliseconds since 1970.
    since: Option<i64>,
    /// Games begun at or before this time.
    until: Option<i64>,
    max: Option<usize>,
    /// The opponent's name.
    vs: Option<String>,
    rated: Option<Flag>,
    /// Speeds or `chess960`, with commas between.
    perf_type: Option<String>,
    /// `white` or `black`.
    #[param(value_type = Option<String>)]
    color: Option<Color>,
    /// Only games that have been reviewed, or only those that have not.
    analysed: Option<Flag>,
    /// Include the unfinished games.
    ongoing: Option<Flag>,
    /// Include the finished games. True unless given.
    finished: Option<Flag>,
    /// `dateDesc`, the last to begin first, or `dateAsc`.
    #[param(value_type = Option<String>)]
    sort: Option<Order>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Order {
    DateDesc,
    DateAsc,
}

/// A user's games
#[utoipa::path(get, path = "/api/games/user/{username}", tag = "Export", params(Name, Selection, Contents),
    responses((status = 200, description = "In the order of their starts, without aborted games.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/x-ndjson")))))]
pub async fn by_user(
    exporter: Exporter,
    Path(name): Path<Name>,
    Options(selection): Options<Selection>,
    streaming: Streaming,
) -> Result<Response> {
    let (api, viewer) = (exporter.api.clone(), exporter.caller.user_id());
    let games = exporter.many(streaming)?;
    let user = api.user_named(viewer, &name.username).await?.id;
    let (opponent, rated) = (selection.vs.clone(), selection.rated.map(|flag| flag.0));
    let query = GameQuery { opponent, color: selection.color, rated, ..GameQuery::default() };
    let Some(filter) = profiles::filter(&api.games, query).await? else {
        return Ok(games.all(Vec::new()));
    };
    let times = selection.since.unwrap_or(i64::MIN)..=selection.until.unwrap_or(i64::MAX);

    // In this order, a game that ends meanwhile is in both lists and not in neither.
    let mut begun = Vec::new();
    if Flag::or(selection.ongoing, false) {
        let unfinished = api.games.of(user).into_iter().filter(|game| passes(filter, game, user));
        begun.extend(unfinished.map(|game| (game.created_at, game.id)));
        begun.retain(|(start, _)| times.contains(start));
    }
    if Flag::or(selection.finished, true) {
        begun.extend(api.store.games_begun(user, filter, times).await?);
    }
    begun.sort_unstable();
    begun.dedup();
    if selection.sort != Some(Order::DateAsc) {
        begun.reverse();
    }
    let (most, ids) = (selection.max.unwrap_or(usize::MAX), begun.into_iter().map(|(_, id)| id));
    Ok(games.first(most, ids.collect(), move |game| selection.admits(game)))
}

impl Selection {
    /// The conditions that the store does not know.
    fn admits(&self, game: &Export) -> bool {
        let perf = perf_key(game.record.terms.variant, game.record.terms.speed);
        let names_perf = |wanted: &String| wanted.split(',').any(|key| key.trim() == perf);
        self.perf_type.as_ref().is_none_or(names_perf)
            && self.analysed.is_none_or(|wanted| wanted.0 == game.review.is_some())
    }
}

/// The store's filter, for a game that is not in its lists yet.
fn passes(filter: GameFilter, game: &GameRecord, user: UserId) -> bool {
    game.color_of(user).is_some_and(|color| {
        filter.color.is_none_or(|wanted| wanted == color)
            && filter.rated.is_none_or(|rated| rated == game.terms.rated)
            && filter.opponent.is_none_or(|opponent| opponent == game.user(!color))
    })
}
