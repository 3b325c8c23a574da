//! The stream of one user's challenges and games.

use std::collections::HashSet;

use axum::response::Response;
use serde::Serialize;
use tabiya_store::User;
use utoipa::ToSchema;

use crate::Result;
use crate::features::lobby::challenges;
use crate::lichess::Api;
use crate::lichess::transport::{Outlet, Streaming, fell_behind};
use crate::lichess::wire::{Challenge, OngoingGame};
use crate::platform::http::{Player, Site};
use crate::protocol::{self, ChallengeStatus, GameId, SiteMessage};

/// More types may be added.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Event {
    GameStart {
        game: OngoingGame,
    },
    GameFinish {
        game: OngoingGame,
    },
    /// From you or to you.
    Challenge {
        challenge: Challenge,
    },
    ChallengeCanceled {
        challenge: Challenge,
    },
    ChallengeDeclined {
        challenge: Challenge,
    },
}

/// Your challenges and games, as they come and go
///
/// It begins with a `gameStart` for each unfinished game and a `challenge` for each open challenge.
#[utoipa::path(get, path = "/api/stream/event", tag = "Challenges", security(("token" = [])),
    responses((status = 200, description = "One event a line.", body = Event, content_type = "application/x-ndjson")))]
pub async fn stream(
    api: Api,
    Player(user): Player,
    site: Site,
    streaming: Streaming,
) -> Result<Response> {
    // Subscribing first cannot miss anything. What it repeats is left out below.
    let mut feed = api.feeds.subscribe(user.id);
    let open = challenges::open(&api.lobby, user.id).await?;
    let games: Vec<_> = api.games.of(user.id).iter().map(|game| game.id).collect();
    Ok(streaming.live(async move |outlet| {
        let known_challenges: HashSet<_> = open.iter().map(|challenge| challenge.id).collect();
        let teller = Teller { api, site, user, outlet };
        for &id in &games {
            teller.game(id, |game| Event::GameStart { game }).await?;
        }
        for challenge in open {
            teller.challenge(challenge).await?;
        }
        loop {
            match feed.recv().await.ok_or_else(fell_behind)? {
                SiteMessage::GameStarted { game } if !games.contains(&game.info.id) => {
                    teller.game(game.info.id, |game| Event::GameStart { game }).await?;
                }
                SiteMessage::GameEnded { id } => {
                    teller.game(id, |game| Event::GameFinish { game }).await?
                }
                SiteMessage::Challenge { challenge }
                    if challenge.status != ChallengeStatus::Open
                        || !known_challenges.contains(&challenge.id) =>
                {
                    teller.challenge(*challenge).await?;
                }
                _ => {}
            }
        }
    }))
}

struct Teller {
    api: Api,
    site: Site,
    user: User,
    outlet: Outlet,
}

impl Teller {
    async fn game(&self, id: GameId, event: fn(OngoingGame) -> Event) -> Result<()> {
        self.outlet.line(&event(OngoingGame::of(&self.api, id, self.user.id).await?)).await
    }

    async fn challenge(&self, challenge: protocol::Challenge) -> Result<()> {
        let status = challenge.status;
        let challenge = Challenge::of(&self.api, &self.site, challenge, &self.user.name).await?;
        let event = match status {
            ChallengeStatus::Open => Event::Challenge { challenge },
            ChallengeStatus::Cancelled => Event::ChallengeCanceled { challenge },
            ChallengeStatus::Declined => Event::ChallengeDeclined { challenge },
            // The game's start says so.
            ChallengeStatus::Accepted => return Ok(()),
        };
        self.outlet.line(&event).await
    }
}
