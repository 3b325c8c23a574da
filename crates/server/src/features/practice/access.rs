//! Who may do what with a study, and how much of them one person may keep.

use std::ops::Deref;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use tabiya_store::{StudyRecord, UserId};

use super::Practice;
use crate::Result;
use crate::platform::http::{Argument, Rule};
use crate::platform::{Caller, limits};
use crate::protocol::{Problem, StudyAbout, StudyRight};

const MOST_ID_BYTES: usize = 32;

/// The boards and studies that are open to whoever asks.
#[derive(Clone)]
pub struct Boards {
    pub practice: Practice,
    pub caller: Caller,
}

/// A study, with what the asker may do in it.
pub struct Opened {
    pub study: StudyRecord,
    pub right: StudyRight,
}

impl Argument for Boards {
    const RULE: Option<Rule> = Some(Rule::Anyone);
}

impl FromRequestParts<Practice> for Boards {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, practice: &Practice) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, practice).await?;
        Ok(Self { practice: practice.clone(), caller })
    }
}

impl Deref for Boards {
    type Target = Practice;

    fn deref(&self) -> &Practice {
        &self.practice
    }
}

impl Boards {
    pub fn user(&self) -> Option<UserId> {
        self.caller.user_id()
    }

    /// As the platform's, in the asker's turn.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.practice.compute(self.caller.party(), job).await
    }

    /// No link takes a pupil's work out of the class, or lets a pupil write to a stranger.
    pub fn admit(&self, study: StudyRecord) -> Option<Opened> {
        let right = study.granted.max(study.link);
        let right = right.filter(|_| self.roster.may_see(self.user(), study.owner))?;
        let may_write = right == StudyRight::Own
            || self.user().is_none_or(|user| self.roster.may_meet(user, study.owner));
        Some(Opened { right: if may_write { right } else { StudyRight::Read }, study })
    }

    /// One that the asker may not read is answered like one that does not exist.
    pub async fn open(&self, id: &str, need: StudyRight) -> Result<Opened> {
        let study = self.store.study(self.user(), checked(id)?).await?;
        let opened = study.filter(|it| it.name.is_some()).and_then(|it| self.admit(it));
        opened.ok_or(problem!(NotFound, "study-unknown"))?.allowing(need)
    }

    pub(super) async fn open_by_chapter(&self, chapter: &str) -> Result<Option<Opened>> {
        let study = self.store.study_of_chapter(self.user(), checked(chapter)?).await?;
        Ok(study.and_then(|it| self.admit(it)))
    }

    /// The asker's own, and those that are shared with them.
    pub async fn studies(&self) -> Result<Vec<Opened>> {
        let Some(user) = self.user() else { return Ok(Vec::new()) };
        let studies = self.store.named_studies(user).await?;
        Ok(studies.into_iter().filter_map(|it| self.admit(it)).collect())
    }

    pub(super) async fn ensure_room(
        &self,
        owner: UserId,
        studies: u32,
        bytes: usize,
    ) -> Result<()> {
        let (limit, megabytes) = (limits::STUDIES_A_USER, limits::STUDY_MEGABYTES_A_USER);
        if bytes > 0 {
            let used = self.store.study_usage(owner).await?;
            let fits =
                (studies == 0 || used.studies < limit) && used.bytes + bytes <= megabytes << 20;
            require!(fits, TooMany, "board-too-many", limit, megabytes);
        }
        Ok(())
    }
}

impl Opened {
    pub(super) fn allowing(self, need: StudyRight) -> Result<Self> {
        match need {
            _ if self.right >= need => Ok(self),
            StudyRight::Own => Err(problem!(Forbidden, "study-owner-only")),
            _ => Err(problem!(Forbidden, "study-read-only")),
        }
    }

    /// None for a practice board.
    pub(super) fn named_id(&self) -> Option<String> {
        self.study.name.as_ref().map(|_| self.study.id.clone())
    }

    pub(super) fn about(&self) -> StudyAbout {
        let StudyRecord { id, name, owner_name: owner, repertoire, .. } = self.study.clone();
        StudyAbout { id, name: name.unwrap_or_default(), owner, right: self.right, repertoire }
    }
}

pub(super) fn checked(id: &str) -> Result<&str> {
    let fits = id.len() <= MOST_ID_BYTES && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    fits.then_some(id).ok_or_else(|| problem!(Invalid, "board-id-form", limit = MOST_ID_BYTES))
}
