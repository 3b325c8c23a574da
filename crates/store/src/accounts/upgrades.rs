//! The steps of migrations that the SQL shared by both databases cannot express.

use std::hash::{BuildHasher, RandomState};

use serde::Deserialize;
use serde_json::{Map, Value};
use sqlx::AnyConnection;

use super::lessons;
use crate::{LessonStars, Result, UserId};

/// Runs after the SQL of the migration `name`, in its transaction.
pub(crate) async fn complete(transaction: &mut AnyConnection, name: &str) -> Result<()> {
    match name {
        "site_id" => draw_site_id(transaction).await,
        "lesson_progress" => move_stars(transaction).await,
        "single_preferences" => split_preferences(transaction).await,
        "classes" => super::names::note_looks(transaction).await,
        _ => Ok(()),
    }
}

async fn draw_site_id(transaction: &mut AnyConnection) -> Result<()> {
    let id = RandomState::new().hash_one(()) as u32;
    query!("UPDATE settings SET site_id = $1", id).run(transaction).await
}

/// A value that the web app cannot have written stays where it is.
async fn move_stars(transaction: &mut AnyConnection) -> Result<()> {
    #[derive(Deserialize)]
    struct Progress {
        scores: LessonStars,
    }
    for (user, json) in values_named(transaction, "lessons").await? {
        let Ok(Progress { mut scores }) = serde_json::from_str(&json) else { continue };
        scores.retain(|stage, stars| is_key(stage) && stars.iter().all(|&stars| stars <= 3));
        lessons::add(transaction, UserId(user), &scores).await?;
        delete_value(transaction, user, "lessons").await?;
    }
    Ok(())
}

async fn split_preferences(transaction: &mut AnyConnection) -> Result<()> {
    for (user, json) in values_named(transaction, "preferences").await? {
        let Ok(preferences) = serde_json::from_str::<Map<String, Value>>(&json) else { continue };
        delete_value(transaction, user, "preferences").await?;
        for (name, value) in preferences.into_iter().filter(|(name, _)| is_key(name)) {
            let sql = "INSERT INTO user_values (user_id, name, json) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            query!(sql, user, name, value.to_string()).run(&mut *transaction).await?;
        }
    }
    Ok(())
}

/// Users could store any JSON, and none of it may keep the database from opening.
fn is_key(text: &str) -> bool {
    text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_graphic())
}

async fn values_named(transaction: &mut AnyConnection, name: &str) -> Result<Vec<(i64, String)>> {
    query!("SELECT user_id, json FROM user_values WHERE name = $1", name).all(transaction).await
}

async fn delete_value(transaction: &mut AnyConnection, user: i64, name: &str) -> Result<()> {
    query!("DELETE FROM user_values WHERE user_id = $1 AND name = $2", user, name)
        .run(transaction)
        .await
}
