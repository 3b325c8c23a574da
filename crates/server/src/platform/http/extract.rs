//! Extractors that refuse with a [`Problem`]. A handler names who may call it by the one that it takes.

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use tabiya_store::User;
use tokio::time::timeout;

use crate::Result;
use crate::app::App;
use crate::features::accounts::{Caller, Login};
use crate::platform::limits;
use crate::protocol::Problem;

/// Anyone.
pub struct Visitor(pub Option<User>);

/// A guest or an account.
pub struct Player(pub User);

/// An account, signed in with its password.
pub struct Account(pub Login);

pub struct Admin(pub User);

/// A JSON body.
pub struct Body<T>(pub T);

pub struct Query<T>(pub T);

pub struct Path<T>(pub T);

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        parts
            .extensions
            .get()
            .cloned()
            .ok_or_else(|| Problem::unauthorized("This route does not know who asks."))
    }
}

impl FromRequestParts<App> for Login {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Caller::from_request_parts(parts, app)
            .await?
            .login
            .ok_or_else(|| Problem::unauthorized("Please sign in first."))
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Ok(Self(Caller::from_request_parts(parts, app).await?.login.map(|login| login.user)))
    }
}

impl FromRequestParts<App> for Player {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Ok(Self(Login::from_request_parts(parts, app).await?.user))
    }
}

impl FromRequestParts<App> for Account {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        match Login::from_request_parts(parts, app).await? {
            login if login.user.guest => {
                Err(Problem::forbidden("This needs an account. Please sign up first."))
            }
            login => login.ensure_session().map(|()| Self(login)),
        }
    }
}

impl FromRequestParts<App> for Admin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let user = Account::from_request_parts(parts, app).await?.0.user;
        if user.admin {
            Ok(Self(user))
        } else {
            Err(Problem::forbidden("Only an administrator can do this."))
        }
    }
}

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        match timeout(limits::TRANSFER_TIME, Json::from_request(request, app)).await {
            Ok(Ok(Json(body))) => Ok(Self(body)),
            Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(Problem::too_large("That is more than the server takes in one request."))
            }
            Ok(Err(refusal)) => Err(Problem::invalid(refusal.body_text())),
            Err(_) => Err(Problem::invalid("The request took too long to arrive.")),
        }
    }
}

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|refusal| Problem::invalid(refusal.body_text()))
    }
}

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Path<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, app).await;
        path.map(|path| Self(path.0))
            .map_err(|_| Problem::not_found("There is nothing at this address."))
    }
}
