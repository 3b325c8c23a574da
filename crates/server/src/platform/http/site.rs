//! The server's own address, for links that are passed on.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;

use super::front::{Arrival, is_loopback};
use crate::Result;
use crate::platform::state::Platform;
use crate::protocol::Problem;

pub struct Site {
    /// The public URL. Without one, as the request names it, or the network address if the request came by loopback.
    pub url: String,
    /// The address works on this computer alone.
    pub local_only: bool,
}

impl<S: Send + Sync> FromRequestParts<S> for Site
where
    Platform: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let platform = Platform::from_ref(state);
        let no_host = || problem!(Invalid, "request-no-host");
        let arrival: &Arrival = parts.extensions.get().ok_or_else(no_host)?;
        if let Some(url) = &arrival.front.public_url {
            return Ok(Self { url: url.to_string(), local_only: url.is_loopback() });
        }
        let host = arrival.host.as_ref().ok_or_else(no_host)?;
        let by_loopback = is_loopback(host.host());
        let named = || format!("{}://{host}", arrival.scheme());
        Ok(Self {
            url: platform.lan_url().filter(|_| by_loopback).unwrap_or_else(named),
            local_only: by_loopback && platform.lan_url().is_none(),
        })
    }
}
