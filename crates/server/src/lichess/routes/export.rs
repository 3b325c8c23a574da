//! Exporting games: as JSON if `Accept` names it, and otherwise as PGN.

use std::future::ready;
use std::pin::pin;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tabiya_store::{GameFilter, GameRecord, UserId};
use utoipa::IntoParams;

use super::{Id, Name};
use crate::accounts::{self, Caller};
use crate::app::App;
use crate::games::{self, Play};
use crate::http::{Path, pgn_file};
use crate::lichess::transport::{Flag, List, NDJSON, Options, Streaming};
use crate::lichess::wire::{Contents, ExportedGame, perf_key};
use crate::protocol::{Color, GameId, GameQuery, Problem, ProblemKind};
use crate::{Result, limits, profiles};

type Loaded = Result<(GameRecord, Play)>;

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
    let app = &exporter.app;
    let user = accounts::named(app, &name.username).await?.id;
    let id = match app.games.of(user).last() {
        Some(game) => Some(game.id),
        None => {
            app.store.past_games(user, GameFilter::default(), 1).await?.first().map(|game| game.id)
        }
    };
    exporter.one(id.ok_or_else(|| Problem::not_found("That player has played no game."))?).await
}

/// Games by their ids
#[utoipa::path(post, path = "/api/games/export/_ids", tag = "Export", params(Contents),
    request_body(content = String, content_type = "text/plain", description = "Up to 300 ids, with commas between."),
    responses((status = 200, description = "Those that exist, in the order given.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/x-ndjson")))))]
pub async fn by_ids(exporter: Exporter, streaming: Streaming, ids: List) -> Result<Response> {
    let ids = ids.at_most(limits::API_EXPORT_LIST)?.into_iter().filter_map(GameId::parse).collect();
    let games = load_each(&exporter, ids);
    exporter.many(streaming, games)
}

#[derive(Clone, Deserialize, IntoParams)]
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
    /// Begin with the unfinished games.
    ongoing: Option<Flag>,
    /// Include the finished games. True unless given.
    finished: Option<Flag>,
    /// Only `dateDesc`.
    sort: Option<String>,
}

/// A user's games
#[utoipa::path(get, path = "/api/games/user/{username}", tag = "Export", params(Name, Selection, Contents),
    responses((status = 200, description = "The last to end first, without aborted games.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/x-ndjson")))))]
pub async fn by_user(
    exporter: Exporter,
    Path(name): Path<Name>,
    Options(selection): Options<Selection>,
    streaming: Streaming,
) -> Result<Response> {
    if selection.sort.as_ref().is_some_and(|sort| sort != "dateDesc") {
        return Err(Problem::invalid("This server sorts games only by dateDesc."));
    }
    let app = exporter.app.clone();
    let user = accounts::named(&app, &name.username).await?.id;
    let Selection { since, max, color, .. } = selection;
    let (opponent, rated) = (selection.vs.clone(), selection.rated.map(|flag| flag.0));
    let filter =
        profiles::filter(&app, GameQuery { opponent, color, rated, ..GameQuery::default() })
            .await?;

    let mut unfinished =
        if Flag::or(selection.ongoing, false) { app.games.of(user) } else { Vec::new() };
    unfinished.retain(|game| filter.is_some_and(|filter| passes(filter, game, user)));
    let ids: Vec<_> = unfinished.iter().rev().map(|game| game.id).collect();
    let finished =
        profiles::export(app.clone(), user, filter.filter(|_| Flag::or(selection.finished, true)))
            .try_take_while(move |(game, _)| {
                ready(Ok(game.summary.as_ref().map(|end| end.ended_at) >= since))
            });
    // A game may end between the two lists.
    let repeated = ids.clone();
    let finished = finished.try_filter(move |(game, _)| ready(!repeated.contains(&game.id)));
    let games = load_each(&exporter, ids)
        .chain(finished)
        .try_filter(move |(game, _)| ready(selection.admits(game)));
    exporter.many(streaming, games.take(max.unwrap_or(usize::MAX)))
}

impl Selection {
    /// The conditions that the store does not know.
    fn admits(&self, game: &GameRecord) -> bool {
        let perf = perf_key(game.terms.variant, game.terms.speed);
        (self.since.unwrap_or(i64::MIN)..=self.until.unwrap_or(i64::MAX)).contains(&game.created_at)
            && self
                .perf_type
                .as_ref()
                .is_none_or(|wanted| wanted.split(',').any(|key| key.trim() == perf))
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

/// Passes over ids that are no game's, and games that the caller may not see.
fn load_each(exporter: &Exporter, ids: Vec<GameId>) -> impl Stream<Item = Loaded> + use<> {
    let (app, viewer) = (exporter.app.clone(), exporter.caller.user_id());
    stream::iter(ids).filter_map(move |id| {
        let app = app.clone();
        async move {
            match games::load_for(&app, id, viewer).await {
                Err(problem)
                    if matches!(problem.kind, ProblemKind::NotFound | ProblemKind::Forbidden) =>
                {
                    None
                }
                loaded => Some(loaded),
            }
        }
    })
}

/// Writes games in the form that the request asks for.
pub struct Exporter {
    app: App,
    caller: Caller,
    as_json: bool,
    contents: Contents,
}

impl FromRequestParts<App> for Exporter {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let accepted = parts.headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
        Ok(Self {
            app: app.clone(),
            as_json: accepted.is_some_and(|types| types.contains("json")),
            caller: Caller::from_request_parts(parts, app).await?,
            contents: Options::from_request_parts(parts, app).await?.0,
        })
    }
}

impl Exporter {
    async fn one(&self, id: GameId) -> Result<Response> {
        let ((record, play), contents) = (
            games::load_for(&self.app, id, self.caller.user_id()).await?,
            self.contents.for_one_game(),
        );
        Ok(match self.as_json {
            true => {
                Json(ExportedGame::of(&self.app, &record, &play, contents).await?).into_response()
            }
            false => pgn_file(&format!("tabiya-{id}"), contents.pgn(&record, &play)),
        })
    }

    fn many(
        self,
        streaming: Streaming,
        games: impl Stream<Item = Loaded> + Send + 'static,
    ) -> Result<Response> {
        let Self { app, caller, as_json, contents } = self;
        app.rates.exports.check(&caller.party())?;
        let content_type = if as_json { NDJSON } else { crate::http::PGN };
        Ok(streaming.file(content_type, async move |outlet| {
            let mut games = pin!(games);
            while let Some((record, play)) = games.try_next().await? {
                match as_json {
                    true => {
                        outlet
                            .line(&ExportedGame::of(&app, &record, &play, contents).await?)
                            .await?
                    }
                    false => outlet.text(contents.pgn(&record, &play)).await?,
                }
            }
            Ok(())
        }))
    }
}
