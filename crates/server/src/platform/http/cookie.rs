//! The cookie that holds a browser's session.

use std::time::Duration;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::front::Arrival;
use crate::Result;
use crate::platform::limits;
use crate::platform::state::Platform;
use crate::protocol::Problem;

/// Cookies ignore ports, so the site's id follows this. Browsers may still hold a session under it alone.
const NAME: &str = "tabiya_session";
const LIFE: Duration = Duration::from_secs(limits::SESSION_DAYS as u64 * 24 * 3600);

pub struct SessionCookie {
    name: String,
    secret: Option<String>,
    /// A local network has no HTTPS, but a cookie that was set over it must never travel without it.
    secure: bool,
}

impl<S: Send + Sync> FromRequestParts<S> for SessionCookie
where
    Platform: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let platform = Platform::from_ref(state);
        let cookies = all(&parts.headers);
        let named = |name: &str| cookies.iter().find(|cookie| cookie.name() == name);
        let name = name_at(platform.site_id);
        let secret = named(&name).or_else(|| named(NAME)).map(|cookie| cookie.value().to_owned());
        let secure = parts.extensions.get::<Arrival>().is_some_and(|arrival| arrival.secure);
        Ok(Self { name, secret, secure })
    }
}

impl SessionCookie {
    pub(super) fn secret(&self) -> Option<&str> {
        self.secret.as_deref()
    }

    pub fn set(self, secret: String) -> CookieJar {
        self.with(secret, LIFE)
    }

    /// The same session, for the site that is about to be served here.
    pub fn at_site(self, site: u32) -> Self {
        Self { name: name_at(site), ..self }
    }

    pub fn renewed(self) -> Option<CookieJar> {
        let secret = self.secret.clone()?;
        Some(self.set(secret))
    }

    pub fn cleared(self) -> CookieJar {
        self.with(String::new(), Duration::ZERO)
    }

    fn with(self, secret: String, life: Duration) -> CookieJar {
        let cookie = Cookie::build((self.name, secret))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.secure)
            .max_age(life.try_into().unwrap_or_default());
        CookieJar::new().add(cookie)
    }
}

fn name_at(site: u32) -> String {
    format!("{NAME}_{site:08x}")
}

/// `CookieJar::from_headers` would drop them all for another program's cookie that is not ASCII.
pub fn all(headers: &HeaderMap) -> Vec<Cookie<'_>> {
    let lines = headers.get_all(header::COOKIE).iter();
    let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.flat_map(Cookie::split_parse).flatten().collect()
}
