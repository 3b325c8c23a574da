//! Studies as PGN, out and in.

use axum::Json;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Name;
use crate::Result;
use crate::features::practice::Boards;
use crate::features::practice::studies::{ExportOptions, ImportOptions};
use crate::lichess::Api;
use crate::lichess::transport::{Fields, Flag, Options, Streaming};
use crate::platform::Caller;
use crate::platform::http::{Path, Player};
use crate::protocol::{Color, GameRemark, NewStudy, StudyChapter, StudyRight, StudyTerms};

/// Without the charset, Python's `requests` guesses one.
const PGN: &str = "application/x-chess-pgn; charset=utf-8";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Contents {
    /// True unless given.
    clocks: Option<Flag>,
    /// With marks and arrows. True unless given.
    comments: Option<Flag>,
    /// True unless given.
    variations: Option<Flag>,
    /// Adds the tag `Orientation`.
    orientation: Option<Flag>,
}

#[derive(Deserialize, ToSchema)]
pub struct StudyForm {
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct StudyMade {
    id: String,
}

#[derive(Deserialize, ToSchema)]
pub struct ChaptersForm {
    /// A chapter for each game.
    pgn: String,
    /// Of the first chapter. The others are named by their tags.
    name: Option<String>,
    /// `white` or `black`.
    #[schema(value_type = Option<String>)]
    orientation: Option<Color>,
    /// `standard`, `fromPosition` or `chess960`. Each game's own tags say which it is.
    variant: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ChaptersMade {
    chapters: Vec<ChapterMade>,
}

#[derive(Serialize, ToSchema)]
pub struct ChapterMade {
    id: String,
    name: String,
}

impl From<Contents> for ExportOptions {
    fn from(wanted: Contents) -> Self {
        Self {
            clocks: Flag::or(wanted.clocks, true),
            comments: Flag::or(wanted.comments, true),
            variations: Flag::or(wanted.variations, true),
            orientation: Flag::or(wanted.orientation, false),
        }
    }
}

fn boards(api: Api, caller: Caller) -> Boards {
    Boards { practice: api.practice, caller }
}

async fn file(
    boards: Boards,
    study: &str,
    chapter: Option<&str>,
    wanted: Contents,
) -> Result<Response> {
    let opened = boards.open(study, StudyRight::Read).await?;
    Ok(([(header::CONTENT_TYPE, PGN)], boards.export(&opened, chapter, wanted.into()).await?)
        .into_response())
}

fn stem(file: &str) -> Result<&str> {
    file.strip_suffix(".pgn").ok_or(problem!(NotFound, "api-no-route"))
}

/// Create a study
#[utoipa::path(post, path = "/api/study", tag = "Studies", security(("token" = [])),
    request_body(content = StudyForm, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "It is private, and has one empty chapter until others are imported.", body = StudyMade)))]
pub async fn create(
    api: Api,
    caller: Caller,
    Player(user): Player,
    Fields(StudyForm { name }): Fields<StudyForm>,
) -> Result<Json<StudyMade>> {
    let new = NewStudy { terms: StudyTerms { name, repertoire: None }, moves: Vec::new() };
    Ok(Json(StudyMade { id: boards(api, caller).create(user.id, new).await? }))
}

/// Export a study
#[utoipa::path(get, path = "/api/study/{studyFile}", tag = "Studies",
    params(("studyFile" = String, Path, description = "The study's id and `.pgn`."), Contents),
    responses((status = 200, description = "Two empty lines follow each chapter.", body = String, content_type = "application/x-chess-pgn")))]
pub async fn export(
    api: Api,
    caller: Caller,
    Path(study): Path<String>,
    Options(wanted): Options<Contents>,
) -> Result<Response> {
    api.rates.exports.check(&caller.party())?;
    file(boards(api, caller), stem(&study)?, None, wanted).await
}

/// Export a chapter
#[utoipa::path(get, path = "/api/study/{studyId}/{chapterFile}", tag = "Studies",
    params(("studyId" = String, Path), ("chapterFile" = String, Path, description = "The chapter's id and `.pgn`."), Contents),
    responses((status = 200, description = "One game.", body = String, content_type = "application/x-chess-pgn")))]
pub async fn export_chapter(
    api: Api,
    caller: Caller,
    Path((study, chapter)): Path<(String, String)>,
    Options(wanted): Options<Contents>,
) -> Result<Response> {
    file(boards(api, caller), &study, Some(stem(&chapter)?), wanted).await
}

/// Export a user's studies
#[utoipa::path(get, path = "/api/study/by/{username}/export.pgn", tag = "Studies", params(Name, Contents),
    responses((status = 200, description = "All of your own; of another user's, those shared with you or your class.", body = String, content_type = "application/x-chess-pgn")))]
pub async fn export_by_user(
    api: Api,
    caller: Caller,
    Path(Name { username }): Path<Name>,
    Options(wanted): Options<Contents>,
    streaming: Streaming,
) -> Result<Response> {
    api.rates.exports.check(&caller.party())?;
    let owner = api.user_named(caller.user_id(), &username).await?.id;
    let (boards, options) = (boards(api, caller), wanted.into());
    let mut studies = boards.studies().await?;
    studies.retain(|opened| opened.study.owner == owner);
    Ok(streaming.file(PGN, async move |outlet| {
        for opened in studies {
            outlet.text(boards.export(&opened, None, options).await?).await?;
        }
        Ok(())
    }))
}

/// Import chapters
#[utoipa::path(post, path = "/api/study/{studyId}/import-pgn", tag = "Studies", security(("token" = [])),
    params(("studyId" = String, Path)),
    request_body(content = ChaptersForm, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "All were added. If one game cannot be read, none is.", body = ChaptersMade)))]
pub async fn import(
    api: Api,
    caller: Caller,
    Player(user): Player,
    Path(study): Path<String>,
    Fields(ChaptersForm { pgn, name, orientation, variant }): Fields<ChaptersForm>,
) -> Result<Json<ChaptersMade>> {
    let is_chess =
        variant.is_none_or(|it| ["standard", "fromPosition", "chess960"].contains(&it.as_str()));
    require!(is_chess, Invalid, "study-other-variant");
    let boards = boards(api, caller);
    let opened = boards.open(&study, StudyRight::Edit).await?;
    let (chapters, report) =
        boards.read_chapters(&opened, pgn, ImportOptions { name, orientation }).await?;
    if let Some(GameRemark { number, reason }) = report.failures.into_iter().next() {
        return Err(problem!(Invalid, "study-game-failed", number, reason = reason.0));
    }
    boards.add_chapters(&opened, user.id, &chapters).await?;
    let made = |StudyChapter { id, name }| ChapterMade { id, name };
    Ok(Json(ChaptersMade { chapters: report.added.into_iter().map(made).collect() }))
}
