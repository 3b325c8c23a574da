//! Finding a game, and the socket that every page keeps open.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    ChallengeStatus, Color, Computer, ComputerOptions, GameId, GameInfo, GameSetup, PlayerView,
    PositionView, Problem, Speed,
};

/// A player has one seek at a time. It lasts while they have the site's socket open, and until a game of theirs starts.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Seek {
    pub id: GameId,
    pub player: PlayerView,
    pub setup: GameSetup,
    pub speed: Speed,
}

/// A seek that suits a waiting one starts the game at once.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SeekAnswer {
    Waiting { seek: Seek },
    Started { game: GameId },
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Started {
    pub game: GameId,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Lobby {
    /// At most 100, and always the viewer's own.
    pub seeks: Vec<Seek>,
    pub players_online: u32,
    pub games_in_play: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ChallengeRequest {
    /// None makes an invitation that the first person with the link may accept.
    pub opponent: Option<String>,
    pub setup: GameSetup,
}

/// The game takes the challenge's id.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Challenge {
    pub id: GameId,
    pub from: PlayerView,
    pub to: Option<PlayerView>,
    pub setup: GameSetup,
    pub speed: Speed,
    pub status: ChallengeStatus,
    pub created_at: i64,
    /// This and the next two come only from programs.
    pub name: Option<String>,
    pub expires_at: Option<i64>,
    /// Lichess's key, such as `later` or `tooFast`.
    pub decline_reason: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChallengePage {
    pub challenge: Challenge,
    /// The link to pass on. It holds the network address when the asker came by loopback.
    pub url: String,
    /// The link's QR code: an SVG document, black on white.
    pub qr_svg: String,
    /// The server listens on loopback only, so the link works on this computer alone.
    pub local_only: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ComputerRequest {
    pub computer: Computer,
    pub setup: GameSetup,
    #[serde(default)]
    pub options: ComputerOptions,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LiveGame {
    pub info: GameInfo,
    pub position: PositionView,
}

/// A game that the viewer is playing.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct OwnGame {
    pub info: GameInfo,
    pub you: Color,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SiteRequest {
    /// While this is on, `lobby` comes at once and then on each change.
    WatchLobby {
        on: bool,
    },
    Ping,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SiteMessage {
    /// First on every connection: the viewer's open challenges, sent and received, and unfinished games.
    Hello {
        challenges: Vec<Challenge>,
        games: Vec<OwnGame>,
    },
    /// A challenge from or to the viewer was made or answered.
    Challenge {
        challenge: Box<Challenge>,
    },
    GameStarted {
        game: Box<OwnGame>,
    },
    GameEnded {
        id: GameId,
    },
    /// To a pupil: the teacher has paired the class, asked it something, or let it play on.
    Lesson,
    Lobby {
        lobby: Lobby,
    },
    Refused {
        problem: Problem,
    },
    Pong,
}
