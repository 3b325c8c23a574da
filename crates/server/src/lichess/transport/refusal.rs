//! Refusals with Lichess's statuses and shape.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::protocol::{Problem, ProblemKind};

#[derive(Serialize, ToSchema)]
pub struct Refusal {
    /// A sentence to show as it is. Its wording may change.
    error: String,
}

/// Rewrites a response that is a [`Problem`].
pub async fn restate(mut response: Response) -> Response {
    let Some(Problem { kind, message, .. }) = response.extensions_mut().remove() else {
        return response;
    };
    match kind {
        ProblemKind::Unauthorized => {
            let advice = "This needs a valid API token, sent as \"Authorization: Bearer TOKEN\".";
            ([(header::WWW_AUTHENTICATE, "Bearer")], refuse(kind.status(), advice)).into_response()
        }
        ProblemKind::Conflict | ProblemKind::Forbidden => refuse(StatusCode::BAD_REQUEST, &message),
        _ => refuse(kind.status(), &message),
    }
}

pub async fn wrong_method() -> Response {
    refuse(StatusCode::METHOD_NOT_ALLOWED, "This route does not take that method.")
}

/// Lichess answers 404 for a game or challenge that is somebody else's.
pub fn not_yours(problem: Problem) -> Problem {
    match problem.kind {
        ProblemKind::Forbidden => Problem::not_found(problem.message),
        _ => problem,
    }
}

fn refuse(status: StatusCode, error: &str) -> Response {
    (status, Json(Refusal { error: error.to_owned() })).into_response()
}
