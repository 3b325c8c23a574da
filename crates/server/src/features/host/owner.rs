//! Knowing whoever started the program, so that they alone can become its first administrator.
//!
//! An address proves nothing behind a proxy. Instead each start makes a key, which is only printed and left in a
//! private file. A link with the key leaves it in a cookie.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Redirect;
use axum::{Extension, Json};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use tempfile::NamedTempFile;

use super::{Host, beside};
use crate::platform::http::{self, Account, Argument, Arrival, DONE, Routes, Visitor};
use crate::platform::identity::hash;
use crate::platform::random;
use crate::protocol::Problem;
use crate::{Result, lock};

const NOTE: &str = "running";

pub struct Owner {
    key: String,
    used_tickets: Mutex<HashSet<String>>,
    has_claimed: tokio::sync::Mutex<bool>,
}

/// The way into a running server for whoever started it.
pub struct Entrance {
    pub url: String,
    /// None once there is an administrator.
    key: Option<String>,
}

/// Whether the request bears the key, and there is no administrator yet.
struct MaySetUp(bool);

impl Owner {
    pub fn new() -> Result<Self> {
        let key = random::text(32)?;
        Ok(Self { key, used_tickets: Mutex::default(), has_claimed: false.into() })
    }

    /// Hashes are compared, so that the time of an answer tells nothing of the key.
    fn is_key(&self, secret: &str) -> bool {
        hash(secret) == hash(&self.key)
    }

    fn takes_ticket(&self, secret: &str) -> bool {
        let number = secret.split('-').next().unwrap_or_default();
        hash(secret) == hash(&ticket(&self.key, number))
            && lock(&self.used_tickets).insert(secret.to_owned())
    }

    pub fn entrance(&self, url: String, has_admin: bool) -> Entrance {
        Entrance { url, key: (!has_admin).then(|| self.key.clone()) }
    }
}

fn ticket(key: &str, number: &str) -> String {
    format!("{number}-{}", hash(&format!("{number}{key}")))
}

impl Entrance {
    /// That of the server which last started on this SQLite file, unless it has stopped cleanly.
    pub fn of(database: &Path) -> Option<Self> {
        let note = fs::read_to_string(beside(database, NOTE)).ok()?;
        let mut lines = note.lines().map(str::to_owned);
        Some(Self { url: lines.next()?, key: lines.next() })
    }

    /// A temporary file is for its owner's eyes only, and stays so under its new name.
    pub(crate) fn leave_note(&self, database: &Path) -> io::Result<()> {
        let mut note = NamedTempFile::new_in(database.parent().unwrap_or(database))?;
        write!(note, "{}\n{}", self.url, self.key.as_deref().unwrap_or_default())?;
        Ok(note.into_temp_path().persist(beside(database, NOTE))?)
    }

    pub(crate) fn remove_note(database: &Path) {
        let _ = fs::remove_file(beside(database, NOTE));
    }

    /// The link to print, which leads straight to the offer.
    pub fn setup_link(&self, site: &str) -> Option<String> {
        self.key.as_ref().map(|key| format!("{site}/start/{key}"))
    }

    /// Other users of this computer can read a browser's command line, so this link works only once.
    pub fn browser_link(&self) -> String {
        let secret = self.key.as_ref().zip(random::text(8).ok());
        let path = secret.map(|(key, number)| format!("/start/{}", ticket(key, &number)));
        self.url.clone() + &path.unwrap_or_default()
    }
}

fn cookie_name(host: &Host) -> String {
    format!("tabiya_owner_{:08x}", host.site_id)
}

impl Argument for MaySetUp {}

impl FromRequestParts<Host> for MaySetUp {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, host: &Host) -> Result<Self> {
        let is_ours = |it: &Cookie| it.name() == cookie_name(host) && host.owner.is_key(it.value());
        let has_key = http::cookies(&parts.headers).iter().any(is_ours);
        Ok(Self(has_key && !host.store.has_admin().await?))
    }
}

pub fn routes() -> Routes<Host> {
    Routes::new().get("setup.isOffered", "/setup", is_offered).post("setup.claim", "/setup", claim)
}

/// Serves `/start/{secret}`. A double click leads to the home page, since most people only want to play.
pub async fn enter(
    host: Host,
    Extension(arrival): Extension<Arrival>,
    http::Path(secret): http::Path<String>,
) -> (Option<CookieJar>, Redirect) {
    let is_owner = host.owner.is_key(&secret) || host.owner.takes_ticket(&secret);
    // The page looks for this cookie, so that nobody else's need ask about the offer.
    let cookie = Cookie::build((cookie_name(&host), host.owner.key.clone()))
        .path("/")
        .same_site(SameSite::Lax)
        .secure(arrival.secure);
    let page = if secret.contains('-') { "/" } else { "/setup" };
    (is_owner.then(|| CookieJar::new().add(cookie)), Redirect::to(page))
}

async fn is_offered(_: Visitor, MaySetUp(may): MaySetUp) -> Json<bool> {
    Json(may)
}

async fn claim(host: Host, Account(login): Account, MaySetUp(may): MaySetUp) -> Result<StatusCode> {
    let mut has_claimed = host.owner.has_claimed.lock().await;
    require!(may && !*has_claimed, Forbidden, "setup-not-offered");
    host.store.set_admin(login.user.id, true).await?;
    *has_claimed = true;
    Ok(DONE)
}
