//! What the administrator does with backups.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use chrono::Local;
use futures_util::StreamExt;
use serde::Serialize;
use tabiya_store::backup;
use tempfile::TempPath;
use tokio::time::timeout;
use tower_http::services::ServeFile;
use ts_rs::TS;

use super::folder::{BackupFile, BackupKind, Folder};
use super::{Host, KEPT, Restored, apart, failed, of, refused, restore};
use crate::platform::http::{Account, Admin, Argument, Call, DONE, Path, Routes, SessionCookie};
use crate::platform::limits;
use crate::protocol::{Problem, Text};
use crate::{Result, lock};

const MOST_GIGABYTES: usize = 8;

#[derive(Serialize, TS)]
struct BackupList {
    folder: String,
    /// How many daily ones are kept.
    daily: usize,
    files: Vec<BackupFile>,
    failure: Option<Text>,
    restored: Option<Restored>,
}

#[derive(Serialize, TS)]
struct BackupContents {
    users: u64,
    games: u64,
}

/// A file that may be too large for memory.
struct Incoming(Body);

pub fn routes() -> Routes<Host> {
    Routes::new()
        .get("backups.list", "/admin/backups", list)
        .post("backups.make", "/admin/backups", make)
        .post("backups.upload", "/admin/uploaded-backups", upload)
        .get("backups.check", "/admin/backups/{name}/contents", check)
        .get("backups.file", "/admin/backups/{name}/file", download)
        .delete("backups.delete", "/admin/backups/{name}/file", delete)
        .post("backups.restore", "/admin/backups/{name}/restore", restore)
}

fn find(host: &Host, name: &str) -> Result<PathBuf> {
    of(host)?.folder.find(name).ok_or_else(|| problem!(NotFound, "backup-unknown"))
}

async fn list(host: Host, _: Admin) -> Result<Json<Option<BackupList>>> {
    let Some(backups) = &host.backups else { return Ok(Json(None)) };
    require!(lock(&backups.restoring).is_none(), Unavailable, "server-stopping");
    Ok(Json(Some(BackupList {
        folder: backups.folder.0.display().to_string(),
        daily: backups.daily,
        files: backups.folder.list(),
        failure: lock(&backups.failure).clone(),
        restored: backups.restored.clone(),
    })))
}

async fn make(host: Host, _: Admin) -> Result<Json<String>> {
    super::make(&host, BackupKind::Manual, KEPT).await.map(Json)
}

/// Only a whole backup joins the others.
async fn upload(host: Host, _: Admin, incoming: Incoming) -> Result<Json<String>> {
    let folder = &of(&host)?.folder;
    let file = incoming.save_in(folder).await?;
    contents(&host, file.to_path_buf()).await?;
    let name = BackupKind::Uploaded.name_at(Local::now().naive_local());
    file.persist_noclobber(folder.0.join(&name)).map_err(failed)?;
    folder.prune(BackupKind::Uploaded, &name, KEPT);
    Ok(Json(name))
}

async fn check(host: Host, _: Admin, Path(name): Path<String>) -> Result<Json<BackupContents>> {
    contents(&host, find(&host, &name)?).await.map(Json)
}

async fn contents(host: &Host, file: PathBuf) -> Result<BackupContents> {
    let found = apart(host, async move || backup::check(&file).await.map_err(refused)).await?;
    Ok(BackupContents { users: found.rows("users"), games: found.rows("games") })
}

async fn download(host: Host, _: Admin, Path(name): Path<String>) -> Result<Response> {
    let mut file = ServeFile::new(find(&host, &name)?);
    let answer = file.try_call(Request::new(Body::empty())).await.map_err(failed)?;
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], answer).into_response())
}

async fn delete(host: Host, _: Admin, Path(name): Path<String>) -> Result<StatusCode> {
    fs::remove_file(find(&host, &name)?).map(|()| DONE).map_err(Problem::failed)
}

async fn restore(
    host: Host,
    _: Admin,
    Account(login): Account,
    cookie: SessionCookie,
    Path(name): Path<String>,
) -> Result<(Option<CookieJar>, StatusCode)> {
    let site = restore::prepare(&host, find(&host, &name)?, login).await?;
    Ok((cookie.at_site(site).renewed(), DONE))
}

impl Incoming {
    async fn save_in(self, folder: &Folder) -> Result<TempPath> {
        check_length(self.0.size_hint().lower())?;
        fs::create_dir_all(&folder.0).map_err(failed)?;
        let mut file =
            tempfile::NamedTempFile::with_suffix_in(".partial", &folder.0).map_err(failed)?;
        let (mut parts, mut length) = (self.0.into_data_stream(), 0);
        while let Some(part) = timeout(limits::TRANSFER_TIME, parts.next()).await.transpose() {
            let Ok(Ok(part)) = part else { return Err(problem!(Invalid, "file-incomplete")) };
            length += part.len() as u64;
            check_length(length)?;
            file.write_all(&part).map_err(failed)?;
        }
        Ok(file.into_temp_path())
    }
}

fn check_length(bytes: u64) -> Result<()> {
    let limit = MOST_GIGABYTES;
    require!(bytes <= (limit as u64) << 30, TooLarge, "backup-too-large", limit);
    Ok(())
}

impl<S: Send + Sync> FromRequest<S> for Incoming {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        Ok(Self(request.into_body()))
    }
}

impl Argument for Incoming {
    fn describe(call: &mut Call) {
        call.body = Some("Blob".to_owned());
    }
}
