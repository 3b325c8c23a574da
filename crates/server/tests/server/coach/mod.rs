//! Reviews, imports, drills, insights, questions and coach mode.

mod advice;
mod drills;
mod imported_games;
mod imports;
mod insights;
mod played;
mod questions;
mod reviews;

use std::time::Duration;

use serde_json::Value;
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE};

/// Black offers the queen, and White, who could take it in two ways, does not.
const MISSED_QUEEN: &str = "e4 e5 Nf3 Nc6 g3 Qh4 d3";

pub fn pgn(white: &str, black: &str, moves: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"0-1\"]\n\n{moves} 0-1\n\n")
}

pub async fn import(client: &Client, text: &str, player: Option<&str>) -> Value {
    let query = match player {
        Some("") => "nobody=true".to_owned(),
        Some(name) => format!("player={name}"),
        None => String::new(),
    };
    client.upload(&format!("/reviews/import?{query}"), text).await.ok()
}

async fn until(client: &Client, path: &str, holds: impl Fn(&Value) -> bool) -> Value {
    let poll = async {
        loop {
            match client.get(path).await.ok() {
                answer if holds(&answer) => return answer,
                _ => sleep(Duration::from_millis(100)).await,
            }
        }
    };
    timeout(PATIENCE, poll).await.unwrap()
}

async fn finished(client: &Client, id: &str) -> Value {
    until(client, &format!("/reviews/{id}"), |review| review["status"]["type"] == "done").await
}

/// The id of a finished review of [`MISSED_QUEEN`], in which the client had White.
pub async fn missed_queen(client: &Client) -> String {
    missed_queen_against(client, "You").await
}

pub async fn missed_queen_against(client: &Client, opponent: &str) -> String {
    let answer = import(client, &pgn("Me", opponent, MISSED_QUEEN), Some("Me")).await;
    let id = answer["imported"]["only"].as_str().unwrap();
    finished(client, id).await;
    id.to_owned()
}
