//! Thousands of accounts in a moment, in the database of any build.

use std::path::Path;
use std::process::{Command, Stdio};

use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

/// Has `program` make its tables at `url`, and returns an API token for each new account.
pub async fn enrol(program: &Path, url: &str, count: usize) -> Vec<String> {
    let mut first = Command::new(program);
    first.args(["user", "add", "host", "--database", url]).stdin(Stdio::null());
    assert!(first.output().unwrap().status.success());

    let tokens: Vec<_> = (0..count).map(|number| format!("tba_{number:032}")).collect();
    let (users, hashes): (Vec<_>, Vec<_>) = (1..)
        .zip(&tokens)
        .map(|(id, token)| {
            let hash: String = Sha256::digest(token).iter().map(|it| format!("{it:02x}")).collect();
            (
                format!("({id}, 'player{id}', 'player{id}', 0, 0, 0)"),
                format!("('{hash}', {id}, 'benchmark', 0)"),
            )
        })
        .unzip();
    let sql = format!(
        "INSERT INTO users (id, name, name_key, guest, admin, created_at) VALUES {};
        INSERT INTO tokens (hash, user_id, label, created_at) VALUES {}",
        users.join(","),
        hashes.join(",")
    );
    sqlx::any::install_default_drivers();
    let mut database = AnyConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    tokens
}
