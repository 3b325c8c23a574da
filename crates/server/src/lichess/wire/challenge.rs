//! Challenges.

use serde::Serialize;
use utoipa::ToSchema;

use super::words::{Control, Perf, Player, Variant};
use crate::Result;
use crate::features::lobby::challenges;
use crate::lichess::Api;
use crate::platform::http::Site;
use crate::protocol::{self, ChallengeStatus, Color, GameId, Speed};

/// Lichess's keys, each with our sentence. The first stands for any other.
const DECLINE_REASONS: [(&str, &str); 11] = [
    ("generic", "The challenge was declined."),
    ("later", "Not now. Please ask again later."),
    ("tooFast", "That clock is too fast for me."),
    ("tooSlow", "That clock is too slow for me."),
    ("timeControl", "I do not play with that clock."),
    ("rated", "I would play a rated game."),
    ("casual", "I would play a casual game."),
    ("standard", "I play only standard chess."),
    ("variant", "I do not play that variant."),
    ("noBot", "I do not play bots."),
    ("onlyBot", "I play only bots."),
];

/// The key in its one spelling, and its sentence.
pub fn decline_reason(key: &str) -> (&'static str, &'static str) {
    let known = DECLINE_REASONS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(key));
    known.unwrap_or(DECLINE_REASONS[0])
}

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
    /// What the challenger will play, unless whoever accepts an open challenge chooses.
    #[schema(value_type = String)]
    final_color: Color,
    perf: Perf,
    /// `out` for the challenger, and `in` for anyone else.
    direction: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    initial_fen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decline_reason: Option<&'static str>,
    /// The `reason` of whoever declined, in lower case, or `generic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    decline_reason_key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// When it is cancelled, if its maker gave a time.
    #[serde(skip_serializing_if = "Option::is_none")]
    expires_at: Option<i64>,
    /// For an open challenge, the page on which whoever accepts gets White, or is told why not.
    #[serde(skip_serializing_if = "Option::is_none")]
    url_white: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    url_black: Option<String>,
    /// There for an open challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<Open>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Open {
    /// Its two players, if it was made with `users`.
    #[serde(skip_serializing_if = "Option::is_none")]
    user_ids: Option<Vec<String>>,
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
        api: &Api,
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
        let reason = decline_reason(challenge.decline_reason.as_deref().unwrap_or_default());
        let declined = (status == ChallengeStatus::Declined).then_some(reason);
        let told = Self {
            id,
            url: format!("{}/invite/{id}", site.url),
            url_white: None,
            url_black: None,
            open: None,
            name: challenge.name,
            expires_at: challenge.expires_at,
            status: word(status),
            challenger: Player::of(api, &from).await?,
            dest_user: match &to {
                Some(to) => Some(Player::of(api, to).await?),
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
            decline_reason: declined.map(|(_, sentence)| sentence),
            decline_reason_key: declined.map(|(key, _)| key.to_ascii_lowercase()),
        };
        Ok(if to.is_none() { told.opened() } else { told })
    }

    /// Adds what an open challenge has. One that was made with `users` is kept as a challenge to the other of them.
    pub fn opened(self) -> Self {
        let players = [Some(&self.challenger), self.dest_user.as_ref()].into_iter().flatten();
        let ids = players.filter_map(|player| player.id.clone());
        let user_ids = self.dest_user.is_some().then(|| ids.collect());
        let [url_white, url_black] =
            ["white", "black"].map(|color| Some(format!("{}?color={color}", self.url)));
        Self { open: Some(Open { user_ids }), url_white, url_black, ..self }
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
