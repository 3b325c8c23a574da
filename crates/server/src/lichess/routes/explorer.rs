//! The opening explorer, as Lichess's answers.

use axum::Json;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tabiya_library::{Book, Date, Order, Tally};
use tabiya_rules::{Color, Record};
use tabiya_store::Speed;
use utoipa::IntoParams;

use crate::Result;
use crate::features::library::{self, LibraryGame, Origin, Question, Source};
use crate::games::{fair_play, setup};
use crate::lichess::Api;
use crate::lichess::transport::{NDJSON, Options};
use crate::lichess::wire::{Explored, perf_key};
use crate::platform::Caller;
use crate::platform::http::{PGN, Path};
use crate::protocol::{Problem, Variant};

/// Where Lichess's rating groups begin.
const GROUPS: [u16; 9] = [0, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(rename_all = "camelCase")]
pub struct Asked {
    /// `standard`, `fromPosition` or `chess960`.
    variant: Option<String>,
    /// The usual start, if left out.
    fen: Option<String>,
    /// Moves from there, in UCI with commas between.
    play: Option<String>,
    /// A year, or a month as `2026-12`.
    since: Option<String>,
    until: Option<String>,
    /// With commas between. Only games played here have a speed and a mode.
    speeds: Option<String>,
    /// `rated`, `casual` or both.
    modes: Option<String>,
    /// Where groups begin, with commas between: 0, 1000, 1200 and so on to 2200, and 2500.
    ratings: Option<String>,
    /// The most to list: 12 if left out.
    moves: Option<usize>,
    /// At most 5.
    top_games: Option<usize>,
    /// At most 5.
    recent_games: Option<usize>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// An account, or a name in the collections that you may see.
    player: String,
    /// `white` or `black`.
    #[param(value_type = String)]
    color: crate::protocol::Color,
}

/// What was played in the reference collections, or while there are none, in the master games that ship
#[utoipa::path(get, path = "/masters", tag = "Explorer", params(Asked),
    responses((status = 200, description = "The position's games and moves.", body = Explored)))]
pub async fn masters(
    api: Api,
    caller: Caller,
    Options(asked): Options<Asked>,
) -> Result<Json<Explored>> {
    let (record, question) = (asked.record(&api, &caller)?, asked.question()?);
    let has_reference = api.store.collections(None).await?.iter().any(|it| it.games > 0);
    require!(has_reference || is_plain(&question), Invalid, "api-explorer-no-filters");
    let source = if has_reference { Source::Reference } else { Source::Shipped(Book::Masters) };
    let (tally, games) =
        explore(&api, &caller, source, &record, question, Order::Strongest).await?;
    let explored = Explored::new(&record, &tally, asked.moves);
    Ok(Json(explored.with_top(&record, &tally, games, asked.top_games)))
}

/// What was played here, and unless a filter is given, also in the Lichess games that ship
#[utoipa::path(get, path = "/lichess", tag = "Explorer", params(Asked),
    responses((status = 200, description = "The position's games and moves.", body = Explored)))]
pub async fn amateurs(
    api: Api,
    caller: Caller,
    Options(asked): Options<Asked>,
) -> Result<Json<Explored>> {
    let record = asked.record(&api, &caller)?;
    let ask = |question, order| explore(&api, &caller, Source::Here, &record, question, order);
    let (mut tally, top) = ask(asked.question()?, Order::Strongest).await?;
    let (latest, recent) = ask(asked.question()?, Order::Newest).await?;
    if is_plain(&asked.question()?) {
        tally.absorb(&Book::Amateurs.explore(record.position()));
    }
    let explored =
        Explored::new(&record, &tally, asked.moves).with_top(&record, &tally, top, asked.top_games);
    Ok(Json(explored.with_recent(&record, &latest, recent, asked.recent_games)))
}

/// What one player has played with one colour
#[utoipa::path(get, path = "/player", tag = "Explorer", params(Whose, Asked),
    responses((status = 200, description = "One line, with the whole answer.", body = Explored, content_type = "application/x-ndjson")))]
pub async fn player(
    api: Api,
    caller: Caller,
    Options(whose): Options<Whose>,
    Options(asked): Options<Asked>,
) -> Result<Response> {
    let record = asked.record(&api, &caller)?;
    let question = Question {
        player: Some(whose.player),
        color: Some(Color::from(whose.color)),
        ..asked.question()?
    };
    let (tally, games) =
        explore(&api, &caller, Source::All, &record, question, Order::Newest).await?;
    let explored = Explored::new(&record, &tally, asked.moves);
    let explored = explored.with_recent(&record, &tally, games, asked.recent_games);
    let line = serde_json::to_string(&explored).map_err(Problem::failed)? + "\n";
    Ok(([(header::CONTENT_TYPE, NDJSON)], line).into_response())
}

/// A game that the explorer has named
#[utoipa::path(get, path = "/master/pgn/{game}", tag = "Explorer", params(("game" = String, Path)),
    responses((status = 200, description = "With its notes.", body = String, content_type = "application/x-chess-pgn")))]
pub async fn game(api: Api, caller: Caller, Path(id): Path<String>) -> Result<Response> {
    Ok(([(header::CONTENT_TYPE, PGN)], library::game_pgn(&api.library, caller.party(), &id).await?)
        .into_response())
}

async fn explore(
    api: &Api,
    caller: &Caller,
    source: Source,
    record: &Record,
    question: Question,
    order: Order,
) -> Result<(Tally, Vec<LibraryGame>)> {
    library::explore(&api.library, caller.party(), source, *record.position(), question, order)
        .await
}

fn is_plain(question: &Question) -> bool {
    question.dates.is_none() && question.kind.is_none()
}

impl Asked {
    fn record(&self, api: &Api, caller: &Caller) -> Result<Record> {
        let variants = [
            ("standard", Variant::Standard),
            ("fromPosition", Variant::Standard),
            ("chess960", Variant::Chess960),
        ];
        let variant = chosen("variant", &self.variant, variants)?.and_then(|mut it| it.pop());
        let fen = self.fen.as_ref().map(|fen| fen.replace('_', " "));
        let mut record = Record::new(setup::start_position(
            variant.unwrap_or(Variant::Standard),
            fen.as_deref(),
        )?);
        for uci in self.play.iter().flat_map(|moves| moves.split(',')) {
            record.play(record.position().parse_uci(uci.trim())?)?;
        }
        fair_play::allow_analysis(&api.games, caller.user_id(), record.position())?;
        Ok(record)
    }

    fn question(&self) -> Result<Question> {
        let date = |text: &String| {
            Date::parse(text).ok_or_else(|| problem!(Invalid, "library-bad-date", text))
        };
        let [since, until] =
            [&self.since, &self.until].map(|text| text.as_ref().map(date).transpose());
        let speeds = chosen(
            "speeds",
            &self.speeds,
            Speed::ALL.map(|it| (perf_key(Variant::Standard, it), it)),
        )?;
        let modes = chosen("modes", &self.modes, [("rated", true), ("casual", false)])?;
        let groups =
            chosen("ratings", &self.ratings, GROUPS.map(|start| (start.to_string(), start)))?;
        let is_narrowed = speeds.is_some() || modes.is_some() || groups.is_some();
        let kind = move |origin: &Origin, rating: u16| {
            let group = GROUPS.into_iter().rfind(|&start| rating > 0 && start <= rating);
            is_among(origin.speed, &speeds)
                && is_among(origin.rated, &modes)
                && is_among(group, &groups)
        };
        Ok(Question {
            dates: Date::span(since?, until?),
            kind: is_narrowed.then(|| Box::new(kind) as _),
            ..Question::default()
        })
    }
}

fn is_among<T: PartialEq>(value: Option<T>, wanted: &Option<Vec<T>>) -> bool {
    wanted.as_ref().is_none_or(|wanted| value.is_some_and(|value| wanted.contains(&value)))
}

/// The values that a parameter names, with commas between.
fn chosen<T: Copy, const N: usize>(
    parameter: &str,
    list: &Option<String>,
    known: [(impl AsRef<str>, T); N],
) -> Result<Option<Vec<T>>> {
    let value = |word: &str| {
        let found = known.iter().find(|(name, _)| name.as_ref() == word.trim());
        found
            .map(|(_, value)| *value)
            .ok_or_else(|| problem!(Invalid, "api-explorer-unknown-value", parameter, word))
    };
    list.as_ref().map(|list| list.split(',').map(value).collect()).transpose()
}
