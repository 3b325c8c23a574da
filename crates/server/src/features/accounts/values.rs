//! The routes by which the web app keeps small values for a user, such as the board's colours.

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, put};
use axum::{Json, Router};
use serde_json::{Map, Value};

use super::Accounts;
use crate::Result;
use crate::platform::http::{Body, DONE, Path, Player};
use crate::platform::limits;
use crate::protocol::Problem;

pub fn routes() -> Router<Accounts> {
    Router::new().route("/me/values", get(all)).route("/me/values/{key}", put(set).delete(delete))
}

async fn all(
    State(accounts): State<Accounts>,
    Player(user): Player,
) -> Result<Json<Map<String, Value>>> {
    let values = accounts.store.values(user.id).await?.into_iter();
    Ok(Json(
        values.map(|(key, json)| (key, serde_json::from_str(&json).unwrap_or_default())).collect(),
    ))
}

async fn set(
    State(accounts): State<Accounts>,
    Player(user): Player,
    Path(key): Path<String>,
    Body(value): Body<Value>,
) -> Result<StatusCode> {
    if key.len() > 64 || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Problem::invalid("A key is at most 64 ASCII characters, without spaces."));
    }
    let (limit, size) = (limits::VALUES_A_USER, limits::VALUE_CHARACTERS_A_USER);
    let stored = accounts.store.set_value(user.id, &key, &value.to_string(), limit, size).await?;
    stored.then_some(DONE).ok_or_else(|| {
        Problem::too_many(format!("At most {limit} values, of {size} characters in all, are kept."))
    })
}

async fn delete(
    State(accounts): State<Accounts>,
    Player(user): Player,
    Path(key): Path<String>,
) -> Result<StatusCode> {
    accounts.store.delete_value(user.id, &key).await?;
    Ok(DONE)
}
