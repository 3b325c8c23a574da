//! Swiss tournaments and arenas. To these routes a round robin is a Swiss.

pub mod arena;
mod form;
pub mod swiss;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use chrono::{DateTime, SecondsFormat};
use serde::{Deserialize, Serialize};
use tabiya_store::User;
use tabiya_tournament::{Decision, Settings};
use utoipa::{IntoParams, ToSchema};

use super::Id;
use super::exporter::Exporter;
use crate::Result;
use crate::features::tournaments::{self, Current, JoinRequest, actions, export};
use crate::lichess::Api;
use crate::lichess::transport::{Fields, NDJSON, Options, Streaming};
use crate::lichess::wire::{Contents, Control, Done, ExportedGame};
use crate::platform::http::{Path, Player, Visitor};
use crate::protocol::GameId;

/// White's first period, in seconds.
#[derive(Serialize, ToSchema)]
struct TournamentClock {
    limit: u64,
    increment: u64,
}

impl TournamentClock {
    fn of(settings: &Settings) -> Option<Self> {
        let Control { first, .. } = Control::parse(settings.clock.as_deref()).ok()??;
        Some(Self { limit: first.time.as_secs(), increment: first.increment.as_secs() })
    }
}

fn variant(settings: &Settings) -> &'static str {
    if settings.chess960 { "chess960" } else { "standard" }
}

fn iso(at: i64) -> String {
    DateTime::from_timestamp_millis(at)
        .unwrap_or_default()
        .to_rfc3339_opts(SecondsFormat::Secs, true)
}

/// One that waits for its organiser could begin at any moment.
fn starts_at(current: &Current) -> i64 {
    let began = current.rounds.first().and_then(|round| round.started_at);
    began.or(current.settings.starts_at).unwrap_or(current.changed_at)
}

async fn find(api: &Api, id: GameId, viewer: Option<&User>, is_arena: bool) -> Result<Current> {
    let current = tournaments::visible(&api.tournaments, id, viewer).await?;
    let is_that_kind = current.settings.is_arena() == is_arena;
    is_that_kind.then_some(current).ok_or_else(|| problem!(NotFound, "tournament-missing"))
}

fn lines<T: Serialize + Send + Sync + 'static>(streaming: Streaming, lines: Vec<T>) -> Response {
    streaming.file(NDJSON, async move |outlet| {
        for line in &lines {
            outlet.line(line).await?;
        }
        Ok(())
    })
}

#[derive(Deserialize, ToSchema)]
pub struct Entry {
    /// If the tournament has one.
    password: Option<String>,
}

/// Join, or come back
#[utoipa::path(post, path = "/{id}/join", tag = "Tournaments", security(("token" = [])), params(Id),
    request_body(content = Entry, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "Your games will come as `gameStart` events.", body = Done)))]
pub async fn join(
    State(api): State<Api>,
    Player(user): Player,
    Path(Id { id }): Path<Id>,
    Fields(entry): Fields<Entry>,
) -> Result<Json<Done>> {
    let request = JoinRequest { name: None, code: entry.password };
    Done::after(actions::join(&api.tournaments, id, &user, request).await.map(drop))
}

/// Withdraw, or pause in an arena
#[utoipa::path(post, path = "/{id}/withdraw", tag = "Tournaments", security(("token" = [])), params(Id),
    responses((status = 200, description = "A game that has begun goes on.", body = Done)))]
pub async fn withdraw(
    State(api): State<Api>,
    Player(user): Player,
    Path(Id { id }): Path<Id>,
) -> Result<Json<Done>> {
    Done::after(actions::withdraw(&api.tournaments, id, &user).await.map(drop))
}

/// End your tournament now
#[utoipa::path(post, path = "/{id}/terminate", tag = "Tournaments", security(("token" = [])), params(Id),
    responses((status = 200, description = "Unfinished games do not count.", body = Done)))]
pub async fn terminate(
    State(api): State<Api>,
    Player(user): Player,
    Path(Id { id }): Path<Id>,
) -> Result<Json<Done>> {
    Done::after(actions::decide(&api.tournaments, id, &user, Decision::Finish).await.map(drop))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// Only this user's.
    player: Option<String>,
}

/// The games that were played on screens
#[utoipa::path(get, path = "/{id}/games", tag = "Tournaments", params(Id, Whose, Contents),
    responses((status = 200, description = "In the order of pairing.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/x-ndjson")))))]
pub async fn games(
    Visitor(viewer): Visitor,
    exporter: Exporter,
    Path(Id { id }): Path<Id>,
    Options(Whose { player }): Options<Whose>,
    streaming: Streaming,
) -> Result<Response> {
    let current = tournaments::visible(&exporter.api.tournaments, id, viewer.as_ref()).await?;
    let games = match player {
        None => export::game_ids(&current, None),
        Some(name) => {
            let user = exporter.api.user_named(exporter.caller.user_id(), &name).await?;
            let entrant = current.entrant_of(user.id);
            entrant.map_or(Vec::new(), |entrant| export::game_ids(&current, Some(entrant)))
        }
    };
    Ok(exporter.many(streaming)?.all(games))
}
