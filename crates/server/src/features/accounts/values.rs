//! The routes by which the web app keeps small values for a user, such as the board's colours.

use std::collections::BTreeMap;

use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Accounts;
use crate::Result;
use crate::platform::http::{Body, DONE, Path, Player, Routes};
use crate::platform::limits;

#[derive(Default, Serialize, Deserialize, TS)]
#[ts(type = "unknown")]
struct AnyJson(serde_json::Value);

pub fn routes() -> Routes<Accounts> {
    Routes::new()
        .get("values.all", "/me/values", all)
        .put("values.set", "/me/values/{key}", set)
        .delete("values.delete", "/me/values/{key}", delete)
}

async fn all(accounts: Accounts, Player(user): Player) -> Result<Json<BTreeMap<String, AnyJson>>> {
    let values = accounts.store.values(user.id).await?.into_iter();
    Ok(Json(
        values.map(|(key, json)| (key, serde_json::from_str(&json).unwrap_or_default())).collect(),
    ))
}

async fn set(
    accounts: Accounts,
    Player(user): Player,
    Path(key): Path<String>,
    Body(AnyJson(value)): Body<AnyJson>,
) -> Result<StatusCode> {
    let fits = key.len() <= 64 && key.bytes().all(|byte| byte.is_ascii_graphic());
    require!(fits, Invalid, "value-key-form");
    let (limit, size) = (limits::VALUES_A_USER, limits::VALUE_CHARACTERS_A_USER);
    let stored = accounts.store.set_value(user.id, &key, &value.to_string(), limit, size).await?;
    require!(stored, TooMany, "value-too-many", limit, size);
    Ok(DONE)
}

async fn delete(
    accounts: Accounts,
    Player(user): Player,
    Path(key): Path<String>,
) -> Result<StatusCode> {
    accounts.store.delete_value(user.id, &key).await?;
    Ok(DONE)
}
