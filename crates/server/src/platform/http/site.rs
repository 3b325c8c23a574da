//! The server's own address, for links that are passed on.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::front::{Arrival, is_loopback};
use crate::Result;
use crate::app::App;
use crate::protocol::Problem;

pub struct Site {
    /// The public URL. Without one, as the request names it, or the network address if the request came by loopback.
    pub url: String,
    /// The address works on this computer alone.
    pub local_only: bool,
}

impl FromRequestParts<App> for Site {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let no_host = || Problem::invalid("The request names no host.");
        let arrival: &Arrival = parts.extensions.get().ok_or_else(no_host)?;
        if let Some(url) = &arrival.front.public_url {
            return Ok(Self { url: url.to_string(), local_only: url.is_loopback() });
        }
        let host = arrival.host.as_ref().ok_or_else(no_host)?;
        let by_loopback = is_loopback(host.host());
        let named = || format!("{}://{host}", arrival.scheme());
        Ok(Self {
            url: app.lan_url.clone().filter(|_| by_loopback).unwrap_or_else(named),
            local_only: by_loopback && app.lan_url.is_none(),
        })
    }
}
