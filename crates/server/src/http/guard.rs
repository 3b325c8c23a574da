//! What every request passes through.

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::Entry;
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Hangup;
use super::front::Arrival;
use crate::Result;
use crate::accounts::{Caller, Login};
use crate::app::App;
use crate::protocol::Problem;

pub const SESSION_COOKIE: &str = "tabiya_session";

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
        Problem::forbidden("This server does not go by that name.").into_response()
    } else if acts && is_cross_site(&arrival, request.headers()) {
        Problem::forbidden("Requests from other sites are refused.").into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    if arrival.secure {
        secure_cookies(headers);
    }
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

/// A cookie that was set over HTTPS must never travel without it.
fn secure_cookies(headers: &mut HeaderMap) {
    let Entry::Occupied(cookies) = headers.entry(header::SET_COOKIE) else { return };
    for cookie in cookies {
        if let Ok(secure) = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat()) {
            *cookie = secure;
        }
    }
}

/// Finds out who asks, for the extractors, and holds them to the request rate.
pub async fn identify(
    State(app): State<App>,
    Extension(arrival): Extension<Arrival>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let login = match secret(request.headers()) {
        Some(secret) => Login::find(&app.store, secret).await?,
        None => None,
    };
    let caller = Caller { address: arrival.household(), login };
    let route = request.extensions().get().map(MatchedPath::as_str);
    app.rates.check_request(caller.party(), route)?;
    if let Some(user) = caller.user_id() {
        app.scheduler.note_address(user, caller.address);
        request.extensions().get::<Hangup>().inspect(|connection| connection.note_user(user));
    }
    request.extensions_mut().insert(caller);
    crate::cluster::in_step(&app, !request.method().is_safe(), next.run(request)).await
}

/// A handler is dropped when its client goes away. Under this layer one that changes things is not left half done.
pub async fn run_to_end(request: Request, next: Next) -> Result<Response> {
    if request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    tokio::spawn(next.run(request))
        .await
        .map_err(|_| Problem::unavailable("The server failed at this."))
}

fn secret(headers: &HeaderMap) -> Option<&str> {
    let bearer = text(headers, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
    bearer
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, token)| token.trim())
        .or_else(|| {
            // Other programs on this host may have set cookies that are not even text.
            let cookies = headers
                .get_all(header::COOKIE)
                .iter()
                .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
            cookies
                .flat_map(str::from_utf8)
                .find_map(|cookie| cookie.trim().strip_prefix(SESSION_COOKIE)?.strip_prefix('='))
        })
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}
