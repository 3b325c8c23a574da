//! Parameters, read as leniently as Lichess reads them. An empty or null field counts as absent.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;
use utoipa::ToSchema;

use crate::Result;
use crate::lichess::Api;
use crate::platform::limits;
use crate::protocol::Problem;

/// The query.
pub struct Options<T>(pub T);

/// A body that is a form or a JSON object.
pub struct Fields<T>(pub T);

/// Words with commas between them, as a body or in a parameter.
pub struct List(String);

/// Also read as `yes`, `on` or `1` and as `no`, `off` or `0`, in any letter case.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(try_from = "String")]
pub struct Flag(pub bool);

impl Flag {
    pub fn or(flag: Option<Self>, default: bool) -> bool {
        flag.map_or(default, |flag| flag.0)
    }
}

impl TryFrom<String> for Flag {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(Self(true)),
            "false" | "no" | "off" | "0" => Ok(Self(false)),
            _ => Err("expected true or false"),
        }
    }
}

impl List {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn at_most(&self, limit: usize) -> Result<Vec<&str>> {
        let words: Vec<_> = self.0.split(',').map(str::trim).filter(|w| !w.is_empty()).collect();
        require!(words.len() <= limit, Invalid, "api-list-too-long", limit);
        Ok(words)
    }
}

impl<T: DeserializeOwned> FromRequestParts<Api> for Options<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Api) -> Result<Self> {
        read(form_pairs(parts.uri.query().unwrap_or_default())).map(Self)
    }
}

impl<T: DeserializeOwned> FromRequest<Api> for Fields<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, api: &Api) -> Result<Self> {
        let content_type = request.headers().get(header::CONTENT_TYPE);
        let content_type = content_type.and_then(|value| value.to_str().ok()).unwrap_or_default();
        require!(!content_type.starts_with("multipart/"), Invalid, "api-body-form");
        let query = request.uri().query().unwrap_or_default().to_owned();
        let body = text(request, api).await?;
        // No form starts with a brace, and `curl -d` calls whatever it sends a form.
        let pairs = match body.trim_start().chars().next() {
            Some('{' | '[') => json_pairs(&body)?,
            Some(_) => form_pairs(&body),
            None => form_pairs(&query),
        };
        read(pairs).map(Self)
    }
}

impl FromRequest<Api> for List {
    type Rejection = Problem;

    async fn from_request(request: Request, api: &Api) -> Result<Self> {
        text(request, api).await.map(Self)
    }
}

async fn text(request: Request, api: &Api) -> Result<String> {
    let body = timeout(limits::TRANSFER_TIME, String::from_request(request, api)).await;
    let body = body.map_err(|_| problem!(Invalid, "request-too-slow"))?;
    body.map_err(|refusal| match refusal.status() {
        StatusCode::PAYLOAD_TOO_LARGE => problem!(
            TooLarge,
            "api-body-too-large",
            limit = limits::BODY_BYTES,
            import_limit = limits::API_IMPORT_BYTES
        ),
        _ => Problem::unreadable(refusal.body_text()),
    })
}

type Pairs = Vec<(String, String)>;

fn form_pairs(text: &str) -> Pairs {
    form_urlencoded::parse(text.as_bytes()).into_owned().collect()
}

fn json_pairs(text: &str) -> Result<Pairs> {
    let object: Map<String, Value> = serde_json::from_str(text)
        .map_err(|error| problem!(Invalid, "api-body-not-object", detail = error.to_string()))?;
    let mut pairs = Pairs::new();
    flatten("", object, &mut pairs);
    Ok(pairs)
}

/// `{"clock": {"limit": 60}}` is `clock.limit=60`.
fn flatten(prefix: &str, object: Map<String, Value>, pairs: &mut Pairs) {
    for (key, value) in object {
        let name = format!("{prefix}{key}");
        match value {
            Value::Null => {}
            Value::Object(inner) => flatten(&format!("{name}."), inner, pairs),
            Value::String(text) => pairs.push((name, text)),
            other => pairs.push((name, other.to_string())),
        }
    }
}

fn read<T: DeserializeOwned>(pairs: Pairs) -> Result<T> {
    let given = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
    let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(form.as_bytes()));
    serde_path_to_error::deserialize(fields)
        .map_err(|error| problem!(Invalid, "api-bad-parameter", detail = error.to_string()))
}
