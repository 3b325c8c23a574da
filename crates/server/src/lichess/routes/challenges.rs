//! Challenges to a player, to whoever has the link, and to the computer.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use tabiya_store::{ChallengeDetails, User};
use utoipa::{IntoParams, ToSchema};

use super::terms::{Purpose, Terms};
use super::{Id, Name};
use crate::Result;
use crate::features::lobby::{challenges, details};
use crate::games::{self, ActionRequest, GameHandle};
use crate::lichess::Api;
use crate::lichess::transport::refusal::not_yours;
use crate::lichess::transport::{Fields, Options, Streaming, WhenDropped, fell_behind};
use crate::lichess::wire::{Challenge, ChallengeEnd, ComputerGame, Done, decline_reason};
use crate::platform::http::{Path, Player, Site};
use crate::protocol::{Action, ChallengeStatus, Color, GameId, Problem, SiteMessage};

#[derive(Default, Serialize, ToSchema)]
pub struct OpenChallenges {
    #[serde(rename = "in")]
    received: Vec<Challenge>,
    #[serde(rename = "out")]
    sent: Vec<Challenge>,
}

/// Your open challenges
#[utoipa::path(get, path = "/api/challenge", tag = "Challenges", security(("token" = [])),
    responses((status = 200, description = "Newest first.", body = OpenChallenges)))]
pub async fn list(api: Api, Player(user): Player, site: Site) -> Result<Json<OpenChallenges>> {
    let mut open = OpenChallenges::default();
    for challenge in challenges::open(&api.lobby, user.id).await? {
        let list = if challenge.from.name == user.name.as_str() {
            &mut open.sent
        } else {
            &mut open.received
        };
        list.push(Challenge::of(&api, &site, challenge, &user.name).await?);
    }
    Ok(Json(open))
}

/// A line of a challenge that is kept alive.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum ChallengeLine {
    First(Box<Challenge>),
    Last(ChallengeEnd),
}

/// Challenge a player
#[utoipa::path(post, path = "/api/challenge/{username}", tag = "Challenges", security(("token" = [])), params(Name),
    request_body(content = Terms, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "The challenge; with `keepAliveStream`, also how it ended.",
        content((Challenge = "application/json"), (ChallengeLine = "application/x-ndjson")))))]
pub async fn create(
    challenger: Challenger,
    Path(name): Path<Name>,
    Fields(terms): Fields<Terms>,
) -> Result<Response> {
    challenger.issue(Some(&name.username), terms).await
}

/// Challenge whoever has the link
///
/// Unlike on Lichess, the caller is always one of the two players.
#[utoipa::path(post, path = "/api/challenge/open", tag = "Challenges", security(("token" = [])),
    request_body(content = Terms, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "The challenge; with `keepAliveStream`, also how it ended.",
        content((Challenge = "application/json"), (ChallengeLine = "application/x-ndjson")))))]
pub async fn create_open(challenger: Challenger, Fields(terms): Fields<Terms>) -> Result<Response> {
    challenger.issue(None, terms).await
}

/// Play the computer
#[utoipa::path(post, path = "/api/challenge/ai", tag = "Challenges", security(("token" = [])),
    request_body(content = Terms, content_type = "application/x-www-form-urlencoded"),
    responses((status = 201, description = "The game has begun.", body = ComputerGame)))]
pub async fn play_computer(
    api: Api,
    Player(user): Player,
    Fields(terms): Fields<Terms>,
) -> Result<(StatusCode, Json<ComputerGame>)> {
    let player = user.id;
    let id = games::start_against_computer(
        &api.games,
        user,
        terms.computer()?,
        terms.setup(Purpose::Computer)?,
        Default::default(),
    )
    .await?;
    Ok((StatusCode::CREATED, Json(ComputerGame::of(&api, id, player).await?)))
}

/// One challenge
#[utoipa::path(get, path = "/api/challenge/{id}/show", tag = "Challenges", security(("token" = [])), params(Id),
    responses((status = 200, description = "The challenge, also once it has been answered.", body = Challenge)))]
pub async fn show(
    api: Api,
    Player(user): Player,
    site: Site,
    Path(Id { id }): Path<Id>,
) -> Result<Json<Challenge>> {
    Challenge::of(&api, &site, challenges::get(&api.lobby, Some(user.id), id).await?, &user.name)
        .await
        .map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Acceptance {
    /// `white` or `black`. You get it if an open challenge left it to chance; otherwise the other colour is refused.
    color: Option<String>,
}

/// Accept a challenge
#[utoipa::path(post, path = "/api/challenge/{id}/accept", tag = "Challenges", security(("token" = [])), params(Id, Acceptance),
    responses((status = 200, description = "The game has begun, under the challenge's id.", body = Done)))]
pub async fn accept(
    api: Api,
    Player(user): Player,
    Path(Id { id }): Path<Id>,
    Options(Acceptance { color }): Options<Acceptance>,
) -> Result<Json<Done>> {
    let challenge = challenges::get(&api.lobby, Some(user.id), id).await?;
    let is_live = matches!(challenge.status, ChallengeStatus::Open | ChallengeStatus::Accepted);
    let is_ours = challenge.to.as_ref().is_none_or(|to| to.name == user.name.as_str());
    require!(is_ours, NotFound, "challenge-not-to-you");
    match color.as_deref() {
        None | Some("random") => {}
        Some("white") => details::choose_color(&api.lobby, user.id, id, Color::White).await?,
        Some("black") => details::choose_color(&api.lobby, user.id, id, Color::Black).await?,
        Some(_) => return Err(problem!(Invalid, "api-color-form")),
    }
    // On Lichess this is how the maker of an open challenge takes a seat. Here they have one already.
    let is_seated = challenge.from.name == user.name.as_str() && is_live;
    Done::after(if is_seated { Ok(()) } else { challenges::accept(&api.lobby, user, id).await })
}

#[derive(Deserialize, ToSchema)]
pub struct Declining {
    /// `later`, `tooFast`, `tooSlow`, `timeControl`, `rated`, `casual`, `standard`, `variant`, `noBot` or `onlyBot`.
    /// Any other is `generic`.
    reason: Option<String>,
}

/// Decline a challenge
#[utoipa::path(post, path = "/api/challenge/{id}/decline", tag = "Challenges", security(("token" = [])), params(Id),
    request_body(content = Declining, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "Declined.", body = Done)))]
pub async fn decline(
    api: Api,
    Player(user): Player,
    Path(Id { id }): Path<Id>,
    Fields(Declining { reason }): Fields<Declining>,
) -> Result<Json<Done>> {
    // Stored first, so that it is there when the challenger is told.
    if let Some(reason) = reason
        && let Some(challenge) = api.store.challenge(id).await?
        && (challenge.to, challenge.status) == (Some(user.id), ChallengeStatus::Open)
    {
        let decline_reason = Some(decline_reason(&reason).0.to_owned());
        let details = ChallengeDetails { decline_reason, ..ChallengeDetails::default() };
        api.store.add_challenge_details(id, details).await?;
    }
    Done::after(challenges::decline(&api.lobby, user.id, id).await.map_err(not_yours))
}

/// Cancel your challenge
///
/// If it has been accepted, this aborts the game until both sides have moved. After that it is refused, also with
/// Lichess's `opponentToken`.
#[utoipa::path(post, path = "/api/challenge/{id}/cancel", tag = "Challenges", security(("token" = [])), params(Id),
    responses((status = 200, description = "Cancelled or aborted.", body = Done)))]
pub async fn cancel(
    api: Api,
    Player(user): Player,
    Path(Id { id }): Path<Id>,
) -> Result<Json<Done>> {
    let cancelled = challenges::cancel(&api.lobby, user.id, id).await;
    let too_late = cancelled.as_ref().is_err_and(Problem::is_conflict);
    if too_late
        && challenges::get(&api.lobby, Some(user.id), id).await?.status == ChallengeStatus::Accepted
    {
        return Done::after(
            GameHandle::open(&api.games, id).act(user.id, ActionRequest::new(Action::Abort)).await,
        );
    }
    Done::after(cancelled.map_err(not_yours))
}

/// Whoever makes a challenge, with what answering them takes.
pub struct Challenger {
    api: Api,
    user: User,
    site: Site,
    /// The request, from which a stream is made only if one is asked for.
    request: Parts,
}

impl FromRequestParts<Api> for Challenger {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        let Player(user) = Player::from_request_parts(parts, api).await?;
        let site = Site::from_request_parts(parts, api).await?;
        Ok(Self { api: api.clone(), user, site, request: parts.clone() })
    }
}

impl Challenger {
    async fn issue(mut self, opponent: Option<&str>, terms: Terms) -> Result<Response> {
        if !terms.keeps_alive() {
            return Ok(Json(self.make(opponent, &terms).await?.1).into_response());
        }
        let streaming = Streaming::from_request_parts(&mut self.request, &self.api).await?;
        let mut feed = self.api.feeds.subscribe(self.user.id);
        let (id, challenge) = self.make(opponent, &terms).await?;
        let (lobby, user) = (self.api.lobby, self.user.id);
        let cancel = WhenDropped::run(async move { challenges::cancel(&lobby, user, id).await });
        Ok(streaming.live(async move |outlet| {
            let _cancel = cancel;
            outlet.line(&ChallengeLine::First(Box::new(challenge))).await?;
            loop {
                if let SiteMessage::Challenge { challenge } =
                    feed.recv().await.ok_or_else(fell_behind)?
                    && challenge.id == id
                    && challenge.status != ChallengeStatus::Open
                {
                    return outlet.line(&ChallengeLine::Last(challenge.status.into())).await;
                }
            }
        }))
    }

    async fn make(&self, opponent: Option<&str>, terms: &Terms) -> Result<(GameId, Challenge)> {
        let purpose = if opponent.is_some() { Purpose::Challenge } else { Purpose::OpenChallenge };
        let (setup, details) = (terms.setup(purpose)?, terms.details()?);
        let invited = terms.invited(&self.user.name)?;
        let to = opponent.or(invited.as_deref());
        let mut made = challenges::create(&self.api.lobby, &self.user, to, setup).await?;
        let id = made.id;
        if details != ChallengeDetails::default() {
            self.api.store.add_challenge_details(id, details).await?;
            made = challenges::get(&self.api.lobby, Some(self.user.id), id).await?;
        }
        let told = Challenge::of(&self.api, &self.site, made, &self.user.name).await?;
        Ok((id, if invited.is_some() { told.opened() } else { told }))
    }
}
