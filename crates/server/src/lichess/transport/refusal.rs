//! Refusals with Lichess's statuses and shape.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tabiya_i18n::{Language, Message};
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
            let advice = msg!("api-needs-token");
            ([(header::WWW_AUTHENTICATE, "Bearer")], refuse(kind.status(), advice)).into_response()
        }
        ProblemKind::Conflict | ProblemKind::Forbidden => {
            refuse(StatusCode::BAD_REQUEST, message.0)
        }
        _ => refuse(kind.status(), message.0),
    }
}

pub async fn wrong_method() -> Response {
    refuse(StatusCode::METHOD_NOT_ALLOWED, msg!("api-wrong-method"))
}

/// Lichess answers 404 for a game or challenge that is somebody else's.
pub fn not_yours(problem: Problem) -> Problem {
    match problem.kind {
        ProblemKind::Forbidden => Problem { kind: ProblemKind::NotFound, ..problem },
        _ => problem,
    }
}

fn refuse(status: StatusCode, error: Message) -> Response {
    (status, Json(Refusal { error: Language::ENGLISH.word(&error) })).into_response()
}
