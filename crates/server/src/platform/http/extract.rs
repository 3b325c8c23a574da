//! Extractors that refuse with a [`Problem`]. A handler names who may call it by the one that it takes.

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use tabiya_store::User;
use tokio::time::timeout;

use crate::Result;
use crate::platform::identity::{Caller, Login};
use crate::platform::limits;
use crate::protocol::Problem;

/// Anyone.
pub struct Visitor(pub Option<User>);

/// A guest or an account.
pub struct Player(pub User);

/// An account, signed in with its password. An API token plays, but cannot manage the account.
pub struct Account(pub Login);

pub struct Admin(pub User);

/// A JSON body.
pub struct Body<T>(pub T);

pub struct Query<T>(pub T);

pub struct Path<T>(pub T);

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        parts.extensions.get().cloned().ok_or(problem!(Unauthorized, "request-no-caller"))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Login {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Caller::from_request_parts(parts, state)
            .await?
            .login
            .ok_or(problem!(Unauthorized, "sign-in-first"))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Self(Caller::from_request_parts(parts, state).await?.login.map(|login| login.user)))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Player {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Self(Login::from_request_parts(parts, state).await?.user))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Account {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let login = Login::from_request_parts(parts, state).await?;
        require!(!login.user.guest, Forbidden, "needs-account");
        require!(!login.is_api_token, Forbidden, "needs-session");
        Ok(Self(login))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Admin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let user = Account::from_request_parts(parts, state).await?.0.user;
        if user.admin { Ok(Self(user)) } else { Err(problem!(Forbidden, "needs-admin")) }
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        match timeout(limits::TRANSFER_TIME, Json::from_request(request, state)).await {
            Ok(Ok(Json(body))) => Ok(Self(body)),
            Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(problem!(TooLarge, "request-too-large"))
            }
            Ok(Err(refusal)) => Err(Problem::unreadable(refusal.body_text())),
            Err(_) => Err(problem!(Invalid, "request-too-slow")),
        }
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|refusal| Problem::unreadable(refusal.body_text()))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| problem!(NotFound, "request-not-found"))
    }
}
