//! Forward-only migrations. A database's format version is the set of migrations that it has had.

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, Executor};

use super::{Location, begin, now};
use crate::error::{SQLITE_NOTADB, sqlite_code};
use crate::{Error, Result};

/// Add to the end, and never change one that has been released.
const MIGRATIONS: &[(&str, &str)] = &[
    // Each is a file in `migrations/`.
    ("accounts", include_str!("../../migrations/accounts.sql")),
    ("games", include_str!("../../migrations/games.sql")),
    ("bots", include_str!("../../migrations/bots.sql")),
];

/// Marks a table that is best stored in the order of its primary key. Other databases see a comment.
const CLUSTERED: &str = "/* clustered */";

/// Refuses a database that is not ours to change, before anything is written to it.
pub(super) async fn check(options: &AnyConnectOptions, location: &Location) -> Result<()> {
    let foreign = || Error::Foreign(location.path().to_owned());
    let explain =
        |error| if sqlite_code(&error) == Some(SQLITE_NOTADB) { foreign() } else { error.into() };
    let mut connection = AnyConnection::connect_with(options).await.map_err(explain)?;
    let tables =
        sqlx::query_scalar::<_, String>("SELECT name FROM sqlite_master WHERE type = 'table'");
    let tables = tables.fetch_all(&mut connection).await.map_err(explain)?;
    let verdict = if tables.iter().any(|table| table == "tabiya_migrations") {
        applied(&mut connection).await.map(drop)
    } else {
        tables.is_empty().then_some(()).ok_or_else(foreign)
    };
    connection.close().await?;
    verdict
}

/// Applies all that are missing in one transaction.
pub(super) async fn apply(writer: &AnyPool) -> Result<()> {
    let mut transaction = begin(writer).await?;
    let ledger = "CREATE TABLE IF NOT EXISTS tabiya_migrations (name TEXT PRIMARY KEY, applied_at BIGINT NOT NULL)";
    transaction.execute(ledger).await?;
    let applied = applied(&mut transaction).await?;
    for &(name, sql) in MIGRATIONS {
        if !applied.iter().any(|done| done == name) {
            transaction.execute(AssertSqlSafe(sql.replace(CLUSTERED, "WITHOUT ROWID"))).await?;
            let note =
                sqlx::query("INSERT INTO tabiya_migrations VALUES ($1, $2)").bind(name).bind(now());
            transaction.execute(note).await?;
        }
    }
    Ok(transaction.commit().await?)
}

async fn applied(connection: &mut AnyConnection) -> Result<Vec<String>> {
    let names: Vec<String> =
        sqlx::query_scalar("SELECT name FROM tabiya_migrations").fetch_all(connection).await?;
    match names.iter().find(|name| MIGRATIONS.iter().all(|(known, _)| known != name)) {
        Some(unknown) => Err(Error::Newer(unknown.clone())),
        None => Ok(names),
    }
}
