//! Studies that have a name: their chapters, their files, who shares them and who is looking on.

mod exchange;
mod live;
mod sharing;

use axum::Json;
use axum::http::StatusCode;
use axum::response::Response;
use tabiya_pgn::{Game, Line};
use tabiya_rules::Position;
use tabiya_store::{ChapterEntry, UserId, Version};

pub use self::exchange::{ExportOptions, ImportOptions};
pub(super) use self::live::Rooms;
pub use self::live::subscribe;
use super::access::{Boards, Opened, checked};
use super::board::Board;
use super::boards::gone;
use super::{ID_LENGTH, Practice, line, people};
use crate::Result;
use crate::platform::http::{Body, DONE, Path, Player, Query, Routes, pgn_file};
use crate::platform::upload::Upload;
use crate::platform::{files, random};
use crate::protocol::{
    ChapterChange, ChapterName, ChapterVersion, ChaptersImport, ChaptersQuery, ListedStudy,
    NewStudy, Problem, StudyChapter, StudyExport, StudyRight, StudyTerms, StudyView,
};

const NAME_CHARACTERS: usize = 100;

pub(super) fn routes() -> Routes<Practice> {
    Routes::new()
        .post("studies.import", "/studies/{id}/import", import)
        .with(files::admit)
        .post("studies.create", "/studies", create)
        .put("studies.describe", "/studies/{id}", describe)
        .delete("studies.delete", "/studies/{id}", delete)
        .post("studies.addChapter", "/studies/{id}/chapters", add_chapter)
        .put("studies.changeChapter", "/chapters/{id}", change_chapter)
        .put("studies.share", "/studies/{id}/sharing", sharing::change)
        .post("studies.leave", "/studies/{id}/leave", sharing::leave)
        // Those who look on must hear of each change.
        .run_to_end()
        .get("studies.list", "/studies", list)
        .get("studies.view", "/studies/{id}", view)
        .get("studies.pgn", "/studies/{id}/pgn", pgn)
        .get("studies.sharing", "/studies/{id}/sharing", sharing::view)
        .get("studies.socket", "/studies/{id}/socket", live::open)
        .get("studies.versions", "/chapters/{id}/versions", versions)
}

impl Boards {
    /// Returns its id.
    pub async fn create(
        &self,
        owner: UserId,
        NewStudy { terms, moves }: NewStudy,
    ) -> Result<String> {
        let name = check_terms(&terms)?;
        let id = random::text(ID_LENGTH)?;
        let first = move || {
            Board::new(id, Game::from(&line::replay_from(Position::start(), &moves)?)).record()
        };
        let first = self.compute(first).await?;
        self.ensure_room(owner, 1, first.bytes()).await?;
        self.store.add_study(owner, Some(&name), &first).await?;
        self.store.describe_study(&first.id, &name, terms.repertoire).await?;
        Ok(first.id)
    }

    async fn study_view(&self, id: &str) -> Result<StudyView> {
        let opened = self.open(id, StudyRight::Read).await?;
        let entries = self.store.chapter_entries(id).await?;
        let those = |removed| {
            let chapter =
                |it: &ChapterEntry| StudyChapter { id: it.id.clone(), name: it.name.clone() };
            entries.iter().filter(|it| it.removed == removed).map(chapter).collect()
        };
        let removed = if opened.right >= StudyRight::Edit { those(true) } else { Vec::new() };
        Ok(StudyView { about: opened.about(), chapters: those(false), removed })
    }
}

/// On one line. It may be empty.
fn tidy_name(name: &str) -> Result<String> {
    let words = name.split(|char: char| char.is_whitespace() || char.is_control());
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    let limit = NAME_CHARACTERS;
    require!(name.chars().count() <= limit, Invalid, "study-name-too-long", limit);
    Ok(name)
}

/// Returns the name to keep.
fn check_terms(terms: &StudyTerms) -> Result<String> {
    terms.repertoire.map(|it| people::rating(it.rating)).transpose()?;
    let name = tidy_name(&terms.name)?;
    require!(!name.is_empty(), Invalid, "study-needs-name");
    Ok(name)
}

async fn list(boards: Boards, Player(user): Player) -> Result<Json<Vec<ListedStudy>>> {
    let due = boards.store.due_by_repertoire(user.id).await?;
    let listed = |opened: &Opened| ListedStudy {
        about: opened.about(),
        used_at: opened.study.used_at,
        chapters: opened.study.chapters,
        due: due.get(&opened.study.id).copied().unwrap_or(0),
    };
    Ok(Json(boards.studies().await?.iter().map(listed).collect()))
}

async fn view(boards: Boards, Path(id): Path<String>) -> Result<Json<StudyView>> {
    boards.study_view(&id).await.map(Json)
}

async fn create(
    boards: Boards,
    Player(user): Player,
    Body(new): Body<NewStudy>,
) -> Result<Json<String>> {
    boards.create(user.id, new).await.map(Json)
}

/// This is also how a practice board becomes a study.
async fn describe(
    boards: Boards,
    _: Player,
    Path(id): Path<String>,
    Body(terms): Body<StudyTerms>,
) -> Result<StatusCode> {
    let study = boards.store.study(boards.user(), checked(&id)?).await?;
    let opened =
        study.and_then(|it| boards.admit(it)).ok_or(problem!(NotFound, "study-unknown"))?;
    opened.allowing(StudyRight::Own)?;
    boards.store.describe_study(&id, &check_terms(&terms)?, terms.repertoire).await?;
    boards.tell_change(&id);
    Ok(DONE)
}

async fn delete(
    boards: Boards,
    Player(user): Player,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    boards.open(&id, StudyRight::Own).await?;
    boards.store.delete_study(user.id, &id).await?;
    boards.tell_change(&id);
    Ok(DONE)
}

async fn add_chapter(
    boards: Boards,
    Player(user): Player,
    Path(id): Path<String>,
    Body(ChapterName { name }): Body<ChapterName>,
) -> Result<Json<String>> {
    let opened = boards.open(&id, StudyRight::Edit).await?;
    let options = ImportOptions { name: Some(name), orientation: None };
    let empty = options.chapter(Line::new(Position::start()).into(), opened.study.repertoire)?;
    let chapter = empty.record.id.clone();
    boards.add_chapters(&opened, user.id, &[empty]).await?;
    Ok(Json(chapter))
}

async fn change_chapter(
    boards: Boards,
    _: Player,
    Path(id): Path<String>,
    Body(mut change): Body<ChapterChange>,
) -> Result<StatusCode> {
    let is_final = matches!(change, ChapterChange::Erase);
    let need = if is_final { StudyRight::Own } else { StudyRight::Edit };
    let study = boards.open_by_chapter(&id).await?.ok_or_else(gone)?.allowing(need)?.study.id;
    if let ChapterChange::Rename { name } = &mut change {
        *name = tidy_name(name)?;
    }
    let is_changed = boards.store.change_chapter(&study, &id, &change).await?;
    require!(is_changed || !is_final, Conflict, "study-chapter-in-use");
    require!(
        is_changed || !matches!(change, ChapterChange::Remove),
        Conflict,
        "study-last-chapter"
    );
    boards.tell_change(&study);
    Ok(DONE)
}

async fn versions(
    boards: Boards,
    _: Player,
    Path(id): Path<String>,
) -> Result<Json<Vec<ChapterVersion>>> {
    boards.open_by_chapter(&id).await?.ok_or_else(gone)?.allowing(StudyRight::Edit)?;
    let view = |Version { revision, changed_at, author, summary }| {
        let author = author.filter(|it| boards.roster.may_see(boards.user(), it.0)).map(|it| it.1);
        let summary = serde_json::from_str(&summary).map_err(Problem::failed)?;
        Ok(ChapterVersion { revision, changed_at, author, summary })
    };
    boards.store.versions(&id).await?.into_iter().map(view).collect::<Result<_>>().map(Json)
}

async fn import(
    boards: Boards,
    Player(user): Player,
    Path(id): Path<String>,
    Query(query): Query<ChaptersQuery>,
    upload: Upload,
) -> Result<Json<ChaptersImport>> {
    let opened = boards.open(&id, StudyRight::Edit).await?;
    let file = boards.compute(move || upload.decode(query.encoding.as_deref())?.whole()).await?;
    if file.sample.is_some() && query.confirmed != Some(true) {
        return Ok(Json(ChaptersImport { sample: file.sample, ..ChaptersImport::default() }));
    }
    let (chapters, report) =
        boards.read_chapters(&opened, file.text, ImportOptions::default()).await?;
    boards.add_chapters(&opened, user.id, &chapters).await?;
    Ok(Json(report))
}

async fn pgn(
    boards: Boards,
    Path(id): Path<String>,
    Query(query): Query<StudyExport>,
) -> Result<Response> {
    let opened = boards.open(&id, StudyRight::Read).await?;
    let text = boards.export(&opened, query.chapter.as_deref(), ExportOptions::WHOLE).await?;
    Ok(pgn_file("tabiya-study", text))
}
