//! Keeping boards under their owners. A visitor who can have no guest gets each board back to hold.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use tabiya_store::{Error, StudyRecord, StudySummary, UserId};

use super::board::{Board, read_path, unsaved};
use super::tree;
use crate::Result;
use crate::games::Games;
use crate::platform::http::Argument;
use crate::platform::{Caller, Work, limits};
use crate::protocol::{BoardLook, EditAnswer, EditRequest, ListedBoard, PracticeBoard, Problem};

/// Each time, another edit of the same board has got through.
const MOST_ATTEMPTS: usize = 20;
const MOST_ID_BYTES: usize = 32;

/// The boards of whoever asks.
pub(super) struct Boards {
    games: Games,
    caller: Caller,
}

impl Argument for Boards {
    const IS_RULE: bool = true;
}

impl FromRequestParts<Games> for Boards {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, games: &Games) -> Result<Self> {
        Ok(Self { games: games.clone(), caller: Caller::from_request_parts(parts, games).await? })
    }
}

impl Boards {
    pub fn owner(&self) -> Option<UserId> {
        self.caller.user_id()
    }

    /// Reading and writing a large tree takes too long for the async runtime.
    pub async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.games.scheduler.run(Work::ShortJob, self.caller.party(), |_| job()).await?
    }

    async fn stored(&self, id: &str) -> Result<Option<StudyRecord>> {
        let Some(owner) = self.owner() else { return Ok(None) };
        Ok(self.games.store.study(owner, checked(id)?).await?)
    }

    /// Without an id, the latest.
    pub async fn view(&self, id: Option<&str>) -> Result<Option<PracticeBoard>> {
        let record = match (id, self.owner()) {
            (None, Some(owner)) => self.games.store.latest_study(owner).await?,
            (Some(id), _) => self.stored(id).await?,
            (None, None) => None,
        };
        let Some(record) = record else { return Ok(None) };
        self.compute(move || Board::read(&record)?.view(&[])).await.map(Some)
    }

    pub async fn reopen(&self, id: &str) -> Result<PracticeBoard> {
        let (owner, view) = self.owner().zip(self.view(Some(id)).await?).ok_or_else(gone)?;
        self.games.store.use_study(owner, id).await?;
        Ok(view)
    }

    pub async fn list(&self) -> Result<Vec<ListedBoard>> {
        let Some(owner) = self.owner() else { return Ok(Vec::new()) };
        let listed = |StudySummary { id, used_at, summary }| {
            Ok(ListedBoard {
                id,
                used_at,
                summary: serde_json::from_str(&summary).map_err(Problem::failed)?,
            })
        };
        self.games.store.study_summaries(owner).await?.into_iter().map(listed).collect()
    }

    /// Adds a board, unless the owner has it already or has one like it that they never edited.
    pub async fn add(&self, board: Board) -> Result<PracticeBoard> {
        let is_plain = board.session.clocks.is_none() && board.session.ended.is_none();
        let (record, view) = self.compute(move || Ok((board.record()?, board.view(&[])?))).await?;
        let Some(owner) = self.owner() else {
            return Ok(PracticeBoard { unsaved: Some(unsaved(record)), ..view });
        };
        let store = &self.games.store;
        if let Some(id) = store.unedited_study(owner, &record.pgn).await?.filter(|_| is_plain) {
            store.look_at_study(owner, &id, Some(&record.shown), Some(record.orientation)).await?;
            return self.reopen(&id).await;
        }
        if self.save(owner, &record, None).await? { Ok(view) } else { self.reopen(&view.id).await }
    }

    /// An unsaved board is stored with its first edit that has an owner.
    pub async fn edit(&self, id: &str, request: EditRequest) -> Result<EditAnswer> {
        checked(id).and(checked(&request.token))?;
        let request = Arc::new(request);
        for _ in 0..MOST_ATTEMPTS {
            let stored = self.stored(id).await?;
            let stored_bytes = stored.as_ref().map(StudyRecord::bytes);
            let old = stored.or_else(|| brought(id, &request)).ok_or_else(gone)?;
            let (old_revision, request) = (old.revision, Arc::clone(&request));
            let (new, mut answer) = self.compute(move || apply(old, &request)).await?;
            let Some(owner) = self.owner() else {
                answer.board.unsaved = Some(unsaved(new));
                return Ok(answer);
            };
            let is_stored = stored_bytes.is_some() && new.revision == old_revision;
            if is_stored || self.save(owner, &new, stored_bytes).await? {
                return Ok(answer);
            }
        }
        Err(Error::Conflict.into())
    }

    pub async fn look(&self, owner: UserId, id: &str, look: BoardLook) -> Result<()> {
        let shown = look.shown.as_deref();
        shown.map(read_path).transpose()?;
        Ok(self.games.store.look_at_study(owner, checked(id)?, shown, look.orientation).await?)
    }

    /// False if another was quicker.
    async fn save(
        &self,
        owner: UserId,
        record: &StudyRecord,
        old_bytes: Option<usize>,
    ) -> Result<bool> {
        let (most, megabytes) = (limits::BOARDS_A_USER, limits::BOARD_MEGABYTES_A_USER);
        let used = self.games.store.study_usage(owner).await?;
        let growth = record.bytes().saturating_sub(old_bytes.unwrap_or(0));
        if old_bytes.is_none() && used.studies >= most
            || growth > 0 && used.bytes + growth > megabytes << 20
        {
            return Err(problem!(TooMany, "board-too-many", limit = most, megabytes));
        }
        match self.games.store.save_study(owner, record).await {
            Ok(()) => Ok(true),
            Err(Error::Conflict) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }
}

fn brought(id: &str, request: &EditRequest) -> Option<StudyRecord> {
    let board = request.unsaved.clone()?;
    Some(StudyRecord {
        id: id.to_owned(),
        revision: request.revision,
        pgn: board.pgn,
        session: board.session,
        summary: None,
        shown: request.path.clone(),
        orientation: request.orientation,
    })
}

/// The board to keep, and what to tell the tab.
fn apply(old: StudyRecord, request: &EditRequest) -> Result<(StudyRecord, EditAnswer)> {
    let mut board = Board::read(&old)?;
    if board.session.tokens.contains(&request.token) {
        return Ok((old, EditAnswer { board: board.view(&[])?, refused: None }));
    }
    (board.shown, board.orientation) = (read_path(&request.path)?, request.orientation);
    let is_known = request.revision == board.revision && request.unsaved.is_none();
    let known = if is_known { tree::study(&board.game).nodes } else { Vec::new() };
    let edited = board.after(request).and_then(|next| next.map(|it| it.record()).transpose());
    let (record, refused) = match edited {
        Ok(Some(record)) => (record, None),
        unchanged => (board.record()?, unchanged.err()),
    };
    // Read again, so that the tab sees just what the next edit will start from.
    let board = Board::read(&record)?.view(&known)?;
    Ok((record, EditAnswer { board, refused }))
}

pub(super) fn checked(id: &str) -> Result<&str> {
    let fits = id.len() <= MOST_ID_BYTES && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    fits.then_some(id).ok_or_else(|| problem!(Invalid, "board-id-form", limit = MOST_ID_BYTES))
}

fn gone() -> Problem {
    problem!(NotFound, "board-deleted")
}
