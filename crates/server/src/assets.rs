//! The web app's files, which `build.rs` bundles into the program.

use std::borrow::Cow;

use axum::Router;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

/// Each file's path and contents, sorted by path. Text files have a twin that ends in `.gz`.
static BUNDLE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

/// Answers whatever no other route does: one of the app's files, or else its page, which reads the link itself.
pub fn router() -> Router {
    Router::new()
        .fallback_service(get(async |uri: Uri, headers: HeaderMap| respond(uri.path(), &headers)))
}

fn respond(path: &str, headers: &HeaderMap) -> Response {
    let path = path.trim_start_matches('/');
    let (name, caching) = match path.split('/').next() {
        // These names hold a hash of their contents, so they never go stale.
        Some("assets") => (path, "public, max-age=31536000, immutable"),
        Some("app" | "api") => return StatusCode::NOT_FOUND.into_response(),
        _ => ("index.html", "no-cache"),
    };
    let compressed = accepts_gzip(headers).then(|| read(&format!("{name}.gz"))).flatten();
    let is_compressed = compressed.is_some();
    let Some(contents) = compressed.or_else(|| read(name)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let described =
        [(CONTENT_TYPE, content_type(name)), (CACHE_CONTROL, caching), (VARY, "accept-encoding")];
    let mut response = (described, contents).into_response();
    if is_compressed {
        response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    response
}

fn read(name: &str) -> Option<Cow<'static, [u8]>> {
    // A debug build can serve a newer bundle from a folder, so that a web change needs no Rust build.
    #[cfg(debug_assertions)]
    if let Some(folder) = std::env::var_os("TABIYA_WEB_DIR") {
        let inside = !name.contains("..");
        return inside
            .then(|| std::fs::read(std::path::Path::new(&folder).join(name)).ok())
            .flatten()
            .map(Cow::Owned);
    }
    let index = BUNDLE.binary_search_by_key(&name, |(path, _)| path).ok()?;
    Some(Cow::Borrowed(BUNDLE[index].1))
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted =
        headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split(',').any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fetch(path: &str, encodings: &'static str) -> Response {
        respond(
            path,
            &HeaderMap::from_iter([(ACCEPT_ENCODING, HeaderValue::from_static(encodings))]),
        )
    }

    #[test]
    fn a_page_link_gets_the_app_and_is_never_cached() {
        for path in ["/", "/game/abcd1234", "/player/a.b", "/apple"] {
            let response = fetch(path, "");
            assert_eq!(response.headers()[CONTENT_TYPE], "text/html; charset=utf-8", "{path}");
            assert_eq!(response.headers()[CACHE_CONTROL], "no-cache", "{path}");
        }
    }

    #[test]
    fn every_bundled_file_has_a_known_type_and_is_cached_for_good() {
        let files =
            BUNDLE.iter().filter(|(path, _)| path.starts_with("assets/") && !path.ends_with(".gz"));
        assert!(files.clone().count() > 3);
        for (path, _) in files {
            let response = fetch(path, "gzip");
            assert_ne!(response.headers()[CONTENT_TYPE], "application/octet-stream", "{path}");
            assert_eq!(
                response.headers()[CACHE_CONTROL],
                "public, max-age=31536000, immutable",
                "{path}"
            );
        }
    }

    #[test]
    fn only_a_client_that_accepts_gzip_gets_it() {
        for (encodings, expected) in
            [("br, gzip", true), ("gzip;q=0.5", true), ("gzip; q=0", false), ("", false)]
        {
            assert_eq!(
                fetch("/", encodings).headers().contains_key(CONTENT_ENCODING),
                expected,
                "{encodings}"
            );
        }
    }

    #[test]
    fn a_missing_file_or_route_is_not_answered_with_the_page() {
        for path in ["/assets/old-1234.js", "/app/nothing", "/api/nothing"] {
            assert_eq!(fetch(path, "gzip").status(), StatusCode::NOT_FOUND, "{path}");
        }
    }
}
