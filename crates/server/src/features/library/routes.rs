//! The web app's routes to the library.

use axum::Json;
use axum::response::Response;
use tabiya_library::{Date, Material, Order};
use tabiya_pgn::GameResult;
use tabiya_rules::Position;

use super::holdings::{GameRef, Source, viewer};
use super::protocol::{
    ExplorerAnswer, ExplorerQuery, ExplorerView, LibraryPage, LibrarySearch, OwnOpening,
};
use super::{Library, Question, asking, collections, played, uploads};
use crate::Result;
use crate::games::{self, fair_play, setup};
use crate::platform::http::{Path, Player, Query, Routes, pgn_file};
use crate::platform::{Caller, Party, files};
use crate::protocol::{LegalMove, Variant};

pub fn routes() -> Routes<Library> {
    Routes::new()
        .put("library.upload", "/library/imports/{id}/{start}", uploads::add_chunk)
        .with(files::admit)
        .post("library.beginImport", "/library/imports", uploads::begin)
        .delete("library.removeImport", "/library/imports/{id}", uploads::remove)
        .get("library.overview", "/library", collections::overview)
        .put("library.change", "/library/collections/{id}", collections::change)
        .delete("library.remove", "/library/collections/{id}", collections::remove)
        .get("library.export", "/library/collections/{id}/pgn", collections::export)
        .get("library.explore", "/library/explorer", explore)
        .get("library.search", "/library/games", search)
        .get("library.pgn", "/library/games/{id}/pgn", pgn)
        .get("library.openings", "/library/openings", openings)
}

async fn explore(
    library: Library,
    caller: Caller,
    Query(query): Query<ExplorerQuery>,
) -> Result<Json<ExplorerAnswer>> {
    let position = read_fen(&query.fen, query.variant)?;
    if let Err(refusal) = fair_play::allow_analysis(&library.games, caller.user_id(), &position) {
        return Ok(Json(ExplorerAnswer::Withheld(refusal.message)));
    }
    let (source, player) = (Source::parse(&query.source)?, given(query.player));
    let is_personal = player.is_some() || matches!(source, Source::Mine | Source::Here);
    let order = if is_personal { Order::Newest } else { Order::Strongest };
    let question = Question { player, color: query.color.map(Into::into), ..Question::default() };
    let (tally, games) =
        asking::explore(&library, caller.party(), source, position, question, order).await?;
    let moves =
        tally.moves.iter().map(|it| (LegalMove::of(&position, it.mv), it.counts.into())).collect();
    Ok(Json(ExplorerAnswer::Found(ExplorerView { total: tally.total.into(), moves, games })))
}

async fn search(
    library: Library,
    caller: Caller,
    Query(query): Query<LibrarySearch>,
) -> Result<Json<LibraryPage>> {
    let date = |text: String| {
        Date::parse(&text).ok_or_else(|| problem!(Invalid, "library-bad-date", text))
    };
    let [since, until] = [query.since, query.until].map(|text| given(text).map(date).transpose());
    let material =
        |text: String| Material::parse(&text).ok_or(problem!(Invalid, "library-bad-material"));
    let result = |text: String| {
        GameResult::from_marker(&text).ok_or(problem!(Invalid, "library-bad-result"))
    };
    let position = |fen: String| -> Result<Position> {
        let position = read_fen(&fen, None)?;
        fair_play::allow_analysis(&library.games, caller.user_id(), &position).map(|()| position)
    };
    let question = Question {
        player: given(query.player),
        opponent: given(query.opponent),
        color: query.color.map(Into::into),
        dates: Date::span(since?, until?),
        result: given(query.result).map(result).transpose()?,
        ratings: query
            .lowest
            .or(query.highest)
            .map(|_| query.lowest.unwrap_or(0)..=query.highest.unwrap_or(u16::MAX)),
        opening: given(query.opening),
        position: given(query.fen).map(position).transpose()?,
        material: given(query.material).map(material).transpose()?,
        kind: None,
    };
    let source = query.source.as_deref().map_or(Ok(Source::All), Source::parse)?;
    let has_side = question.player.is_some() || source == Source::Mine;
    require!(question.color.is_none() || has_side, Invalid, "library-color-needs-player");
    let order = if query.strongest == Some(true) { Order::Strongest } else { Order::Newest };
    let skipped = query.cursor.unwrap_or(0).into();
    asking::search(&library, caller.party(), source, question, order, skipped).await.map(Json)
}

/// Without a variant, it is Chess960 if only that has such castling rights.
fn read_fen(fen: &str, variant: Option<Variant>) -> Result<Position> {
    let read = |variant| setup::start_position(variant, Some(fen));
    let position = read(variant.unwrap_or(Variant::Standard))?;
    let other = variant.is_none().then(|| read(Variant::Chess960).ok()).flatten();
    Ok(other.filter(|it| it.castling_rooks() != position.castling_rooks()).unwrap_or(position))
}

fn given(text: Option<String>) -> Option<String> {
    text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}

async fn openings(library: Library, Player(user): Player) -> Result<Json<Vec<OwnOpening>>> {
    asking::own_openings(&library, user.id).await.map(Json)
}

async fn pgn(library: Library, caller: Caller, Path(id): Path<String>) -> Result<Response> {
    Ok(pgn_file("tabiya-game", game_pgn(&library, caller.party(), &id).await?))
}

pub async fn game_pgn(library: &Library, who: Party, id: &str) -> Result<String> {
    let unknown = || problem!(NotFound, "game-unknown");
    let pgn = match GameRef::parse(id).ok_or_else(unknown)? {
        GameRef::Played(id) => {
            let (record, play) = games::load_for(&library.games, id, viewer(who)).await?;
            play.end.map(|_| games::pgn(&record, &play).to_string())
        }
        GameRef::Brought(id) => {
            let review = library.store.review(id).await?;
            let review = review.filter(|it| Some(it.user) == viewer(who)).ok_or_else(unknown)?;
            let write = move || Ok(played::imported(&review.game).map(|game| game.to_string()));
            library.compute(who, write).await?
        }
        GameRef::Stored(id, number) => {
            let shelf = library.store.shelf(library.collection(viewer(who), id).await?.id, None);
            library.compute(who, move || Ok(tabiya_library::pgn(&shelf, number)?)).await?
        }
    };
    pgn.ok_or_else(unknown)
}
