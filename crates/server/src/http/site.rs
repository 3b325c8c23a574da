//! The server's own address, for links that are passed on.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::Result;
use crate::app::App;
use crate::protocol::Problem;

/// A domain name and a port. One answer may repeat it hundreds of times.
const LONGEST_HOST: usize = 260;

pub struct Site {
    /// As the request names it, or the network address if the request came by loopback.
    pub url: String,
    /// The address works on this computer alone.
    pub local_only: bool,
}

impl FromRequestParts<App> for Site {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let host = parts
            .headers
            .get(header::HOST)
            .and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.filter(|host| host.as_str().len() <= LONGEST_HOST);
        let host = host.ok_or_else(|| Problem::invalid("The request names no host."))?;
        let by_loopback = is_loopback(host.host());
        let secure = parts.headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let named = || format!("{}://{host}", if secure { "https" } else { "http" });
        Ok(Self {
            url: app.lan_url.clone().filter(|_| by_loopback).unwrap_or_else(named),
            local_only: by_loopback && app.lan_url.is_none(),
        })
    }
}

fn is_loopback(host: &str) -> bool {
    let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}
