use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use tabiya_store::now;
use tabiya_tournament::Standing;
use utoipa::{IntoParams, ToSchema};

use super::form::TournamentForm;
use super::{Id, TournamentClock, find, iso, lines, starts_at, variant};
use crate::Result;
use crate::features::tournaments::{Current, Stage, actions, export};
use crate::lichess::Api;
use crate::lichess::transport::{Fields, Options, Streaming};
use crate::lichess::wire::user_id;
use crate::platform::http::{Path, Player, Visitor};
use crate::protocol::GameId;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Swiss {
    #[schema(value_type = String)]
    id: GameId,
    name: String,
    /// Null for a deleted account.
    created_by: Option<String>,
    /// In ISO 8601.
    starts_at: String,
    clock: Option<TournamentClock>,
    variant: &'static str,
    rated: bool,
    /// `created`, `started` or `finished`.
    status: &'static str,
    /// How many have begun.
    round: usize,
    nb_rounds: usize,
    nb_players: usize,
    nb_ongoing: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_round: Option<NextRound>,
    verdicts: Verdicts,
}

#[derive(Serialize, ToSchema)]
struct NextRound {
    at: String,
    /// Seconds.
    #[serde(rename = "in")]
    seconds: i64,
}

/// There are no conditions of entry, so all are met.
#[derive(Serialize, ToSchema)]
struct Verdicts {
    list: Vec<String>,
    accepted: bool,
}

impl Swiss {
    fn of(current: &Current) -> Self {
        let (settings, round) = (&current.settings, current.rounds_started());
        let next = current.due_at().filter(|_| round < current.rounds_planned());
        Self {
            id: current.id,
            name: settings.name.clone(),
            created_by: current.organiser().map(|person| user_id(&person.name)),
            starts_at: iso(starts_at(current)),
            clock: TournamentClock::of(settings),
            variant: variant(settings),
            rated: settings.rated,
            status: match Stage::of(current) {
                Stage::Upcoming => "created",
                Stage::Running => "started",
                Stage::Finished => "finished",
            },
            round,
            nb_rounds: current.rounds_planned(),
            nb_players: current.table().len(),
            nb_ongoing: current.results_missing(),
            next_round: next.map(|at| NextRound {
                at: iso(at),
                seconds: at.saturating_sub(now()).max(0) / 1000,
            }),
            verdicts: Verdicts { list: Vec::new(), accepted: true },
        }
    }
}

/// Make a Swiss that anyone may join
///
/// There are no teams, so any team's id will do.
#[utoipa::path(post, path = "/api/swiss/new/{teamId}", tag = "Tournaments", security(("token" = [])),
    params(("teamId" = String, Path)),
    request_body(content = TournamentForm, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "The new tournament.", body = Swiss)))]
pub async fn create(
    State(api): State<Api>,
    Player(user): Player,
    Fields(form): Fields<TournamentForm>,
) -> Result<Json<Swiss>> {
    Ok(Json(Swiss::of(
        &actions::create(&api.tournaments, &user, form.swiss(&user)?, None, "").await?,
    )))
}

/// A Swiss or a round robin
#[utoipa::path(get, path = "/api/swiss/{id}", tag = "Tournaments", params(Id),
    responses((status = 200, description = "The tournament.", body = Swiss)))]
pub async fn show(
    State(api): State<Api>,
    Visitor(viewer): Visitor,
    Path(Id { id }): Path<Id>,
) -> Result<Json<Swiss>> {
    Ok(Json(Swiss::of(&find(&api, id, viewer.as_ref(), false).await?)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Top {
    /// At most this many.
    nb: Option<usize>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SwissResult {
    /// Players who are level in everything share one.
    rank: usize,
    points: f64,
    /// The tournament's first. For one made through this API, Sonneborn-Berger.
    tie_break: f64,
    /// On entry. 1500 for an unrated player.
    rating: i32,
    /// For a player without an account, their name.
    username: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    performance: Option<i32>,
    /// The player has withdrawn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    absent: bool,
}

/// The standings of a Swiss, after its last complete round
#[utoipa::path(get, path = "/api/swiss/{id}/results", tag = "Tournaments", params(Id, Top),
    responses((status = 200, description = "The best first.", body = SwissResult, content_type = "application/x-ndjson")))]
pub async fn results(
    State(api): State<Api>,
    Visitor(viewer): Visitor,
    Path(Id { id }): Path<Id>,
    Options(Top { nb }): Options<Top>,
    streaming: Streaming,
) -> Result<Response> {
    let current = find(&api, id, viewer.as_ref(), false).await?;
    let performances = current.performances();
    let result = |line: &Standing| SwissResult {
        rank: line.rank,
        points: line.points.into(),
        tie_break: line.tie_breaks.first().copied().unwrap_or_default().into(),
        rating: current.rating_of(line.player),
        username: current
            .person(line.player)
            .map_or_else(|| current.name(line.player), |it| it.name.clone()),
        performance: performances.get(&line.player).copied(),
        absent: current.entrant(line.player).is_some_and(|it| it.withdrawn_by.is_some()),
    };
    Ok(lines(
        streaming,
        current.table().iter().take(nb.unwrap_or(usize::MAX)).map(result).collect(),
    ))
}

/// A Swiss as a TRF file
#[utoipa::path(get, path = "/swiss/{file}", tag = "Tournaments", params(("file" = String, Path, description = "The id, and `.trf`.")),
    responses((status = 200, description = "The complete rounds.", body = String, content_type = "text/plain")))]
pub async fn trf(
    State(api): State<Api>,
    Visitor(viewer): Visitor,
    Path(file): Path<String>,
) -> Result<Response> {
    let id = file.strip_suffix(".trf").and_then(GameId::parse);
    let id = id.ok_or_else(|| problem!(NotFound, "tournament-missing"))?;
    let text = export::trf(&find(&api, id, viewer.as_ref(), false).await?)?;
    Ok(([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], text).into_response())
}
