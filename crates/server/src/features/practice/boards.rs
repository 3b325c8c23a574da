//! Reading and editing one board. A visitor who can have no guest gets each of theirs back to hold.

use std::sync::Arc;

use tabiya_store::{BoardEntry, ChapterRecord, Error, UserId};

use super::access::{Boards, Opened, checked};
use super::board::{Board, read_path, unsaved};
use super::tree;
use crate::Result;
use crate::protocol::{
    BoardEdit, BoardLook, EditAnswer, EditRequest, ListedBoard, PracticeBoard, Problem, StudyRight,
};

/// Each time, another edit of the same board has got through. A whole class may be at work on it.
const MOST_ATTEMPTS: usize = 100;

/// What an edit comes to.
struct Applied {
    record: ChapterRecord,
    takes_away: bool,
    answer: EditAnswer,
}

impl Boards {
    async fn stored(&self, id: &str) -> Result<Option<(Opened, ChapterRecord)>> {
        let Some(opened) = self.open_by_chapter(id).await? else { return Ok(None) };
        Ok(self.store.chapter(id).await?.map(|record| (opened, record)))
    }

    /// Without an id, the latest practice board. Only its owner finds a board where they left it.
    pub(super) async fn view(&self, id: Option<&str>) -> Result<Option<PracticeBoard>> {
        let id = match (id, self.user()) {
            (None, Some(user)) => self.store.latest_board(user).await?,
            (id, _) => id.map(str::to_owned),
        };
        let Some(id) = id else { return Ok(None) };
        let Some((opened, mut record)) = self.stored(&id).await? else { return Ok(None) };
        if opened.right != StudyRight::Own {
            record.shown.clear();
        }
        let view = self.compute(move || Board::read(&record)?.view(&[])).await?;
        Ok(Some(PracticeBoard { study: opened.named_id(), ..view }))
    }

    pub(super) async fn reopen(&self, id: &str) -> Result<PracticeBoard> {
        let (user, view) = self.user().zip(self.view(Some(id)).await?).ok_or_else(gone)?;
        self.store.use_study(user, id).await?;
        Ok(view)
    }

    pub(super) async fn list(&self) -> Result<Vec<ListedBoard>> {
        let Some(user) = self.user() else { return Ok(Vec::new()) };
        let listed = |BoardEntry { id, used_at, summary }| {
            let summary = serde_json::from_str(&summary).map_err(Problem::failed)?;
            Ok(ListedBoard { id, used_at, summary })
        };
        self.store.boards(user).await?.into_iter().map(listed).collect()
    }

    /// Adds a practice board, unless the user has it already or has one like it that they never edited.
    pub(super) async fn add(&self, board: Board) -> Result<PracticeBoard> {
        let is_plain = board.session.clocks.is_none() && board.session.ended.is_none();
        let (record, view) = self.compute(move || Ok((board.record()?, board.view(&[])?))).await?;
        let Some(user) = self.user() else {
            return Ok(PracticeBoard { unsaved: Some(unsaved(record)), ..view });
        };
        let store = &self.store;
        if let Some(id) = store.unedited_board(user, &record.pgn).await?.filter(|_| is_plain) {
            store.look_at_chapter(user, &id, Some(&record.shown), Some(record.orientation)).await?;
            return self.reopen(&id).await;
        }
        if self.begin(user, &record).await? { Ok(view) } else { self.reopen(&view.id).await }
    }

    pub(super) async fn edit(&self, id: &str, request: EditRequest) -> Result<EditAnswer> {
        checked(&request.tab)?;
        let request = Arc::new(request);
        for _ in 0..MOST_ATTEMPTS {
            let answer = match self.stored(id).await? {
                Some((opened, old)) => self.edit_stored(opened, old, &request).await?,
                None => self.edit_unsaved(id, &request).await?,
            };
            if let Some(answer) = answer {
                return Ok(answer);
            }
        }
        Err(Error::Conflict.into())
    }

    /// None if another edit was quicker.
    async fn edit_stored(
        &self,
        opened: Opened,
        old: ChapterRecord,
        request: &Arc<EditRequest>,
    ) -> Result<Option<EditAnswer>> {
        let opened = opened.allowing(StudyRight::Edit)?;
        let author = self.user().ok_or(problem!(Unauthorized, "sign-in-first"))?;
        let version = match request.edit {
            BoardEdit::Restore { revision } => self.store.version_pgn(&old.id, revision).await?,
            _ => None,
        };
        let (revision, bytes, orientation) = (old.revision, old.bytes(), old.orientation);
        let request = Arc::clone(request);
        let Applied { mut record, takes_away, mut answer } =
            self.compute(move || apply(old, &request, version.as_deref())).await?;
        answer.board.study = opened.named_id();
        if record.revision == revision {
            return Ok(Some(answer));
        }
        if opened.right != StudyRight::Own {
            record.orientation = orientation;
        }
        self.ensure_room(opened.study.owner, 0, record.bytes().saturating_sub(bytes)).await?;
        let saved = self.store.save_chapter(&opened.study.id, author, &record, takes_away).await;
        let is_saved = unless_conflict(saved)?;
        if let Some(study) = opened.named_id().filter(|_| is_saved) {
            self.tell_edit(study, record.id, record.revision);
        }
        Ok(is_saved.then_some(answer))
    }

    /// A board that its tab holds is stored with its first edit that has an owner.
    async fn edit_unsaved(
        &self,
        id: &str,
        request: &Arc<EditRequest>,
    ) -> Result<Option<EditAnswer>> {
        let (old, request) = (brought(id, request).ok_or_else(gone)?, Arc::clone(request));
        let Applied { record, mut answer, .. } =
            self.compute(move || apply(old, &request, None)).await?;
        let Some(user) = self.user() else {
            answer.board.unsaved = Some(unsaved(record));
            return Ok(Some(answer));
        };
        if self.begin(user, &record).await? {
            return Ok(Some(answer));
        }
        // The same request came twice, unless the id is somebody else's.
        self.open_by_chapter(id).await?.map(|_| None).ok_or_else(gone)
    }

    pub(super) async fn look(&self, user: UserId, id: &str, look: BoardLook) -> Result<()> {
        let shown = look.shown.as_deref();
        shown.map(read_path).transpose()?;
        Ok(self.store.look_at_chapter(user, checked(id)?, shown, look.orientation).await?)
    }

    /// False if its id is taken.
    async fn begin(&self, owner: UserId, record: &ChapterRecord) -> Result<bool> {
        self.ensure_room(owner, 1, record.bytes()).await?;
        unless_conflict(self.store.add_study(owner, None, record).await)
    }
}

fn unless_conflict(saved: tabiya_store::Result<()>) -> Result<bool> {
    match saved {
        Err(Error::Conflict) => Ok(false),
        saved => Ok(saved.map(|()| true)?),
    }
}

fn brought(id: &str, request: &EditRequest) -> Option<ChapterRecord> {
    let board = request.unsaved.clone()?;
    Some(ChapterRecord {
        id: id.to_owned(),
        revision: request.revision,
        pgn: board.pgn,
        session: board.session,
        summary: None,
        shown: request.path.clone(),
        orientation: request.orientation,
    })
}

fn apply(old: ChapterRecord, request: &EditRequest, version: Option<&str>) -> Result<Applied> {
    let mut board = Board::read(&old)?;
    let is_made = |(tab, number): &(String, u32)| *tab == request.tab && *number >= request.number;
    let made = board.session.tabs.iter().position(is_made);
    board.orientation = request.orientation;
    // After the board's latest edit, its stored place is where that edit led.
    if made != Some(0) {
        board.shown = read_path(&request.path)?;
    }
    if made.is_some() {
        let answer = EditAnswer { board: board.view(&[])?, refused: None };
        return Ok(Applied { record: old, takes_away: false, answer });
    }
    let is_known = request.revision == board.revision && request.unsaved.is_none();
    let known = if is_known { tree::view(&board.game).nodes } else { Vec::new() };
    let edited = board.after(request, version);
    let (record, refused) = match edited.and_then(|next| next.map(|it| it.record()).transpose()) {
        Ok(Some(record)) => (record, None),
        unchanged => (board.record()?, unchanged.err()),
    };
    // Read again, so that the tab sees just what the next edit will start from.
    let answer = EditAnswer { board: Board::read(&record)?.view(&known)?, refused };
    Ok(Applied { record, takes_away: board.loses_by(&request.edit), answer })
}

pub(super) fn gone() -> Problem {
    problem!(NotFound, "board-deleted")
}
