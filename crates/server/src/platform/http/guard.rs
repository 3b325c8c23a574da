//! What every request passes through.

use axum::Extension;
use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::front::Arrival;
use super::{Hangup, SessionCookie};
use crate::Result;
use crate::platform::identity::{Caller, Login};
use crate::platform::state::Platform;
use crate::protocol::{LANGUAGE, language};

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Refuses what another site makes a browser do, and tells the browser what our pages may do.
pub async fn protect(
    Extension(arrival): Extension<Arrival>,
    request: Request,
    next: Next,
) -> Response {
    let acts = !request.method().is_safe() || request.headers().contains_key(header::UPGRADE);
    let mut response = if !arrival.is_by_known_name(request.headers()) {
        problem!(Forbidden, "server-unknown-name").into_response()
    } else if acts && is_cross_site(&arrival, request.headers()) {
        problem!(Forbidden, "request-cross-site").into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Programs other than browsers send neither header, and carry nobody else's cookie.
fn is_cross_site(arrival: &Arrival, headers: &HeaderMap) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site != "same-origin" && site != "none";
    }
    let is_ours =
        |origin: &HeaderValue| origin.to_str().is_ok_and(|url| arrival.is_own_origin(url));
    !headers.get(header::ORIGIN).is_none_or(is_ours)
}

/// Finds out who asks, for the extractors. It holds them to the request rate.
pub async fn identify(
    platform: Platform,
    Extension(arrival): Extension<Arrival>,
    cookie: SessionCookie,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let bearer = bearer(request.headers());
    let login = match bearer.or(cookie.secret()) {
        Some(secret) => Login::find(&platform.store, secret).await?,
        None => None,
    };
    let renews_cookie = bearer.is_none() && login.as_ref().is_some_and(|login| login.renewed);
    let caller = Caller { address: arrival.household(), login };
    let route = request.extensions().get().map(MatchedPath::as_str);
    platform.rates.check_request(caller.party(), route)?;
    if let Some(user) = caller.user_id() {
        platform.scheduler.note_address(user, caller.address);
        request.extensions().get::<Hangup>().inspect(|connection| connection.note_user(user));
    }
    let changes = !request.method().is_safe();
    let class_changes = caller.login.as_ref().map(|login| login.class_changes);
    request.extensions_mut().insert(caller);
    // A request sees what earlier ones did, and later ones see what it did, on whichever server.
    platform.cluster.catch_up().await?;
    // The command line tells no server of new pupils, but none of them can do anything before passing here.
    if class_changes.is_some_and(|changes| changes != platform.roster.changes()) {
        platform.classes_changed().await?;
    }
    let response = next.run(request).await;
    if changes {
        // The request itself is done, and news that cannot be written now is sent later.
        drop(platform.store.flush_news().await);
    }
    if renews_cookie && !response.headers().contains_key(header::SET_COOKIE) {
        return Ok((cookie.renewed(), response).into_response());
    }
    Ok(response)
}

/// A handler is dropped when its client goes away. Under this layer one that changes things is not left half done.
pub async fn run_to_end(request: Request, next: Next) -> Result<Response> {
    if request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    tokio::spawn(LANGUAGE.scope(language(), next.run(request)))
        .await
        .map_err(|_| problem!(Unavailable, "server-failed"))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
