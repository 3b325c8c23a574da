//! Refusals.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Square;

/// Why a request was refused.
#[derive(Clone, Debug, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub kind: ProblemKind,
    /// A sentence to show as it is.
    pub message: String,
    /// For an illegal move, the squares to mark.
    pub squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ProblemKind {
    /// 400: the request makes no sense.
    Invalid,
    /// 400: the rules refuse the move, or it can be read in two ways.
    IllegalMove,
    /// 401: nobody is signed in, or the name or password is wrong.
    Unauthorized,
    /// 403
    Forbidden,
    /// 404
    NotFound,
    /// 409: too late, or not now.
    Conflict,
    /// 413
    TooLarge,
    /// 429
    TooMany,
    /// 503: the server is busy, stopping or cannot write. Nothing changed, so the request may be repeated.
    Unavailable,
}

/// What comes of trying a move. An illegal one is no failed request: it is explained, and does not count.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MoveAnswer<T> {
    Refused(Problem),
    Played(T),
}

impl Problem {
    pub fn new(kind: ProblemKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string(), squares: Vec::new() }
    }

    pub fn is_conflict(&self) -> bool {
        self.kind == ProblemKind::Conflict
    }

    pub fn invalid(message: impl ToString) -> Self {
        Self::new(ProblemKind::Invalid, message)
    }

    pub fn unauthorized(message: impl ToString) -> Self {
        Self::new(ProblemKind::Unauthorized, message)
    }

    pub fn forbidden(message: impl ToString) -> Self {
        Self::new(ProblemKind::Forbidden, message)
    }

    pub fn not_found(message: impl ToString) -> Self {
        Self::new(ProblemKind::NotFound, message)
    }

    pub fn conflict(message: impl ToString) -> Self {
        Self::new(ProblemKind::Conflict, message)
    }

    pub fn too_large(message: impl ToString) -> Self {
        Self::new(ProblemKind::TooLarge, message)
    }

    pub fn too_many(message: impl ToString) -> Self {
        Self::new(ProblemKind::TooMany, message)
    }

    pub fn unavailable(message: impl ToString) -> Self {
        Self::new(ProblemKind::Unavailable, message)
    }

    pub fn no_database() -> Self {
        Self::unavailable("The server cannot reach its database. Please try again in a moment.")
    }
}

impl From<tabiya_rules::Refusal> for Problem {
    fn from(refusal: tabiya_rules::Refusal) -> Self {
        let squares = refusal.squares().into_iter().map(Square).collect();
        Self { squares, ..Self::new(ProblemKind::IllegalMove, refusal) }
    }
}

impl From<tabiya_store::Error> for Problem {
    fn from(error: tabiya_store::Error) -> Self {
        use tabiya_store::Error;
        match error {
            Error::Conflict => Self::conflict("Somebody else was quicker. Please look again."),
            Error::LastAdmin => Self::conflict(
                "This is the site's only administrator. Make another first, with `tabiya user admin NAME`.",
            ),
            Error::Closed => Self::unavailable("The server is stopping."),
            Error::Nul => Self::invalid("Text cannot hold the character NUL."),
            Error::Unreachable(_) => {
                // Every request of every player fails alike.
                static LINES: LazyLock<DefaultDirectRateLimiter> =
                    LazyLock::new(|| RateLimiter::direct(Quota::per_second(NonZeroU32::MIN)));
                if LINES.check().is_ok() {
                    tracing::warn!("{error}");
                }
                Self::no_database()
            }
            Error::Disk => {
                tracing::error!("{error}");
                Self::unavailable(
                    "The server's disk is full or cannot be written, so this was not saved.",
                )
            }
            _ => {
                tracing::error!("{error}");
                Self::unavailable("The server's database failed, so nothing was changed.")
            }
        }
    }
}
