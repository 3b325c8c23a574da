//! The web app's files, which `build.rs` bundles into the program.

use std::borrow::Cow;
use std::future::{Ready, ready};
use std::io::{self, Cursor, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::Router;
use axum::extract::Request;
use axum::http::header::{ACCEPT, CACHE_CONTROL, VARY};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata, ServeDir};

/// Text files have a twin that ends in `.gz`.
#[derive(Clone, rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
pub struct Bundle;

/// Answers whatever no other route does: one of the app's files, or else its page, which reads the link itself.
pub fn router() -> Router {
    Router::new().fallback_service(get(respond))
}

async fn respond(mut request: Request) -> Response {
    let accepted = request.headers().get(ACCEPT).and_then(|types| types.to_str().ok());
    let wants_page = accepted.is_some_and(|types| types.contains("text/html"));
    let (caching, varies) = match request.uri().path().split('/').nth(1).unwrap_or_default() {
        // These names hold a hash of their contents, so they never go stale.
        "assets" => ("public, max-age=31536000, immutable", "accept-encoding"),
        "app" | "api" => return StatusCode::NOT_FOUND.into_response(),
        // A browser asks for it unbidden beside any answer that is not our page, which names its own icon.
        "favicon.ico" => return StatusCode::NO_CONTENT.into_response(),
        // A program would take the page for the file that it asked for.
        first if !first.is_empty() && !wants_page => return StatusCode::NOT_FOUND.into_response(),
        _ => {
            *request.uri_mut() = Uri::from_static("/index.html");
            ("no-cache", "accept, accept-encoding")
        }
    };
    let mut files = ServeDir::with_backend("", Bundle).precompressed_gzip();
    match files.try_call(request).await {
        Ok(mut file) if file.status().is_success() => {
            file.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
            file.headers_mut().insert(VARY, HeaderValue::from_static(varies));
            file.into_response()
        }
        Ok(refusal) => refusal.into_response(),
        Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}

/// An open file of the bundle.
pub struct Asset(Cursor<Cow<'static, [u8]>>);

pub struct Length(u64);

impl Asset {
    fn open(path: &Path) -> io::Result<Self> {
        // A debug build can serve a newer bundle from a folder, so that a web change needs no Rust build.
        #[cfg(debug_assertions)]
        if let Some(folder) = std::env::var_os("TABIYA_WEB_DIR") {
            return Ok(Self(Cursor::new(std::fs::read(Path::new(&folder).join(path))?.into())));
        }
        let file = Bundle::get(path.to_string_lossy().trim_start_matches(['.', '/', '\\']));
        Ok(Self(Cursor::new(file.ok_or(io::ErrorKind::NotFound)?.data)))
    }

    fn length(&self) -> Length {
        Length(self.0.get_ref().len() as u64)
    }
}

impl Backend for Bundle {
    type File = Asset;
    type Metadata = Length;
    type OpenFuture = Ready<io::Result<Asset>>;
    type MetadataFuture = Ready<io::Result<Length>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(Asset::open(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(Asset::open(&path).map(|asset| asset.length()))
    }
}

impl File for Asset {
    type Metadata = Length;
    type MetadataFuture<'a> = Ready<io::Result<Length>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.length()))
    }
}

impl Metadata for Length {
    fn is_dir(&self) -> bool {
        false
    }

    /// Without a time there is no `ETag`, which two builds' pages of one length would share.
    fn modified(&self) -> io::Result<SystemTime> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn len(&self) -> u64 {
        self.0
    }
}

impl AsyncRead for Asset {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer)
    }
}

impl AsyncSeek for Asset {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(context)
    }
}
