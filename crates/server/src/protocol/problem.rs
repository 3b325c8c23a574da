//! Refusals.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::{Deserialize, Serialize};
use tabiya_i18n::Message;
use tabiya_pgn::{LineError, UnknownEncoding};
use tabiya_rules::{FenError, IllegalMove, Refusal, TimeControlError, UciError};
use ts_rs::TS;

use super::{Square, Text};

/// A [`Problem`] from its kind, and its message as `msg!` takes it.
macro_rules! problem {
    ($kind:ident, $($message:tt)+) => {
        $crate::protocol::Problem::new($crate::protocol::ProblemKind::$kind, msg!($($message)+))
    };
}

/// Returns a [`problem!`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($problem:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(problem!($($problem)+));
        }
    };
}

/// Why a request was refused.
#[derive(Clone, Debug, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub kind: ProblemKind,
    pub message: Text,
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
    pub fn new(kind: ProblemKind, message: Message) -> Self {
        Self { kind, message: message.into(), squares: Vec::new() }
    }

    pub fn is_conflict(&self) -> bool {
        self.kind == ProblemKind::Conflict
    }

    /// For what axum or serde says of a request.
    pub fn unreadable(detail: impl ToString) -> Self {
        problem!(Invalid, "request-unreadable", detail = detail.to_string())
    }

    /// For a library's failure that no request can cause.
    pub fn failed(detail: impl ToString) -> Self {
        problem!(Unavailable, "server-failed-because", detail = detail.to_string())
    }

    pub fn no_database() -> Self {
        problem!(Unavailable, "database-unreachable")
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let squares = refusal.squares().into_iter().map(Square).collect();
        Self { squares, ..Self::new(ProblemKind::IllegalMove, refusal.message()) }
    }
}

macro_rules! invalid_input {
    ($($error:ty),*) => {$(
        impl From<$error> for Problem {
            fn from(error: $error) -> Self {
                Self::new(ProblemKind::Invalid, error.message())
            }
        }
    )*};
}

invalid_input!(FenError, IllegalMove, LineError, TimeControlError, UciError, UnknownEncoding);

impl From<tabiya_store::SqlError> for Problem {
    fn from(error: tabiya_store::SqlError) -> Self {
        tabiya_store::Error::from(error).into()
    }
}

impl From<tabiya_store::Error> for Problem {
    fn from(error: tabiya_store::Error) -> Self {
        use tabiya_store::Error;
        match error {
            Error::Conflict => problem!(Conflict, "database-conflict"),
            Error::LastAdmin => problem!(Conflict, "account-last-admin"),
            Error::Closed => problem!(Unavailable, "server-stopping"),
            Error::Nul => problem!(Invalid, "request-nul"),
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
                problem!(Unavailable, "database-disk")
            }
            _ => {
                tracing::error!("{error}");
                problem!(Unavailable, "database-failed")
            }
        }
    }
}
