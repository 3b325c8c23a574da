use axum::Json;
use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tabiya_store::now;
use tabiya_tournament::{ArenaLine, Format};
use utoipa::{IntoParams, ToSchema};

use super::form::TournamentForm;
use super::{Id, TournamentClock, find, iso, lines, starts_at, variant};
use crate::Result;
use crate::features::tournaments::{Current, Stage, actions, view};
use crate::lichess::Api;
use crate::lichess::transport::{Fields, Flag, Options, Streaming};
use crate::lichess::wire::user_id;
use crate::platform::http::{Path, Player, Visitor};
use crate::protocol::{GameId, ProblemKind};

const PAGE: usize = 10;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ArenaBrief {
    #[schema(value_type = String)]
    id: GameId,
    full_name: String,
    /// Null for a deleted account.
    created_by: Option<String>,
    /// Always `arena`.
    system: &'static str,
    minutes: u32,
    clock: Option<TournamentClock>,
    rated: bool,
    berserkable: bool,
    nb_players: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Arena {
    #[serde(flatten)]
    brief: ArenaBrief,
    variant: &'static str,
    /// In ISO 8601.
    starts_at: String,
    is_started: bool,
    is_finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_to_start: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_to_finish: Option<i64>,
    standing: ArenaPage,
}

#[derive(Serialize, ToSchema)]
struct ArenaPage {
    page: usize,
    /// Ten a page. Here each also has its `username` as `name`.
    players: Vec<ArenaResult>,
}

#[derive(Serialize, ToSchema)]
pub struct ArenaResult {
    rank: usize,
    score: u32,
    /// On entry. 1500 for an unrated player.
    rating: i32,
    username: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    performance: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<Sheet>,
}

#[derive(Serialize, ToSchema)]
struct Sheet {
    /// A digit for each game, the latest first.
    scores: String,
    /// The next game counts double.
    fire: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedArena {
    #[serde(flatten)]
    brief: ArenaBrief,
    /// Milliseconds since 1970.
    starts_at: i64,
    finishes_at: i64,
    /// 10 before, 20 during and 30 after.
    status: u8,
}

#[derive(Default, Serialize, ToSchema)]
pub struct Arenas {
    created: Vec<ListedArena>,
    started: Vec<ListedArena>,
    finished: Vec<ListedArena>,
}

impl ArenaBrief {
    fn of(current: &Current) -> Self {
        let settings = &current.settings;
        Self {
            id: current.id,
            full_name: settings.name.clone(),
            created_by: current.organiser().map(|person| user_id(&person.name)),
            system: "arena",
            minutes: if let Format::Arena { minutes, .. } = settings.format { minutes } else { 0 },
            clock: TournamentClock::of(settings),
            rated: settings.rated,
            berserkable: settings.allows_berserk(),
            nb_players: current.arena_table().len(),
        }
    }
}

impl Arena {
    fn of(current: &Current, page: usize) -> Self {
        let (stage, seconds_until) =
            (Stage::of(current), |at: i64| at.saturating_sub(now()).max(0) / 1000);
        let shown =
            current.arena_table().chunks(PAGE).nth(page.saturating_sub(1)).unwrap_or_default();
        let player = |line| {
            let result = ArenaResult::of(current, line, true);
            ArenaResult { name: Some(result.username.clone()), ..result }
        };
        Self {
            brief: ArenaBrief::of(current),
            variant: variant(&current.settings),
            starts_at: iso(starts_at(current)),
            is_started: stage == Stage::Running,
            is_finished: stage == Stage::Finished,
            seconds_to_start: (stage == Stage::Upcoming).then(|| seconds_until(starts_at(current))),
            seconds_to_finish: current
                .ends_at()
                .filter(|_| stage == Stage::Running)
                .map(seconds_until),
            standing: ArenaPage { page, players: shown.iter().map(player).collect() },
        }
    }
}

impl ArenaResult {
    fn of(current: &Current, line: &ArenaLine, with_sheet: bool) -> Self {
        let scores = line.sheet.iter().rev().map(|game| game.points.to_string());
        Self {
            rank: line.rank,
            score: line.score,
            rating: current.rating_of(line.player),
            username: current
                .person(line.player)
                .map_or_else(|| current.name(line.player), |it| it.name.clone()),
            name: None,
            performance: line.performance,
            sheet: with_sheet.then(|| Sheet { scores: scores.collect(), fire: line.is_on_fire }),
        }
    }
}

/// Make an arena that anyone may join
#[utoipa::path(post, path = "/api/tournament", tag = "Tournaments", security(("token" = [])),
    request_body(content = TournamentForm, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "The new arena.", body = Arena)))]
pub async fn create(
    State(api): State<Api>,
    Player(user): Player,
    Fields(form): Fields<TournamentForm>,
) -> Result<Json<Arena>> {
    Ok(Json(Arena::of(
        &actions::create(&api.tournaments, &user, form.arena(&user)?, None, "").await?,
        1,
    )))
}

/// The latest arenas that you may see
#[utoipa::path(get, path = "/api/tournament", tag = "Tournaments",
    responses((status = 200, description = "The newest first.", body = Arenas)))]
pub async fn list(State(api): State<Api>, Visitor(viewer): Visitor) -> Result<Json<Arenas>> {
    let (mut arenas, all) =
        (Arenas::default(), view::list(&api.tournaments, viewer.as_ref()).await?);
    for listed in all.iter().filter(|it| matches!(it.summary.format, Format::Arena { .. })) {
        let current = match find(&api, listed.id, viewer.as_ref(), true).await {
            Err(problem) if problem.kind == ProblemKind::NotFound => continue,
            current => current?,
        };
        let (status, list) = match Stage::of(&current) {
            Stage::Upcoming => (10, &mut arenas.created),
            Stage::Running => (20, &mut arenas.started),
            Stage::Finished => (30, &mut arenas.finished),
        };
        let (brief, starts_at) = (ArenaBrief::of(&current), starts_at(&current));
        let planned = starts_at.saturating_add(60_000 * i64::from(brief.minutes));
        list.push(ListedArena {
            brief,
            starts_at,
            finishes_at: current.ends_at().unwrap_or(planned),
            status,
        });
    }
    Ok(Json(arenas))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// Of the standings, from 1.
    page: Option<usize>,
}

/// An arena
#[utoipa::path(get, path = "/api/tournament/{id}", tag = "Tournaments", params(Id, Page),
    responses((status = 200, description = "The arena.", body = Arena)))]
pub async fn show(
    State(api): State<Api>,
    Visitor(viewer): Visitor,
    Path(Id { id }): Path<Id>,
    Options(Page { page }): Options<Page>,
) -> Result<Json<Arena>> {
    Ok(Json(Arena::of(&find(&api, id, viewer.as_ref(), true).await?, page.unwrap_or(1))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Extent {
    /// At most this many.
    nb: Option<usize>,
    /// Add each game's points.
    sheet: Option<Flag>,
}

/// The standings of an arena
#[utoipa::path(get, path = "/api/tournament/{id}/results", tag = "Tournaments", params(Id, Extent),
    responses((status = 200, description = "The best first.", body = ArenaResult, content_type = "application/x-ndjson")))]
pub async fn results(
    State(api): State<Api>,
    Visitor(viewer): Visitor,
    Path(Id { id }): Path<Id>,
    Options(Extent { nb, sheet }): Options<Extent>,
    streaming: Streaming,
) -> Result<Response> {
    let current = find(&api, id, viewer.as_ref(), true).await?;
    let shown = current.arena_table().iter().take(nb.unwrap_or(usize::MAX));
    Ok(lines(
        streaming,
        shown.map(|line| ArenaResult::of(&current, line, Flag::or(sheet, false))).collect(),
    ))
}
