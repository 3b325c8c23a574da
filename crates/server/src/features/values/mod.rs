//! Small values that the web app keeps for a user, such as the board's colours.

use std::collections::BTreeMap;

use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tabiya_store::query;
use ts_rs::TS;

use crate::Result;
use crate::platform::http::{Body, DONE, Path, Player, Routes};
use crate::platform::{Platform, limits};

#[derive(Default, Serialize, Deserialize, TS)]
#[ts(type = "unknown")]
struct AnyJson(serde_json::Value);

pub fn routes() -> Routes<Platform> {
    Routes::new()
        .get("values.all", "/me/values", all)
        .put("values.set", "/me/values/{key}", set)
        .delete("values.delete", "/me/values/{key}", delete)
        .run_to_end()
}

async fn all(platform: Platform, Player(user): Player) -> Result<Json<BTreeMap<String, AnyJson>>> {
    let sql = "SELECT name, json FROM user_values WHERE user_id = $1";
    let rows: Vec<(String, String)> = query!(sql, user.id).all(&platform.store.readers).await?;
    let read = |(key, json): (_, String)| (key, serde_json::from_str(&json).unwrap_or_default());
    Ok(Json(rows.into_iter().map(read).collect()))
}

async fn set(
    platform: Platform,
    Player(user): Player,
    Path(key): Path<String>,
    Body(AnyJson(value)): Body<AnyJson>,
) -> Result<StatusCode> {
    let fits = key.len() <= 64 && key.bytes().all(|byte| byte.is_ascii_graphic());
    require!(fits, Invalid, "value-key-form");
    let (json, limit, size) =
        (value.to_string(), limits::VALUES_A_USER, limits::VALUE_CHARACTERS_A_USER);

    // Two requests at once must not both find room.
    let mut transaction = platform.store.begin_for(user.id).await?;
    let sql = "SELECT COUNT(*), COALESCE(SUM(LENGTH(json)), 0) + LENGTH($3)
        FROM user_values WHERE user_id = $1 AND name <> $2";
    let (others, total): (u32, u32) =
        query!(sql, user.id, key, json).one(&mut *transaction).await?;
    require!(others < limit && total <= size, TooMany, "value-too-many", limit, size);
    let sql = "INSERT INTO user_values (user_id, name, json) VALUES ($1, $2, $3)
        ON CONFLICT (user_id, name) DO UPDATE SET json = $3";
    query!(sql, user.id, key, json).run(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(DONE)
}

async fn delete(
    platform: Platform,
    Player(user): Player,
    Path(key): Path<String>,
) -> Result<StatusCode> {
    let sql = "DELETE FROM user_values WHERE user_id = $1 AND name = $2";
    query!(sql, user.id, key).run(&platform.store.writer).await?;
    Ok(DONE)
}
