//! What is settled before a game's first move: where it comes from, and what is allowed in it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{ByColor, Color, Computer, ComputerOptions, GameId, Speed, TournamentId, Variant};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub variant: Variant,
    /// None is the usual start.
    pub fen: Option<String>,
    pub clock: Option<String>,
    pub speed: Speed,
    pub rated: bool,
    pub seats: ByColor<Seat>,
    #[serde(default)]
    pub source: Source,
    #[serde(default)]
    pub policy: Policy,
    #[serde(default)]
    pub computer_options: ComputerOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    pub computer: Option<Computer>,
    pub rating: Option<i32>,
    pub provisional: bool,
    pub auto_claim: bool,
    #[serde(default)]
    pub auto_review: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    #[default]
    Lobby,
    /// The challenge has the game's id, and becomes accepted as the game starts.
    Challenge,
    Computer,
    Rematch(GameId),
    /// Or a round robin.
    Swiss(TournamentId),
    Arena(TournamentId),
    /// Paired by a teacher.
    Lesson,
    Homework,
}

/// The default allows nothing but playing, resigning and claiming.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Policy {
    /// Until both have moved. Without it, to resign that early is to forfeit.
    pub abort: bool,
    pub takeback: bool,
    pub rematch: bool,
    /// After how many half-moves a draw may be offered, if ever.
    pub draw_from_ply: Option<u16>,
    pub chat: bool,
    /// Whether the players may use the engine while the game lasts.
    pub engine_help: bool,
    pub watch: Watchers,
    pub no_show: NoShow,
    /// Whether a player may give up half their time and the increment before their first move.
    #[serde(default)]
    pub berserk: bool,
}

/// Who may see a game while it lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Watchers {
    #[default]
    Players,
    Anyone,
}

/// What happens when a player does not make their first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NoShow {
    #[default]
    Wait,
    Abort {
        seconds: u32,
    },
    Forfeit {
        seconds: u32,
    },
}

/// What the first release stored in place of a source and a policy.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FirstFormat {
    /// Paired in the lobby or by a rematch.
    prompt_start: Option<bool>,
}

impl Terms {
    pub(super) fn from_json(json: &str) -> serde_json::Result<Self> {
        let mut terms: Self = serde_json::from_str(json)?;
        if let FirstFormat { prompt_start: Some(prompt) } = serde_json::from_str(json)? {
            terms.source = match prompt {
                _ if terms.has_computer() => Source::Computer,
                true => Source::Lobby,
                false => Source::Challenge,
            };
            terms.policy = terms.usual_policy();
        }
        Ok(terms)
    }

    /// For a game that its players have arranged themselves.
    pub fn usual_policy(&self) -> Policy {
        let between_people = !self.has_computer();
        // An invitation may be accepted while its sender is away.
        let both_are_there = between_people && self.source != Source::Challenge;
        Policy {
            abort: true,
            takeback: true,
            rematch: true,
            draw_from_ply: between_people.then_some(2),
            chat: between_people,
            engine_help: !self.rated,
            watch: Watchers::Anyone,
            no_show: match self.clock {
                Some(_) if both_are_there => NoShow::usual(self.speed),
                _ => NoShow::Wait,
            },
            berserk: false,
        }
    }

    pub fn has_computer(&self) -> bool {
        Color::ALL.iter().any(|&color| self.seats[color].computer.is_some())
    }

    /// Whether the game can end while nobody does anything.
    pub fn has_deadlines(&self) -> bool {
        self.clock.is_some() || self.policy.no_show != NoShow::Wait
    }
}

impl Source {
    pub fn is_set_by_teacher(self) -> bool {
        matches!(self, Self::Lesson | Self::Homework)
    }

    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Swiss(id) | Self::Arena(id) => Some(id),
            _ => None,
        }
    }
}

impl NoShow {
    /// The figures are Lichess's.
    pub fn usual(speed: Speed) -> Self {
        let seconds = match speed {
            Speed::UltraBullet => 15,
            Speed::Bullet => 20,
            Speed::Blitz => 25,
            Speed::Rapid => 30,
            Speed::Classical | Speed::Correspondence => 35,
        };
        Self::Abort { seconds }
    }

    pub fn limit(self) -> Option<Duration> {
        match self {
            Self::Wait => None,
            Self::Abort { seconds } | Self::Forfeit { seconds } => {
                Some(Duration::from_secs(seconds.into()))
            }
        }
    }
}

#[test]
fn games_of_the_first_format_keep_the_rules_that_they_began_with() {
    let read = |rated: bool, prompt: bool, computer: &str| {
        let seat = |it| {
            format!(r#"{{"computer":{it},"rating":null,"provisional":false,"autoClaim":true}}"#)
        };
        let json = format!(
            r#"{{"variant":"standard","fen":null,"clock":"5+0","speed":"blitz","rated":{rated},
            "promptStart":{prompt},"seats":{{"white":{},"black":{}}}}}"#,
            seat("null"),
            seat(computer),
        );
        let terms = Terms::from_json(&json).unwrap();
        assert_eq!(Terms::from_json(&serde_json::to_string(&terms).unwrap()).unwrap(), terms);
        let Policy { no_show, draw_from_ply, chat, engine_help, .. } = terms.policy;
        (terms.source, no_show, draw_from_ply, chat, engine_help)
    };
    let (abort, classic) = (NoShow::Abort { seconds: 25 }, r#"{"type":"classic"}"#);
    assert_eq!(read(true, true, "null"), (Source::Lobby, abort, Some(2), true, false));
    assert_eq!(read(false, false, "null"), (Source::Challenge, NoShow::Wait, Some(2), true, true));
    assert_eq!(read(false, true, classic), (Source::Computer, NoShow::Wait, None, false, true));
}
