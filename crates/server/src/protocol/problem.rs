//! Refusals.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Square;

/// Why a request was refused.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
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
