//! Challenges.

use serde::Serialize;
use utoipa::ToSchema;

use super::words::{Control, Perf, Player, Variant};
use crate::Result;
use crate::app::App;
use crate::http::Site;
use crate::lobby::challenges;
use crate::protocol::{self, ChallengeStatus, Color, GameId, Speed};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    /// Also the id of the game that comes of it.
    #[schema(value_type = String)]
    id: GameId,
    /// The page on which a person can accept it.
    url: String,
    /// `created`, `accepted`, `declined` or `canceled`.
    status: &'static str,
    challenger: Player,
    /// Null for an open challenge.
    dest_user: Option<Player>,
    variant: Variant,
    rated: bool,
    #[schema(value_type = String)]
    speed: Speed,
    time_control: TimeControl,
    /// What the challenger asked for: `white`, `black` or `random`.
    color: &'static str,
    /// What the challenger will play.
    #[schema(value_type = String)]
    final_color: Color,
    perf: Perf,
    /// `out` for the challenger, and `in` for anyone else.
    direction: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    initial_fen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decline_reason: Option<&'static str>,
    /// `generic` for a declined challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    decline_reason_key: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum TimeControl {
    /// `limit` and `increment` are White's first period, in seconds. `show` is the whole control.
    Clock {
        limit: u64,
        increment: u64,
        show: String,
    },
    Unlimited,
}

impl Challenge {
    pub async fn of(
        app: &App,
        site: &Site,
        challenge: protocol::Challenge,
        viewer: &str,
    ) -> Result<Self> {
        let protocol::Challenge { id, from, to, setup, speed, status, .. } = challenge;
        let clock = |Control { whole, first }| TimeControl::Clock {
            limit: first.time.as_secs(),
            increment: first.increment.as_secs(),
            show: whole.to_string(),
        };
        let declined = status == ChallengeStatus::Declined;
        Ok(Self {
            id,
            url: format!("{}/invite/{id}", site.url),
            status: word(status),
            challenger: Player::of(app, &from).await?,
            dest_user: match &to {
                Some(to) => Some(Player::of(app, to).await?),
                None => None,
            },
            variant: Variant::of(setup.variant, setup.fen.as_deref()),
            rated: setup.rated,
            speed,
            time_control: Control::parse(setup.clock.as_deref())?
                .map_or(TimeControl::Unlimited, clock),
            color: match setup.color {
                Some(Color::White) => "white",
                Some(Color::Black) => "black",
                None => "random",
            },
            final_color: challenges::challenger_color(id, &setup),
            perf: Perf::of(setup.variant, speed),
            direction: if from.name == viewer { "out" } else { "in" },
            initial_fen: setup.fen,
            decline_reason: declined.then_some("The challenge was declined."),
            decline_reason_key: declined.then_some("generic"),
        })
    }
}

/// The last line of a challenge that was kept alive.
#[derive(Serialize, ToSchema)]
pub struct ChallengeEnd {
    /// `accepted`, `declined` or `canceled`.
    done: &'static str,
}

impl From<ChallengeStatus> for ChallengeEnd {
    fn from(status: ChallengeStatus) -> Self {
        Self { done: word(status) }
    }
}

fn word(status: ChallengeStatus) -> &'static str {
    match status {
        ChallengeStatus::Open => "created",
        ChallengeStatus::Accepted => "accepted",
        ChallengeStatus::Declined => "declined",
        ChallengeStatus::Cancelled => "canceled",
    }
}
