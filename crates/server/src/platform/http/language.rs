//! Which language a request is answered in.

use axum::http::{Request, header};
use tabiya_i18n::Language;

use super::cookie;

/// The one that a person has chosen on the page, or else their browser's. All but the web app get English.
pub fn of<B>(request: &Request<B>) -> Language {
    if !request.uri().path().starts_with("/app/") {
        return Language::ENGLISH;
    }
    let cookies = cookie::all(request.headers());
    let cookie = |name| cookies.iter().find(|it| it.name() == name).map(|it| it.value());
    let chosen = cookie("lang").and_then(Language::find).map(Language::chosen);
    // Browsers list the most wanted first.
    let accepted = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let mut accepted =
        accepted.unwrap_or_default().split(',').filter_map(|it| it.split(';').next());
    let language = chosen.or_else(|| accepted.find_map(Language::find)).unwrap_or_default();
    language.with_figurines(cookie("figurines").is_some())
}
