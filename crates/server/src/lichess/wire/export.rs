//! A whole game as one caller may see it, and its JSON.

use serde::{Deserialize, Serialize};
use tabiya_coach::review::Review;
use tabiya_rules::{self as rules, Record};
use tabiya_store::{EventKind, GameRecord, UserId};
use utoipa::{IntoParams, ToSchema};

use super::analysis::{Division, MoveAnalysis, SideAnalysis};
use super::ongoing::source;
use super::side::Sides;
use super::words::{Control, Status, Variant, perf_key, plies_shown};
use crate::Result;
use crate::features::coach;
use crate::games::{self, Play, openings, setup};
use crate::lichess::Api;
use crate::lichess::transport::Flag;
use crate::protocol::{Color, GameId, GameInfo, Speed};

/// What an export holds.
#[derive(Clone, Copy, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Contents {
    /// Include the moves. True unless given.
    pub(super) moves: Option<Flag>,
    /// Include the PGN tags. True unless given.
    pub(super) tags: Option<Flag>,
    /// Include the time left after each move. Unless given, true for one game and false for several.
    pub(super) clocks: Option<Flag>,
    /// Include the evaluations of a reviewed game. Unless given, true for one game and false for several.
    pub(super) evals: Option<Flag>,
    /// Include the opening's name. Unless given, true for one game and false for several.
    opening: Option<Flag>,
    /// Include where middlegame and endgame begin, in JSON. Unless given, true for one game and false for several.
    division: Option<Flag>,
    /// Include each side's accuracy in a reviewed game, in JSON.
    accuracy: Option<Flag>,
    /// Include the coach's comments, variations and evaluations of a reviewed game, in PGN.
    pub(super) literate: Option<Flag>,
    /// Include the last position and move, in JSON.
    last_fen: Option<Flag>,
    /// Include the PGN in the JSON, as `pgn`.
    pgn_in_json: Option<Flag>,
}

impl Contents {
    pub fn for_one_game(self) -> Self {
        let [clocks, evals, opening, division] =
            [self.clocks, self.evals, self.opening, self.division]
                .map(|it| it.or(Some(Flag(true))));
        Self { clocks, evals, opening, division, ..self }
    }
}

pub struct Export {
    pub record: GameRecord,
    pub(super) play: Play,
    /// The moves that the caller may see.
    pub(super) shown: Record,
    /// A player's, or the caller's own.
    pub review: Option<Review>,
    pub(super) url: String,
    pub(super) contents: Contents,
}

impl Export {
    pub async fn load(
        api: &Api,
        site: &str,
        id: GameId,
        caller: Option<UserId>,
        contents: Contents,
    ) -> Result<Self> {
        let (record, play) = games::load_for(&api.games, id, caller).await?;
        let is_player = caller.is_some_and(|user| record.color_of(user).is_some());
        let mut shown = play.game.record().clone();
        shown.truncate(plies_shown(shown.moves().len(), is_player || play.end.is_some()));
        let others = caller.filter(|_| !is_player);
        let reviewers = [record.user(Color::White), record.user(Color::Black), others];
        let reviewers = Vec::from_iter(reviewers.into_iter().flatten());
        let review = coach::report_of_game(&api.coach, id, &reviewers).await?;
        Ok(Self { record, play, shown, review, url: format!("{site}/game/{id}"), contents })
    }

    pub(super) fn opening(&self) -> Option<openings::Opening> {
        Flag::or(self.contents.opening, false).then(|| openings::of(&self.shown))?
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExportedGame {
    #[schema(value_type = String)]
    id: GameId,
    /// The game's page.
    url: String,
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
    /// In SAN, with spaces between. Until the game ends, only its players get the last three.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    /// The mover's time after each move, in hundredths of a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pgn: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ExportedClock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<Opening>,
    #[serde(skip_serializing_if = "Option::is_none")]
    analysis: Option<Vec<MoveAnalysis>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    division: Option<Division>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_fen: Option<String>,
    /// In UCI.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_move: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Opening {
    eco: &'static str,
    name: &'static str,
    /// The half-moves after which the game stood in it.
    ply: usize,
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
    pub async fn of(api: &Api, export: &Export) -> Result<Self> {
        let Export { record, play, shown, review, url, contents } = export;
        let (terms, asks) = (&record.terms, |flag| Flag::or(flag, false));
        let clocks = || {
            let left = |(ply, before): (usize, rules::Position)| {
                Some(play.game.time_left_at(ply + 1, before.turn())?.as_millis() as u64 / 10)
            };
            shown.positions().take(shown.moves().len()).enumerate().filter_map(left).collect()
        };
        let sans = || Vec::from_iter(shown.sans().map(|san| san.to_string())).join(" ");
        let last_move = shown.moves().last().filter(|_| asks(contents.last_fen));
        let mut players = Sides::of(api, &GameInfo::of(record), play.end).await?;
        if let Some(review) = review {
            [players.white.analysis, players.black.analysis] = rules::Color::ALL
                .map(|color| Some(SideAnalysis::of(shown, review, color, asks(contents.accuracy))));
        }
        let evaluated = review.as_ref().filter(|_| asks(contents.evals));
        Ok(Self {
            url: url.clone(),
            id: record.id,
            rated: terms.rated,
            variant: Variant::of(terms.variant, terms.fen.as_deref()).key,
            speed: terms.speed,
            perf: perf_key(terms.variant, terms.speed),
            created_at: record.created_at,
            last_move_at: last_move_at(record, play),
            status: Status::of(play.end),
            source: source(record),
            players,
            winner: play.end.and_then(|end| end.winner),
            initial_fen: terms.fen.clone(),
            moves: Flag::or(contents.moves, true).then(|| play.write_out(sans)),
            clocks: (asks(contents.clocks) && terms.clock.is_some()).then(clocks),
            pgn: asks(contents.pgn_in_json).then(|| export.pgn()),
            clock: Control::parse(terms.clock.as_deref())?.map(|control| ExportedClock {
                initial: control.first.time.as_secs(),
                increment: control.first.increment.as_secs(),
                total_time: setup::expected_time(&control.whole).as_secs(),
            }),
            opening: export.opening().map(|it| Opening { eco: it.eco, name: it.name, ply: it.ply }),
            analysis: evaluated.map(|review| MoveAnalysis::all(shown, review)),
            division: asks(contents.division).then(|| Division::of(shown)),
            last_fen: asks(contents.last_fen).then(|| shown.position().fen()),
            last_move: last_move.map(|&mv| shown.start().variant().uci(mv).to_string()),
        })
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
