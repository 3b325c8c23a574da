//! A whole game, as JSON or as PGN.

use serde::{Deserialize, Serialize};
use tabiya_pgn::Line;
use tabiya_store::{EventKind, GameRecord};
use utoipa::{IntoParams, ToSchema};

use super::ongoing::source;
use super::words::{Control, Player, Status, Variant, perf_key};
use crate::Result;
use crate::app::App;
use crate::games::{self, Play, setup};
use crate::lichess::transport::Flag;
use crate::protocol::{Color, GameId, PlayerView, Speed};

/// What an export holds.
#[derive(Clone, Copy, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Contents {
    /// Include the moves. True unless given.
    moves: Option<Flag>,
    /// Include the PGN tags. True unless given.
    tags: Option<Flag>,
    /// Include the time left after each move. Unless given, true for one game and false for several.
    clocks: Option<Flag>,
    /// Include the PGN in the JSON, as `pgn`.
    pgn_in_json: Option<Flag>,
}

impl Contents {
    pub fn for_one_game(self) -> Self {
        Self { clocks: self.clocks.or(Some(Flag(true))), ..self }
    }

    /// Ends in two empty lines, which is how clients tell games apart.
    pub fn pgn(self, record: &GameRecord, play: &Play) -> String {
        let mut game = games::pgn(record, play);
        if !Flag::or(self.moves, true) {
            game.main_line_mut().split_off(0);
        } else if !Flag::or(self.clocks, false) {
            *game.main_line_mut() = Line::from(play.game.record());
        }
        let text = format!("{game}\n\n");
        match text.split_once("\n\n") {
            Some((_, moves)) if !Flag::or(self.tags, true) => moves.to_owned(),
            _ => text,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExportedGame {
    #[schema(value_type = String)]
    id: GameId,
    rated: bool,
    /// `standard`, `chess960` or `fromPosition`.
    variant: &'static str,
    #[schema(value_type = String)]
    speed: Speed,
    /// The speed, or `chess960`.
    perf: &'static str,
    created_at: i64,
    /// When the game ended. Until it has, its start plus the time that its moves took.
    last_move_at: i64,
    status: Status,
    source: &'static str,
    players: Sides,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    winner: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    initial_fen: Option<String>,
    /// In SAN, with spaces between.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    /// The mover's time after each move, in hundredths of a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pgn: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ExportedClock>,
}

#[derive(Serialize, ToSchema)]
struct Sides {
    white: Side,
    black: Side,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Side {
    /// The computer and a deleted account have a `name` instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    user: Option<Identity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating_diff: Option<i32>,
    provisional: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ai_level: Option<u8>,
}

#[derive(Serialize, ToSchema)]
struct Identity {
    id: String,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'static str>,
}

/// White's first period, in seconds.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ExportedClock {
    initial: u64,
    increment: u64,
    /// What a player has for 40 moves.
    total_time: u64,
}

impl ExportedGame {
    pub async fn of(
        app: &App,
        record: &GameRecord,
        play: &Play,
        contents: Contents,
    ) -> Result<Self> {
        let (terms, moves) = (&record.terms, play.moves_from(0));
        let san: Vec<_> = moves.iter().map(|played| played.san.as_str()).collect();
        let clocks = || moves.iter().filter_map(|played| Some(played.clock_ms? / 10)).collect();
        let with_clocks = Flag::or(contents.clocks, false) && terms.clock.is_some();
        Ok(Self {
            id: record.id,
            rated: terms.rated,
            variant: Variant::of(terms.variant, terms.fen.as_deref()).key,
            speed: terms.speed,
            perf: perf_key(terms.variant, terms.speed),
            created_at: record.created_at,
            last_move_at: last_move_at(record, play),
            status: Status::of(play.end),
            source: source(record),
            players: Sides {
                white: Side::of(app, record, play, Color::White).await?,
                black: Side::of(app, record, play, Color::Black).await?,
            },
            winner: play.end.and_then(|end| end.winner),
            initial_fen: terms.fen.clone(),
            moves: Flag::or(contents.moves, true).then(|| san.join(" ")),
            clocks: with_clocks.then(clocks),
            pgn: Flag::or(contents.pgn_in_json, false).then(|| contents.pgn(record, play)),
            clock: Control::parse(terms.clock.as_deref())?.map(|control| ExportedClock {
                initial: control.first.time.as_secs(),
                increment: control.first.increment.as_secs(),
                total_time: setup::expected_time(&control.whole).as_secs(),
            }),
        })
    }
}

impl Side {
    async fn of(app: &App, record: &GameRecord, play: &Play, color: Color) -> Result<Self> {
        let Player { id, name, title, rating, provisional, ai_level } =
            Player::of(app, &PlayerView::seated(record, color)).await?;
        let (user, name) = match id {
            Some(id) => (Some(Identity { id, name, title }), None),
            None => (None, Some(name)),
        };
        let rating_diff = play.end.and_then(|end| end.rating_change).map(|change| change[color]);
        Ok(Self { user, name, rating, rating_diff, provisional, ai_level })
    }
}

fn last_move_at(record: &GameRecord, play: &Play) -> i64 {
    let spent = play.events().iter().map(|event| match event.what {
        EventKind::Move { ms, .. } => ms as i64,
        _ => 0,
    });
    record
        .summary
        .as_ref()
        .map_or(record.created_at + spent.sum::<i64>(), |summary| summary.ended_at)
}
